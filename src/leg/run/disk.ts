import { UserError } from '../../errors/errors.js';
import { deviceOf, freeBytes, isFull } from '../../os/files.js';
import { byteSize } from '../../text/quantities.js';
import { LegError, ProjectFailure } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import { type CacheEntry, entriesByAge, entriesToEvict, evict } from '../steps/cache-store.js';
import type { Steps } from '../steps/steps.js';

const DEFAULT_MIN_FREE = 2 ** 30;
/** @limit Caches: Entries of `cache-dir` go after {ms} without use, and the oldest beyond {count MAX_ENTRIES}. */
const UNUSED_FOR_MS = 30 * 24 * 3600 * 1000;
/** Each fork, and each of Bazel's toolchains, adds entries, so their number needs a cap of its own. */
const MAX_ENTRIES = 64;

export function minFreeBytes({ settings }: Leg): number {
  return settings['min-free-disk'] ?? DEFAULT_MIN_FREE;
}

function placesWrittenBy({ scratch, leg: { outputDir, cacheDir, settings } }: Steps): string[] {
  return [scratch, outputDir, ...(settings.cache?.disk && cacheDir ? [cacheDir] : [])];
}

/** Tests that cannot write fail in every way, so a project is not blamed while a disk that it writes to is full. */
export function blameFullDisk(steps: Steps, error: unknown): unknown {
  if (!(error instanceof ProjectFailure)) return error;
  const full = [...placesWrittenBy(steps), steps.leg.source].find((place) => isFull(place));
  return full ? new LegError(`The disk of ${full} is full. ${error.message}`, error.details) : error;
}

/** Makes room on each disk that the leg writes to, by removing our own idle caches, if that can be enough. */
export async function ensureFreeDisk(steps: Steps): Promise<void> {
  const { cacheDir, settings } = steps.leg;
  const needed = minFreeBytes(steps.leg);
  const shortPlaces = (): string[] => placesWrittenBy(steps).filter((place) => freeBytes(place) < needed);

  // Another job may take the room, or an entry, while this one makes room.
  for (let short = shortPlaces(); short.length > 0; short = shortPlaces()) {
    const beyondHelp = short.find((place) => !cacheDir || deviceOf(place) !== deviceOf(cacheDir));
    const place = beyondHelp ?? short[0] ?? '';
    const entries = cacheDir && !beyondHelp ? entriesByAge(cacheDir) : [];
    const chosen = entriesToEvict(entries, needed - freeBytes(place));
    if ((await evictAll(steps, chosen)) > 0 || freeBytes(place) >= needed) continue;
    throw new UserError(
      `The disk of ${place} has ${byteSize(freeBytes(place))} free, and this leg needs ${byteSize(needed)} ` +
        '(min-free-disk). Removing the idle caches of runtime-ci would not be enough, so free some space on the ' +
        'runner, or ask for less.',
    );
  }
  if (cacheDir && settings.cache?.disk) await evictAll(steps, surplusOf(entriesByAge(cacheDir)));
}

function surplusOf(entries: readonly CacheEntry[]): CacheEntry[] {
  return entries.filter(
    ({ usedAt }, index) => entries.length - index > MAX_ENTRIES || Date.now() - usedAt > UNUSED_FOR_MS,
  );
}

/** Returns how many of the entries were idle, and so removed. */
async function evictAll({ io }: Steps, entries: readonly CacheEntry[]): Promise<number> {
  let removed = 0;
  for (const entry of entries) {
    if (!(await evict(entry))) continue;
    io.log.info(`Removed the idle cache ${entry.folder}`);
    removed++;
  }
  return removed;
}
