import { UserError } from '../../errors/errors.js';
import { type Commit, listCommits, readCommit, subjectOf } from '../../git/commits.js';
import { shortId } from '../../git/short-id.js';
import { unlessMissing } from '../../github/errors.js';
import { PAGE_SIZE } from '../../github/limits.js';
import { fullName, sameRepository } from '../../github/repository.js';
import type { GitHubConnection } from '../connection.js';
import { MAX_COMMITS, type Reference } from './references.js';

/** One thing that the user asked for. */
export interface Picked {
  /** Names the pick in the branch and the title: for a pull request, the last commit that merging made. */
  readonly id: string;
  readonly subject: string;
  readonly pull?: number;
  /**
   * The commits to apply, in order. A merge has only its first parent here, so that it stands for all that it brought
   * in.
   */
  readonly commits: readonly OriginalCommit[];
}

/** One of a pull request's commits, as GitHub lists it. */
interface ProposedCommit {
  readonly sha: string;
  readonly commit: { readonly message: string; readonly author?: { readonly date?: string } | null };
}

export interface OriginalCommit extends Commit {
  readonly isMerge: boolean;
}

export async function resolvePicks(
  connection: GitHubConnection,
  references: readonly Reference[],
): Promise<Picked[]> {
  const here = connection.upstream.repository;
  const picks = new Map<string, Picked>();
  for (const { repository, ...reference } of references) {
    if (repository && !sameRepository(repository, here)) {
      throw new UserError(
        `Cannot use a change from ${fullName(repository)}: the checkout is of ${fullName(here)}.`,
      );
    }
    const pick = await ('pull' in reference
      ? resolvePull(connection, reference.pull)
      : resolveCommit(connection, reference.commit));
    if (!picks.has(pick.id)) picks.set(pick.id, pick);
  }
  return [...picks.values()];
}

function toOriginal(commit: Commit): OriginalCommit {
  return { ...commit, parents: commit.parents.slice(0, 1), isMerge: commit.parents.length > 1 };
}

/** Git can fetch only by a full id, and a shallow checkout cannot complete a short one. */
async function resolveCommit({ upstream, git }: GitHubConnection, given: string): Promise<Picked> {
  const { github, repository, remote } = upstream;
  const found = await unlessMissing(
    github.rest.repos.getCommit({ ...repository, ref: given, per_page: 1 }),
    422,
  );
  if (!found?.sha.startsWith(given)) {
    const hint = /^\d+$/.test(given)
      ? `For a pull request, write "#${given}".`
      : 'Check the id, or give more of it.';
    throw new UserError(`${fullName(repository)} has no single commit ${given}. ${hint}`);
  }
  await remote.fetch([found.sha], '--depth=2');
  const commit = await readCommit(git, found.sha);
  return { id: commit.id, subject: subjectOf(commit.message), commits: [toOriginal(commit)] };
}

async function resolvePull(connection: GitHubConnection, number: number): Promise<Picked> {
  const { github, repository, remote } = connection.upstream;
  const pull = await unlessMissing(github.rest.pulls.get({ ...repository, pull_number: number }));
  if (!pull) throw new UserError(`${fullName(repository)} has no pull request #${number}.`);
  if (!pull.merged && !pull.merged_at)
    throw new UserError(`#${number} is not merged. Merge it first, or give its commits' ids.`);
  if (pull.commits > MAX_COMMITS) {
    throw new UserError(`#${number} has ${pull.commits} commits, and GitHub lists at most ${MAX_COMMITS}.`);
  }
  const id = pull.merge_commit_sha ?? (await findMergeCommit(connection, number));
  const query = { ...repository, pull_number: number, per_page: PAGE_SIZE };
  const proposed = await github.paginate(github.rest.pulls.listCommits, query);
  await remote.fetch([id], `--depth=${proposed.length + 2}`);
  const commits = await listLandedCommits(connection, proposed, id);
  // Such a merge brought the base into the pull request, and picking it would pick the base's changes.
  const inner = commits.find((commit) => commit.isMerge && proposed.some(({ sha }) => sha === commit.id));
  if (inner) {
    throw new UserError(
      `#${number} was fast-forwarded with a merge, ${shortId(inner.id)}, among its commits. Give the ids of the others.`,
    );
  }
  return { id, subject: pull.title, pull: number, commits };
}

/** Newer API versions drop a pull request's `merge_commit_sha`, but its events keep it. */
export async function findMergeCommit(
  { upstream: { github, repository } }: GitHubConnection,
  number: number,
): Promise<string> {
  const query = { ...repository, issue_number: number, per_page: PAGE_SIZE };
  const events = await github.paginate(github.rest.issues.listEvents, query);
  const id = events.findLast(({ event }) => event === 'merged')?.commit_id;
  if (!id) throw new UserError(`GitHub does not say which commit merged #${number}. Give its commits' ids.`);
  return id;
}

/** GitHub does not say how a pull request was merged, so what landed is compared with what was proposed. */
async function listLandedCommits(
  { git }: GitHubConnection,
  proposed: readonly ProposedCommit[],
  id: string,
): Promise<OriginalCommit[]> {
  const last = await readCommit(git, id);
  const [mainline, side] = last.parents;
  if (mainline && side) {
    const own = await listCommits(git, [`--max-count=${proposed.length}`, side, `^${mainline}`]);
    const ids = new Set(proposed.map(({ sha }) => sha));
    // Commits from before a merge within the pull request may apply only with that merge's resolution.
    if (own.length > 0 && own.every((commit) => commit.parents.length === 1 && ids.has(commit.id)))
      return own.map(toOriginal);
    return [toOriginal({ ...last, author: own[0]?.author ?? last.author })];
  }
  const unmatched = [...proposed];
  const rebased: Commit[] = [];
  for (const commit of (
    await listCommits(git, ['--first-parent', `--max-count=${proposed.length}`, id])
  ).toReversed()) {
    const index = unmatched.findIndex((source) => isRebased(source, commit));
    if (index === -1) break;
    unmatched.splice(index, 1);
    rebased.unshift(commit);
  }
  return (rebased.length > 0 ? rebased : [last]).map(toOriginal);
}

/** A rebase keeps a commit's subject and its authored time, which GitHub may leave out. A squash keeps neither. */
function isRebased({ commit: source }: ProposedCommit, landed: Commit): boolean {
  const date = source.author?.date;
  const sameTime = !date || Date.parse(date) / 1000 === parseInt(landed.author.date ?? '');
  return sameTime && subjectOf(source.message) === subjectOf(landed.message);
}
