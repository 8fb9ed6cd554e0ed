import { UserError } from '../errors/errors.js';
import { quoted } from '../text/clip.js';
import { DIFF, type FileDiff, parseDiff } from './diff.js';
import type { Git } from './git.js';

/**
 * The paths that `head` changed since its merge base with `base`, with both names of a renamed file. Undefined
 * when the clone cannot tell: in a shallow one, a merge base that is found may not be the nearest.
 */
export async function changedSinceMergeBase(
  git: Git,
  base: string,
  head: string,
): Promise<string[] | undefined> {
  const shallow = await git.attempt(['rev-parse', '--is-shallow-repository']);
  if (shallow.stdout.trim() !== 'false') return undefined;
  const diff = await git.attempt([...NAMES, `${base}...${head}`, '--']);
  return diff.exitCode === 0 ? namesIn(diff.stdout) : undefined;
}

/** The paths changed since the merge base, uncommitted and new files included. `git` runs in the repository's root. */
export async function changedInWorkingTree(git: Git, base: string): Promise<string[]> {
  const found = await git.attempt(['merge-base', '--end-of-options', base, 'HEAD']);
  if (found.exitCode !== 0) {
    throw new UserError(
      `This clone has no merge base of HEAD and ${quoted(base)}. Check the name, or fetch that branch and its history.`,
    );
  }
  const tracked = await git.run([...NAMES, found.stdout.trim(), '--']);
  return namesIn(tracked + (await git.run(['ls-files', '-z', '--others', '--exclude-standard'])));
}

/** How the working tree differs from the merge base of `base` and HEAD. Empty when git cannot say. */
export async function diffOfWorkingTree(git: Git, base: string): Promise<FileDiff[]> {
  const start = await git.attempt(['merge-base', '--end-of-options', base, 'HEAD']);
  if (start.exitCode !== 0) return [];
  const diff = await git.attempt([...DIFF, start.stdout.trim(), '--']);
  return diff.exitCode === 0 ? parseDiff(diff.stdout) : [];
}

export async function trackedFiles(git: Git): Promise<string[]> {
  return namesIn(await git.run(['ls-files', '-z']));
}

const NAMES = ['diff', '--name-only', '-z', '--no-renames', '--no-relative', '--ignore-submodules=dirty'];

function namesIn(output: string): string[] {
  return output.split('\0').filter(Boolean);
}
