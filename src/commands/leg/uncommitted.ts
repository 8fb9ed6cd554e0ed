// The files that make a leg's source something other than its commit.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { repositoryAround } from '../../git/root.js';
import { absolutePath } from '../../os/paths.js';
import { Revision } from '../../leg/model/revision.js';
import { isFolder, isInside } from '../../os/files.js';
import { MERGED_COVERAGE_FILE } from '../../result/coverage.js';
import { readResult, RESULT_FILE } from '../../result/result.js';
import { readText } from '../../text/read-text.js';
import type { Context } from '../framework/command.js';
import { parsePlan, PLAN_FILE_BYTES } from '../../matrix/plan-format.js';
import { isInWorkflow } from './invocation.js';
import type { LegOptions } from './options.js';

/** A few names are enough to show what is meant. */
const MOST_FILES = 10;

/**
 * Call before the build, which may write files of its own. What a workflow's steps put beside the checkout is a part
 * of that workflow, so untracked files count only in a terminal.
 * @limit Matrix: The verdict knows a terminal's flags, edits and untracked files. It does not know its variables, such
 * as `CC`, nor the files that git ignores.
 */
export async function uncommittedFiles(options: LegOptions, context: Context): Promise<string[]> {
  const project = path.resolve(context.cwd, options.path);
  if (!isFolder(project)) return [];
  const root = repositoryAround(absolutePath(project, context), undefined);
  const revision = new Revision(root, context.env);
  try {
    const files = await revision.editedFiles();
    const untracked = isInWorkflow(context) ? [] : await revision.untrackedFiles();
    const isOurs = ownFileCheck(root, options, context);
    for (const name of untracked) {
      if (files.length >= MOST_FILES) break;
      if (!(await isOurs(path.join(root, name)))) files.push(name);
    }
    return files.slice(0, MOST_FILES);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // A result that names no commit makes no claim. One that does must not pass for clean because git failed.
    return (await succeeds(revision.commit())) ? ['possibly any, as `git status` fails'] : [];
  }
}

/** Recognises what runtime-ci itself wrote: caches, legs' outputs, staged packages and saved plans. */
function ownFileCheck(
  root: string,
  options: LegOptions,
  context: Context,
): (file: string) => Promise<boolean> {
  const cacheDir = options['cache-dir'] && absolutePath(options['cache-dir'], context);
  const known = new Map<string, boolean>();
  const isInOutput = async (folder: string): Promise<boolean> => {
    if (folder === root) return false;
    const answer =
      known.get(folder) ??
      ((await succeeds(readResult(path.join(folder, RESULT_FILE)))) ||
        (await isInOutput(path.dirname(folder))));
    known.set(folder, answer);
    return answer;
  };
  return async (file) => {
    if (cacheDir && isInside(file, cacheDir)) return true;
    if (path.basename(file) === MERGED_COVERAGE_FILE) return true;
    if (file.endsWith('.sha256') || existsSync(`${file}.sha256`)) return true;
    return (
      (await isInOutput(path.dirname(file))) || succeeds(readText(file, PLAN_FILE_BYTES).then(parsePlan))
    );
  };
}

async function succeeds(reading: Promise<unknown>): Promise<boolean> {
  try {
    await reading;
    return true;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}
