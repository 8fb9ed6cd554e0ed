// A green leg stages its packages at once. Only the verdict knows whether they are a whole set.
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import type { Io } from '../../io/io.js';
import { withRetries } from '../../net/retry.js';
import { parseDestination } from '../../storage/destination.js';
import { openStore } from '../../storage/open.js';
import { PAUSES_SECONDS, type Store } from '../../storage/store.js';
import { withTextFile } from '../../storage/text-file.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import type { Plan } from '../plan-format.js';
import { countedReports, isGreen, type LegOutcome } from './outcomes.js';

interface StagedFile {
  readonly leg: string;
  readonly url: string;
  readonly bytes: number;
  readonly sha256: string;
}

/**
 * Gives a sentence for each way in which a green verdict falls short of a whole, green matrix.
 * @limit Staging: Nothing is marked complete if a leg is red, even with `allow-failure`, or if legs were picked by
 * name or skipped for their `paths`.
 */
export function findMatrixGaps(
  { picked, unchanged, unrelatedLabel }: Plan,
  outcomes: readonly LegOutcome[],
): string[] {
  const red = outcomes.filter((outcome) => !isGreen(outcome)).map(({ leg }) => leg);
  return [
    red.length > 0 &&
      `allow-failure excuses no leg here, and these did not pass: ${clip(red.join(', '), 300)}.`,
    (picked ?? unrelatedLabel) && 'The run was not for the whole matrix.',
    unchanged && `The plan left out ${count(unchanged, 'leg')} whose paths did not change.`,
  ].filter((gap) => typeof gap === 'string');
}

/**
 * After a green verdict, lists the set beside its packages. Returns a sentence on each thing that it did.
 * @limit Staging: To mark a set complete, the verdict reads every file back. It needs the legs' credentials, or their
 * folder.
 */
export async function markComplete(plan: Plan, outcomes: readonly LegOutcome[], io: Io): Promise<string[]> {
  const files = countedReports(outcomes).flatMap(({ leg, artifacts }) =>
    artifacts.flatMap(({ url, bytes, sha256 }) => (url ? [{ leg, url, bytes, sha256 }] : [])),
  );
  if (files.length === 0) return [];
  const gaps = findMatrixGaps(plan, outcomes);
  if (gaps.length > 0) return [`The staged packages are not marked complete. ${gaps.join(' ')}`];

  const stores = new Map<string, Store>();
  for (const file of files) {
    const place = file.url.slice(0, file.url.lastIndexOf('/') + 1);
    const store =
      stores.get(place) ??
      (await openStore(
        parseDestination(place, (folder) => folder),
        io,
      ));
    stores.set(place, store);
    const stored = await withRetries(PAUSES_SECONDS, io, () => store.checksumOf(path.basename(file.url)));
    if (stored !== file.sha256) {
      throw new UserError(
        `Cannot mark the packages complete: this job does not find ${file.url} as the leg "${file.leg}" staged it. ` +
          'It needs the same folder, or credentials that may read the bucket.',
      );
    }
  }
  const list = { version: 1, commit: plan.sha, packages: files.filter((file) => !isChecksum(file)) };
  return withTextFile(`complete-${plan.sha}.json`, `${JSON.stringify(list, null, 2)}\n`, async (marker) => {
    const notes: string[] = [];
    for (const store of stores.values()) {
      const isOurs = await withRetries(
        PAUSES_SECONDS,
        io,
        async () => (await store.create(marker)) || (await store.checksumOf(marker.name)) === marker.sha256,
      );
      const url = store.urlOf(marker.name);
      notes.push(
        isOurs ? `Marked complete: ${url}` : `${url} lists another run's packages, and stays as it is.`,
      );
    }
    return notes;
  });
}

function isChecksum({ url }: StagedFile): boolean {
  return url.endsWith('.sha256');
}
