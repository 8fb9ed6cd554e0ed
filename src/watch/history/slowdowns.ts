// Finds the tests that have slowed down. Times on shared runners are noisy, so no single run decides anything: neither a
// slow one now, nor a fast one before.
import { CLEAN_PASS } from './cells.js';
import type { Row, Series } from './series.js';
import type { Slowdown } from './state.js';

/**
 * @limit History: A test has slowed down when {count} passes in a row each take twice as long as it used to, and a second
 * more. It is listed until its last {count MAX_TIMES} passes no longer show that.
 */
export const SLOW_RUNS: number = 3;
const MAX_TIMES = 30;
const FACTOR = 2;
const MARGIN_MS = 1000;
/** The usual time is taken from this many passes, and from no fewer than `SLOW_RUNS`. */
const USUAL_RUNS = 10;
/** @limit History: Each leg follows the times of {count} tests: those that look slower, and then the longest. */
const MAX_FOLLOWED = 200;
const MAX_LISTED = 20;

/** Notes the time of the clean pass in the cell `at`, before the row's mean has taken it in. */
export function noteTime(row: Row, at: number, milliseconds: number): void {
  const later = placesOfPasses(row.cells.slice(at + 1)).length;
  if (!row.times) {
    const isKnown = placesOfPasses(row.cells.slice(0, at)).length >= SLOW_RUNS;
    if (milliseconds < MARGIN_MS || later > 0) return;
    // The test was too quick to follow until now, so its mean stands for its earlier passes.
    row.times = isKnown ? Array<number>(SLOW_RUNS).fill(row.milliseconds) : [];
  }
  if (later <= row.times.length)
    row.times = row.times.toSpliced(row.times.length - later, 0, Math.round(milliseconds)).slice(-MAX_TIMES);
}

/** The times that are worth storing, by the tests' ids. */
export function followedTimes(rows: Series['rows']): [string, number[]][] {
  const followed = [...rows].flatMap(([id, { times }]) => {
    if (!times) return [];
    const longest = Math.max(...times);
    return { id, times, longest, looksSlower: isSlower(longest, times[0] ?? 0) };
  });
  return followed
    .sort(
      (left, right) => Number(right.looksSlower) - Number(left.looksSlower) || right.longest - left.longest,
    )
    .slice(0, MAX_FOLLOWED)
    .map(({ id, times }) => [id, times]);
}

/** The time that a test takes now. Its mean would trail a change by many runs. */
export function presentTime({ times, milliseconds }: Row): number {
  return times && times.length >= SLOW_RUNS ? Math.max(median(times.slice(-SLOW_RUNS)), 1) : milliseconds;
}

/** Those of the tests `ids` that have slowed down, with the most time lost first. */
export function slowdownsAmong(ids: readonly string[], { rows, runs }: Series): Slowdown[] {
  const found = ids.flatMap((id): Slowdown | [] => {
    const row = rows.get(id);
    const step = row?.times && findStep(row.times);
    if (!step) return [];
    const since = runs[placesOfPasses(row.cells).at(-step.runs) ?? -1]?.commit;
    return { id, before: step.before / 1000, seconds: presentTime(row) / 1000, runs: step.runs, since };
  });
  const lost = ({ seconds, before }: Slowdown): number => seconds - before;
  return found.sort((left, right) => lost(right) - lost(left)).slice(0, MAX_LISTED);
}

/** The longest stretch of the last times that are all slower than the test's usual time. */
function findStep(times: readonly number[]): { before: number; runs: number } | undefined {
  for (let start = SLOW_RUNS; start <= times.length - SLOW_RUNS; start++) {
    const quickest = Math.min(...times.slice(start));
    const earlier = times.slice(0, start);
    // The oldest times show a test that has crept up, a little in each run.
    const usual = [earlier.slice(-USUAL_RUNS), earlier.slice(0, USUAL_RUNS)].find((some) =>
      isSlower(quickest, ascending(some).at(-2) ?? Infinity),
    );
    if (usual) return { before: median(usual), runs: times.length - start };
  }
  return undefined;
}

function isSlower(time: number, usual: number): boolean {
  return time >= FACTOR * usual && time >= usual + MARGIN_MS;
}

function placesOfPasses(cells: string): number[] {
  return Array.from(cells).flatMap((cell, at) => (cell === CLEAN_PASS ? at : []));
}

function ascending(times: readonly number[]): number[] {
  return times.toSorted((left, right) => left - right);
}

function median(times: readonly number[]): number {
  return ascending(times)[Math.floor(times.length / 2)] ?? 0;
}
