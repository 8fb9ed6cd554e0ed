import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, constants, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import path from 'node:path';
import type { Started, StartOptions } from '../portable/start.js';

/** One real pipe for both streams keeps their order. Node's own are sockets, on which `>/dev/stderr` fails. */
export function startWithOnePipe(
  program: string,
  args: readonly string[],
  { cwd, env, scratch }: StartOptions & { readonly scratch: string },
): Started {
  const file = path.join(scratch, `${randomUUID()}.pipe`);
  execFileSync('mkfifo', [file], { env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` } });
  const fd = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(file, constants.O_WRONLY);
  rmSync(file);
  const reader = new Socket({ fd, writable: false });
  try {
    const child = spawn(program, args, { cwd, env, stdio: ['ignore', writer, writer], detached: true });
    return { child, outputs: [reader] };
  } finally {
    closeSync(writer);
  }
}
