// What cherry-picks and reverts share: commits that are made once on a target's tip, and then left alone.
import { quote } from 'shlex';
import { UserError } from '../../../errors/errors.js';
import { type Commit, listCommits, type Tip } from '../../../git/commits.js';
import { ConflictError } from '../../../git/replay.js';
import type { PullText } from '../../../publish/proposal.js';
import { publish } from '../../../publish/publish.js';
import { settlePull } from '../../../publish/pull.js';
import { fetchBase, inspect, type RemoteBranch, type Route } from '../../../publish/remote-branch.js';
import { findOrigin, forkUrl } from '../publishing/origin.js';
import type { Publisher } from '../publishing/publisher.js';
import type { TargetResult } from '../publishing/result.js';
import { findRival, type Wanted } from './rival.js';

/**
 * How many commits a person may have added to the branch before opening its pull request.
 * @limit Cherry-picks: A pick that conflicts is `already-applied` only if a commit of the target names it and has all
 * its lines. A backport that was reworded is a `conflict`. The newest 100 open pull requests are read for one that
 * does the same.
 */
const ROOM_FOR_FIXES = 16;

export interface Made {
  /** Empty when the target needs nothing. */
  readonly commits: readonly Commit[];
  /** What was left out, and why. */
  readonly message?: string;
}

export interface Transplant extends PullText, Wanted {
  readonly verb: 'cherry-pick' | 'revert';
  /** The commits to pick or revert, in that order. */
  readonly originals: readonly (Commit & { readonly isMerge: boolean })[];
  /** The line that the new commit for `original` has, whether we made it or git did. */
  provenance(original: Commit): string;
  /** A conflict is a `ConflictError`. */
  make(remote: RemoteBranch, start: Tip): Promise<Made>;
}

/** A target's failure is its result, so that other targets go on. */
export async function proposeOnto(
  publisher: Publisher,
  route: Route,
  work: Transplant,
): Promise<TargetResult> {
  try {
    return await propose(publisher, route, work);
  } catch (error) {
    if (!(error instanceof UserError) || publisher.context.signal.aborted) throw error;
    const failure = { target: route.base, branch: route.branch, message: error.message };
    if (!(error instanceof ConflictError)) return { ...failure, status: 'error' };
    return {
      ...failure,
      status: 'conflict',
      files: error.files,
      commands: commandsToFinish(publisher, route, work),
    };
  }
}

async function propose(publisher: Publisher, route: Route, work: Transplant): Promise<TargetResult> {
  const { connection, policy, context } = publisher;
  const remote = await inspect(connection, route);
  const { base: target, branch, tip, open, latest } = remote;
  const text = { title: work.title, body: work.body };
  const overwrites = policy.foreignCommits === 'overwrite';
  // Such a change does not go stale, so a branch that has it stays as it is, with whatever people did to it.
  const stays = tip && !overwrites && !latest?.merged_at && (await holds(publisher, remote, tip, work));
  if (stays && open)
    return settlePull(
      remote,
      { ...text, onlyWhenOpening: true },
      { sha: tip, moved: false },
      policy,
      context,
    );
  const rival = tip || overwrites ? undefined : await findRival(remote, work);
  if (rival?.hasWholeChange) {
    const message = `#${rival.number} does this already. Close it to have a new one opened.`;
    return { target, branch, status: 'already-proposed', message };
  }
  const start = await fetchBase(remote);
  let made: Made | undefined;
  try {
    made = await work.make(remote, start);
  } catch (error) {
    if (!(error instanceof ConflictError)) throw error;
    // The change had to be adapted, which explains why the rival's lines differ.
    if (rival) {
      const message = `#${rival.number} says that it does this, in other lines. Its review must tell whether it is whole.`;
      return { target, branch, status: 'already-proposed', message };
    }
    if (!stays) throw error;
  }
  if (made && (made.commits.at(-1) ?? start).tree === start.tree)
    return { target, branch, status: 'already-applied', sha: start.id, message: made.message };
  if (made && !stays) {
    const body = [text.body, made.message].filter(Boolean).join('\n\n');
    return publish(remote, { ...text, body, start, commits: made.commits }, policy, context);
  }
  if (!latest) return settlePull(remote, text, { sha: tip ?? start.id, moved: false }, policy, context);
  const message = `#${latest.number} proposed this and was closed. Reopen it, or delete ${branch} to start again.`;
  return { target, branch, status: 'declined', sha: tip, message };
}

/** Whether the branch holds the change. Under our own name for it, a pull request is proof enough. */
async function holds(
  { options }: Publisher,
  { home, git, latest }: RemoteBranch,
  tip: string,
  work: Transplant,
): Promise<boolean> {
  if (latest && !options.branch) return true;
  const depth = work.originals.length + ROOM_FOR_FIXES;
  await home.remote.fetch([tip], `--depth=${depth}`);
  const recent = await listCommits(git, [`--max-count=${depth}`, tip]);
  return work.originals.every((original) =>
    recent.some(({ message }) => message.includes(work.provenance(original))),
  );
}

function commandsToFinish(
  publisher: Publisher,
  { base, branch }: Route,
  { verb, originals }: Transplant,
): string[] {
  const ids = originals.map(({ id }) => id).join(' ');
  const fork = publisher.options['push-to-fork'];
  const remote = fork ? forkUrl(findOrigin(publisher.checkout, publisher.context), fork) : 'origin';
  const mainline = originals.some(({ isMerge }) => isMerge) ? '--mainline 1 ' : '';
  return [
    `git fetch origin ${quote(base)} ${ids}`,
    `git switch --create ${quote(branch)} FETCH_HEAD`,
    `git ${verb} ${verb === 'revert' ? '--no-edit' : '-x'} ${mainline}${ids}`,
    `# Resolve the conflicts, git add the files, and run git ${verb} --continue.`,
    `git push ${quote(remote)} ${quote(branch)}`,
    '# Open the pull request, or run this step again and it will.',
  ];
}
