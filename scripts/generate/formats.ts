import * as z from 'zod';
import { projectFile } from '../../src/config/project-file.js';
import { resultFormat } from '../../src/result/result.js';

/** The JSON Schemas of the stored formats, by path. */
export function formatFiles(): [string, string][] {
  return [
    ['schemas/runtime-ci.schema.json', schemaFile('runtime-ci.yml', projectFile)],
    ['schemas/result.schema.json', schemaFile('result.json', resultFormat)],
  ];
}

export function schemaOf(format: z.ZodType): object {
  return z.toJSONSchema(format, { io: 'input', target: 'draft-7' });
}

function schemaFile(title: string, format: z.ZodType): string {
  return JSON.stringify({ title, ...schemaOf(format) });
}
