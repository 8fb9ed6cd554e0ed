// The files that make a leg's source something other than its commit.
//
// Git alone says which those are, and no file is excused for its name or its contents. What a leg writes into the
// repository stays out of the list because it goes into folders that hold their own .gitignore.
import { existsSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { repositoryAround } from '../../git/root.js';
import { Revision } from '../../leg/index.js';
import { isFolder, isInside } from '../../os/files.js';
import { absolutePath } from '../../os/paths.js';
import type { Context } from '../framework/command.js';
import { isInWorkflow } from '../shared/leg-request.js';

/** A few names are enough to show what is meant. The verdict excuses two at most, so a list that was cut stays red. */
const MAX_FILES = 10;

/**
 * Call this before the build, which may write files of its own. What a workflow's steps put beside the checkout is a
 * part of that workflow, so untracked files count only in a terminal.
 * @limit Matrix: The verdict knows a terminal's flags, edits and untracked files. It does not know its variables, such
 * as `CC`, nor the files that git ignores.
 */
export async function listUncommittedFiles(
  project: string,
  context: Context,
  buildFile?: string,
): Promise<string[]> {
  if (!isFolder(path.resolve(context.cwd, project))) return [];
  const root = findRoot(project, context);
  const revision = new Revision(root, context.env);
  const own = buildFile && path.relative(root, absolutePath(buildFile, context));
  try {
    const edited = await revision.editedFiles();
    const untracked = isInWorkflow(context) ? [] : await revision.untrackedFiles();
    return [...edited, ...untracked.filter((name) => name !== own)].slice(0, MAX_FILES);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // A result that names no commit makes no claim. One that does must not pass for clean because git failed.
    return (await hasCommit(revision)) ? ['possibly any, as `git status` fails'] : [];
  }
}

/**
 * Has git ignore the folders that a terminal's leg is about to write into, so that the next leg does not count what
 * they hold. Only a new or empty folder becomes ours: any other may hold the user's sources.
 */
export async function ignoreOwnFolders(
  folders: readonly string[],
  project: string,
  context: Context,
): Promise<void> {
  if (isInWorkflow(context)) return;
  const root = findRoot(project, context);
  if (!existsSync(path.join(root, '.git'))) return;
  // Outer folders go first, since one is no longer empty once a folder has been made inside it.
  for (const folder of folders.filter((each) => isInside(each, root)).sort()) {
    try {
      await mkdir(folder, { recursive: true });
      if ((await readdir(folder)).length === 0) await writeFile(path.join(folder, '.gitignore'), '*\n');
    } catch {
      // The leg cannot write there either, and it says so with the name of the option.
    }
  }
}

function findRoot(project: string, context: Context): string {
  return repositoryAround(absolutePath(path.resolve(context.cwd, project), context));
}

async function hasCommit(revision: Revision): Promise<boolean> {
  try {
    await revision.commit();
    return true;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}
