import { UserError } from '../errors/errors.js';
import { changedSinceMergeBase } from '../git/changed-files.js';
import type { FileDiff } from '../git/diff.js';
import { Git } from '../git/git.js';
import type { Io } from '../io/io.js';
import { findProgram } from '../os/find-program.js';
import { GitHub } from './client.js';
import { unlessMissing } from './errors.js';
import { PAGE_SIZE } from './limits.js';
import { findRepository, type Repository } from './repository.js';
import type { Trigger } from './trigger.js';

/** Paths from the repository's root, or why they are not known. */
export type Changes = KnownChanges | { readonly unknown: string };

interface KnownChanges {
  readonly files: readonly string[];
  /** The revision that the clone measured from, or else the patches that GitHub listed. */
  readonly source?: string | readonly FileDiff[];
}

/**
 * GitHub cuts its lists of files at these lengths, and does not say when it has.
 * @limit Matrix: Every file counts as changed after a forced push, on a new branch, for a push of {count} files or a
 * pull request of {count MAX_PULL_REQUEST_FILES}, and when the API fails. With `checkout.history`, git measures the
 * change, whatever its size.
 */
const MAX_COMPARED_FILES = 300;
const MAX_PULL_REQUEST_FILES = 3000;

const NOT_LISTED: Changes = { unknown: 'GitHub did not list the changed files' };

/**
 * The files changed since the merge base: from the clone at `folder` if it has the history, or else from the API.
 * GitHub's refusal is a warning, or with `mustAnswer` an error.
 */
export async function changesOf(
  trigger: Trigger,
  { folder, token, mustAnswer }: { folder: string; token: string | undefined; mustAnswer?: boolean },
  io: Io,
): Promise<Changes> {
  const { base, sha, event } = trigger;
  if (!base) {
    return {
      unknown: event === 'push' ? 'the push is forced, or the first' : 'this run is not for a change',
    };
  }
  if (findProgram('git', io.env)) {
    const git = new Git(folder, io.env, io.signal);
    const source = (await branchTipIn(git, trigger)) ?? base;
    const files = await changedSinceMergeBase(git, source, sha);
    if (files) return { files, source };
  }
  try {
    return await askGitHub(new GitHub(token, io), await findRepository(undefined, io), trigger);
  } catch (error) {
    if (mustAnswer || !(error instanceof UserError)) throw error;
    io.log.warn(`Cannot list the changed files, so every file counts as changed. ${error.message}`);
    return NOT_LISTED;
  }
}

/**
 * A pull request's `base.sha` can lag behind its branch, and what the author merged from there would then count as
 * theirs. So the branch's tip is the base, unless it holds the head already, as it does for a rerun after the merge.
 * A test merge needs none of this, since its first parent is the exact base.
 */
async function branchTipIn(
  git: Git,
  { pull, branch, base = '', sha, head }: Trigger,
): Promise<string | undefined> {
  if (!pull || !branch || head) return undefined;
  const tip = `refs/remotes/origin/${branch}`;
  const holds = async (commit: string): Promise<boolean> =>
    (await git.attempt(['merge-base', '--is-ancestor', commit, tip])).exitCode === 0;
  return (await holds(base)) && !(await holds(sha)) ? tip : undefined;
}

async function askGitHub(github: GitHub, repository: Repository, trigger: Trigger): Promise<Changes> {
  const { base = '', sha, head, pull, branch } = trigger;
  const { compareCommitsWithBasehead: compare } = github.rest.repos;
  const from = (start: string): Parameters<typeof compare>[0] => ({
    ...repository,
    basehead: `${start}...${sha}`,
    per_page: 1,
  });
  // The base is chosen as in `branchTipIn`.
  const fromTip = pull && branch && !head ? await unlessMissing(compare(from(branch))) : undefined;
  const { files } = fromTip?.ahead_by ? fromTip : (await compare(from(base))).data;
  // A reply with no list does not mean that nothing changed.
  if (files && files.length < MAX_COMPARED_FILES) return namesOf(files);

  const unlisted = files ? { unknown: 'more files changed than GitHub lists' } : NOT_LISTED;
  if (!pull) return unlisted;
  const request = { ...repository, pull_number: pull.number };
  const listed = await github.paginate(github.rest.pulls.listFiles, { ...request, per_page: PAGE_SIZE });
  // That list is of the pull request as it is now, which is later than a rerun's commit.
  const isCurrent = (await github.rest.pulls.get(request)).data.head.sha === (head ?? sha);
  if (!isCurrent || listed.length >= MAX_PULL_REQUEST_FILES) return unlisted;
  if (!head) return namesOf(listed);
  // Its patches number the lines as the head does, so they do not fit the merge.
  const compared = new Set(files?.map(({ filename }) => filename));
  const rest = listed.filter(({ filename }) => !compared.has(filename));
  return namesOf([...(files ?? []), ...rest.map((file) => ({ ...file, patch: undefined }))]);
}

function namesOf(files: readonly FileDiff[]): Changes {
  return {
    source: files,
    files: files.flatMap(({ filename, previous_filename: old }) => (old ? [old, filename] : [filename])),
  };
}
