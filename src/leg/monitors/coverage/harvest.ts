// Has gcov read the compilers' files, and adds up what it says of the repository's lines.
import { existsSync, mkdtempSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { removeFolder } from '../../../os/files.js';
import type { LineCounts } from '../../../result/coverage.js';
import { clip } from '../../../text/clip.js';
import type { Steps } from '../../steps/steps.js';
import { type Reader, readSignature } from './readers.js';
import type { Sources } from './sources.js';
import type { Unit } from './units.js';

/** A file of C++ can come to megabytes of JSON. */
const BATCH_UNITS = 16;
/** What gcov says of a file that never ran, or has no code. */
const HARMLESS = /^$|assuming not executed|no functions found|\.gcda: No such file/;

/** Returns what could not be read. */
export async function harvest(
  steps: Steps,
  units: readonly Unit[],
  { readers, sources, counts }: { readers: readonly Reader[]; sources: Sources; counts: LineCounts },
): Promise<string[]> {
  const problems: string[] = [];
  const shares = new Map(readers.map((reader): [Reader, Unit[]] => [reader, []]));
  for (const unit of units) {
    const signature = readSignature(unit.notes);
    const reader = readers.find((each) => (each.signature ?? signature) === signature);
    if (reader) shares.get(reader)?.push(unit);
    else
      problems.push(`${unit.notes} is from another compiler than the leg's. Set GCOV in \`env\` to its gcov`);
  }
  const batches = [...shares].flatMap(([reader, share]) =>
    Array.from({ length: Math.ceil(share.length / BATCH_UNITS) }, (_, at) => ({
      reader,
      some: share.slice(at * BATCH_UNITS, (at + 1) * BATCH_UNITS),
    })),
  );
  const add = ({ workingFolder, files }: CountedUnit, notes: string): void => {
    for (const { name, lines } of files) {
      const file = sources.pathOf(name, notes, workingFolder);
      if (file) for (const [line, runs] of lines) if (line > 0) counts.add(file, line, Math.max(runs, 0));
    }
  };
  const work = async (): Promise<void> => {
    for (let batch = batches.pop(); batch; batch = batches.pop())
      problems.push(...(await read(steps, batch.reader, batch.some, add)));
  };
  await Promise.all(Array.from({ length: steps.leg.jobs }, work));
  return problems;
}

/** Links in a folder of their own put each pair of files side by side, under a name that no other has. */
async function read(
  steps: Steps,
  { command, kind }: Reader,
  units: readonly Unit[],
  add: (unit: CountedUnit, notes: string) => void,
): Promise<string[]> {
  const cwd = mkdtempSync(path.join(steps.scratch, 'gcov-'));
  const names = units.map(({ notes, counts }, at) => {
    symlinkSync(notes, path.join(cwd, `${at}.gcno`));
    if (counts) symlinkSync(counts, path.join(cwd, `${at}.gcda`));
    return `${at}.gcno`;
  });
  const format = kind === 'gcc' ? ['--json-format', '--stdout'] : ['-i'];
  const { stdout, stderr } = await steps.probe([...command, ...format, ...names], {
    cwd,
    env: { LC_ALL: 'C' },
  });
  const printed = kind === 'gcc' ? parseGccOutput(stdout) : undefined;
  const complaints = stderr.split('\n').filter((line) => !HARMLESS.test(line));
  const problems = units.flatMap(({ notes }, at) => {
    const file = path.join(cwd, `${at}.gcno.gcov`);
    const unit =
      printed?.get(`${at}.gcno`) ??
      (existsSync(file) ? parseLlvmOutput(readFileSync(file, 'utf8')) : undefined);
    if (unit) add(unit, notes);
    const complaint = complaints.find((line) => line.startsWith(`${at}.gc`))?.replace(/^[^:]*: */, '');
    const fault = complaint ?? (unit ? undefined : (complaints[0] ?? 'it printed nothing'));
    return fault ? [`${path.basename(command[0] ?? '')} cannot read ${notes}: ${clip(fault, 200)}`] : [];
  });
  await removeFolder(cwd);
  // llvm-cov does not always say which file it means.
  return problems.length > 0 ? problems : complaints.map((line) => `gcov says: ${clip(line, 200)}`);
}

// What the two gcov programs print: GCC's JSON, and the intermediate text of `llvm-cov gcov`.

export interface CountedFile {
  /** As the compiler was given it. */
  readonly name: string;
  /** A line comes once for each function or template instance on it. */
  readonly lines: [line: number, runs: number][];
}

/** The counts of one compiled file, with the headers that it used. */
export interface CountedUnit {
  readonly workingFolder?: string;
  readonly files: readonly CountedFile[];
}

const gccUnit = z.object({
  data_file: z.string(),
  current_working_directory: z.string().optional(),
  files: z.array(
    z.object({ file: z.string(), lines: z.array(z.object({ line_number: z.number(), count: z.number() })) }),
  ),
});

/** GCC prints a line for each file that it was given. The map's keys are their names. */
export function parseGccOutput(text: string): Map<string, CountedUnit> {
  const units = text
    .split('\n')
    .filter((row) => row.startsWith('{'))
    .map((row) => gccUnit.parse(JSON.parse(row)));
  return new Map(
    units.map(({ data_file: input, current_working_directory: workingFolder, files }) => [
      input,
      {
        workingFolder,
        files: files.map(({ file, lines }) => ({
          name: file,
          lines: lines.map(({ line_number: line, count }) => [line, count]),
        })),
      },
    ]),
  );
}

export function parseLlvmOutput(text: string): CountedUnit {
  const files: CountedFile[] = [];
  for (const row of text.split('\n')) {
    const [, line, runs] = /^lcount:(\d+),(-?\d+)/.exec(row) ?? [];
    if (line) files.at(-1)?.lines.push([Number(line), Number(runs)]);
    else if (row.startsWith('file:')) files.push({ name: row.slice('file:'.length), lines: [] });
  }
  return { files };
}
