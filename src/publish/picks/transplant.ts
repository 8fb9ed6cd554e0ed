// What cherry-picks and reverts share: commits that are made once on a target's tip, and then left alone.
import { createHash } from 'node:crypto';
import { quote } from 'shlex';
import { UserError } from '../../errors/errors.js';
import { type Commit, listCommits, readCommit, type Tip } from '../../git/commits.js';
import { type Presence, presenceOf } from '../../git/presence.js';
import { ConflictError } from '../../git/replay.js';
import { shortId } from '../../git/short-id.js';
import { PAGE_SIZE } from '../../github/limits.js';
import { markerIn } from '../markers.js';
import type { PullText, TargetResult } from '../proposal.js';
import { publish } from '../publish.js';
import type { Publisher } from '../publisher.js';
import { settlePull } from '../pull.js';
import { fetchBase, inspect, type RemoteBranch } from '../remote-branch.js';
import type { Route } from '../route.js';
import type { Picked } from './resolve.js';

/**
 * How many commits a person may have added to the branch before opening its pull request.
 * @limit Cherry-picks: A pick that conflicts is `already-applied` only if a commit of the target names it and has all
 * its lines. A backport that was reworded is a `conflict`. The newest 100 open pull requests are read for one that
 * does the same.
 */
const ROOM_FOR_FIXES = 16;
const MAX_IDS_IN_A_NAME = 3;

/** What a user may give in place of the texts that are made from the picks. */
export interface Wording {
  readonly branch?: string;
  readonly title?: string;
  readonly body?: string;
}

export interface NewCommits {
  /** Empty when the target needs nothing. */
  readonly commits: readonly Commit[];
  /** What was left out, and why. */
  readonly message?: string;
}

export interface Transplant extends PullText {
  readonly verb: 'cherry-pick' | 'revert';
  /** The user named the branch, so its name says nothing of what it holds. */
  readonly hasCustomBranch: boolean;
  /** The commits to pick or revert, in that order. */
  readonly originals: readonly (Commit & { readonly isMerge: boolean })[];
  /** The line that the new commit for `original` has, whether we made it or git did. */
  provenance(original: Commit): string;
  /** Whether the words of a person's open pull request into the target say that it does the same. */
  isSameAs(pull: PullText): boolean;
  /** Gives what the target should get, as one commit for each pick. */
  changes(remote: RemoteBranch): Promise<Commit[]>;
  /** Makes the new commits on `start`. A conflict is a `ConflictError`. */
  make(remote: RemoteBranch, start: Tip): Promise<NewCommits>;
}

/** A person's open pull request that says it does what we were asked to do. */
interface Rival {
  readonly number: number;
  /** This is false if its lines differ from those of the changes, as they do when a person has adapted them. */
  readonly hasWholeChange: boolean;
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
    if (!(error instanceof UserError) || publisher.io.signal.aborted) throw error;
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
  const { connection, policy, io } = publisher;
  const remote = await inspect(connection, route);
  const { base: target, branch, tip, open, latest } = remote;
  const text = { title: work.title, body: work.body };
  const overwrites = policy.foreignCommits === 'overwrite';
  // Such a change does not go stale, so a branch that has it stays as it is, with whatever people did to it.
  const stays = tip && !overwrites && !latest?.merged_at && (await holds(remote, tip, work));
  if (stays && open)
    return settlePull(remote, { ...text, onlyWhenOpening: true }, { sha: tip, moved: false }, policy, io);
  const rival = tip || overwrites ? undefined : await findRival(remote, work);
  if (rival?.hasWholeChange) {
    const message = `#${rival.number} does this already. Close it to have a new one opened.`;
    return { target, branch, status: 'already-proposed', message };
  }
  const start = await fetchBase(remote);
  let made: NewCommits | undefined;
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
    return publish(remote, { ...text, body, start, commits: made.commits }, policy, io);
  }
  if (!latest) return settlePull(remote, text, { sha: tip ?? start.id, moved: false }, policy, io);
  const message = `#${latest.number} proposed this and was closed. Reopen it, or delete ${branch} to start again.`;
  return { target, branch, status: 'declined', sha: tip, message };
}

/** Whether the branch holds the change. Under our own name for it, a pull request is proof enough. */
async function holds({ home, git, latest }: RemoteBranch, tip: string, work: Transplant): Promise<boolean> {
  if (latest && !work.hasCustomBranch) return true;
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
  const remote = publisher.forkUrl ?? 'origin';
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

/** An outsider's pull request does not count, or anyone could hold a fix back. Nor does one that lacks a part. */
async function findRival(remote: RemoteBranch, work: Transplant): Promise<Rival | undefined> {
  const { upstream, base, git } = remote;
  const { data } = await upstream.github.rest.pulls.list({
    ...upstream.repository,
    base,
    per_page: PAGE_SIZE,
  });
  const alike = data.filter(
    (pull) =>
      (pull.head.user?.login.toLowerCase() === upstream.repository.owner.toLowerCase() ||
        ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(pull.author_association)) &&
      !markerIn(pull.body) &&
      work.isSameAs({ title: pull.title, body: pull.body ?? '' }),
  );
  for (const { number, head } of alike) {
    await upstream.remote.fetch([head.sha], '--depth=1');
    const tip = await readCommit(git, head.sha);
    const found = new Set<Presence>();
    for (const change of await work.changes(remote)) found.add(await presenceOf(git, change, tip));
    if (!found.has('lacking')) return { number, hasWholeChange: !found.has('unclear') };
  }
  return undefined;
}

/**
 * Names a branch as TensorFlow does, `r2.9-abc1234`. Several picks all count, so that two different lists never share
 * a branch.
 */
export function nameBranch(prefix: string, picks: readonly Pick<Picked, 'id'>[]): string {
  const ids = picks.map(({ id }) => shortId(id));
  if (ids.length <= MAX_IDS_IN_A_NAME) return [prefix, ...ids].join('-');
  const digest = createHash('sha256').update(ids.join()).digest('hex');
  return [prefix, ids[0], 'etc', shortId(digest)].join('-');
}

export function andMore(picks: readonly Picked[]): string {
  return picks.length > 1 ? ` and ${picks.length - 1} more` : '';
}
