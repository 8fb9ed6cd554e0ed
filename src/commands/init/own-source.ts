import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { fullName, originOf } from '../../github/repository.js';
import { PLACEHOLDER, type Source } from '../../scaffold/workflows/source.js';
import type { Context } from '../framework/command.js';

/** The GitHub repository that this program's own clone came from, if it runs from one. */
export async function ownSource({ env, signal }: Context): Promise<Source | undefined> {
  const home = path.resolve(realpathSync(process.argv[1] ?? '.'), '../..');
  // Installed as a package, it may lie inside the user's repository, whose origin is not ours.
  if (!existsSync(path.join(home, '.git'))) return undefined;
  const repository = await originOf({ cwd: home, env, signal });
  return repository && { repository: fullName(repository), ref: PLACEHOLDER.ref };
}
