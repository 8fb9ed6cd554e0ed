import { UserError } from '../../errors/errors.js';
import { deviceOf, freeBytes, isFull } from '../../os/files.js';
import { byteSize } from '../../text/quantities.js';
import { LegError, ProjectFailure } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import { entriesByAge, evict } from '../workspace/cache-store.js';
import type { StepRunner } from '../workspace/step-runner.js';

const DEFAULT_MIN_FREE = 2 ** 30;
/** @limit Caches: Entries of `cache-dir` go after {ms} without use, and the oldest beyond {count MOST_ENTRIES}. */
const UNUSED_FOR_MS = 30 * 24 * 3600 * 1000;
/** Every change of options starts a new tree, so their number needs a cap of its own. */
const MOST_ENTRIES = 64;

export function minFreeBytes({ settings }: Leg): number {
  return settings['min-free-disk'] ?? DEFAULT_MIN_FREE;
}

function placesWrittenBy({ scratch, leg: { outputDir, cacheDir, settings } }: StepRunner): string[] {
  return [scratch, outputDir, ...(settings.cache?.disk && cacheDir ? [cacheDir] : [])];
}

/** Tests that cannot write fail in every way, so a project is not blamed while a disk that it writes to is full. */
export function blameFullDisk(runner: StepRunner, error: unknown): unknown {
  if (!(error instanceof ProjectFailure)) return error;
  const full = [...placesWrittenBy(runner), runner.leg.source].find((place) => isFull(place));
  return full ? new LegError(`The disk of ${full} is full. ${error.message}`, error.evidence) : error;
}

/** Makes room on each disk that the leg writes to, by removing our own idle caches, oldest first. */
export async function ensureFreeDisk(runner: StepRunner): Promise<void> {
  const { cacheDir, settings } = runner.leg;
  const needed = minFreeBytes(runner.leg);
  const usesCache = settings.cache?.disk ?? false;
  const places = placesWrittenBy(runner);
  const isShort = (place: string): boolean => freeBytes(place) < needed;
  const onCacheDisk = places.filter((place) => cacheDir && deviceOf(place) === deviceOf(cacheDir));

  const entries = cacheDir ? entriesByAge(cacheDir) : [];
  for (const [index, entry] of entries.entries()) {
    const isSurplus = entries.length - index > MOST_ENTRIES || Date.now() - entry.usedAt > UNUSED_FOR_MS;
    if (!(usesCache && isSurplus) && !onCacheDisk.some(isShort)) break;
    if (await evict(entry)) runner.io.log.info(`Removed the idle cache ${entry.folder}`);
  }
  const short = places.find(isShort);
  if (short === undefined) return;
  throw new UserError(
    `The disk of ${short} has ${byteSize(freeBytes(short))} free, and this leg needs ${byteSize(needed)} ` +
      '(min-free-disk). No idle cache of runtime-ci is left to remove there, so free some space on the runner.',
  );
}
