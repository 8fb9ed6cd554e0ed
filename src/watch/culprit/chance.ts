// How many failures in a row it takes to rule out a flaky test.
import type { SymptomReading } from './observation.js';

/** The tries that a test is credited with before any run. One that is seen to fail on good code may have any rate. */
const PRIORS = { steady: { failures: 1, passes: 3 }, flaky: { failures: 1, passes: 1 } };

/** The tries for a commit that ought to pass. It uses only as many as it needs. */
export const TRIES_OF_GOOD_CODE: number = 6;

/** A test that needs more failures than this is too flaky to blame anyone for. */
export const MAX_FAILURES: number = 64;

/**
 * The shortest run of failures whose chance on good code is at most `risk`, given these readings of good commits.
 * The flake rate is unknown, so the chance is averaged over its Beta posterior. It stops just above MAX_FAILURES.
 */
export function failuresToRuleOutChance(good: readonly SymptomReading[], risk: number): number {
  const prior = good.some((reading) => reading.failures > 0) ? PRIORS.flaky : PRIORS.steady;
  const failures = good.reduce((sum, reading) => sum + reading.failures, prior.failures);
  const passes = good.filter(({ state }) => state === 'passed').length + prior.passes;
  let run = 0;
  for (let chance = 1; chance > risk && run <= MAX_FAILURES; run++)
    chance *= (failures + run) / (failures + passes + run);
  return run;
}
