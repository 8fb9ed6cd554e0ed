// What green legs left untested on request, which the verdict's colour does not show.
import { isGreen, type LegOutcome, reportsOf } from './judge.js';

/** A sentence for each gap. */
export function gapsInTesting(outcomes: readonly LegOutcome[]): string[] {
  const green = reportsOf(outcomes.filter(isGreen));
  const built = green.filter(({ status }) => status === 'built');
  if (built.length > 0 && built.length === outcomes.length)
    return ['No leg ran a test: each only compiles. If the project has tests, take build_only out of a leg.'];
  return green
    .filter(({ status, invocation }) => status === 'passed' && invocation?.overrides.includes('tests'))
    .map(({ leg }) => `The leg "${leg}" ran only the tests that its \`tests\` input chose.`);
}
