import { existsSync, realpathSync } from 'node:fs';
import { userInfo } from 'node:os';
import path from 'node:path';
import { UserError } from '../errors/errors.js';
import type { Environment } from './environment.js';
import { IS_WINDOWS } from './system.js';

/**
 * Resolves a path that a user gave, and the links in it. No shell stands between a workflow and its inputs, so `~` is
 * expanded here.
 */
export function absolutePath(
  given: string,
  { cwd, env }: { readonly cwd: string; readonly env: Environment },
): string {
  const expanded = given.replace(IS_WINDOWS ? /^~(?=[\\/]|$)/ : /^~(?=\/|$)/, () => homeFolder(env));
  return resolveLinks(path.resolve(cwd, expanded));
}

/** Resolves the links in as much of the path as exists, so that paths can be compared. */
export function resolveLinks(place: string): string {
  if (existsSync(place)) return realpathSync(place);
  const parent = path.dirname(place);
  // On Windows even the root may be missing, as that of a drive which the machine lacks.
  return parent === place ? place : path.join(resolveLinks(parent), path.basename(place));
}

/** The path from `folder` to `place` with forward slashes, as git, GitHub and a result have it on every system. */
export function relativeName(folder: string, place: string): string {
  return path.relative(folder, place).replaceAll(path.sep, '/');
}

function homeFolder(env: Environment): string {
  try {
    return env.HOME || userInfo().homedir;
  } catch {
    throw new UserError('HOME is not set, and this user has no home folder. Set HOME, or give cache-dir.');
  }
}
