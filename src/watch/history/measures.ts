// The format of a series' measures: its instruction counts and the sizes of its packages, for each commit.
// Fields are only ever added, and added as optional.
import * as z from 'zod';
import {
  benchmarkId,
  type BenchmarkResult,
  describeBenchmark,
  type GrownFunction,
  isRedBenchmark,
} from '../../result/benchmarks.js';
import type { Result } from '../../result/result.js';
import { clip } from '../../text/clip.js';
import { digest } from '../../text/digest.js';
import { formatNumber } from '../../text/quantities.js';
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
const CAUSE_LENGTH = 300;
const COMMAND_LENGTH = 1000;
const MAX_FUNCTIONS = 10;

/** What the issue of a red benchmark says. */
const redCount = z.object({
  name: z.string(),
  cpu: z.string().optional(),
  leg: z.string(),
  /** The commit that it was compared with. */
  base: commitId.optional(),
  /** The most instructions that would have been green. */
  limit: z.number().optional(),
  run: z.string(),
  cause: z.string(),
  /** The functions that grew. Only the newest commit keeps them. */
  details: z.string().optional(),
  reproduce: z.string(),
});

const storedCount = z.object({
  /** The benchmark's name with its CPU model. */
  id: z.string(),
  outcome: z.string(),
  instructions: z.number().optional(),
  /** Only counts of one key compare. */
  key: z.string().optional(),
  red: redCount.optional(),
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
export type Measured = Pick<Result, 'leg' | 'status' | 'reproduce' | 'benchmarks' | 'artifacts'>;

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
  { commit, id: run }: { readonly commit: string; readonly id: string },
  results: readonly Measured[],
  position: Position,
): Measures {
  const earlier = measures.points.find((each) => each.commit === commit);
  const others = measures.points.filter((each) => each !== earlier);
  const counted = results.findLast(hasJudgedCounts);
  const packaged = results.findLast((result) => result.artifacts.length > 0);
  const counts =
    counted?.benchmarks
      ?.slice(0, MAX_COUNTS)
      .map((benchmark) => unlessStillGrown(toStoredCount(benchmark, counted, run), benchmark, others)) ??
    earlier?.counts ??
    [];
  const sizes = packaged ? sizesOf(packaged.artifacts) : (earlier?.sizes ?? []);
  const points = counts.length + sizes.length > 0 ? [...others, { commit, counts, sizes }] : others;
  points.sort((left, right) => position(left.commit) - position(right.commit));
  return { ...measures, points: trimPoints(points) };
}

/** A leg that ended in an error may have stopped before it compared, so its counts must not become the baseline. */
function hasJudgedCounts({ status, benchmarks = [] }: Measured): boolean {
  return status === 'error' ? benchmarks.some(isRedBenchmark) : benchmarks.length > 0;
}

function toStoredCount(benchmark: BenchmarkResult, { leg, reproduce }: Measured, run: string): StoredCount {
  const { name, cpu, outcome, instructions, key, base, maxGrowth, grown = [] } = benchmark;
  const cause = outcome === 'grew' ? describeBenchmark(benchmark) : (benchmark.cause ?? outcome);
  const stored = {
    id: benchmarkId(benchmark),
    outcome: clip(outcome, NAME_LENGTH),
    instructions,
    key: key && clip(key, NAME_LENGTH),
  };
  if (!isRedBenchmark(benchmark)) return stored;
  const red = {
    name: clip(name, NAME_LENGTH),
    cpu,
    leg,
    base: commitId.safeParse(base?.commit).data,
    limit: base && Math.floor(base.instructions * (1 + maxGrowth)),
    run,
    cause: clip(cause, CAUSE_LENGTH),
    details: grown.slice(0, MAX_FUNCTIONS).map(describeGrowth).join('\n') || undefined,
    reproduce: clip(reproduce, COMMAND_LENGTH),
  };
  return { ...stored, red };
}

function describeGrowth({ name, before, after, file, line = 1 }: GrownFunction): string {
  const place = file ? ` (${clip(file, NAME_LENGTH)}:${line})` : '';
  return `${clip(name, NAME_LENGTH)}${place}: ${formatNumber(before)} to ${formatNumber(after)} instructions`;
}

/**
 * A leg whose plan could not read the history is compared with the commit before, which may have grown already. To
 * match that commit mends nothing.
 */
function unlessStillGrown(
  count: StoredCount,
  { base }: BenchmarkResult,
  points: readonly Point[],
): StoredCount {
  const onBase = points
    .find(({ commit }) => commit === base?.commit)
    ?.counts.find(({ id }) => id === count.id);
  if (count.outcome !== 'within' || onBase?.outcome !== 'grew') return count;
  const isMended = count.key === onBase.key && (count.instructions ?? Infinity) <= (onBase.red?.limit ?? 0);
  return isMended ? count : { ...count, outcome: onBase.outcome, red: onBase.red };
}

/** A regression that lasts keeps the last good point, and the one that ended it. */
function trimPoints(points: readonly Point[]): Point[] {
  const lastGood = points.findLastIndex(isGoodPoint);
  const firstRed = points.findIndex(({ counts }, at) => at > lastGood && counts.length > 0);
  const newest = points.findLast(({ counts }) => counts.length > 0);
  return points
    .filter((_, at) => at >= points.length - MAX_POINTS || at === lastGood || at === firstRed)
    .map((each) => (each === newest ? each : { ...each, counts: each.counts.map(withoutDetails) }));
}

function withoutDetails(count: StoredCount): StoredCount {
  return { ...count, red: count.red && { ...count.red, details: undefined } };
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
