import { lstatSync } from 'node:fs';
import { tryLock } from '../../os/file-lock.js';
import { walk } from '../../os/files.js';
import type { CacheEntry } from './cache-store.js';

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
