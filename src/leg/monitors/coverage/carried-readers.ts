// The counts of a saved build are written where it is tested, and only the gcov of its own compiler reads them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { carriedFolder } from '../../model/setup.js';
import { requireTools } from '../../steps/require-tools.js';
import type { Steps } from '../../steps/steps.js';
import { gcovVersionIn, type Reader } from './readers.js';

const carriedFormat = z.array(
  z.object({
    command: z.array(z.string()),
    kind: z.enum(['gcc', 'llvm']),
    signature: z.string().optional(),
    version: z.string(),
  }),
);

function listFile({ scratch }: Steps): string {
  return carriedFolder(scratch, 'gcov', 'readers.json');
}

function copyOf(steps: Steps, index: number): string {
  return path.join(path.dirname(listFile(steps)), `gcov-${index}`);
}

/** GCC's gcov is small and needs few libraries, so the build takes it along. LLVM's is neither. */
export async function carryReaders(steps: Steps, readers: readonly Reader[]): Promise<void> {
  mkdirSync(path.dirname(listFile(steps)), { recursive: true });
  const described = [];
  for (const [index, reader] of readers.entries()) {
    const [program = ''] = reader.command;
    if (reader.kind === 'gcc')
      await steps.probe(['sh', '-c', 'cp -L "$(command -v "$0")" "$1"', program, copyOf(steps, index)]);
    described.push({ ...reader, version: (await versionOf(steps, program, reader.kind)) ?? '' });
  }
  writeFileSync(listFile(steps), JSON.stringify(described));
}

/**
 * @limit Saved builds: For coverage, the machine that tests needs the builder's release of `llvm-cov` with clang, and
 * of `gcov` if it has another architecture.
 */
export async function findCarriedReaders(steps: Steps): Promise<Reader[]> {
  const carried = carriedFormat.parse(JSON.parse(readFileSync(listFile(steps), 'utf8')));
  const readers: Reader[] = [];
  for (const [index, { version, ...reader }] of carried.entries()) {
    const [original = '', ...args] = reader.command;
    const [major = ''] = version.split('.');
    const [name, apt] = reader.kind === 'gcc' ? ['gcov', `gcc-${major}`] : ['llvm-cov', `llvm-${major}`];
    let program = `${name}-${major}`;
    for (const candidate of [copyOf(steps, index), original, name]) {
      if ((await versionOf(steps, candidate, reader.kind)) !== version) continue;
      program = candidate;
      break;
    }
    await requireTools(steps, [{ program, apt }], []);
    readers.push({ ...reader, command: [program, ...args] });
  }
  return readers;
}

async function versionOf(steps: Steps, program: string, kind: Reader['kind']): Promise<string | undefined> {
  const { stdout } = await steps.probeIfPresent([program, '--version']);
  return kind === 'gcc' ? gcovVersionIn(stdout) : /version (\d+)\./.exec(stdout)?.[1];
}
