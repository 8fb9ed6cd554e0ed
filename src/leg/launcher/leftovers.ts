// A server that one model's tests left running would answer the next model's, with the first one's instructions.
// So the tracer of a test ends, and all that it traces with it, once a file appears in a folder that it watches.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../errors/errors.js';
import { tryLock } from '../../os/file-lock.js';

const GIVE_UP_MS = 10_000;

export function stopFolder(scratch: string): string {
  return path.join(scratch, 'stop-tracers');
}

/** Every tracer of a test holds a shared lock on this file. */
export function tracerLock(scratch: string): string {
  return path.join(stopFolder(scratch), 'lock');
}

export function prepareTracerLock(scratch: string): void {
  mkdirSync(stopFolder(scratch), { recursive: true });
  writeFileSync(tracerLock(scratch), '');
}

export function hasTracers(scratch: string): boolean {
  const lock = tryLock(tracerLock(scratch), 'exclusive');
  lock?.release();
  return !lock;
}

/** Ends whatever tests have left running under the launcher. */
export async function endLeftovers(scratch: string): Promise<void> {
  const notice = path.join(stopFolder(scratch), 'over');
  const start = performance.now();
  while (performance.now() - start < GIVE_UP_MS) {
    if (!hasTracers(scratch)) return;
    writeFileSync(notice, '');
    rmSync(notice);
    await sleep(20);
  }
  throw new UserError(
    "A test has left a program running that cannot be ended, and it could answer the next CPU model's tests.",
  );
}
