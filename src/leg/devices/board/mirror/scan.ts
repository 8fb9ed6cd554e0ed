// Lists the runner's side of a mirror.
import { lstatSync, readdirSync, realpathSync, type Stats } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, UserError } from '../../../../errors/errors.js';
import { statOf } from '../../../../os/files.js';
import { type Layout, nameInMirror, omits } from './layout.js';

export interface Entry {
  readonly kind: 'file' | 'folder' | 'link';
  /** Changes with every write to a file. */
  readonly stamp: string;
  readonly mode: number;
  readonly modifiedMs: number;
  readonly changedMs: number;
}

/** The longest tick of the kernel's clock for files, and a little more. */
const TICK_MS = 12;
/** Tests change the tree while it is read, and what we may not read they may not either. */
const OUT_OF_REACH = ['ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP'];

export function unlessOutOfReach<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (OUT_OF_REACH.includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

/** Undefined for what is absent, and for pipes, sockets and devices, which cannot be copied. */
export function entryAt(file: string): Entry | undefined {
  const stats = unlessOutOfReach(() => lstatSync(file));
  const kind = stats && kindOf(stats);
  if (!kind) return undefined;
  const stamp = kind === 'folder' ? kind : `${stats.ino} ${stats.size} ${stats.ctimeMs} ${stats.mtimeMs}`;
  return { kind, stamp, mode: stats.mode & 0o777, modifiedMs: stats.mtimeMs, changedMs: stats.ctimeMs };
}

function kindOf(stats: Stats): Entry['kind'] | undefined {
  if (stats.isFile()) return 'file';
  if (stats.isDirectory()) return 'folder';
  return stats.isSymbolicLink() ? 'link' : undefined;
}

/** Every entry that the board should have, each folder before what it holds. */
export function scan(layout: Layout, leavesOut: (file: string) => boolean): Map<string, Entry> {
  const found = new Map<string, Entry>();
  const listed = new Set<string>();
  const trees = [...layout.trees];
  const addWithParents = (file: string): void => {
    if (found.has(file) || nameInMirror(layout, file) === undefined) return;
    addWithParents(path.dirname(file));
    const entry = entryAt(file);
    if (entry) found.set(file, entry);
  };
  const list = (folder: string): void => {
    if (found.get(folder)?.kind !== 'folder' || listed.has(folder)) return;
    listed.add(folder);
    for (const name of unlessOutOfReach(() => readdirSync(folder)) ?? []) {
      const file = `${folder}/${name}`;
      if (omits(layout, file) || leavesOut(file)) continue;
      const entry = entryAt(file);
      if (!entry && name.includes('\uFFFD')) throw notText(file);
      if (!entry) continue;
      found.set(file, entry);
      // Bazel's runfiles are links, which lead to the few files of its external repositories that tests need.
      if (entry.kind === 'link' && file.includes('.runfiles/') && statOf(file))
        trees.push(realpathSync(file));
      list(file);
    }
  };
  for (const tree of trees) {
    addWithParents(tree);
    list(tree);
  }
  return found;
}

export function notText(file: string): UserError {
  return new UserError(`${file} cannot be copied to or from the board, as its name is not UTF-8.`);
}

/** File times move in ticks, and a second write in the tick of the first would leave a stamp as it is. */
export async function letClockPass(entries: Iterable<Entry>): Promise<void> {
  let newest = 0;
  for (const { kind, changedMs } of entries) if (kind !== 'folder') newest = Math.max(newest, changedMs);
  const left = Math.min(newest + TICK_MS - Date.now(), TICK_MS);
  if (left > 0) await sleep(left);
}
