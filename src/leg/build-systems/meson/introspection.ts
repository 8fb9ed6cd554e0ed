// What `meson setup` writes about a build, in the formats of Meson's IDE integration.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { messageOf, UserError } from '../../../errors/errors.js';

const testsFormat = z.array(
  z.object({
    name: z.string(),
    /** Each is `project` or `project:suite`. */
    suite: z.array(z.string()),
    cmd: z.array(z.string()).optional(),
    env: z.record(z.string(), z.unknown()).optional(),
    workdir: z.string().nullish(),
    timeout: z.number().nullable(),
    protocol: z.string().optional(),
  }),
);
const optionsFormat = z.array(z.object({ name: z.string(), value: z.unknown() }));
/** A target's linker is among its sources too, and has neither field. */
const sourcesFormat = z.object({ language: z.string().optional(), compiler: z.array(z.string()).optional() });
const targetsFormat = z.array(z.object({ target_sources: z.array(sourcesFormat) }));
const projectFormat = z.object({
  descriptive_name: z.string(),
  subprojects: z.array(z.object({ name: z.string() })),
});

export type DeclaredTest = z.output<typeof testsFormat>[number];

export function declaredTests(folder: string): DeclaredTest[] {
  return read(folder, 'tests', testsFormat);
}

export function buildOptions(folder: string): Map<string, unknown> {
  return new Map(read(folder, 'buildoptions', optionsFormat).map(({ name, value }) => [name, value]));
}

export function usedCompilers(folder: string): Partial<Record<'cc' | 'cxx', string[]>> {
  const sources = read(folder, 'targets', targetsFormat).flatMap((target) => target.target_sources);
  const compilerOf = (wanted: string): string[] | undefined =>
    sources.find(({ language }) => language === wanted)?.compiler;
  return { cc: compilerOf('c'), cxx: compilerOf('cpp') };
}

export function projectInfo(folder: string): { name: string; subprojects: string[] } {
  const { descriptive_name: name, subprojects } = read(folder, 'projectinfo', projectFormat);
  return { name, subprojects: subprojects.map((subproject) => subproject.name) };
}

function read<Value>(folder: string, kind: string, format: z.ZodType<Value>): Value {
  const file = path.join(folder, 'meson-info', `intro-${kind}.json`);
  try {
    return format.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    throw new UserError(`Cannot read what Meson wrote in ${file}: ${messageOf(error)}`);
  }
}
