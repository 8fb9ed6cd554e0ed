// cache-dir holds v1/<area>/<entry>/, each beside an <entry>.lock that its users hold. The lock's
// modification time is the entry's last use. Trusted builds share one area, and each fork has its own.
import { lstatSync, mkdirSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, UserError } from '../../errors/errors.js';
import { tryLock } from '../../os/file-lock.js';
import { entriesOf, removeFolder, statOf, walk } from '../../os/files.js';
import { digest } from '../../text/digest.js';
import type { Leg } from '../model/leg.js';
import type { Steps } from './steps.js';

const LAYOUT = 'v1';
const AREA_NAME = /^(trusted|fork-[\da-f]{16})$/;

/** The compiler cache, which jobs use together. */
export const CCACHE_ENTRY: string = 'ccache';
/** Bazel's disk cache, which jobs use together. */
export const DISK_CACHE_ENTRY: string = 'bazel';

export interface CacheEntry {
  readonly folder: string;
  readonly usedAt: number;
}

/**
 * The only part of cache-dir that this leg reads or writes. On a disposable machine, no later build reads it.
 * @limit Caches: Each fork has its own part of `cache-dir`, which guards only against accidents. Users cannot share
 * the folder, and its file system needs `flock`.
 */
export function cacheArea({ cacheDir = '', trust: { fork }, disposable }: Leg): string {
  return path.join(cacheDir, LAYOUT, fork === undefined || disposable ? 'trusted' : `fork-${digest(fork)}`);
}

/** An entry that jobs can use together, kept from eviction until this job ends. */
export async function openSharedEntry(steps: Steps, name: string): Promise<string> {
  const folder = path.join(cacheArea(steps.leg), name);
  // Only an eviction holds it alone, and not for long.
  while (!hold(steps, folder, 'shared')) await sleep(100, undefined, { signal: steps.io.signal });
  return folder;
}

export function ownEntryFolder(leg: Leg, name: string, copy: number = 0): string {
  return path.join(cacheArea(leg), `${name}-${copy}`);
}

/** An entry for this job alone: `<name>-0`, or the next number while other jobs hold the earlier ones. */
export function openOwnEntry(steps: Steps, name: string): string {
  for (let copy = 0; ; copy++) {
    const folder = ownEntryFolder(steps.leg, name, copy);
    if (hold(steps, folder, 'exclusive')) return folder;
  }
}

function hold(steps: Steps, folder: string, mode: 'exclusive' | 'shared'): boolean {
  try {
    mkdirSync(path.dirname(folder), { recursive: true });
    const lock = tryLock(`${folder}.lock`, mode);
    if (!lock) return false;
    steps.record.holdUntilEnd(lock);
    utimesSync(`${folder}.lock`, new Date(), new Date());
    mkdirSync(folder, { recursive: true });
    return true;
  } catch (error) {
    if (!isForbidden(error)) throw error;
    throw new UserError(
      `This user may not write to ${folder}. Users cannot share a cache-dir, as each could then alter what the other builds: give each their own.`,
    );
  }
}

function isForbidden(error: unknown): boolean {
  return ['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error) ?? '');
}

/** Oldest first. A folder is ours only if a lock of this user's lies beside it. */
export function entriesByAge(cacheDir: string): CacheEntry[] {
  const root = path.join(cacheDir, LAYOUT);
  return entriesOf(root)
    .filter((area) => AREA_NAME.test(area.name))
    .flatMap((area) =>
      entriesOf(path.join(root, area.name)).map(({ name }) => path.join(root, area.name, name)),
    )
    .flatMap((folder) => {
      const lock = statOf(`${folder}.lock`);
      return lock && lock.uid === process.getuid?.() ? { folder, usedAt: lock.mtimeMs } : [];
    })
    .sort((left, right) => left.usedAt - right.usedAt);
}

/** False when a job is using the entry. The lock file stays, since another job may have it open. */
export async function evict({ folder }: CacheEntry): Promise<boolean> {
  const lock = tryLock(`${folder}.lock`, 'exclusive');
  if (!lock) return false;
  try {
    await removeFolder(folder);
    return true;
  } finally {
    lock.release();
  }
}

const BLOCK_BYTES = 512;

/**
 * The idle entries to remove so that `shortfall` bytes come free, of `entries` that are given oldest first. There are
 * none if even all of them would not be enough, because the leg then fails whatever it destroys.
 */
export function entriesToEvict(entries: readonly CacheEntry[], shortfall: number): CacheEntry[] {
  const chosen: { entry: CacheEntry; bytes: number }[] = [];
  let spare = -shortfall;
  for (const entry of entries) {
    if (spare >= 0) break;
    if (!isIdle(entry)) continue;
    const bytes = bytesFreedBy(entry);
    chosen.push({ entry, bytes });
    spare += bytes;
  }
  if (spare < 0) return [];
  // The last entry may be so large that some of the older ones can stay.
  const needed: CacheEntry[] = [];
  for (const { entry, bytes } of chosen.toReversed()) {
    if (bytes <= spare) spare -= bytes;
    else needed.unshift(entry);
  }
  return needed;
}

function isIdle({ folder }: CacheEntry): boolean {
  const lock = tryLock(`${folder}.lock`, 'exclusive');
  lock?.release();
  return lock !== undefined;
}

/** A file with several names frees its blocks only when the last name goes. */
function bytesFreedBy({ folder }: CacheEntry): number {
  const namesSeen = new Map<number, number>();
  let bytes = 0;
  for (const file of walk(folder)) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats) continue;
    if (stats.isFile() && stats.nlink > 1) {
      namesSeen.set(stats.ino, (namesSeen.get(stats.ino) ?? 0) + 1);
      if (namesSeen.get(stats.ino) !== stats.nlink) continue;
    }
    bytes += stats.blocks * BLOCK_BYTES;
  }
  return bytes;
}
