import { tryFlock } from './linux/flock.js';
import { type FileLock, tryClaim } from './portable/claims.js';
import { IS_LINUX } from './system.js';

export type { FileLock };

/**
 * Locks `file`, creating it if need be, or returns undefined if it is taken. The lock follows the file when that is
 * renamed within its folder, and ends when this process does, however it dies.
 */
export function tryLock(file: string, mode: 'exclusive' | 'shared'): FileLock | undefined {
  return IS_LINUX ? tryFlock(file, mode) : tryClaim(file, mode);
}
