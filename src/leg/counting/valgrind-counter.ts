// Counts natively, with Valgrind's Callgrind. It follows the shell and all that it starts.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathsIn } from '../../os/files.js';
import { LegError } from '../model/failure.js';
import type { Steps } from '../steps/steps.js';
import { isWholeProfile, parseCallgrind } from './callgrind-format.js';
import { type CountedRun, type Counter, countingFolder, type Reading, settles } from './counter.js';

/**
 * A child would inherit its parent's count, and a new program would lose the old one's, unless it is written out first.
 * @limit Benchmarks: Valgrind knows `fork` and `execve` by their names, so a static program that calls them must keep
 * its symbols.
 * @limit Benchmarks: Valgrind has no AVX-512 or SVE. It hides them from a program that asks, and stops one that does not.
 */
const DUMPED_BEFORE = ['fork', '_Fork', 'vfork', '__vfork', 'posix_spawn*', 'execve', 'execveat', 'fexecve'];

const OPTIONS = [
  '--command-line-only=yes',
  '--tool=callgrind',
  '--vgdb=no',
  '--trace-children=yes',
  '--skip-plt=no',
  '--dump-instr=yes',
  '--dump-line=no',
  '--compress-pos=no',
  ...DUMPED_BEFORE.map((name) => `--dump-before=${name}`),
];

const NUMBERED_PART = /\/\d+\.\d+$/;
const RENAME_MS = 20;
const CRASH = /Process terminating with default action of signal \d+ \((SIG(?:SEGV|ABRT|BUS|FPE|ILL|TRAP))\)/;
const UNKNOWN_INSTRUCTION = /Unrecognised instruction at address/;
const GAVE_UP = /debuginfo reader|Possibly corrupted debuginfo|the 'impossible' happened/;

export async function valgrindCounter(steps: Steps): Promise<Counter> {
  const { stdout: version } = await steps.probe(['valgrind', '--version']);
  return { identity: version.trim(), places: 'addresses', start: () => Promise.resolve(start(steps)) };
}

function start(steps: Steps): CountedRun {
  const profiles = countingFolder(steps, 'profiles');
  const logs = countingFolder(steps, 'logs');
  for (const folder of [profiles, logs]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
  }
  // After an execve a process numbers its parts from one again, and would write over those of the program before.
  const renaming = setInterval(() => {
    for (const part of pathsIn(profiles).filter((file) => NUMBERED_PART.test(file)))
      renameSync(part, path.join(profiles, `part-${randomUUID()}`));
  }, RENAME_MS).unref();
  const eachProcess = (folder: string): string => path.join(folder.replaceAll('%', '%%'), '%p');
  return {
    prefix: [
      'valgrind',
      ...OPTIONS,
      `--callgrind-out-file=${eachProcess(profiles)}`,
      `--log-file=${eachProcess(logs)}`,
    ],
    env: {},
    read: () => {
      clearInterval(renaming);
      return read(profiles, logs, steps.io.signal);
    },
  };
}

async function read(profiles: string, logs: string, signal: AbortSignal): Promise<Reading> {
  const textsIn = (folder: string): string[] => pathsIn(folder).map((file) => readFileSync(file, 'utf8'));
  const hasEnded = await settles(() => textsIn(profiles).every(isWholeProfile), signal);
  const log = textsIn(logs).join('');
  if (GAVE_UP.test(log))
    throw new LegError('Valgrind gave up on a benchmark. A newer one may read its programs.', {
      output: log,
    });
  return { profiles: textsIn(profiles).map(parseCallgrind), fault: faultIn(log, hasEnded) };
}

function faultIn(log: string, hasEnded: boolean): string | undefined {
  if (UNKNOWN_INSTRUCTION.test(log))
    return 'it has an instruction that Valgrind does not know, as those of AVX-512 and SVE are';
  const signal = CRASH.exec(log)?.[1];
  if (signal) return `one of its programs crashed (${signal})`;
  return hasEnded ? undefined : 'one of its programs was killed or left running, so its count has no end';
}
