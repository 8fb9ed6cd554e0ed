// Puts results into a series' window of recent runs. It changes the series in place, which may hold 100,000 tests.
import { isRedBenchmark } from '../../result/benchmarks.js';
import type { Finding, Result, TestResult } from '../../result/result.js';
import type { JudgedResult } from '../../result/roster.js';
import { storedId } from '../../result/series.js';
import { distinctName, firstFailureOf } from '../../result/wording.js';
import { clip, clipStart } from '../../text/clip.js';
import { ABSENT, cellOf, CLEAN_PASS, everFailed, failedTries, isFreshPass, severityOf } from './cells.js';
import type { Position } from './commit-line.js';
import { isGreen, type LegStatus, type Row, type RecordedRun, type Series, type Trouble } from './series.js';
import { noteTime } from './slowdowns.js';

/**
 * @limit History: The store keeps {count} runs and {count MAX_TESTS} tests for each leg, and forgets a leg that
 * leaves `runtime-ci.yml`.
 */
export const MAX_RUNS: number = 50;
/** Tests whose names differ from run to run would otherwise fill the window. */
export const MAX_TESTS: number = 150_000;
/** How many of a result's failures keep their cause, and how many its details too. */
const MAX_CAUSES = 200;
const MAX_DETAILED = 20;
const CAUSE_LENGTH = 300;
const DETAILS_LENGTH = 3000;
const LONGEST_NAME = 1000;
const LONGEST_MILLISECONDS = 1e9;

export interface ObservedRun extends Omit<RecordedRun, 'legs'> {
  readonly leg: string;
  /** Absent for a leg that left none. */
  readonly result?: JudgedResult;
}

/** Orders the runs as the branch now has their commits. Those that it no longer has come first. */
export function reorder(series: Series, position: Position): void {
  const order = series.runs
    .map(({ commit }, index) => ({ index, place: position(commit) }))
    .sort((left, right) => left.place - right.place);
  keepRuns(
    series,
    order.map(({ index }) => index),
  );
}

function keepRuns(series: Series, indexes: readonly number[]): void {
  const { runs } = series;
  if (indexes.length === runs.length && indexes.every((index, at) => index === at)) return;
  series.runs = indexes.flatMap((index) => runs[index] ?? []);
  for (const row of series.rows.values())
    row.cells = indexes.map((index) => row.cells.charAt(index)).join('');
}

/** A result that is already there changes nothing. */
export function observe(series: Series, { leg, result, ...key }: ObservedRun, position: Position): void {
  const tries = series.runs.filter(({ commit, id }) => commit === key.commit && id === key.id);
  const entryIn = (run: RecordedRun): RecordedRun['legs'][number] | undefined =>
    run.legs.find((each) => each.leg === leg);
  // An artifact that has expired takes back nothing.
  if (!result && tries.some((run) => run.attempt >= key.attempt && entryIn(run))) return;
  const run = tries.find(({ attempt }) => attempt === key.attempt) ?? insertRun(series, key, position);
  if ((entryIn(run)?.status ?? 'missing') !== 'missing') return;
  const status = statusOf(result);
  const lost = result?.lostTests === undefined ? undefined : true;
  run.legs = [
    ...run.legs.filter((each) => each.leg !== leg),
    { leg, status, reused: result?.reused && true, lost },
  ];
  if (!result) return;
  const at = series.runs.indexOf(run);
  if (status === 'failed' || status === 'broken' || status === 'error') {
    const isLatest = !series.runs
      .slice(at + 1)
      .some(({ legs }) => legs.some((each) => each.status === status && each.lost === lost));
    if (isLatest) series.accounts[lost ? 'lost' : status] = accountOf(result);
  }
  // A leg that was cancelled, or ran out of disk, says nothing of its tests.
  if (status !== 'error') addTests(series, at, result);
}

function insertRun(series: Series, key: Omit<RecordedRun, 'legs'>, position: Position): RecordedRun {
  const isLater = ({ commit, id, attempt }: RecordedRun): boolean =>
    commit === key.commit ? id === key.id && attempt > key.attempt : position(commit) > position(key.commit);
  const found = series.runs.findIndex(isLater);
  const at = found < 0 ? series.runs.length : found;
  const run = { ...key, legs: [] };
  series.runs.splice(at, 0, run);
  for (const row of series.rows.values()) row.cells = row.cells.slice(0, at) + ABSENT + row.cells.slice(at);
  return run;
}

function statusOf(result: Result | undefined): LegStatus {
  if (result?.status !== 'failed') return result?.status ?? 'missing';
  const hasFailedTest = result.tests.some(({ status }) => status === 'failed');
  return hasFailedTest || result.benchmarks?.some(isRedBenchmark) ? 'failed' : 'broken';
}

function accountOf(result: JudgedResult): Series['accounts']['failed'] {
  const { leg, status, message, lostTests, findings: [finding] = [], output, reproduce } = result;
  // The leg's own command passes, and so reproduces nothing.
  if (lostTests !== undefined)
    return {
      leg,
      cause: clip(message, 2 * CAUSE_LENGTH),
      details: clip(lostTests, DETAILS_LENGTH),
      reproduce: '',
    };
  const details = finding?.details ? clip(finding.details, DETAILS_LENGTH) : output;
  return {
    leg,
    cause: clip(finding && status !== 'error' ? placed(finding) : firstFailureOf(result), CAUSE_LENGTH),
    details: details && clipStart(details, DETAILS_LENGTH),
    reproduce: clip(reproduce, 1000),
  };
}

function placed({ file, line = 1, message }: Finding): string {
  return file ? `${file}:${line}: ${message}` : message;
}

function addTests(series: Series, at: number, { leg, tests }: Result): void {
  const blank = ABSENT.repeat(series.runs.length);
  let failures = 0;
  for (const test of tests) {
    const cell = cellOf(test);
    const id = storedId(distinctName(test), test.cpu);
    const row = series.rows.get(id) ?? { cells: blank, milliseconds: 0 };
    // Several shards may report one fixture, or one test command, and the worst report stands.
    if (severityOf(cell) <= severityOf(row.cells.charAt(at))) continue;
    series.rows.set(id, row);
    if (test.cpu && !series.cpus.includes(test.cpu)) series.cpus.push(test.cpu);
    row.cells = row.cells.slice(0, at) + cell + row.cells.slice(at + 1);
    if (cell === CLEAN_PASS) noteTime(row, at, Math.min(test.seconds * 1000, LONGEST_MILLISECONDS));
    if (isFreshPass(cell) || (row.milliseconds === 0 && !test.cached)) time(row, test);
    if (failedTries(cell) > 0 && !everFailed(row.cells.slice(at + 1)))
      row.trouble = troubleOf(test, row.trouble, { leg, rank: failures++ });
  }
}

function troubleOf(
  test: TestResult,
  earlier: Trouble | undefined,
  { leg, rank }: { leg: string; rank: number },
): Trouble {
  const { name, cpu, output, findings: [finding] = [] } = test;
  const cause = clip(finding ? placed(finding) : (test.cause ?? 'failed'), CAUSE_LENGTH);
  const shown = finding?.details ? clip(finding.details, DETAILS_LENGTH) : output;
  const details = rank < MAX_DETAILED && shown ? clipStart(shown, DETAILS_LENGTH) : undefined;
  return {
    ...earlier,
    leg,
    cpu,
    name: name === storedId(distinctName(test)) ? undefined : name.slice(0, LONGEST_NAME),
    cause: rank < MAX_CAUSES ? cause : undefined,
    // Addresses and times differ in every run, and would have the issue rewritten each time.
    details: (earlier?.since && earlier.cause === cause ? earlier.details : undefined) ?? details,
  };
}

/** Halfway to the new time, so that one slow run does not reshuffle the shards. */
function time(row: Row, { seconds }: TestResult): void {
  const measured = Math.min(Math.max(seconds * 1000, 1), LONGEST_MILLISECONDS);
  row.milliseconds = Math.round((measured + (row.milliseconds || measured)) / 2);
}

/** Forgets the oldest runs, and the tests that only they had. */
export function trim(series: Series): void {
  const excess = Math.max(series.runs.length - MAX_RUNS, 0);
  const spare = new Set(repetitionsIn(series.runs).slice(0, excess));
  keepRuns(series, [...series.runs.keys()].filter((index) => !spare.has(index)).slice(-MAX_RUNS));
  for (const [id, row] of series.rows) {
    if (/^-*$/.test(row.cells)) series.rows.delete(id);
    else if (row.trouble && !everFailed(row.cells)) row.trouble = undefined;
  }
  if (series.rows.size <= MAX_TESTS) return;
  const seen = Array.from(series.rows, ([id, { cells }]) => ({ id, last: cells.replace(/-+$/, '').length }));
  seen.sort((left, right) => right.last - left.last);
  for (const { id } of seen.slice(MAX_TESTS)) series.rows.delete(id);
}

/**
 * The runs that tested nothing, for the same reason as one before. They go first, so that a long outage does not
 * push out what is known of the tests.
 */
function repetitionsIn(runs: readonly RecordedRun[]): number[] {
  const reasons = new Set<string>();
  return runs.slice(0, -2).flatMap(({ legs }, index) => {
    if (legs.some(({ status }) => isGreen(status) || status === 'failed')) {
      reasons.clear();
      return [];
    }
    const reason = [...new Set(legs.map(({ status }) => status))].sort().join();
    const isRepeated = reasons.has(reason);
    reasons.add(reason);
    return isRepeated ? index : [];
  });
}
