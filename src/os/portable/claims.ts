// Locks for a host without flock. Whoever wants one leaves an empty file beside the locked file, whose name says who
// claims what, and then looks for rivals. Of two who claim at once, at least one sees the other.
import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { codeOf } from '../../errors/errors.js';

export interface FileLock {
  release(): void;
}

const CLAIM = /^\.claim\.(?<file>\d+)\.(?<mode>exclusive|shared)\.(?<pid>\d+)\./;

/**
 * @limit macOS and Windows: A job that was killed counts as running for as long as another process has its id, and its
 * folder is not cleared until then.
 */
export function tryClaim(file: string, mode: 'exclusive' | 'shared'): FileLock | undefined {
  writeFileSync(file, '', { flag: 'a' });
  const folder = path.dirname(file);
  // A file keeps its number when it is renamed.
  const number = String(statSync(file, { bigint: true }).ino);
  const own = `.claim.${number}.${mode}.${process.pid}.${randomUUID()}`;
  const withdraw = (name: string): void => {
    rmSync(path.join(folder, name), { force: true });
  };
  writeFileSync(path.join(folder, own), '');
  for (const name of readdirSync(folder)) {
    const claim = name === own ? undefined : CLAIM.exec(name)?.groups;
    if (!claim) continue;
    if (!isRunning(Number(claim.pid))) withdraw(name);
    else if (claim.file === number && [mode, claim.mode].includes('exclusive')) {
      withdraw(own);
      return undefined;
    }
  }
  return {
    release: () => {
      withdraw(own);
    },
  };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // Another user's process refuses the signal.
    return codeOf(error) !== 'ESRCH';
  }
}
