// Judges a benchmark's count against that of the base.
import { type BenchmarkResult, type GrownFunction, growthOf } from '../../result/benchmarks.js';
import { clip } from '../../text/clip.js';
import type { Tally } from './tally.js';

type Functions = Tally['functions'];

/** @limit Benchmarks: A result names {count} functions that grew, and leaves out any with under 2% of the growth. */
const MAX_GROWN = 5;
const LEAST_SHARE = 0.02;
const LONGEST_NAME = 300;
const SUSPECT_FALL = 0.5;

export function exceedsLimit(before: number, after: number, maxGrowth: number): boolean {
  return after - before > before * maxGrowth;
}

/** A result that has its own count, with that of the base. Whether its growth is accepted is not known here. */
export function compared(
  result: BenchmarkResult,
  base: NonNullable<BenchmarkResult['base']>,
): BenchmarkResult {
  const { instructions = 0, maxGrowth } = result;
  return {
    ...result,
    base,
    outcome: exceedsLimit(base.instructions, instructions, maxGrowth) ? 'grew' : 'within',
  };
}

/** A benchmark that broke, or that hands its work to a program which is not counted, looks like a great gain. */
export function fellFar(result: BenchmarkResult): boolean {
  return (growthOf(result) ?? 0) < -SUSPECT_FALL;
}

export function grownFunctions(base: Functions, head: Functions): GrownFunction[] {
  const growthOf = ({ before, after }: GrownFunction): number => after - before;
  const grown = Array.from(head, ([name, { instructions, file, line }]) => ({
    name: clip(name, LONGEST_NAME),
    before: base.get(name)?.instructions ?? 0,
    after: instructions,
    file,
    line,
  })).filter((each) => growthOf(each) > 0);
  const total = grown.reduce((sum, each) => sum + growthOf(each), 0);
  return grown
    .sort((one, other) => growthOf(other) - growthOf(one))
    .filter((each, index) => index === 0 || growthOf(each) >= total * LEAST_SHARE)
    .slice(0, MAX_GROWN);
}
