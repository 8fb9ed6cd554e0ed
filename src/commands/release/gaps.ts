// What keeps a whole, green matrix from being a release.
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import type { Plan } from '../../matrix/plan-format.js';
import { type LegOutcome, reportsOf } from '../verdict/judge.js';

/**
 * A sentence for each gap.
 * @limit Releases: Nothing is released if a `build_only` leg made a package, or if the plan is of a branch and left
 * out legs for their `branches`.
 */
export function gapsInRelease({ offBranch }: Plan, outcomes: readonly LegOutcome[]): string[] {
  const gaps: string[] = [];
  if (offBranch) {
    gaps.push(
      `The plan left out ${count(offBranch, 'leg')} of other branches. Plan for the tag, which runs those too.`,
    );
  }
  const untested = reportsOf(outcomes)
    .filter(({ status, artifacts }) => status === 'built' && artifacts.length > 0)
    .map(({ leg }) => leg);
  if (untested.length > 0) {
    gaps.push(
      `These legs made packages and ran no test: ${clip(untested.join(', '), 300)}. ` +
        'Take build_only or `package` out of each.',
    );
  }
  return gaps;
}
