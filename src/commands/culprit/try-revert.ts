// Has the culprit's revert checked on the branch's tip.
import { readCommit } from '../../git/commits.js';
import { GitError } from '../../git/git.js';
import { branchRef, Remote } from '../../git/remote.js';
import { shortId } from '../../git/short-id.js';
import type { CulpritFinding } from '../../watch/culprit/finding.js';
import type { RunLeg } from '../../watch/culprit/observation.js';
import { checkRevert } from '../../watch/culprit/revert-check.js';
import type { Conclusion } from '../../watch/culprit/search.js';
import { revertOnto } from './revert-commit.js';
import type { SearchSetup } from './setup.js';

/** A branch that cannot be fetched costs the revert, and not the culprit that took hours to find. */
export async function tryRevert(
  setup: SearchSetup,
  conclusion: Conclusion,
  run: RunLeg,
): Promise<Pick<CulpritFinding, 'revert' | 'tip' | 'detail'>> {
  const { git } = setup.tree;
  try {
    const newest = await findTip(setup);
    const tip = (await setup.relay?.agreeOnTip(newest)) ?? newest;
    const culprit = await readCommit(git, conclusion.suspects[0] ?? '');
    const unchecked = { revert: 'unchecked', tip } as const;
    if ((await git.attempt(['merge-base', '--is-ancestor', culprit.id, tip])).exitCode !== 0)
      return { ...unchecked, detail: `The tip, ${shortId(tip)}, does not have the culprit.` };
    if (culprit.parents[0] !== conclusion.cleared)
      return {
        ...unchecked,
        detail: 'A merge is reverted to its first parent, and the search cleared another.',
      };
    setup.context.log.info(`Trying the revert on the tip, ${shortId(tip)}.`);
    const reverted = await revertOnto(git, culprit, tip);
    setup.relay?.expected.push(tip, reverted ?? tip);
    return { revert: await checkRevert({ tip, reverted }, conclusion, run), tip };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return { revert: 'unchecked', detail: error.message };
  }
}

/** On a runner the branch has had hours to move. In a terminal the tip is what the user has checked out. */
async function findTip({ tree: { git }, checkout, context }: SearchSetup): Promise<string> {
  if (context.host === 'terminal' || !checkout.branch) return checkout.head.id;
  const args = ['fetch', '--quiet', '--no-tags', 'origin', branchRef(checkout.branch)];
  const fetched = await new Remote(git, 'origin', 'full', context).attempt(args);
  if (fetched.exitCode !== 0) throw new GitError(args, fetched);
  return git.run(['rev-parse', 'FETCH_HEAD']);
}
