// How many tests passed on each CPU model, which `tests.at-least` and the rule for cross legs go by.
import { count, formatNumber } from '../text/quantities.js';
import type { TestResult } from './result.js';

/** The passes of the CPU model that has the fewest. */
export interface FewestPasses {
  readonly passes: number;
  readonly cpu?: string;
}

/** A test with no model of its own counts for each. */
export function countFewestPasses(tests: Iterable<Pick<TestResult, 'cpu' | 'status'>>): FewestPasses {
  const byCpu = new Map<string, number>();
  let shared = 0;
  for (const { cpu, status } of tests) {
    const passes = Number(status === 'passed');
    if (cpu) byCpu.set(cpu, (byCpu.get(cpu) ?? 0) + passes);
    else shared += passes;
  }
  const [[cpu, passes] = [undefined, 0]] = [...byCpu].sort((left, right) => left[1] - right[1]);
  return { passes: passes + shared, cpu };
}

/** Such as `3 tests passed on cortex-a53`. */
export function describeFewestPasses({ passes, cpu }: FewestPasses): string {
  return `${count(passes, 'test')} passed${cpu ? ` on ${cpu}` : ''}`;
}

/** Gives a sentence if too few tests passed. */
export function whyTooFew(fewest: FewestPasses, atLeast: number): string | undefined {
  if (fewest.passes >= atLeast) return undefined;
  return `Only ${describeFewestPasses(fewest)}, and tests.at-least asks for ${formatNumber(atLeast)}.`;
}
