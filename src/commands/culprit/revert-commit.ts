// Makes a commit's revert in the trial tree. Nothing is pushed.
import { type Commit, readCommit, writeCommit } from '../../git/commits.js';
import { Git } from '../../git/git.js';
import { ConflictError, inverseOf, replay } from '../../git/replay.js';

const ANY_DATE = '@1000000000 +0000';

/** Returns the revert's id, or undefined for a conflict. Its tree is the one that `create-pr` would make. */
export async function revertOnto(git: Git, culprit: Commit, tip: string): Promise<string | undefined> {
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
