// What a series' counts say now: the benchmarks that are red, and the commit that the next run must be compared with.
import { symptomName } from '../../result/benchmark-symptoms.js';
import { storedId } from '../../result/series.js';
import type { Baseline } from '../../result/snapshot.js';
import { isAllGreen, standingsOf } from './broken-legs.js';
import type { Position } from './commit-line.js';
import { isGoodPoint, type Measures, type Point, type StoredCount } from './measures.js';
import type { Series } from './series.js';
import type { BrokenLeg } from './state.js';

const MAX_NAMED = 20;

export interface Regressions {
  readonly broken: readonly BrokenLeg[];
  readonly baseline?: Baseline;
}

export function regressionsOf(series: Series, measures: Measures, position: Position): Regressions {
  const points = currentPoints(series, measures, position);
  return { broken: listRed(series.name, points), baseline: findBaseline(points, position) };
}

/** A green run that counted nothing shows that the leg had no benchmarks then, so earlier counts no longer matter. */
function currentPoints({ runs }: Series, { points }: Measures, position: Position): Point[] {
  const counted = points.filter(({ counts }) => counts.length > 0);
  const commits = new Set(counted.map(({ commit }) => commit));
  const standings = standingsOf(runs);
  const gap = runs.findLast(({ commit }, at) => !commits.has(commit) && isAllGreen(standings[at] ?? []));
  return gap ? counted.filter(({ commit }) => position(commit) > position(gap.commit)) : counted;
}

/**
 * It stays where it is while any benchmark is red. Compared with its parent, the commit after a regression would be
 * green.
 */
function findBaseline(points: readonly Point[], position: Position): Baseline | undefined {
  const good = points.findLast(isGoodPoint);
  const commit = good?.commit ?? points[0]?.counts.find(({ red }) => red?.base)?.red?.base;
  if (commit === undefined || position(commit) < 0) return undefined;
  const list = (good?.counts ?? []).flatMap(({ id, key, instructions }) =>
    key === undefined || instructions === undefined ? [] : { id, key, instructions },
  );
  return { commit, list };
}

/** Each benchmark is followed alone. Those that turned red on one commit make one part. */
function listRed(series: string, points: readonly Point[]): BrokenLeg[] {
  const parts = new Map<string, BrokenLeg>();
  for (const { id, red } of points.at(-1)?.counts ?? []) {
    if (!red) continue;
    const countIn = (point: Point | undefined): StoredCount | undefined =>
      point?.counts.find((count) => count.id === id);
    const lastGreen = points.findLastIndex((point) => !countIn(point)?.red);
    const first = points[lastGreen + 1];
    if (!first) continue;
    const { leg, cause, details, reproduce, cpu } = red;
    const { base, run } = countIn(first)?.red ?? red;
    const part = parts.get(first.commit) ?? {
      series,
      leg,
      kind: 'test',
      // Small growths add up, so only a search from the commit that it was compared with is sure to see it.
      good: base ?? points[lastGreen]?.commit,
      bad: first.commit,
      run,
      cause,
      details,
      reproduce,
      count: 0,
      tests: [],
    };
    parts.set(first.commit, part);
    const name = symptomName(red);
    if (++part.count <= MAX_NAMED) part.tests.push({ id: storedId(name, cpu), name, cpu });
  }
  return [...parts.values()];
}
