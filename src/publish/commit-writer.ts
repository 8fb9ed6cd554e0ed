import { changesBetween, type Commit, type Identity, type Tip, writeCommit } from '../git/commits.js';
import type { Rewrite } from '../git/replay.js';
import { isOn } from '../git/settings.js';
import type { GitHubConnection } from './connection.js';
import { digestChanges, withStamp } from './markers.js';

type CommitContent = Pick<Commit, 'tree' | 'author' | 'message'>;

export function signsWithKey({ checkout }: GitHubConnection): boolean {
  return isOn(checkout.settings, 'commit.gpgsign');
}

/** Makes commits in the private repository as `committer`, with the user's own key if git is set up to sign. */
export class CommitWriter {
  constructor(
    private readonly connection: GitHubConnection,
    private readonly committer: Identity,
  ) {}

  commit(parent: Tip, { tree, author, message }: CommitContent): Promise<Commit> {
    const draft = { tree, author, message, parents: [parent.id], committer: this.committer };
    return writeCommit(this.connection.git, draft, signsWithKey(this.connection) ? ['--gpg-sign'] : []);
  }

  /** A commit with the trailer that marks it as ours on `branch`. */
  async stamped(parent: Tip, draft: CommitContent, branch: string): Promise<Commit> {
    const digest = digestChanges(await changesBetween(this.connection.git, parent.tree, draft.tree));
    return this.commit(parent, { ...draft, message: withStamp(draft.message, { digest, branch }) });
  }

  rewriteAsOurs(branch: string): Rewrite {
    return (original, tree, parent) => this.stamped(parent, { ...original, tree }, branch);
  }

  /**
   * The original committer is kept, as one more sign to a later run that the commit is not ours. A key signs
   * only for its owner, so with a key the committer is ours.
   */
  rewriteAsTheirs(): Rewrite {
    return (original, tree, parent) =>
      signsWithKey(this.connection)
        ? this.commit(parent, { ...original, tree })
        : writeCommit(this.connection.git, { ...original, tree, parents: [parent.id] });
  }
}
