// The format of a series' measures: its instruction counts and the sizes of its packages, for each commit.
// Fields are only ever added, and added as optional.
import * as z from 'zod';
import { benchmarkId, type BenchmarkResult, isRedBenchmark } from '../../result/benchmarks.js';
import type { Result } from '../../result/result.js';
import { clip } from '../../text/clip.js';
import { digest } from '../../text/digest.js';
import type { Position } from './commit-line.js';
import { commitId, DamagedHistory, parseJson } from './state.js';

/**
 * @limit History: The store keeps each leg's instruction counts and package sizes for {count} commits, and for each
 * commit {count MAX_COUNTS} counts and {count MAX_PACKAGES} sizes.
 */
export const MAX_POINTS: number = 100;
const MAX_COUNTS = 1000;
const MAX_PACKAGES = 20;
const NAME_LENGTH = 200;

const storedCount = z.object({
  /** The benchmark's name with its CPU model. */
  id: z.string(),
  outcome: z.string(),
  instructions: z.number().optional(),
  /** Only counts of one key compare. */
  key: z.string().optional(),
});

const storedSize = z.object({
  /** The file's name, with a star for its version. */
  name: z.string(),
  bytes: z.number(),
});

const point = z.object({ commit: commitId, counts: z.array(storedCount), sizes: z.array(storedSize) });

const measuresFormat = z.object({
  name: z.string(),
  /** Oldest commit first. */
  points: z.array(point),
});

export type StoredCount = z.output<typeof storedCount>;
export type Point = z.output<typeof point>;
export type Measures = z.output<typeof measuresFormat>;

/** What one attempt at one leg measured. */
export type Measured = Pick<Result, 'benchmarks' | 'artifacts'>;

export function measuresFileOf(series: string): string {
  return `measures-${digest(series)}.json`;
}

/** `text` is undefined for a series that has measured nothing. */
export function parseMeasures(name: string, text: string | undefined): Measures {
  if (text === undefined) return { name, points: [] };
  const file = measuresFileOf(name);
  const { data } = measuresFormat.safeParse(parseJson(text, file));
  if (data?.name === name) return data;
  throw new DamagedHistory(`The history of ${name} is damaged: ${file} is wrong.`);
}

/** `results` are those of one run, with all its attempts in their order. The latest measure of a commit stands. */
export function addMeasures(
  measures: Measures,
  commit: string,
  results: readonly Measured[],
  position: Position,
): Measures {
  const earlier = measures.points.find((each) => each.commit === commit);
  const benchmarks = results.findLast((result) => result.benchmarks?.length)?.benchmarks;
  const artifacts = results.findLast((result) => result.artifacts.length > 0)?.artifacts;
  const counts = benchmarks?.slice(0, MAX_COUNTS).map(toStoredCount) ?? earlier?.counts ?? [];
  const sizes = artifacts ? sizesOf(artifacts) : (earlier?.sizes ?? []);
  const others = measures.points.filter((each) => each !== earlier);
  const points = counts.length + sizes.length > 0 ? [...others, { commit, counts, sizes }] : others;
  points.sort((left, right) => position(left.commit) - position(right.commit));
  return { ...measures, points: points.slice(-MAX_POINTS) };
}

function toStoredCount(benchmark: BenchmarkResult): StoredCount {
  const { outcome, instructions, key } = benchmark;
  return {
    id: benchmarkId(benchmark),
    outcome: clip(outcome, NAME_LENGTH),
    instructions,
    key: key && clip(key, NAME_LENGTH),
  };
}

function sizesOf(artifacts: Result['artifacts']): Point['sizes'] {
  return artifacts
    .filter(({ path }) => !path.endsWith('.sha256'))
    .slice(0, MAX_PACKAGES)
    .map(({ path, bytes }) => ({ name: withoutVersion(clip(path, NAME_LENGTH)), bytes }));
}

/** A package keeps its line in a plot from one release to the next. */
function withoutVersion(file: string): string {
  return file.replace(/-v?\d[^-]*?(?=-|\.tar\.gz$)/, '-*');
}

/** Whether the point has counts, and all of them are green. */
export function isGoodPoint({ counts }: Point): boolean {
  return counts.length > 0 && !counts.some(isRedBenchmark);
}
