import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { execa } from 'execa';
import { UserError } from '../../errors/errors.js';
import { HAS_GROUPS } from './process-tree.js';

export interface StartOptions {
  readonly cwd: string;
  readonly env: Readonly<NodeJS.ProcessEnv>;
}

/** A program that is running, and the streams that carry all that it prints. */
export interface Started {
  readonly child: Pick<ChildProcess, 'pid' | 'exitCode' | 'kill' | 'unref'> & NodeJS.EventEmitter;
  readonly outputs: readonly Readable[];
}

/**
 * Node refuses to start a `.cmd` file, and execa quotes one for cmd.exe.
 * @limit macOS and Windows: A step's standard output and standard error reach the log as whole lines, but not always
 * in the order in which they were written.
 */
export async function startWithTwoPipes(
  program: string,
  args: readonly string[],
  { cwd, env }: StartOptions,
): Promise<Started> {
  const child = execa(program, args, {
    cwd,
    env,
    extendEnv: false,
    stdin: 'ignore',
    detached: HAS_GROUPS,
    buffer: false,
    reject: false,
  });
  if (child.pid === undefined)
    throw new UserError(`Cannot run ${program}: ${(await child).originalMessage ?? 'it did not start'}.`);
  return { child, outputs: [child.stdout, child.stderr] };
}
