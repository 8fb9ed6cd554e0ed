// Finds what is broken in a series now, and the commits between which each thing broke. Each test is followed alone,
// so that neither a flake nor an older failure takes the blame for a new one.
import { shardCountOf } from '../../result/series.js';
import { ABSENT, isFailure, isPass, SKIPPED } from './cells.js';
import type { Flakiness } from './flakiness.js';
import { isGreen, type LegStatus, type RecordedRun, type Series, type Since, withoutCpu } from './series.js';
import type { BrokenLeg } from './state.js';

const MAX_TESTS_NAMED = 20;
const MAX_PARTS = 20;
/** A leg must end in an error this often to count as broken, since a single error is most often the runner's. */
const ERRORS_IN_A_ROW = 2;

type Signal = 'good' | 'bad' | undefined;
/** `lost` is a leg that passed, and lacks tests. */
type Standing = readonly (LegStatus | 'lost')[];
type WholeFault = 'broken' | 'error' | 'lost';

/** Also notes in the series since when each thing has been broken. */
export function brokenLegsOf(series: Series, flaky: ReadonlyMap<string, Flakiness>): BrokenLeg[] {
  const standings = standingsOf(series.runs);
  const whole = (['broken', 'error', 'lost'] as const).flatMap(
    (fault) => legFailure(series, standings, fault) ?? [],
  );
  const parts = [...whole, ...testFailures(series, standings, flaky)];
  return parts.slice(0, MAX_PARTS);
}

/** After each run, how every shard stood on that run's commit. A rerun holds only some of them. */
export function standingsOf(runs: readonly RecordedRun[]): Standing[] {
  const standing = new Map<string, Standing[number]>();
  return runs.map(({ commit, id, legs }, at) => {
    if (runs[at - 1]?.commit !== commit) standing.clear();
    // Shards lack tests together, so the rerun of one that brings them back clears all.
    if (runs[at - 1]?.id === id && legs.every(({ status }) => isGreen(status)))
      for (const [leg, status] of standing) if (status === 'lost') standing.set(leg, 'passed');
    for (const { leg, status, lost } of legs) standing.set(leg, lost ? 'lost' : status);
    const known = [...standing.values()];
    return known.length < shardCountOf(legs[0]?.leg ?? '') ? [...known, 'missing'] : known;
  });
}

/** How every shard stood on each commit in the end. */
export function lastStandings(runs: readonly RecordedRun[]): Map<string, Standing> {
  const standings = standingsOf(runs);
  return new Map(runs.map(({ commit }, at) => [commit, standings[at] ?? []]));
}

export function ranTests(standing: Standing): boolean {
  return standing.every((status) => status === 'lost' || status === 'failed' || isGreen(status));
}

export function isAllGreen(standing: Standing): boolean {
  return standing.every((status) => status !== 'lost' && isGreen(status));
}

function legFailure(
  series: Series,
  standings: readonly Standing[],
  fault: WholeFault,
): BrokenLeg | undefined {
  const signals = standings.map((standing): Signal => {
    if (standing.includes(fault)) return 'bad';
    // A red leg is not judged for the tests that it lacks.
    if (fault === 'lost') return isAllGreen(standing) ? 'good' : undefined;
    return standing.includes('missing') || standing.includes('error') ? undefined : 'good';
  });
  const since = findStartOfFailure(signals, series.runs, series.since[fault]);
  series.since[fault] = since;
  const streak = signals.slice(signals.lastIndexOf('good') + 1).filter(Boolean).length;
  const account = series.accounts[fault];
  if (!since || !account || (fault === 'error' && streak < ERRORS_IN_A_ROW)) return undefined;
  const kind = fault === 'error' ? fault : 'build';
  const lostTests = fault === 'lost' || undefined;
  return { series: series.name, kind, lostTests, ...account, ...since, count: 0, tests: [] };
}

function testFailures(
  { name: series, runs, rows, accounts }: Series,
  standings: readonly Standing[],
  flaky: ReadonlyMap<string, Flakiness>,
): BrokenLeg[] {
  const green = standings.map(isAllGreen);
  const tested = standings.map(ranTests);
  const parts = new Map<string, BrokenLeg>();
  for (const [id, { cells, trouble }] of rows) {
    if (!trouble) continue;
    const born = cells.search(/[^-]/);
    const failedOn = new Set(runs.flatMap(({ commit }, at) => (isFailure(cells.charAt(at)) ? commit : [])));
    const signals = Array.from(cells, (cell, at): Signal => {
      if (cell === SKIPPED) return undefined;
      if (cell !== ABSENT) return isPass(cell) ? 'good' : 'bad';
      // A test that one commit both has and lacks depends on the machine.
      if (failedOn.has(runs[at]?.commit ?? '')) return undefined;
      // A test that is gone, or not there yet, breaks nothing.
      return green[at] || (at < born && tested[at]) ? 'good' : undefined;
    });
    const since = findStartOfFailure(signals, runs, trouble.since);
    trouble.since = since;
    if (!since) trouble.details = undefined;
    if (!since || flaky.get(id)?.tolerance) continue;
    const { leg, cpu, name = withoutCpu(id, cpu), cause = 'failed', details } = trouble;
    const part = parts.get(since.bad) ?? {
      series,
      leg,
      kind: 'test',
      ...since,
      cause,
      details,
      reproduce: commandFor(leg, accounts.failed),
      count: 0,
      tests: [],
    };
    parts.set(since.bad, part);
    if (++part.count <= MAX_TESTS_NAMED) part.tests.push({ id, name, cpu, flakeRate: flaky.get(id)?.rate });
  }
  return [...parts.values()];
}

/** The newest failure may be another shard's. */
function commandFor(leg: string, account: Series['accounts']['failed']): string {
  return account?.reproduce.replace(`--leg ${account.leg}`, `--leg ${leg}`) ?? '';
}

/**
 * The last good commit, and the first bad one after it. It is undefined when no run has been bad since the last
 * good one. `known` is the earlier answer, which may name runs that have since left the window.
 */
function findStartOfFailure(
  signals: readonly Signal[],
  runs: readonly RecordedRun[],
  known: Since | undefined,
): Since | undefined {
  const lastGood = signals.lastIndexOf('good');
  const first = runs[signals.indexOf('bad', lastGood + 1)];
  if (!first) return undefined;
  const good = runs[lastGood]?.commit;
  if (!good && known && !runs.some(({ commit }) => commit === known.bad)) return known;
  const since = { good: good ?? known?.good, bad: first.commit, run: first.id };
  // An unchanged answer keeps its object, since up to 100,000 tests may share it.
  return known && known.good === since.good && known.bad === since.bad && known.run === since.run
    ? known
    : since;
}
