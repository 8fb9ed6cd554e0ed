import { existsSync, realpathSync } from 'node:fs';
import { userInfo } from 'node:os';
import path from 'node:path';
import { UserError } from '../errors/errors.js';
import type { Environment } from './environment.js';

/**
 * Resolves a path that a user gave, and the links in it. No shell stands between a workflow and its inputs, so `~` is
 * expanded here.
 */
export function absolutePath(
  given: string,
  { cwd, env }: { readonly cwd: string; readonly env: Environment },
): string {
  const expanded = given.replace(/^~(?=\/|$)/, () => homeFolder(env));
  return resolveLinks(path.resolve(cwd, expanded));
}

/** Resolves the links in as much of the path as exists, so that paths can be compared. */
export function resolveLinks(place: string): string {
  return existsSync(place)
    ? realpathSync(place)
    : path.join(resolveLinks(path.dirname(place)), path.basename(place));
}

function homeFolder(env: Environment): string {
  try {
    return env.HOME || userInfo().homedir;
  } catch {
    throw new UserError('HOME is not set, and this user has no home folder. Set HOME, or give cache-dir.');
  }
}
