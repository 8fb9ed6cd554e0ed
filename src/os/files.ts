import {
  accessSync,
  chmodSync,
  constants,
  type Dirent,
  existsSync,
  lstatSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statfsSync,
  type Stats,
  statSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { IS_WINDOWS } from './system.js';

/** Removes a folder of ours, including the read-only folders that tools such as Bazel leave in it. */
export async function removeFolder(folder: string): Promise<void> {
  try {
    await rm(folder, { recursive: true, force: true });
  } catch {
    openFolders(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function openFolders(folder: string): void {
  try {
    if (!lstatSync(folder).isDirectory()) return;
    chmodSync(folder, 0o700);
  } catch {
    // It is gone, or it is another user's, which removing it will report.
  }
  for (const entry of entriesOf(folder)) if (entry.isDirectory()) openFolders(path.join(folder, entry.name));
}

export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    // Absent, unreadable, or a loop of links.
    return undefined;
  }
}

export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : 'absent';
}

/** Every file below `folder`, and the folders too, parents first. Links to folders are not followed. */
export function* walk(folder: string, skips: (folder: string) => boolean = () => false): Generator<string> {
  for (const entry of entriesOf(folder)) {
    const place = path.join(folder, entry.name);
    if (entry.isDirectory() && skips(place)) continue;
    yield place;
    if (entry.isDirectory()) yield* walk(place, skips);
  }
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // What we cannot read, the build cannot either.
    return [];
  }
}

/** The paths of what a folder holds. */
export function pathsIn(folder: string): string[] {
  return entriesOf(folder).map(({ name }) => path.join(folder, name));
}

export function isInside(place: string, folder: string): boolean {
  // On Windows, tools spell one path with either slash and in any case.
  if (IS_WINDOWS) return path.join(place, '/').toLowerCase().startsWith(path.join(folder, '/').toLowerCase());
  return place === folder || place.startsWith(path.join(folder, '/'));
}

export function freeBytes(place: string): number {
  const { bavail, bsize } = statfsSync(nearestExisting(place));
  return bavail * bsize;
}

export function deviceOf(place: string): number {
  return statSync(nearestExisting(place)).dev;
}

function nearestExisting(place: string): string {
  const parent = path.dirname(place);
  return existsSync(place) || parent === place ? place : nearestExisting(parent);
}

/** Whether a disk that can be written to has no room for a mebibyte, or for one more file. */
export function isFull(place: string): boolean {
  const { bavail, bsize, files, ffree } = statfsSync(nearestExisting(place));
  if (bavail * bsize >= 2 ** 20 && (files === 0 || ffree > 0)) return false;
  try {
    accessSync(place, constants.W_OK);
    return true;
  } catch {
    // A read-only image has no free space either.
    return false;
  }
}

export function isFolder(place: string): boolean {
  return existsSync(place) && statSync(place).isDirectory();
}

/** Moves a file or a folder. Two folders are merged, anything else at `to` is replaced, and no link is followed. */
export function moveOver(from: string, to: string): void {
  const present = lstatSync(to, { throwIfNoEntry: false });
  if (present?.isDirectory() && lstatSync(from).isDirectory()) {
    for (const { name } of entriesOf(from)) moveOver(path.join(from, name), path.join(to, name));
    rmdirSync(from);
    return;
  }
  if (present) rmSync(to, { recursive: true });
  renameSync(from, to);
}
