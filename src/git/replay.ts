import { UserError } from '../errors/errors.js';
import { type Commit, subjectOf, type Tip, writeCommit } from './commits.js';
import { type Git, GitError } from './git.js';
import { shortId } from './short-id.js';

export class ConflictError extends UserError {
  constructor(
    readonly commit: Commit,
    readonly files: readonly string[],
    message: string = `${shortId(commit.id)} "${subjectOf(commit.message)}" conflicts in ${files.join(', ')}.`,
  ) {
    super(message);
  }
}

/** A handler that rewords a conflict, and passes any other error on. */
export function explainConflict(say: (files: string, commit: Commit) => string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ConflictError)) throw error;
    throw new ConflictError(error.commit, error.files, say(error.files.join(', '), error.commit));
  };
}

/** Makes the commit that stands for `original`, with this tree and parent. */
export type Rewrite = (original: Commit, tree: string, parent: Tip) => Promise<Commit>;

export interface MergedTree {
  readonly tree: string;
  readonly conflicts: readonly string[] | undefined;
}

/**
 * Applies each commit's own change on top of `onto`, with no work tree, and drops those that change nothing.
 * A merge's own change is whatever its author did beyond merging.
 * @limit Pull requests: Moving a commit takes git 2.38, and everything else git 2.31.
 */
export async function replay(
  git: Git,
  commits: readonly Commit[],
  onto: Tip,
  rewrite: Rewrite,
): Promise<Commit[]> {
  const made: Commit[] = [];
  for (const commit of commits) {
    const parent = made.at(-1) ?? onto;
    const { tree, conflicts } = await mergeOnto(git, commit, parent);
    if (conflicts) throw new ConflictError(commit, conflicts);
    if (tree !== parent.tree) made.push(await rewrite(commit, tree, parent));
  }
  return made;
}

/** Whether `onto` has the commit's own change already. */
export async function isApplied(git: Git, commit: Commit, onto: Tip): Promise<boolean> {
  const { tree, conflicts } = await mergeOnto(git, commit, onto);
  return !conflicts && tree === onto.tree;
}

/** The files of `onto` with the commit's own change, and with markers where that conflicts. */
export async function mergeOnto(git: Git, commit: Commit, onto: Tip): Promise<MergedTree> {
  return mergeTrees(git, await treeBefore(git, commit), onto.tree, commit.tree);
}

/** A commit to replay, whose own change is that of this series together. */
export function squashed(series: readonly Commit[]): Commit | undefined {
  const last = series.at(-1);
  return last && { ...last, parents: series[0]?.parents ?? [] };
}

/** A commit to replay, whose own change is the opposite of this one's. */
export async function inverseOf(git: Git, commit: Commit): Promise<Commit> {
  return { ...commit, tree: await treeBefore(git, commit), parents: [commit.id] };
}

/** The tree from which the commit's own change starts. */
export async function treeBefore(git: Git, { id, parents }: Commit): Promise<string> {
  const [first, second, third] = parents;
  if (!first) return git.run(['mktree']);
  if (!second) return `${first}^{tree}`;
  if (third) throw new UserError(`Cannot move ${shortId(id)}: it merges more than two branches.`);
  return (await mergeCommits(git, first, second)).tree;
}

/** Git 2.38 cannot be told a merge base, so three throwaway commits give it only one to find. */
async function mergeTrees(git: Git, base: string, ours: string, theirs: string): Promise<MergedTree> {
  const identity = { name: 'runtime-ci', email: 'runtime-ci@invalid' };
  const wrap = async (tree: string, parents: string[]): Promise<string> =>
    (await writeCommit(git, { tree, parents, author: identity, committer: identity, message: 'merge' })).id;
  const root = await wrap(base, []);
  return mergeCommits(git, await wrap(ours, [root]), await wrap(theirs, [root]));
}

async function mergeCommits(git: Git, ours: string, theirs: string): Promise<MergedTree> {
  const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
  const result = await git.attempt(args);
  if (result.exitCode === 129) {
    throw new UserError('Moving a commit onto another branch takes git 2.38 or later. Install a newer git.');
  }
  const [tree, ...files] = result.stdout.split('\0').filter(Boolean);
  if (!tree || ![0, 1].includes(result.exitCode)) throw new GitError(args, result);
  return { tree, conflicts: result.exitCode === 1 ? files : undefined };
}
