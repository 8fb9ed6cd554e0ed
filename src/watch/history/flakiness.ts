// Decides which tests are flaky, and how many failures in a row would show that one is broken instead.
import { MAX_TRIES } from '../../result/snapshot.js';
import { ABSENT, everPassedFreshly, failedTries, isFailure, isFreshPass, isPass } from './cells.js';
import type { Series } from './series.js';

/** A test that passes this many runs in a row at the first try has recovered. */
export const RUNS_TO_RECOVER: number = 20;
const RECOVERY = new RegExp(`^.*(?:p[-sc]*){${RUNS_TO_RECOVER}}`);
/** A streak that good code would have less often than this means that the test is broken. */
const IMPLAUSIBLE = 0.001;
/**
 * So do this many failed runs in a row, and a rate above this.
 * @limit History: A flaky test counts as broken when it uses up its tries, fails {count} runs in a row, fails its
 * first try in {count MAX_FAILED_FIRST_TRIES} runs in a row, or fails over two thirds of its tries.
 */
const MAX_FAILED_RUNS = 3;
const HIGHEST_RATE = 2 / 3;
/** A test may fail in every clean build, and pass only on what that try left behind. */
const MAX_FAILED_FIRST_TRIES = 4;
/** The tries that are assumed beforehand, so that one failure in two is not taken for a rate of 50%. */
const PRIOR = { failures: 1, passes: 4 };

export interface Flakiness {
  /** The chance that a try fails on good code. */
  readonly rate: number;
  /** How many more failed tries in a row would mean that it is broken. 0 once it is. */
  readonly tolerance: number;
}

/** The flaky tests of a series, by id. It also notes in the series which they are. */
export function flakyAmong({ rows, runs }: Series): Map<string, Flakiness> {
  const commits = runs.map(({ commit }) => commit);
  const suspects = [];
  const disagreeing = new Map<string, number>();
  for (const [id, { cells, trouble }] of rows) {
    if (!trouble) continue;
    const start = RECOVERY.exec(cells)?.[0].length ?? 0;
    const canPass = everPassedFreshly(cells);
    const split = canPass ? disagreements(cells, commits, start) : [];
    for (const commit of split) disagreeing.set(commit, (disagreeing.get(commit) ?? 0) + 1);
    if (start > 0 || !canPass) trouble.flaky = undefined;
    if (trouble.flaky ?? split.length > 0) suspects.push({ id, cells, trouble, split });
  }

  const flaky = new Map<string, Flakiness>();
  for (const { id, cells, trouble, split } of suspects) {
    if (split.some((commit) => !isOutage(disagreeing.get(commit) ?? 0, rows.size))) trouble.flaky = true;
    if (trouble.flaky) flaky.set(id, flakinessOf(cells, commits));
  }
  return flaky;
}

/** The commits on which a test both passed and failed, with the failure in the run `start` or later. */
function disagreements(cells: string, commits: readonly string[], start: number): string[] {
  const passed = new Set(commits.filter((_, at) => isFreshPass(cells.charAt(at))));
  const failed = new Set(commits.filter((_, at) => at >= start && failedTries(cells.charAt(at)) > 0));
  return [...failed].filter((commit) => passed.has(commit));
}

/**
 * Many tests that fail together, and pass on the same commit, met a fault of the machine.
 * @limit History: Many tests that fail together and then pass are taken for an outage, and a cached result says
 * nothing of flakiness.
 */
function isOutage(disagreeing: number, all: number): boolean {
  return disagreeing > Math.max(10, all / 100) || (disagreeing >= 5 && disagreeing > all / 2);
}

function flakinessOf(cells: string, commits: readonly string[]): Flakiness {
  const ran = commits
    .map((commit, at) => ({ commit, cell: cells.charAt(at) }))
    .filter(({ cell }) => isPass(cell) || isFailure(cell));
  const passed = new Set(ran.filter(({ cell }) => isPass(cell)).map(({ commit }) => commit));
  const passedAt = (at: number): boolean => isPass(ran[at]?.cell ?? ABSENT);
  const triesOf = (some: typeof ran): number => some.reduce((sum, { cell }) => sum + failedTries(cell), 0);
  // The streak under way is what the rate is to judge, so it is no part of it.
  const end = ran.findLastIndex(({ cell }) => isPass(cell)) + 1;
  const settled = ran.slice(0, end);
  const streak = ran.slice(end).filter(({ cell }) => isFailure(cell));
  // The code was good where the test passed on that commit, or in the runs on both sides.
  const onGoodCode = settled.filter(
    ({ commit }, at) => passed.has(commit) || (passedAt(at - 1) && passedAt(at + 1)),
  );
  const failures = PRIOR.failures + triesOf(onGoodCode);
  const tries = failures + PRIOR.passes + settled.filter(({ cell }) => isFreshPass(cell)).length;
  const rate = failures / tries;
  const stumbles = ran.length - 1 - ran.findLastIndex(({ cell }) => failedTries(cell) === 0);
  const isBroken =
    rate > HIGHEST_RATE || streak.length >= MAX_FAILED_RUNS || stumbles >= MAX_FAILED_FIRST_TRIES;
  return {
    rate: Number(rate.toFixed(3)),
    tolerance: isBroken ? 0 : Math.max(implausibleStreak(failures, tries) - triesOf(streak), 0),
  };
}

/** Each failure of a streak raises the estimate for the next, so a rate that few tries support allows a longer one. */
function implausibleStreak(failures: number, tries: number): number {
  let length = 0;
  for (let chance = 1; chance >= IMPLAUSIBLE && length < MAX_TRIES; length++)
    chance *= (failures + length) / (tries + length);
  return length;
}
