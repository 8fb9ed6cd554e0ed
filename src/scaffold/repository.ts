import { existsSync, lstatSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { glob } from 'tinyglobby';
import { UserError } from '../errors/errors.js';
import { trackedFiles } from '../git/changed-files.js';
import { Git } from '../git/git.js';
import { repositoryAround } from '../git/root.js';
import type { Io } from '../io/io.js';
import { isFolder } from '../os/files.js';
import { WORKFLOWS } from './workflows/settings.js';

export interface ProjectLocation {
  readonly folder: string;
  /** The repository's root. A folder that is in no repository yet is taken to be the root of one. */
  readonly root: string;
  readonly defaultBranch: string | undefined;
}

export async function locateProject(given: string, { cwd, env, signal }: Io): Promise<ProjectLocation> {
  const named = path.resolve(cwd, given);
  if (!isFolder(named)) throw new UserError(`There is no folder ${named}.`);
  const folder = realpathSync(named);
  const git = new Git(folder, env, signal);
  const remoteHead = (
    await git.attempt(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD'])
  ).stdout.trim();
  const root = repositoryAround(folder);
  checkFolders(root, [path.dirname(WORKFLOWS), WORKFLOWS]);
  return { folder, root, defaultBranch: remoteHead.replace('refs/remotes/origin/', '') || undefined };
}

/** The files that git tracks or, in a project that has none yet, those that are there. */
export async function listFiles(root: string, { env, signal }: Io): Promise<string[]> {
  const isRepository = existsSync(path.join(root, '.git'));
  const tracked = isRepository ? await trackedFiles(new Git(root, env, signal)) : [];
  return tracked.length > 0 ? tracked : glob('**', { cwd: root, followSymbolicLinks: false });
}

function checkFolders(root: string, names: readonly string[]): void {
  for (const place of names.map((name) => path.join(root, name))) {
    if (!lstatSync(place, { throwIfNoEntry: false })) return;
    if (isFolder(place)) continue;
    const kind = existsSync(place) ? 'a file' : 'a link to nothing';
    throw new UserError(
      `${place} is ${kind}, and GitHub needs a folder there for the workflows. Move it away.`,
    );
  }
}
