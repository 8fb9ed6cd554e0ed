// A pull request is checked as its merge. GitHub makes that commit in the background, so the one that a run is
// given may be of another head than its event names, or into another base.
import { UserError } from '../errors/errors.js';
import { shortId } from '../git/short-id.js';
import { quoted } from '../text/clip.js';
import type { CommitReader } from './commit-reader.js';
import type { Trigger } from './trigger.js';

const REMEDY = 'A rerun gets the same merge, so start a new run: push, or add the label anew.';

/**
 * The trigger for a pull request's merge, once that is known to join the event's head to its base. Any other trigger
 * stays as it is.
 * @limit Matrix: A pull request's run builds the merge that GitHub made for it, and so does a rerun. No run starts when
 * the base moves on, so only a merge queue tests what finally lands. A closed pull request is built at its head.
 */
export async function asMerged(trigger: Trigger, commits: CommitReader): Promise<Trigger> {
  const { pull, sha: head, branch = '' } = trigger;
  if (!pull?.merge) return trigger;
  const [first, second, ...others] = await commits.parentsOf(pull.merge);
  const given = `GitHub gave this run the commit ${shortId(pull.merge)}`;
  if (first === undefined || second !== head || others.length > 0) {
    throw new UserError(
      `${given}, which is not the merge of the pull request's head, ${shortId(head)}. Nothing is built. ${REMEDY}`,
    );
  }
  if (!(await isOnBase(first, trigger, commits))) {
    throw new UserError(
      `${given}, which merges the pull request into ${shortId(first)}, and not into ${quoted(branch)} as that now is. ` +
        `Nothing is built. ${REMEDY}`,
    );
  }
  return { ...trigger, sha: pull.merge, head, base: first };
}

/** The event's `base.sha` often lags behind the branch, so a merge into another commit may well be sound. */
async function isOnBase(commit: string, trigger: Trigger, commits: CommitReader): Promise<boolean> {
  const { base, branch = '', pull } = trigger;
  if (commit === base) return true;
  // The old base may be an ancestor of the new one, and a merge into it would pass the last check.
  if (pull?.retargeted && base && !(await commits.isAncestor(base, commit))) return false;
  return commits.isAncestor(commit, branch);
}

/** For a check of whatever the job has checked out: the merge's trigger if that is the merge, and else the head's. */
export async function asCheckedOut(trigger: Trigger, commits: CommitReader): Promise<Trigger> {
  if (!trigger.pull?.merge) return trigger;
  return (await commits.checkedOut()) === trigger.pull.merge ? asMerged(trigger, commits) : trigger;
}
