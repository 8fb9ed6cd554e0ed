import { randomUUID } from 'node:crypto';
import { messageOf, UserError } from '../errors/errors.js';
import { Git } from '../git/git.js';
import { isRefusal } from '../github/errors.js';
import type { Io } from '../io/io.js';
import type { GitHubConnection } from './connection.js';
import { type Proposal, proposedTip } from './proposal.js';
import { upload } from './push.js';
import type { RemoteBranch } from './remote-branch.js';

/**
 * Each commit takes a write, and GitHub allows 500 an hour.
 * @limit Pull requests: `sign-commits` signs {count} commits, through a temporary ref under `refs/runtime-ci/`. The
 * bot becomes their author, and a person's commit that is put back on top is not signed.
 */
const MAX_COMMITS = 250;
const CLEAN_UP_MILLISECONDS = 6000;

export interface Signed {
  readonly id: string;
  readonly verified: boolean;
}

/**
 * Has GitHub make the proposal's commits again, signed. Git uploads the trees, so each commit is one call
 * whatever its size. The upload's ref is no branch: it starts no workflow and no branch rule applies to it.
 */
export async function sign(remote: RemoteBranch, proposal: Proposal, io: Io): Promise<Signed> {
  const { commits } = proposal;
  if (commits.length > MAX_COMMITS) {
    throw new UserError(
      `sign-commits signs at most ${MAX_COMMITS} commits, and there are ${commits.length}.`,
    );
  }
  const ref = `refs/runtime-ci/upload-${randomUUID()}`;
  await upload(remote, proposedTip(proposal).id, ref).catch(async (error: unknown) => {
    // The upload may have landed. If it was refused, so is its removal, and the first refusal says why.
    await remove(remote, ref, io).catch(() => undefined);
    throw error;
  });
  try {
    const signed = await recreate(remote, proposal);
    await remote.home.remote.fetch([signed.id], `--depth=${commits.length + 1}`);
    if (!signed.verified) {
      io.log.warn("GitHub did not sign the commits. It signs only for the default token or an App's.");
    }
    return signed;
  } finally {
    await remove(remote, ref, io).catch((error: unknown) => {
      io.log.warn(`Could not delete ${ref}, which is no longer needed. ${messageOf(error)}`);
    });
  }
}

async function recreate({ home }: GitHubConnection, proposal: Proposal): Promise<Signed> {
  const { github, repository } = home;
  const twins = new Map<string, string>();
  let verified = true;
  for (const { id, tree, message, parents } of proposal.commits) {
    // GitHub signs only a commit with no author or committer given. A spare commit is harmless, since no ref has it.
    const commit = { tree, message, parents: parents.map((parent) => twins.get(parent) ?? parent) };
    const { data } = await github.repeatable(() =>
      github.rest.git.createCommit({ ...repository, ...commit }),
    );
    twins.set(id, data.sha);
    verified &&= showsVerified(data);
  }
  return { id: twins.get(proposedTip(proposal).id) ?? proposal.start.id, verified };
}

function showsVerified(commit: { readonly verification?: { verified: boolean } | null }): boolean {
  return commit.verification?.verified ?? false;
}

/** Deletes the upload's ref, after a cancellation too. */
async function remove({ git, home }: GitHubConnection, ref: string, io: Io): Promise<void> {
  const signal = io.signal.aborted ? AbortSignal.timeout(CLEAN_UP_MILLISECONDS) : undefined;
  await new Git(git.folder, git.env, signal).run(['push', home.remote.name, `:${ref}`]);
}

export async function isVerified({ home }: GitHubConnection, id: string, io: Io): Promise<boolean> {
  const { github, repository } = home;
  try {
    return showsVerified((await github.rest.git.getCommit({ ...repository, commit_sha: id })).data);
  } catch (error) {
    if (!isRefusal(error, 403, 404)) throw error;
    io.log.warn(`Cannot tell whether the commits are verified. ${error.message}`);
    return false;
  }
}
