import { UserError } from '../errors/errors.js';
import { changesBetween, type Commit, readCommit, subjectOf, type Tip } from '../git/commits.js';
import { uploadLargeFiles } from '../git/large-files.js';
import { explainConflict, replay } from '../git/replay.js';
import { shortId } from '../git/short-id.js';
import type { Io } from '../io/io.js';
import { quoted } from '../text/clip.js';
import { count } from '../text/quantities.js';
import { CommitWriter } from './commit-writer.js';
import { examineBranch } from './examine.js';
import { markerIn } from './markers.js';
import { judgeOwnership, type OurBranch } from './ownership.js';
import { type Proposal, proposedTip, type Published, type PublishPolicy } from './proposal.js';
import { type PushedBranch, settlePull } from './pull.js';
import { moveBranch } from './push.js';
import type { RemoteBranch } from './remote-branch.js';
import { sign } from './sign.js';

const MAX_COMMITS_NAMED = 10;

/**
 * Makes the branch and its pull request say what `proposal` does. A conflict is a `ConflictError`.
 * @limit Pull requests: A repository inside the workspace is left out with a warning, unless `.gitmodules` names it or
 * the job staged it.
 */
export async function publish(
  remote: RemoteBranch,
  proposal: Proposal,
  policy: PublishPolicy,
  io: Io,
): Promise<Published> {
  const { tip, branch, base, open } = remote;
  const empty = proposal.commits.length === 0;
  const noChange = (sha: string): Published => ({ target: base, branch, status: 'no-change', sha });
  const settle = (pushed: PushedBranch): Promise<Published> =>
    settlePull(remote, proposal, pushed, policy, io);
  if (!tip) return empty ? noChange(proposal.start.id) : settle(await send(remote, proposal, [], policy, io));

  const facts = await examineBranch(remote, tip, proposal);
  const ours = facts && judgeOwnership(facts, proposal, policy);
  if (!ours) {
    const problem =
      `The branch ${quoted(branch)} exists and was not made by this action, so it was left alone. ` +
      'Choose another `branch`, or delete that one.';
    if (!empty) throw new UserError(problem);
    io.log.warn(problem);
    return noChange(tip);
  }
  if (policy.append && open) {
    const pushed = await append(remote, tip, proposal, policy, io);
    // The marker vouches for every ancestor of its head, so it may not pass a person's commit.
    return settle(ours.foreign.length > 0 ? { ...pushed, ourTip: markerIn(open.body)?.head } : pushed);
  }

  const kept = policy.foreignCommits === 'overwrite' ? [] : ours.foreign;
  if (empty && kept.length === 0) return withdraw(remote, proposal.start, ours, policy);
  // People's commits are no reason to open a pull request that has none of ours.
  if (empty && !open) return noChange(tip);
  if (ours.current && kept.length === ours.foreign.length)
    return settle({ sha: tip, ourTip: ours.ourTip, moved: false });
  if (kept.length > 0 && policy.foreignCommits === 'fail') {
    throw new UserError(
      `${branch} holds other people's work, and foreign-commits is fail, so it was left alone:\n` +
        `${describe(kept)}\nMerge its pull request, or set foreign-commits to keep or overwrite.`,
    );
  }
  if (kept.length < ours.foreign.length) {
    io.log.warn(`Overwriting on ${branch}, whose tip was ${tip}:\n${describe(ours.foreign)}`);
  }
  const carried = await carry(remote, kept, proposedTip(proposal), policy);
  if (empty && carried.length === 0) return withdraw(remote, proposal.start, { ahead: true }, policy);
  return settle(await send(remote, proposal, carried, policy, io));
}

/** Pushes the proposal's change on top of what the branch holds. */
async function append(
  remote: RemoteBranch,
  tip: string,
  proposal: Proposal,
  policy: PublishPolicy,
  io: Io,
): Promise<PushedBranch> {
  const { git, branch } = remote;
  const start = await readCommit(git, tip);
  const rewrite = new CommitWriter(remote, policy.committer).rewriteAsOurs(branch);
  const commits = await replay(git, proposal.commits, start, rewrite).catch(
    explainConflict(
      (files) =>
        `The change conflicts with what ${branch} holds, in ${files}. Nothing was pushed. Merge its pull ` +
        'request first, or run once without `append`.',
    ),
  );
  if (commits.length === 0) return { sha: tip, ourTip: tip, moved: false };
  return send(remote, { ...proposal, start, commits }, [], policy, io);
}

/** Pushes the proposal, with `carried` on top of it. */
async function send(
  remote: RemoteBranch,
  proposal: Proposal,
  carried: readonly Commit[],
  policy: PublishPolicy,
  io: Io,
): Promise<PushedBranch> {
  const head = proposedTip(proposal);
  if (policy.dryRun) {
    const changes = await changesBetween(remote.git, proposal.start.tree, head.tree);
    return { sha: (carried.at(-1) ?? head).id, moved: true, files: changes.map(({ path }) => path) };
  }
  await uploadLargeFiles(remote.checkout, remote.home.remote, proposal.commits);
  const signs = policy.signCommits && proposal.commits.length > 0;
  const signed = signs ? await sign(remote, proposal, io) : undefined;
  const ourTip = { id: signed?.id ?? head.id, tree: head.tree };
  const onTop = signed ? await carry(remote, carried, ourTip, policy) : carried;
  const sha = (onTop.at(-1) ?? ourTip).id;
  await moveBranch(remote, sha);
  const kept = onTop.length > 0 ? `, keeping ${count(onTop.length, 'commit')} by others` : '';
  io.log.info(`Pushed ${shortId(sha)} to ${remote.branch}${kept}.`);
  return { sha, ourTip: ourTip.id, moved: true, verified: onTop.length > 0 ? undefined : signed?.verified };
}

/** Makes other people's commits again on top of `onto`. */
function carry(
  remote: RemoteBranch,
  commits: readonly Commit[],
  onto: Tip,
  policy: PublishPolicy,
): Promise<Commit[]> {
  return replay(
    remote.git,
    commits,
    onto,
    new CommitWriter(remote, policy.committer).rewriteAsTheirs(),
  ).catch(
    explainConflict(
      (files, commit) =>
        `A commit on ${remote.branch} conflicts with the new change in ${files}, so the branch was left alone:\n` +
        `${describe([commit])}\nMerge its pull request, or drop the commit with foreign-commits: overwrite.`,
    ),
  );
}

/** With nothing left to propose, the branch goes back to the base, upon which GitHub closes its pull request. */
async function withdraw(
  remote: RemoteBranch,
  start: Tip,
  { ahead }: Pick<OurBranch, 'ahead'>,
  { deleteBranch, dryRun }: PublishPolicy,
): Promise<Published> {
  const { base, branch, tip } = remote;
  const moves = deleteBranch || ahead;
  if (moves && !dryRun) await moveBranch(remote, deleteBranch ? undefined : start.id);
  return { target: base, branch, status: deleteBranch ? 'closed' : 'no-change', sha: moves ? start.id : tip };
}

function describe(commits: readonly Commit[]): string {
  const lines = commits
    .slice(0, MAX_COMMITS_NAMED)
    .map(({ id, author, message }) => `  ${shortId(id)} ${quoted(subjectOf(message))} by ${author.name}`);
  const rest = commits.length - lines.length;
  return [...lines, ...(rest > 0 ? [`  and ${rest} more`] : [])].join('\n');
}
