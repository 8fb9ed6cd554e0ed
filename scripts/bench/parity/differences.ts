import type { Result } from '../../../src/result/result.js';
import type { Outcome, TestOutcome, TestStatus } from './outcome.js';

export type Difference =
  | { readonly kind: 'verdict'; readonly plainIsGreen: boolean }
  | {
      readonly kind: 'test';
      readonly name: string;
      /** The status of each test of that name. A side that lacks the test has none. */
      readonly plain: readonly TestStatus[];
      readonly leg: readonly TestStatus[];
    };

/** A leg with several CPU models has each test once for each, so name the one to compare. */
export function outcomeOfLeg({ status, tests }: Pick<Result, 'status' | 'tests'>, cpu?: string): Outcome {
  return {
    green: status === 'passed' || status === 'built',
    tests: tests.filter((test) => cpu === undefined || test.cpu === cpu),
  };
}

export function differencesBetween(plain: Outcome, leg: Outcome): Difference[] {
  const differences: Difference[] = [];
  if (plain.green !== leg.green) differences.push({ kind: 'verdict', plainIsGreen: plain.green });

  const ofPlain = statusesByName(plain.tests);
  const ofLeg = statusesByName(leg.tests);
  for (const name of [...new Set([...ofPlain.keys(), ...ofLeg.keys()])].sort()) {
    const sides = { plain: ofPlain.get(name) ?? [], leg: ofLeg.get(name) ?? [] };
    if (sides.plain.join() !== sides.leg.join()) differences.push({ kind: 'test', name, ...sides });
  }
  return differences;
}

export function describeDifference(difference: Difference): string {
  if (difference.kind === 'verdict') {
    return difference.plainIsGreen
      ? 'The plain tools are green, and the leg is red.'
      : 'The plain tools are red, and the leg is green.';
  }
  const describe = (statuses: readonly TestStatus[]): string => statuses.join(' and ') || 'absent';
  const { name, plain, leg } = difference;
  return `${name}: ${describe(plain)} with the plain tools, ${describe(leg)} in the leg.`;
}

/** The statuses are sorted, since the two sides may run tests of one name in either order. */
function statusesByName(tests: readonly TestOutcome[]): Map<string, TestStatus[]> {
  const byName = new Map<string, TestStatus[]>();
  for (const { name, status } of tests) {
    const statuses = byName.get(name) ?? [];
    statuses.push(status);
    byName.set(name, statuses);
  }
  for (const statuses of byName.values()) statuses.sort();
  return byName;
}
