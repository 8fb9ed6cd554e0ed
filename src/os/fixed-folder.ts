// A folder that has the same path on every machine, for every user. Programs have their build's paths compiled into
// them, so a build runs elsewhere only at the path that it was made at.
//
// Every job that needs the folder to exist holds a shared lock on it, and its one user also holds `owner.lock` inside.
import { chmodSync, existsSync, lstatSync, mkdirSync, realpathSync, type Stats } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf, UserError } from '../errors/errors.js';
import { digest } from '../text/digest.js';
import type { Environment } from './environment.js';
import { tryLock } from './file-lock.js';
import { lockFolder } from './linux/flock.js';
import { isFolder, pathsIn, removeFolder } from './files.js';

const FOLDER_NAME = /^runtime-ci-[\da-f]{16}(-\d+)?$/;
const OWNER_LOCK = 'owner.lock';
/** Unlike /tmp, it is on a disk in every distribution. */
const DEFAULT_ROOT = '/var/tmp';

/** A folder that cannot be removed while it is held. */
export interface HeldFolder {
  readonly path: string;
  /** Lets go, and removes the folder unless another job holds it. */
  remove(): Promise<void>;
  /** Lets go, and leaves what the folder holds to the next job that takes a fixed folder. */
  abandon(): void;
}

export function fixedFolderRoot(env: Environment): string {
  const root = env.RUNTIME_CI_BUILD_ROOT || DEFAULT_ROOT;
  if (path.isAbsolute(root) && isFolder(root)) return realpathSync(root);
  throw new UserError(`${root} is no folder. Set RUNTIME_CI_BUILD_ROOT to the full path of one.`);
}

export function fixedFolderFor(subject: unknown, slot: number, env: Environment): string {
  return path.join(fixedFolderRoot(env), `runtime-ci-${digest(subject)}${slot > 0 ? `-${slot}` : ''}`);
}

export function isFixedFolderName(folder: string): boolean {
  return path.normalize(folder) === folder && FOLDER_NAME.test(path.basename(folder));
}

/** Makes the folder if need be, and keeps it in being. It may be another job's, or another user's. */
export async function holdFolder(folder: string, signal: AbortSignal): Promise<HeldFolder> {
  for (;;) {
    const before = makeFolder(folder);
    const lock = lockFolder(folder, 'shared');
    if (lock && lstatSync(folder, { throwIfNoEntry: false })?.ino === before?.ino) {
      return {
        path: folder,
        abandon: () => {
          lock.release();
        },
        remove: () => {
          lock.release();
          return removeIfIdle(folder);
        },
      };
    }
    // Another job is removing it.
    lock?.release();
    await sleep(20, undefined, { signal });
  }
}

/** Takes the folder for this job alone, and empties it. Undefined if another job or another user has it. */
export async function claimFolder(folder: string, signal: AbortSignal): Promise<HeldFolder | undefined> {
  const held = await holdFolder(folder, signal);
  const lock = isOwn(folder) ? tryLock(path.join(folder, OWNER_LOCK), 'exclusive') : undefined;
  if (!lock) {
    held.abandon();
    return undefined;
  }
  const empty = async (): Promise<void> => {
    for (const entry of pathsIn(folder)) if (path.basename(entry) !== OWNER_LOCK) await removeFolder(entry);
  };
  const abandon = (): void => {
    lock.release();
    held.abandon();
  };
  await empty().catch((error: unknown) => {
    abandon();
    throw error;
  });
  return {
    path: folder,
    abandon,
    remove: async () => {
      try {
        await empty();
      } finally {
        lock.release();
        await held.remove();
      }
    },
  };
}

/** Whether the folder is another user's and no job holds it, so that no wait would ever free it. */
export function isLeftByOtherUser(folder: string): boolean {
  if (!existsSync(folder) || isOwn(folder)) return false;
  const lock = lockFolder(folder, 'exclusive');
  lock?.release();
  return lock !== undefined;
}

/** Removes what this user's dead jobs and red legs have left. */
export async function removeIdleFolders(env: Environment): Promise<void> {
  for (const folder of pathsIn(env.RUNTIME_CI_BUILD_ROOT || DEFAULT_ROOT).filter(isFixedFolderName))
    await removeIfIdle(folder);
}

async function removeIfIdle(folder: string): Promise<void> {
  const lock = isOwn(folder) ? lockFolder(folder, 'exclusive') : undefined;
  try {
    if (lock) await removeFolder(folder);
  } finally {
    lock?.release();
  }
}

/** Other users may read the folder, since they must lock it. All that it holds is private. */
function makeFolder(folder: string): Stats | undefined {
  try {
    mkdirSync(folder, { mode: 0o755 });
    chmodSync(folder, 0o755);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') {
      throw new UserError(
        `Cannot make ${folder}: ${messageOf(error)}. RUNTIME_CI_BUILD_ROOT names another place for it.`,
      );
    }
  }
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw new UserError(`${folder} is not a folder. Remove it.`);
  return stats;
}

function isOwn(folder: string): boolean {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  return stats?.isDirectory() === true && stats.uid === process.getuid?.() && (stats.mode & 0o022) === 0;
}

/** The variables of a process that sees the folder `own` at the path of `folder`, which another job is using. */
export function standInVariables(folder: string, own: string): Record<string, string> {
  return { RUNTIME_CI_STAND_IN: `${path.basename(folder)}:${path.basename(own)}` };
}

export function hasStandIn(env: Environment): boolean {
  return Boolean(env.RUNTIME_CI_STAND_IN);
}

/** The path by which other processes, such as a container engine's daemon, know a file of this one's. */
export function outsideThisProcess(file: string, env: Environment): string {
  const [seen, own] = env.RUNTIME_CI_STAND_IN?.split(':') ?? [];
  return seen && own ? file.replace(`/${seen}/`, `/${own}/`) : file;
}
