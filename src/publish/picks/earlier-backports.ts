// A change that the target has already can conflict: later work changed the same lines, or a person adapted it.
import { type Commit, listCommits, readCommit, subjectOf } from '../../git/commits.js';
import { GitError } from '../../git/git.js';
import { makesChange, presenceOf } from '../../git/presence.js';
import { inverseOf, isApplied, squashed } from '../../git/replay.js';
import type { RemoteBranch } from '../remote-branch.js';
import { type ChangeDescription, compareWording, undoes } from './likeness.js';
import type { Picked } from './resolve.js';

export interface EarlierBackports {
  /** The target has the commit itself, or a pick of all of it. */
  readonly picked: boolean;
  /** The target's commit that is a person's backport of the whole pick. */
  readonly same: Commit | undefined;
  /** A commit of the target that looks like a backport by its message alone. */
  readonly similar: Commit | undefined;
}

export function provenance({ id }: Commit): string {
  return `(cherry picked from commit ${id})`;
}

export function describePick({ id, commits, subject, pull }: Picked): ChangeDescription {
  return { ids: [id, ...commits.map((commit) => commit.id)], subject, pull };
}

export async function findEarlierBackports(
  remote: RemoteBranch,
  pick: Picked,
  original: Commit,
): Promise<EarlierBackports> {
  const { base } = remote;
  const later = await listCommitsSince(remote, original);
  const findUnreverted = async (matches: (commit: Commit) => boolean): Promise<Commit | undefined> => {
    const last = later.findLast(matches);
    if (!last) return undefined;
    const description = { ids: [last.id], subject: subjectOf(last.message) };
    const isReverted = later
      .slice(later.indexOf(last) + 1)
      .some(({ message }) => undoes(message, description, base));
    return isReverted || (await isGone(remote, last)) ? undefined : last;
  };
  // With no -x, git still keeps the subject, the author and the time.
  const isPick = ({ id, message, author }: Commit): boolean =>
    id === original.id ||
    message.includes(provenance(original)) ||
    (subjectOf(message) === subjectOf(original.message) &&
      author.email === original.author.email &&
      author.date === original.author.date);
  const isPart = ({ id, message }: Commit): boolean =>
    pick.commits.some((commit) => id === commit.id || message.includes(provenance(commit)));
  const alike =
    (wanted: string) =>
    (commit: Commit): boolean =>
      !isPart(commit) &&
      compareWording(describePick(pick), base, subjectOf(commit.message), commit.message) === wanted;
  const picked = await findUnreverted(isPick);
  const same = await findUnreverted(alike('same'));
  const whole = squashed(pick.commits) ?? original;
  return {
    picked: picked !== undefined && (await madeWholeChange(remote, picked, original)),
    same: same && (await madeWholeChange(remote, same, whole)) ? same : undefined,
    similar: picked ?? same ?? (await findUnreverted(alike('similar'))),
  };
}

/** Whether the commit made the whole change, and later work has taken no part of it back. */
async function madeWholeChange(
  { upstream, git, baseTip }: RemoteBranch,
  { id }: Commit,
  change: Commit,
): Promise<boolean> {
  await upstream.remote.fetch([id], '--depth=2');
  const [commit, tip] = await Promise.all([readCommit(git, id), readCommit(git, baseTip)]);
  return (await makesChange(git, commit, change)) && (await presenceOf(git, change, tip)) !== 'lacking';
}

/** Whether the target's files are as they were before the commit, whatever any message says. */
async function isGone({ upstream, git, baseTip }: RemoteBranch, { id }: Commit): Promise<boolean> {
  await upstream.remote.fetch([id], '--depth=2');
  const [commit, tip] = await Promise.all([readCommit(git, id), readCommit(git, baseTip)]);
  return isApplied(git, await inverseOf(git, { ...commit, parents: commit.parents.slice(0, 1) }), tip);
}

/** The target's commits since the original was written. */
async function listCommitsSince(
  { upstream, git, baseTip }: RemoteBranch,
  original: Commit,
): Promise<Commit[]> {
  const since = `@${parseInt(original.author.date ?? '0') - 1} +0000`;
  try {
    await upstream.remote.fetch([baseTip], `--shallow-since=${since}`);
  } catch (error) {
    // Git refuses when the target has no commit that recent.
    if (error instanceof GitError) return [];
    throw error;
  }
  return listCommits(git, [`--since=${since}`, baseTip]);
}
