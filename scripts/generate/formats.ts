import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { legFields } from '../../src/config/matrix.js';
import { projectFile } from '../../src/config/project-file.js';
import { settingFields } from '../../src/config/settings.js';
import { resultFormat } from '../../src/result/result.js';
import { markdownTable, replaceSection } from './markdown.js';

interface Described {
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Described>>;
}

/** The JSON Schemas of the stored formats, and the reference tables for runtime-ci.yml, by path. */
export function formatFiles(): [string, string][] {
  const page = 'docs/configuration.md';
  const withLegKeys = replaceSection(readFileSync(page, 'utf8'), 'leg keys', keyTable(legFields));
  return [
    ['schemas/runtime-ci.schema.json', schemaFile('runtime-ci.yml', projectFile)],
    ['schemas/result.schema.json', schemaFile('result.json', resultFormat)],
    [page, replaceSection(withLegKeys, 'settings', keyTable(settingFields))],
  ];
}

function schemaOf(format: z.ZodType): object {
  return z.toJSONSchema(format, { io: 'input', target: 'draft-7' });
}

function schemaFile(title: string, format: z.ZodType): string {
  return JSON.stringify({ title, ...schemaOf(format) });
}

function keyTable(fields: z.ZodRawShape): string {
  const rowsOf = (schema: Described, prefix: string): string[][] =>
    Object.entries(schema.properties ?? {}).flatMap(([key, field]) =>
      field.properties
        ? rowsOf(field, `${prefix}${key}.`)
        : [[`\`${prefix}${key}\``, field.description ?? '']],
    );
  return markdownTable(['Key', 'Meaning'], rowsOf(schemaOf(z.object(fields)), ''));
}
