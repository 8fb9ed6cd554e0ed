// Adds up the legs' coverage, one result at a time.
import path from 'node:path';
import { messageOf, UserError } from '../../errors/errors.js';
import { COVERAGE_BYTES, LineCounts, parseLcov } from '../../result/coverage.js';
import { readResult, RESULT_FILE } from '../../result/result.js';
import { clip } from '../../text/clip.js';
import { byteSize } from '../../text/quantities.js';

export interface MeasuredLeg {
  readonly leg: string;
  /** Where its result is, if it has one. */
  readonly folder?: string;
  /** Why it may have run or compiled more than its result says. */
  readonly gap?: string;
}

export interface MergedCoverage {
  readonly legs: readonly string[];
  readonly counts: LineCounts;
  /** For each leg, its lists of the lines that it did not compile, in the changed files. */
  readonly uncompiled: readonly ReadonlyMap<string, string>[];
  /** The same, of the lines that it compiled and has no count for. */
  readonly folded: readonly ReadonlyMap<string, string>[];
  /** The legs that may have run or compiled more than is known, and why. */
  readonly gaps: readonly (readonly [leg: string, reason: string])[];
}

/**
 * Legs with made-up files could otherwise fill the job's memory.
 * @limit Coverage: The verdict merges {count} lines in {count MAX_FILES} files.
 */
const MAX_LINES = 5_000_000;
const MAX_FILES = 200_000;

export async function mergeCoverage(
  measured: readonly MeasuredLeg[],
  changed: readonly string[],
): Promise<MergedCoverage> {
  const counts = new LineCounts();
  const legs: string[] = [];
  const uncompiled: Map<string, string>[] = [];
  const folded: Map<string, string>[] = [];
  const forChangedFiles = (lists: Record<string, string> = {}): Map<string, string> =>
    new Map(changed.map((file) => [file, Object.hasOwn(lists, file) ? (lists[file] ?? '') : '']));
  const gaps: [string, string][] = [];
  for (const { leg, folder, gap } of measured) {
    const reasons = gap ? [gap] : [];
    if (folder === undefined) {
      gaps.push([leg, reasons.join()]);
      continue;
    }
    try {
      const { coverage } = await readResult(path.join(folder, RESULT_FILE));
      if (coverage?.lcov === undefined) throw new UserError(coverage?.doubt ?? 'It has no counts.');
      const lists = [coverage.uncompiled, coverage.folded].flatMap((each) => Object.values(each ?? {}));
      const size = lists.reduce((sum, list) => sum + list.length, coverage.lcov.length);
      if (size > COVERAGE_BYTES)
        throw new UserError(`Its coverage is larger than ${byteSize(COVERAGE_BYTES)}.`);
      const own = parseLcov(coverage.lcov);
      checkRoom(counts, own);
      counts.addAll(own);
      legs.push(leg);
      uncompiled.push(forChangedFiles(coverage.uncompiled));
      folded.push(forChangedFiles(coverage.folded));
      if (coverage.doubt) reasons.push(coverage.doubt);
    } catch (error) {
      reasons.push(messageOf(error));
    }
    if (reasons.length > 0) gaps.push([leg, clip(reasons.join(' '), 400)]);
  }
  return { legs, counts, uncompiled, folded, gaps };
}

function checkRoom(merged: LineCounts, added: LineCounts): void {
  let lines = merged.totals().compiled;
  let files = merged.files.size;
  for (const [file, own] of added.files) {
    const known = merged.files.get(file);
    if (!known) files++;
    for (const line of own.keys()) if (!known?.has(line)) lines++;
  }
  if (lines > MAX_LINES || files > MAX_FILES)
    throw new UserError(
      `With it, the coverage would have more than ${MAX_LINES} lines or ${MAX_FILES} files.`,
    );
}
