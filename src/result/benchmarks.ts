// The part of result.json that holds instruction counts. Fields are only ever added, and added as optional.
import * as z from 'zod';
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
