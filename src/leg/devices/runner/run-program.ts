// The frame of every runner. A runner is a process of its own, which a test starts as `run <program> [arguments]`.
import { writeSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../../errors/errors.js';
import { statOf } from '../../../os/files.js';
import type { SeenCrash } from '../../contracts.js';
import { WHOLE_RUN } from '../tags.js';
import { type RunEvent, writeEvent } from './events.js';

export interface RunRequest {
  /** An absolute path. */
  readonly program: string;
  readonly args: readonly string[];
  /** Holds the runner and the device's files. */
  readonly folder: string;
  readonly note: (event: RunEvent) => void;
}

export interface Ending {
  /** With all its bits. It is absent for a crash that the target's own system would not give an exit code either. */
  readonly exitCode?: number;
  readonly crash?: SeenCrash;
}

/** As a shell reports a program that it cannot start. */
const CANNOT_START = 126;
const ANY_FAILURE = 255;
/** A runner's emulator must not outlive it, even when a timeout kills the runner alone. */
export const DIES_WITH_PARENT: readonly [string, ...string[]] = ['setpriv', '--pdeathsig', 'KILL'];

/** Ends this process as the program ended. `run` throws for a program that could not be run. */
export async function runProgram(
  run: (request: RunRequest) => Promise<Ending>,
  suffix: string = '',
): Promise<void> {
  const [, script = '', given = '', ...args] = process.argv;
  const folder = path.dirname(script);
  const tag = /^\w+$/.exec(process.env.RUNTIME_CI_TEST ?? '')?.[0] ?? WHOLE_RUN;
  const note = (event: RunEvent): void => {
    writeEvent(folder, tag, event);
  };
  const name = path.basename(given);
  try {
    const program = [given, given + suffix].find((file) => statOf(file)?.isFile());
    if (!program) throw new Error('there is no such file');
    const { exitCode, crash } = await run({ program: path.resolve(program), args, folder, note });
    if (crash) {
      note({ kind: 'crashed', crash });
      print(describeCrash(name, crash));
    }
    // A harness fails a test that a signal ended, even if the test goes by its output alone.
    if (exitCode === undefined) process.kill(process.pid, crash?.kind === 'abort' ? 'SIGABRT' : 'SIGSEGV');
    const code = (exitCode ?? 1) | 0;
    if (!fitsByte(code)) print(`${name} exited with ${code}, which Linux can only show as ${ANY_FAILURE}`);
    process.exit(hostExitCode(code));
  } catch (error) {
    const message = `${name} could not be run: ${messageOf(error)}`;
    note({ kind: 'unloadable', message });
    print(message);
    process.exit(CANNOT_START);
  }
}

/** Linux keeps only the low eight bits, which would make a pass of 256, and a skip of 333. */
export function hostExitCode(code: number): number {
  return fitsByte(code) ? code & 0xff : ANY_FAILURE;
}

function fitsByte(code: number): boolean {
  return code >= -128 && code <= 255;
}

function describeCrash(name: string, { cause, frames }: SeenCrash): string {
  const lines = frames.map(
    ({ function: called = '??', file, line = 0, library }) =>
      `    in ${called} (${file ? `${file}, line ${line}` : (library ?? 'no line')})`,
  );
  return [`${name} was stopped by ${cause}`, ...lines].join('\n');
}

function print(text: string): void {
  try {
    // Opening process.stderr would make a pipe non-blocking for every process that shares it.
    writeSync(2, `\nruntime-ci: ${text}\n`);
  } catch {
    // A test may have closed the stream, and the event has been written.
  }
}
