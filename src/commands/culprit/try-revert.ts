// Makes the culprit's revert in the trial tree, and has it checked. Nothing is pushed.
import { type Commit, readCommit, writeCommit } from '../../git/commits.js';
import { Git, GitError } from '../../git/git.js';
import { branchRef, Remote } from '../../git/remote.js';
import { ConflictError, inverseOf, replay } from '../../git/replay.js';
import { shortId } from '../../git/short-id.js';
import type { CulpritFinding } from '../../watch/culprit/finding.js';
import type { RunLeg } from '../../watch/culprit/observation.js';
import { checkRevert } from '../../watch/culprit/revert-check.js';
import type { Conclusion } from '../../watch/culprit/search.js';
import type { SearchSetup } from './setup.js';

const ANY_DATE = '@1000000000 +0000';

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

/** Returns the revert's id, or undefined for a conflict. Its tree is the one that `create-pr` would make. */
async function revertOnto(git: Git, culprit: Commit, tip: string): Promise<string | undefined> {
  const inverse = await inverseOf(git, { ...culprit, parents: culprit.parents.slice(0, 1) });
  // The revert's id must not depend on when it is made, since one machine may build it and another test it.
  const dated = new Git(
    git.folder,
    { ...git.env, GIT_AUTHOR_DATE: ANY_DATE, GIT_COMMITTER_DATE: ANY_DATE },
    git.signal,
  );
  try {
    const [made] = await replay(git, [inverse], await readCommit(git, tip), (original, tree, parent) =>
      writeCommit(dated, { ...original, tree, parents: [parent.id], message: `Revert ${culprit.id}` }, [
        '--no-gpg-sign',
      ]),
    );
    return made?.id ?? tip;
  } catch (error) {
    if (error instanceof ConflictError) return undefined;
    throw error;
  }
}
