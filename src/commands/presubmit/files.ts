import { lstatSync } from 'node:fs';
import path from 'node:path';
import type { Context } from '../framework/command.js';
import { pathMatcher } from '../../config/patterns.js';
import type { Check } from '../../config/presubmit.js';
import { UserError } from '../../errors/errors.js';
import { changedInWorkingTree, diffOfWorkingTree, trackedFiles } from '../../git/changed-files.js';
import type { FileDiff } from '../../git/diff.js';
import type { Git } from '../../git/git.js';
import { changesOf } from '../../github/changes.js';
import { readEvent } from '../framework/event.js';
import { triggerOf } from '../../github/trigger.js';
import type { Log } from '../../io/io.js';
import { quoted } from '../../text/clip.js';
import type { Options } from './options.js';

export interface FileSelection {
  /** Paths from the repository's root. */
  readonly files: readonly string[];
  /** Their patches. A file with none is checked whole. */
  readonly diffs: readonly FileDiff[];
  /** A sentence that says which files these are. */
  readonly scope: string;
  /** The flags that select the same files in a clone. */
  readonly flags: readonly string[];
}

/** Where a clone's default branch may be found. */
const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/**
 * `git` runs in the repository's root.
 * @limit Presubmit: Deleted files, links and submodules are left out, and a check with no file is skipped. When the
 * change cannot be measured, every tracked file is checked.
 */
export async function selectFiles(options: Options, git: Git, context: Context): Promise<FileSelection> {
  const selection = await select(options, git, context);
  return {
    ...selection,
    ...(options['whole-files'] && { diffs: [], flags: [...selection.flags, '--whole-files'] }),
    files: [...new Set(selection.files)].filter((file) => isPlainFile(git.folder, file)),
  };
}

/** A mistyped pattern would skip its files in every run. `selected` may hold files that are not yet tracked. */
export async function warnOfIdlePatterns(
  checks: readonly Check[],
  selected: readonly string[],
  git: Git,
  log: Log,
): Promise<void> {
  const known = [...selected, ...(await trackedFiles(git))];
  const isIdle = (patterns: readonly string[]): boolean => !known.some(pathMatcher(patterns));
  for (const { name, files = [] } of checks) {
    // A list may name a suffix that the project has no file of yet, so one pattern alone must also look mistyped.
    const idle =
      files.length > 0 && isIdle(files)
        ? files
        : files.filter((each) => /[\s^$|]/.test(each) && isIdle([each.replace(/^!/, '')]));
    if (idle.length === 0) continue;
    log.warn(
      `No tracked file matches ${idle.map((each) => quoted(each)).join(', ')} in the \`files\` of the check ${quoted(name)}. ` +
        "Write a list of globs, such as ['*.c', '*.h'], with no regular expression.",
    );
  }
}

async function select(options: Options, git: Git, context: Context): Promise<FileSelection> {
  const everything = async (scope: string): Promise<FileSelection> => ({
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
  const trigger = triggerOf(event, context.env);
  if (!trigger) return everything(`Every tracked file is checked: a ${event.name} event names no change.`);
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
