// The part of result.json that holds instruction counts. Fields are only ever added, and added as optional.
import * as z from 'zod';
import { formatNumber } from '../text/quantities.js';
import { storedId } from './series.js';

const grownFunction = z.object({
  name: z.string(),
  before: z
    .number()
    .describe('Its own instructions on the base, without those of the functions that it calls.'),
  after: z.number(),
  file: z.string().optional().describe("From the repository's root."),
  line: z.number().optional(),
});

const baseCount = z.object({
  commit: z.string(),
  instructions: z.number(),
  from: z
    .string()
    .describe('`history` if the count was recorded there, and `build` if the leg built the base.'),
});

export const benchmarkFormat = z.object({
  name: z.string(),
  cpu: z.string().optional().describe('The emulated CPU model.'),
  outcome: z
    .string()
    .describe(
      '`counted` if there was nothing to compare with, `within` its limit, `accepted` or `grew` beyond it, `unsteady`, or `failed` to run.',
    ),
  instructions: z.number().optional().describe('Absent unless it ran to its end with a steady count.'),
  maxGrowth: z.number().describe('The limit, as a fraction.'),
  key: z
    .string()
    .optional()
    .describe('The digest of all but the source that the count depends on. Only counts of one key compare.'),
  base: baseCount.optional(),
  grown: z.array(grownFunction).optional().describe('The functions that grew, most first.'),
  cause: z.string().optional().describe('Why it is red, or why it was not compared, in words.'),
});

export type BenchmarkResult = z.output<typeof benchmarkFormat>;
export type GrownFunction = z.output<typeof grownFunction>;

/** What the history knows a benchmark on one CPU model by. */
export function benchmarkId({ name, cpu }: Pick<BenchmarkResult, 'name' | 'cpu'>): string {
  return storedId(name, cpu);
}

/** An outcome that a later release adds is red too. */
export function isRedBenchmark({ outcome }: Pick<BenchmarkResult, 'outcome'>): boolean {
  return !['counted', 'within', 'accepted'].includes(outcome);
}

/** Such as `matmul on cortex-a53`. */
export function describeSubject({ name, cpu }: Pick<BenchmarkResult, 'name' | 'cpu'>): string {
  return cpu ? `${name} on ${cpu}` : name;
}

/** Such as `3%`, for 0.03. */
export function describePercent(fraction: number): string {
  return `${formatNumber(Number((100 * fraction).toFixed(2)))}%`;
}

/** The change from the base's count, as a fraction. */
export function growthOf({ instructions, base }: BenchmarkResult): number | undefined {
  return instructions !== undefined && base?.instructions ? instructions / base.instructions - 1 : undefined;
}

/** What became of a benchmark that is red or was accepted, in a sentence or two. */
export function describeBenchmark(result: BenchmarkResult): string {
  const { outcome, instructions = 0, base, maxGrowth, grown: [most] = [], cause } = result;
  const subject = `The benchmark ${describeSubject(result)}`;
  if (outcome === 'unsteady') return `${subject} has no steady count: ${cause ?? ''}.`;
  if (!base) return `${subject} failed: ${cause ?? outcome}.`;
  const counts = `from ${formatNumber(base.instructions)} to ${formatNumber(instructions)} instructions`;
  const growth = `${subject} grew by ${describePercent(growthOf(result) ?? 0)}, ${counts}`;
  const limit = `Its limit is ${describePercent(maxGrowth)}.`;
  return most ? `${growth}, most in ${most.name}. ${limit}` : `${growth}. ${limit}`;
}
