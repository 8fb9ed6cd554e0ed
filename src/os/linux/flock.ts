import { spawnSync } from 'node:child_process';
import { closeSync, fchmodSync, openSync } from 'node:fs';
import { codeOf, UserError } from '../../errors/errors.js';
import type { FileLock } from '../portable/claims.js';

const HELD_BY_ANOTHER = 1;

/**
 * Takes the kernel's lock on `file`, creating it if need be, or returns undefined if it is taken.
 * flock(1) locks our own descriptor, so the lock outlives that program and ends when this process does,
 * however it dies. Lock libraries for Node go by time stamps, which a stalled job outlasts.
 */
export function tryFlock(file: string, mode: 'exclusive' | 'shared'): FileLock | undefined {
  return lockDescriptor(openForLocking(file), file, mode);
}

/** As `tryFlock`, for a folder. It is also undefined if the folder is gone. */
export function lockFolder(folder: string, mode: 'exclusive' | 'shared'): FileLock | undefined {
  try {
    return lockDescriptor(openSync(folder, 'r'), folder, mode);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Whether a process holds the exclusive lock on `file`. Throws if there is no such file. */
export function isLocked(file: string): boolean {
  const lock = lockDescriptor(openSync(file, 'r'), file, 'shared');
  lock?.release();
  return lock === undefined;
}

function lockDescriptor(
  descriptor: number,
  file: string,
  mode: 'exclusive' | 'shared',
): FileLock | undefined {
  const { status, stderr, error } = spawnSync('flock', ['-n', mode === 'shared' ? '-s' : '-x', '3'], {
    stdio: ['ignore', 'ignore', 'pipe', descriptor],
    env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
  });
  if (status === 0) {
    let held = true;
    return {
      release(): void {
        if (held) closeSync(descriptor);
        held = false;
      },
    };
  }
  closeSync(descriptor);
  if (status === HELD_BY_ANOTHER) return undefined;
  throw new UserError(`Cannot lock ${file} with flock, from util-linux: ${error?.message ?? String(stderr)}`);
}

function openForLocking(file: string): number {
  try {
    const descriptor = openSync(file, 'wx');
    // Other users' jobs lock it too, whatever our umask.
    fchmodSync(descriptor, 0o644);
    return descriptor;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    return openSync(file, 'r');
  }
}
