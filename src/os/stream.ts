import { once } from 'node:events';
import { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { setImmediate as afterPendingReads, setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from './environment.js';
import { startWithOnePipe } from './linux/start.js';
import { endTree } from './portable/process-tree.js';
import { startWithTwoPipes } from './portable/start.js';
import { IS_LINUX } from './system.js';

export interface StreamOptions {
  readonly cwd: string;
  readonly env: Environment;
  /** A private folder in which to make the pipe. */
  readonly scratch: string;
  /** Stops the wait. On Linux, ending the process and its children is the caller's work, which goes by their mark. */
  readonly signal: AbortSignal;
  /** Gets whole lines, except that a very long line comes in parts. */
  readonly onOutput: (text: string) => void;
}

export interface Exit {
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
}

const LONGEST_HELD_LINE = 16 * 1024;
const DRAIN_MS = 250;

/** Runs a program in its own session, passing on its output as it comes and holding none of it. */
export async function stream(command: readonly string[], options: StreamOptions): Promise<Exit> {
  const [program = '', ...args] = command;
  const { child, outputs } = IS_LINUX
    ? startWithOnePipe(program, args, options)
    : await startWithTwoPipes(program, args, options);
  const flushes = outputs.map((output) => passLines(output, options.onOutput));
  const closed = Promise.all(
    outputs.map((output) => new Promise((resolve) => output.once('close', resolve))),
  );
  try {
    const [exitCode, signal] = (await once(child, 'exit', { signal: options.signal })) as [
      Exit['exitCode'],
      Exit['signal'],
    ];
    return { exitCode, signal };
  } finally {
    if (!IS_LINUX && options.signal.aborted) await endTree(child);
    // A server left in the background keeps the pipe open, and may go on writing to it.
    await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
    await afterPendingReads();
    for (const output of outputs) if (output instanceof Socket) output.unref();
    child.unref();
    for (const flush of flushes) flush();
  }
}

/** Returns a function that passes on a last line which has no end. */
function passLines(output: Readable, onOutput: (text: string) => void): () => void {
  let held = '';
  output.setEncoding('utf8').on('data', (chunk: string) => {
    const text = IS_LINUX ? held + chunk : (held + chunk).replaceAll('\r\n', '\n');
    const end =
      text.length > LONGEST_HELD_LINE && !chunk.includes('\n') ? text.length : text.lastIndexOf('\n') + 1;
    held = text.slice(end);
    if (end > 0) onOutput(text.slice(0, end));
  });
  return () => {
    if (held) onOutput(`${held}\n`);
    held = '';
  };
}
