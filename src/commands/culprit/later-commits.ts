// Answers the search's questions about the commits after a suspect. It asks them again after every run.
import { UserError } from '../../errors/errors.js';
import { readCommit } from '../../git/commits.js';
import { shortId } from '../../git/short-id.js';
import type { LaterCommits } from '../../watch/culprit/later-mend.js';
import { findRewriters } from './commits.js';
import { revertOnto } from './revert-commit.js';
import type { SearchSetup } from './setup.js';

export function laterCommitsOf(
  { tree: { git }, context, relay }: SearchSetup,
  line: readonly string[],
): LaterCommits {
  const rewriters = new Map<string, string[]>();
  const reverts = new Map<string, string | undefined>();
  const revert = async (suspect: string, commit: string): Promise<string | undefined> => {
    const parents = line.slice(line.indexOf(suspect) - 1, line.indexOf(suspect));
    try {
      const id = await revertOnto(git, { ...(await readCommit(git, suspect)), parents }, commit);
      if (!id || id === commit) return id;
      context.log.info(`${shortId(id)} is ${shortId(commit)} with ${shortId(suspect)} reverted.`);
      // The bad end is often the tip, whose turn would come next.
      relay?.expected.push(commit);
      return id;
    } catch (error) {
      // A git that is too old to revert costs some builds, and not the search.
      if (!(error instanceof UserError) || context.signal.aborted) throw error;
      context.log.warn(`${shortId(suspect)} cannot be reverted on ${shortId(commit)}. ${error.message}`);
      return undefined;
    }
  };
  return {
    async rewritersOf(suspect) {
      const found = rewriters.get(suspect) ?? (await findRewriters(git, line, suspect));
      rewriters.set(suspect, found);
      return found;
    },
    async without(suspect, commit) {
      const key = `${suspect} ${commit}`;
      if (!reverts.has(key)) reverts.set(key, await revert(suspect, commit));
      return reverts.get(key);
    },
  };
}
