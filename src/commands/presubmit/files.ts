// Which files a presubmit checks.
import { lstatSync } from 'node:fs';
import path from 'node:path';
import { pathMatcher } from '../../config/patterns.js';
import type { Check } from '../../config/presubmit.js';
import { UserError } from '../../errors/errors.js';
import { changedInWorkingTree, diffOfWorkingTree, trackedFiles } from '../../git/changed-files.js';
import type { FileDiff } from '../../git/diff.js';
import type { Git } from '../../git/git.js';
import { changesOf } from '../../github/changes.js';
import { CommitReader } from '../../github/commit-reader.js';
import { asCheckedOut } from '../../github/merge.js';
import { triggerOf } from '../../github/trigger.js';
import { quoted } from '../../text/clip.js';
import { misspelt } from '../../text/suggest.js';
import type { Context } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import type { PresubmitOptions } from './options.js';

export interface FileSelection {
  /** Paths from the repository's root. */
  readonly files: readonly string[];
  /** Those and every tracked file. */
  readonly known: readonly string[];
  /** The selected files' patches. A file with none is checked whole. */
  readonly diffs: readonly FileDiff[];
  /** A sentence that says which files these are. */
  readonly scope: string;
  /** The flags that select the same files in a clone. */
  readonly flags: readonly string[];
}

type SelectedFiles = Omit<FileSelection, 'known'>;

/** Where a clone's default branch may be found. */
const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/**
 * `git` runs in the repository's root.
 * @limit Presubmit: Deleted files, links and submodules are left out, and a check with no file is skipped. When the
 * change cannot be measured, every tracked file is checked.
 */
export async function selectFiles(
  options: PresubmitOptions,
  git: Git,
  context: Context,
): Promise<FileSelection> {
  const selection = await select(options, git, context);
  return {
    ...selection,
    known: [...selection.files, ...(await trackedFiles(git))],
    ...(options['whole-files'] && { diffs: [], flags: [...selection.flags, '--whole-files'] }),
    files: [...new Set(selection.files)].filter((file) => isPlainFile(git.folder, file)),
  };
}

async function select(options: PresubmitOptions, git: Git, context: Context): Promise<SelectedFiles> {
  const everything = async (scope: string): Promise<SelectedFiles> => ({
    files: await trackedFiles(git),
    diffs: [],
    scope,
    flags: ['--all'],
  });
  if (options.all) return everything('Every tracked file is checked.');

  const event = options.base ? undefined : await readEvent(context.env);
  if (!event) {
    const base = options.base ?? (await usualBase(git));
    const scope = `The files that changed since the merge base with ${base} are checked.`;
    const files = await changedInWorkingTree(git, base);
    return { files, diffs: await diffOfWorkingTree(git, base), scope, flags: ['--base', base] };
  }
  const announced = triggerOf(event, context.env);
  if (!announced) return everything(`Every tracked file is checked: a ${event.name} event names no change.`);
  const trigger = await asCheckedOut(announced, new CommitReader(git.folder, options.token, context));
  const changes = await changesOf(trigger, { folder: git.folder, token: options.token }, context);
  if ('unknown' in changes) return everything(`Every tracked file is checked: ${changes.unknown}.`);
  return {
    files: changes.files,
    diffs:
      typeof changes.source === 'string'
        ? await diffOfWorkingTree(git, changes.source)
        : (changes.source ?? []),
    scope: 'The changed files are checked.',
    flags: ['--base', trigger.base ?? ''],
  };
}

async function usualBase(git: Git): Promise<string> {
  for (const name of USUAL_BASES) {
    if ((await git.attempt(['rev-parse', '--quiet', '--verify', name])).exitCode === 0) return name;
  }
  throw new UserError('Cannot tell which branch this work is for. Pass --base with its name, or --all.');
}

/** Leaves out deleted files, submodules, and links, which may point out of the checkout. */
function isPlainFile(root: string, file: string): boolean {
  try {
    return lstatSync(path.join(root, file)).isFile();
  } catch {
    return false;
  }
}

/** These belong to a regular expression, or to several globs with no comma between them. */
const NO_GLOB = /[\s^$]|\\[.dw]|(?:^|\/)\.[*+](?!\w)|^[^(]*\|/;

/**
 * Says what is wrong with a check whose `files` would skip in every run what they were meant to match. `known` holds the
 * repository's files, whether or not the change touches them.
 */
export function idlePatternFault({ files = [] }: Check, known: readonly string[]): string | undefined {
  const isIdle = (patterns: readonly string[]): boolean => !known.some(pathMatcher(patterns));
  const mistyped = (pattern: string): boolean =>
    isIdle([pattern.replace(/^!/, '')]) && (NO_GLOB.test(pattern) || namesWhatIsAbsent(pattern, known));
  const idle = files.length > 0 && isIdle(files) ? files : files.filter(mistyped);
  if (idle.length === 0) return undefined;
  return (
    `No tracked file matches ${idle.map((pattern) => quoted(pattern)).join(', ')} in its \`files\`. Write a list of ` +
    "globs from the repository's root, such as ['*.c', 'include/'], with no regular expression."
  );
}

/** A list may name a kind of file that the project has none of yet, and an exception may match nothing. */
function namesWhatIsAbsent(pattern: string, known: readonly string[]): boolean {
  if (pattern.startsWith('!')) return false;
  const folder = /^[^*?[{(]*\//.exec(pattern)?.[0];
  if (folder) return !known.some(pathMatcher([folder]));
  const names = new Set(known.flatMap((file) => file.split('/')));
  return /^[\w-]+$/.test(pattern) && misspelt(pattern, [...names]) !== undefined;
}
