// Turns a series' measures, which are stored by commit, into one line for each benchmark and each package.
import { isRedBenchmark } from '../../result/benchmarks.js';
import { unsharded } from '../../result/series.js';
import type { Measures } from '../history/measures.js';

export interface TrendPoint {
  readonly commit: string;
  /** Instructions, or bytes. Absent if the benchmark gave no count. */
  readonly value?: number;
  /** The value does not compare with the one before, as after a change of the toolchain. */
  readonly isNewBasis?: boolean;
}

export interface Trend {
  readonly leg: string;
  readonly name: string;
  /** Oldest first. */
  readonly points: readonly TrendPoint[];
  /** The last outcome of a benchmark, if that was red. */
  readonly red?: string;
  /** The last value's growth, as a fraction, over the first that it compares with. */
  readonly growth?: number;
  /** The commit of that first value. */
  readonly since?: string;
}

export function instructionTrends({ name: series, points }: Measures): Trend[] {
  const lines = new Map<string, { points: TrendPoint[]; key?: string; red?: string }>();
  for (const { commit, counts } of points) {
    for (const { id, outcome, instructions: value, key } of counts) {
      const line = lines.get(id) ?? { points: [] };
      lines.set(id, line);
      const isNewBasis =
        value !== undefined && line.points.length > 0 && (key === undefined || key !== line.key);
      line.points.push({ commit, value, isNewBasis: isNewBasis || undefined });
      line.red = isRedBenchmark({ outcome }) ? outcome : undefined;
      if (value !== undefined) line.key = key;
    }
  }
  return Array.from(lines, ([name, line]) => ({ ...trendOf(series, name, line.points), red: line.red }));
}

export function packageTrends({ name: series, points }: Measures): Trend[] {
  const lines = new Map<string, TrendPoint[]>();
  for (const { commit, sizes } of points)
    for (const { name, bytes } of sizes)
      lines.set(name, [...(lines.get(name) ?? []), { commit, value: bytes }]);
  return Array.from(lines, ([name, line]) => trendOf(series, name, line));
}

/** The points that compare with the last one. */
export function lastBasisOf(points: readonly TrendPoint[]): TrendPoint[] {
  const start = points.findLastIndex(({ isNewBasis }) => isNewBasis);
  return points.slice(Math.max(start, 0)).filter(({ value }) => value !== undefined);
}

function trendOf(series: string, name: string, points: readonly TrendPoint[]): Trend {
  const trend = { leg: unsharded(series), name, points };
  const [first, second] = lastBasisOf(points);
  const last = points.at(-1)?.value;
  if (!first?.value || !second || last === undefined) return trend;
  return { ...trend, growth: last / first.value - 1, since: first.commit };
}
