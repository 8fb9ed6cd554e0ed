// Jobs on one host find each other here, whatever their workspace, home or temporary folder.
import { chmodSync, lstatSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UserError } from '../errors/errors.js';
import type { Environment } from './environment.js';
import { IS_WINDOWS } from './system.js';

function stateFolder(env: Environment, name: string): string {
  return path.join(env.RUNTIME_CI_STATE_DIR || (IS_WINDOWS ? tmpdir() : '/tmp'), `runtime-ci-${name}`);
}

/** Shared by all users, as the cards are. */
export function gpuLockFolder(env: Environment): string {
  const folder = stateFolder(env, 'gpus');
  if (mkdirSync(folder, { recursive: true })) chmodSync(folder, 0o1777);
  return folder;
}

/** Private, since its records say which processes to end and which folders to remove. */
export function jobRecordFolder(env: Environment): string {
  const folder = stateFolder(env, `jobs-${currentUser()}`);
  if (makePrivateFolder(folder)) return folder;
  throw new UserError(
    `${folder} is not this user's own private folder. Remove it, or set RUNTIME_CI_STATE_DIR.`,
  );
}

/** Private, since the programs in it will be run. Undefined if this user can have no such folder. */
export function programCacheFolder(env: Environment): string | undefined {
  const folder = env.RUNTIME_CI_PROGRAMS_DIR || stateFolder(env, `programs-${currentUser()}`);
  try {
    return makePrivateFolder(folder) ? folder : undefined;
  } catch {
    return undefined;
  }
}

function currentUser(): number {
  return process.getuid?.() ?? 0;
}

/** Returns false if the folder was there already, and someone else may write to it. */
function makePrivateFolder(folder: string): boolean {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  // Windows gives each user a temporary folder of their own, and Node sees neither owners nor rights there.
  if (IS_WINDOWS) return stats.isDirectory();
  return stats.uid === currentUser() && stats.isDirectory() && (stats.mode & 0o022) === 0;
}
