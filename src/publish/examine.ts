// Gathers the facts about an existing branch, for ownership.ts to judge.
import { changesBetween, type Commit, listCommits } from '../git/commits.js';
import type { Git } from '../git/git.js';
import { usesFork } from './connection.js';
import { ancestry, byId, type CommitsById } from './history.js';
import { digestChanges, stampIn } from './markers.js';
import { type BranchFacts, settledBy, stampedOn } from './ownership.js';
import { type Proposal, proposedTip } from './proposal.js';
import type { RemoteBranch } from './remote-branch.js';

const DEPTHS = [16, 256, 4096];

/** Undefined when the branch does not join its base. */
export async function examineBranch(
  remote: RemoteBranch,
  tip: string,
  proposal: Proposal,
): Promise<BranchFacts | undefined> {
  const { branch, open, latest } = remote;
  const settled = settledBy(latest);
  const history = await readBranch(remote, tip, proposal, settled);
  if (!history) return undefined;
  const pushed = ancestry(history, settled);
  const unsettled = stampedOn({ history, branch }).filter(({ id }) => !pushed.has(id));
  return { branch, tip, history, intact: await unamended(remote.git, unsettled), open, latest };
}

/**
 * The commits that only the branch has: those that replacing it with the proposal would drop. A shallow
 * checkout is deepened until they join the base, or all rest on the `settled` commits. Undefined if they never do.
 */
async function readBranch(
  remote: RemoteBranch,
  tip: string,
  proposal: Proposal,
  settled: readonly string[],
): Promise<CommitsById | undefined> {
  const { upstream, home, git, baseTip } = remote;
  for (const depth of DEPTHS) {
    const extent = `--depth=${depth + proposal.commits.length}`;
    if (usesFork(remote)) await home.remote.fetch([tip], extent);
    await upstream.remote.fetch(usesFork(remote) ? [baseTip] : [baseTip, tip], extent);
    const commits = await listCommits(git, [tip, `^${baseTip}`, `^${proposedTip(proposal).id}`]);
    const history = byId(commits);
    const known = ancestry(history, settled);
    const rest = commits.filter(({ id }) => !known.has(id));
    // Moving a merge takes the history of both its sides.
    const needed = rest.some(({ parents }) => parents.length > 1) ? commits : rest;
    if (needed.every(({ parents }) => parents.length > 0)) return history;
  }
  return undefined;
}

async function unamended(git: Git, stamped: readonly Commit[]): Promise<string[]> {
  const ids: string[] = [];
  for (const { id, parents, message } of stamped) {
    const digest = digestChanges(await changesBetween(git, parents[0] ?? id, id));
    if (digest === stampIn(message)?.digest) ids.push(id);
  }
  return ids;
}
