import { closeSync, openSync } from 'node:fs';
import { execa } from 'execa';
import { UserError } from '../errors/errors.js';
import type { Environment } from './environment.js';
import { terminate, tieToThisProcess } from './portable/process-group.js';
import { endTree, HAS_GROUPS } from './portable/process-tree.js';

export interface CaptureOptions {
  /** The whole environment: nothing is inherited. */
  readonly env: Environment;
  readonly cwd?: string;
  readonly input?: string | Uint8Array;
  /** A file that takes the standard output, which may then be of any size. */
  readonly outputFile?: string;
  readonly signal?: AbortSignal;
  readonly timeoutSeconds?: number;
}

export interface Captured {
  /** -1 when the program was killed, or ran out of time. */
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

/**
 * Runs a program whose output is small enough to hold. Throws only when it cannot start or is cancelled.
 * Cancelling it, or its time limit, ends its children too.
 */
export async function capture(
  program: string,
  args: readonly string[],
  options: CaptureOptions,
): Promise<Captured> {
  options.signal?.throwIfAborted();
  // A group of its own would cut sudo off from the terminal, where it asks for a password. It relays signals itself.
  const isSudo = program === 'sudo';
  const detached = HAS_GROUPS && !isSudo;
  const descriptor = options.outputFile === undefined ? undefined : openSync(options.outputFile, 'w');
  const child = execa(program, args, {
    cwd: options.cwd,
    env: options.env,
    extendEnv: false,
    input: options.input ?? '',
    // execa takes any descriptor, although its types know only the first ten.
    stdout: (descriptor ?? 'pipe') as 'pipe',
    detached,
    stripFinalNewline: false,
    reject: false,
  });
  if (descriptor !== undefined) closeSync(descriptor);
  const piped = descriptor === undefined ? (['stdout', 'stderr'] as const) : (['stderr'] as const);
  const printed = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  for (const name of piped) child[name].on('data', (chunk: Buffer) => printed[name].push(chunk));

  const untie = detached && child.pid !== undefined ? tieToThisProcess(child.pid) : undefined;
  const result = await unlessStopped(child, options);
  if (!result && child.pid !== undefined) {
    await (isSudo ? terminate(child.pid) : endTree(child));
    // A daemon that left the group may hold the pipes, and a process stuck in a driver never ends.
    for (const pipe of [child.stdin, ...piped.map((name) => child[name])]) pipe.destroy();
    child.unref();
  }
  untie?.();

  options.signal?.throwIfAborted();
  if (!result) {
    const stdout = Buffer.concat(printed.stdout);
    const stderr = Buffer.concat(printed.stderr);
    return { exitCode: -1, stdout: stdout.toString(), stderr: stderr.toString() };
  }
  if (result.exitCode === undefined && result.signal === undefined) {
    const reason = result.code === 'ENOENT' ? 'it is not installed or not on PATH' : result.originalMessage;
    throw new UserError(`Cannot run ${program}: ${reason ?? 'it did not start'}.`);
  }
  return {
    exitCode: result.exitCode ?? -1,
    stdout: descriptor === undefined ? result.stdout : '',
    stderr: result.stderr,
  };
}

/** What `work` gives, or undefined once it is cancelled or out of time. */
async function unlessStopped<Value>(
  work: Promise<Value>,
  { signal, timeoutSeconds }: CaptureOptions,
): Promise<Value | undefined> {
  let stop = (): void => undefined;
  const stopped = new Promise<undefined>((resolve) => {
    stop = (): void => {
      resolve(undefined);
    };
  });
  const timer = timeoutSeconds ? setTimeout(stop, timeoutSeconds * 1000) : undefined;
  signal?.addEventListener('abort', stop);
  try {
    return await Promise.race([work, stopped]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}
