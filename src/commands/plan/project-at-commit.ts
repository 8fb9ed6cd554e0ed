// The plan must be of the runtime-ci.yml that the legs will read. A plan's job may have checked out a pull request's
// head, whereas the legs check out its merge.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { type LocatedProject, requireProject } from '../../config/locate.js';
import { findProjectFile, parseProject, PROJECT_FILES, readProjectText } from '../../config/project-file.js';
import { UserError } from '../../errors/errors.js';
import { shortId } from '../../git/short-id.js';
import type { CommitReader } from '../../github/commit-reader.js';
import { isInside } from '../../os/files.js';
import type { PlanOptions } from './options.js';

interface Wanted {
  /** The commit whose file counts. */
  readonly sha: string;
  /** The commit that a checkout without git is taken to be of. */
  readonly head: string;
  /** The checkout's root. */
  readonly root: string;
}

export async function projectAtCommit(
  { sha, head, root }: Wanted,
  options: PlanOptions,
  commits: CommitReader,
  cwd: string,
): Promise<LocatedProject> {
  const checkedOut = (await commits.checkedOut()) ?? head;
  const folder = path.resolve(cwd, options.path);
  const candidates = options.config
    ? [path.resolve(cwd, options.config)]
    : PROJECT_FILES.map((name) => path.join(folder, name));
  if (checkedOut === sha || !candidates.every((file) => isInside(file, root)))
    return requireProject(options, cwd);

  const textAt = (file: string, commit: string): Promise<string | undefined> =>
    commits.textOf(path.relative(root, file), commit);
  const local = options.config ? candidates.find(existsSync) : findProjectFile(folder);
  // A file that the job's own steps wrote or edited is in no commit, and stands as it is.
  if (local && !isSameText(await readProjectText(local), await textAt(local, checkedOut)))
    return requireProject(options, cwd);

  for (const file of candidates) {
    const text = await textAt(file, sha);
    if (text !== undefined) return { project: parseProject(text, path.relative(cwd, file)), folder, file };
  }
  if (!local) return requireProject(options, cwd);
  throw new UserError(
    `Commit ${shortId(sha)}, which the legs would build, has no ${path.relative(root, local)}.`,
  );
}

/** A checkout may convert line ends. */
function isSameText(checkedOut: string, committed: string | undefined): boolean {
  return checkedOut.replaceAll('\r\n', '\n') === committed?.replaceAll('\r\n', '\n');
}
