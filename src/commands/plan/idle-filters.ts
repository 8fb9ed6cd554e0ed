// Filters under which a run would be green with nothing tested, whatever the change.
import { distance } from 'fastest-levenshtein';
import type { MatrixEntry } from '../../config/matrix.js';
import { branchMatcher } from '../../config/patterns.js';
import { UserError } from '../../errors/errors.js';
import type { Trigger } from '../../github/trigger.js';
import { quoted } from '../../text/clip.js';
import type { Decision } from './decide.js';
import type { PlanEvent } from './plan-event.js';

const USUAL_DEFAULTS = ['main', 'master', 'trunk'];
const MOST_TYPOS = 2;

/**
 * Refuses a leg that was meant for the default branch and names it wrongly. Other legs may keep such a run green.
 * @limit Matrix: A name in `branches` is refused if no branch has it and it looks meant for the default branch. Any
 * other may be of a branch that is yet to come.
 */
export async function checkBranchNames(entries: readonly MatrixEntry[], event: PlanEvent): Promise<void> {
  const { branch } = event.trigger;
  // Not every event names the default branch.
  const defaults = event.defaultBranch === undefined ? USUAL_DEFAULTS : [event.defaultBranch];
  if (branch === undefined || !defaults.includes(branch)) return;
  for (const { name, branches } of entries) {
    if (!branches || branchMatcher(branches)(branch)) continue;
    for (const pattern of branches.map((each) => each.replace(/^refs\/heads\//, ''))) {
      if (pattern === branch || !looksMeantFor(branch, pattern)) continue;
      if ((await event.hasBranch(pattern)) !== false) continue;
      throw new UserError(
        `The leg ${quoted(name)} has ${quoted(pattern)} in its \`branches\`, and there is no such branch. ` +
          `Write ${quoted(branch)}, or take that name out.`,
      );
    }
  }
}

function looksMeantFor(branch: string, pattern: string): boolean {
  if (/[!*?[{(]/.test(pattern)) return false;
  // Names that differ in their numbers are other releases, and no typos.
  const numbersOf = (name: string): string => name.replace(/\D/g, '');
  return pattern
    .toLowerCase()
    .split(/\s+/)
    .map((word) => word.replace(/^(origin|upstream|heads)\//, ''))
    .some(
      (word) =>
        USUAL_DEFAULTS.includes(word) ||
        (numbersOf(word) === numbersOf(branch) && distance(word, branch.toLowerCase()) <= MOST_TYPOS),
    );
}

/** Whether no change at all could have started a leg in this run. A push may leave its tests to the pull requests. */
export function testsNothing(decisions: readonly Decision[], { event, branch }: Trigger): boolean {
  if (decisions.some(({ state, skippedBy }) => state !== 'skipped' || skippedBy === 'paths')) return false;
  if (event !== 'push' || branch === undefined) return true;
  return !decisions.some(
    ({ skippedBy, entry: { events = [], branches } }) =>
      skippedBy === 'events' &&
      events.includes('pull_request') &&
      (!branches || branchMatcher(branches)(branch)),
  );
}
