// The two ways to find a repository's root: by asking git, and by looking, for jobs on machines that may lack git.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { resolveLinks } from '../os/paths.js';
import { Git } from './git.js';

/** Returns a `Git` that runs in the root of the work tree that `inside` runs in. Outside one it throws a `GitError`. */
export async function gitAtRoot(inside: Git): Promise<Git> {
  return new Git(await inside.run(['rev-parse', '--show-toplevel']), inside.env, inside.signal);
}

/**
 * Finds the root of the repository that holds `start`, without running git. On a runner that has no git, the checkout
 * is an unpacked archive, so the folder `checkout` counts as a root too. With neither, the answer is `start`.
 */
export function repositoryAround(start: string, checkout?: string): string {
  const archives = checkout === undefined ? [] : [checkout, resolveLinks(checkout)];
  for (let folder = start; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (archives.includes(folder) || existsSync(path.join(folder, '.git'))) return folder;
  }
  return start;
}
