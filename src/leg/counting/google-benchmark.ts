// Google Benchmark repeats a function for a set time, so slower code would run less often and count the same.
import { formatNumber } from '../../text/quantities.js';
import type { Variables } from '../model/step.js';
import type { Tally } from './tally.js';

/** Every version reads this as one iteration. `Iterations()` in the code and a flag in `run` both win over it. */
export const GOOGLE_BENCHMARK_ENV: Variables = { BENCHMARK_MIN_TIME: '0' };

const FIX_ITERATIONS =
  'Set its iterations with ->Iterations(1000) in the code, or from version 1.8 with --benchmark_min_time=1000x';

/** It exits with 0 after each of these. */
const NOTHING_MEASURED = /Failed to match any benchmarks against regex.*|ERROR OCCURRED: .*/;
/** A template's name starts with its result, and the project's own functions name the framework among their arguments. */
const FRAMEWORK = /^([\w*&]+ )?benchmark::/;
/** Its filter's regular expression and its report compile these into the program. */
const STANDARD_LIBRARY = /^(\S+ )?(std|__gnu_cxx)::/;
/** Its start-up and report take under a tenth of this. */
const ENOUGH_INSTRUCTIONS = 10_000_000;

export function complaintIn(output: string): string | undefined {
  const complaint = NOTHING_MEASURED.exec(output)?.[0];
  return complaint && `Google Benchmark printed "${complaint.trim()}"`;
}

function usesGoogleBenchmark({ functions }: Tally): boolean {
  return [...functions.keys()].some((name) => FRAMEWORK.test(name));
}

/** Why a count says too little of the project's code, if the framework's own work could hide its growth. */
export function whySwamped(tally: Tally): string | undefined {
  if (tally.instructions >= ENOUGH_INSTRUCTIONS || !usesGoogleBenchmark(tally)) return undefined;
  const own = [...tally.functions]
    .filter(([name, { start }]) => start && !FRAMEWORK.test(name) && !STANDARD_LIBRARY.test(name))
    .reduce((sum, [, { instructions }]) => sum + instructions, 0);
  if (2 * own >= tally.instructions) return undefined;
  return (
    `only ${formatNumber(own)} of its ${formatNumber(tally.instructions)} instructions are the project's, ` +
    `so Google Benchmark's start-up would hide their growth. ${FIX_ITERATIONS}`
  );
}

export function adviceOnIterations(tally: Tally): string | undefined {
  return usesGoogleBenchmark(tally)
    ? `Google Benchmark may be running for a set time, as with MinTime(). ${FIX_ITERATIONS}`
    : undefined;
}
