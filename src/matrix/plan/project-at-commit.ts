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

/** Where runtime-ci.yml is. Relative paths start from the working folder. */
export interface ProjectPlace {
  /** The project's root. */
  readonly path: string;
  readonly config: string | undefined;
}

interface WantedCommit {
  /** The commit whose file counts. */
  readonly sha: string;
  /** The commit that a checkout without git is taken to be of. */
  readonly head: string;
  /** The checkout's root. */
  readonly root: string;
}

export async function readProjectAtCommit(
  { sha, head, root }: WantedCommit,
  place: ProjectPlace,
  commits: CommitReader,
  cwd: string,
): Promise<LocatedProject> {
  const checkedOut = (await commits.checkedOut()) ?? head;
  const folder = path.resolve(cwd, place.path);
  const candidates = place.config
    ? [path.resolve(cwd, place.config)]
    : PROJECT_FILES.map((name) => path.join(folder, name));
  if (checkedOut === sha || !candidates.every((file) => isInside(file, root)))
    return requireProject(place, cwd);

  const readAt = (file: string, commit: string): Promise<string | undefined> =>
    commits.textOf(path.relative(root, file), commit);
  const local = place.config ? candidates.find(existsSync) : findProjectFile(folder);
  // A file that the job's own steps wrote or edited is in no commit, and stands as it is.
  if (local && !isSameText(await readProjectText(local), await readAt(local, checkedOut)))
    return requireProject(place, cwd);

  for (const file of candidates) {
    const text = await readAt(file, sha);
    if (text !== undefined) return { project: parseProject(text, path.relative(cwd, file)), folder, file };
  }
  if (!local) return requireProject(place, cwd);
  throw new UserError(
    `Commit ${shortId(sha)}, which the legs would build, has no ${path.relative(root, local)}.`,
  );
}

/** A checkout may convert line ends. */
function isSameText(checkedOut: string, committed: string | undefined): boolean {
  return checkedOut.replaceAll('\r\n', '\n') === committed?.replaceAll('\r\n', '\n');
}
