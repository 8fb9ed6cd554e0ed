// What a plan and `runtime-ci history` need of a series, small enough to read without its tests.
import { keyFor, shardCountOf } from '../../result/series.js';
import { ranTests, standingsOf } from './broken-legs.js';
import { isFailure } from './cells.js';
import { isGreen, type RecordedRun, type Series, withoutCpu } from './series.js';
import { presentTime, slowdownsAmong } from './slowdowns.js';
import type { SeriesSummary } from './state.js';

const MAX_FAILING = 200;
const MAX_SLOW = 10;
const MAX_WEIGHTS = 3000;

type Timed = readonly [id: string, milliseconds: number];

export function summaryOf(series: Series): SeriesSummary {
  const { name, runs, rows, cpus, passes } = series;
  const newest = runs.at(-1);
  const shards = shardCountOf(newest?.legs[0]?.leg ?? '');
  const latest = new Map(runs.flatMap(({ legs }) => legs.map(({ leg, status }) => [leg, status] as const)));
  const red = [...latest]
    .filter(([leg, status]) => shardCountOf(leg) === shards && !isGreen(status))
    .map(([leg, status]) => ({ leg, status: status === 'broken' ? 'failed' : status }));

  // The tests of the last commit on which every shard ran them, and of the runs since.
  const isReused = (run: RecordedRun | undefined): boolean => run?.legs.some(({ reused }) => reused) ?? false;
  const wholeAt = standingsOf(runs).findLastIndex(
    (standing, at) => ranTests(standing) && !isReused(runs[at]),
  );
  const whole = runs[wholeAt]?.commit;
  const start = Math.max(
    runs.findIndex(({ commit }) => commit === whole),
    0,
  );
  const timed: Timed[] = [];
  const failing: string[] = [];
  let tests = 0;
  for (const [id, row] of rows) {
    const { cells, trouble } = row;
    const milliseconds = presentTime(row);
    const last = cells
      .slice(start)
      .replace(/[-s]+$/, '')
      .at(-1);
    if (last === undefined) continue;
    tests++;
    if (milliseconds > 0) timed.push([id, milliseconds]);
    if (trouble?.since && isFailure(last) && failing.length < MAX_FAILING) failing.push(keyFor(id));
  }
  timed.sort(longestFirst);
  const slowed = slowdownsAmong(
    timed.map(([id]) => id),
    series,
  );
  return {
    name,
    commit: newest?.commit ?? '',
    runs: runs.length,
    tests,
    red,
    failing,
    passes,
    testedAt: isReused(newest) ? whole : undefined,
    slowest: timed.slice(0, MAX_SLOW).map(([id, milliseconds]) => ({ id, seconds: milliseconds / 1000 })),
    slowed: slowed.length > 0 ? slowed : undefined,
    weights: shards > 1 && timed.length > 0 ? weightsOf(timed, cpus) : undefined,
  };
}

function longestFirst(left: Timed, right: Timed): number {
  return right[1] - left[1];
}

/** A shard runs each of its tests on every CPU model. */
function weightsOf(timed: readonly Timed[], cpus: readonly string[]): SeriesSummary['weights'] {
  const totals = new Map<string, number>();
  for (const [id, milliseconds] of timed) {
    const name = withoutCpu(
      id,
      cpus.find((cpu) => id.endsWith(`@${cpu}`)),
    );
    totals.set(name, (totals.get(name) ?? 0) + milliseconds);
  }
  const sorted = [...totals].sort(longestFirst);
  const others = sorted.slice(MAX_WEIGHTS);
  const sum = others.reduce((total, [, milliseconds]) => total + milliseconds, 0);
  return {
    longest: sorted.slice(0, MAX_WEIGHTS).map(([name, milliseconds]) => [keyFor(name), milliseconds]),
    others: { count: others.length, mean: sum / Math.max(others.length, 1) },
  };
}
