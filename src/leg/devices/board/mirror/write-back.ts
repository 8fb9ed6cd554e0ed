// Makes on the runner the changes that tests made on the board. It writes through no link, removes no folder that
// holds anything, and leaves alone every file that the user had before the leg.
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  rmdirSync,
  symlinkSync,
  unlinkSync,
  utimesSync,
} from 'node:fs';
import path from 'node:path';
import { codeOf, UserError } from '../../../../errors/errors.js';
import { sha256OfFile } from '../../../../os/checksum.js';
import { isInside } from '../../../../os/files.js';
import type { Layout } from './layout.js';
import { type Entry, entryAt, unlessOutOfReach } from './scan.js';
import type { Change } from './transfer.js';

/** A change, with a file's new content. */
export interface Incoming extends Change {
  readonly file: string;
  readonly content?: { readonly copy: string; readonly hash: string };
}

export function isUsers(
  { buildFolders, startedMs }: Layout,
  file: string,
  entry: Entry | undefined,
): boolean {
  if (!entry || entry.kind === 'folder') return false;
  return entry.changedMs < startedMs && !buildFolders.some((folder) => isInside(file, folder));
}

export function refusal(file: string, action: 'changed' | 'removed'): UserError {
  return new UserError(
    `${file} was ${action} on the board. The runner had that file before the leg, so it is left as it is. Have the test work on a copy in the build folder, or remove the file if an earlier run left it.`,
  );
}

/**
 * `agreed` is the stamp that the runner's entry had when both sides last agreed. Returns whether they agree now.
 * If not, the runner's side has moved on, and the next push settles it.
 * @limit Boards: The leg stops if a test on the board changes a file that the runner had before the leg, outside the
 * build folder. It also stops for a file that both sides write at once, or whose name is not UTF-8.
 */
export async function writeBack(
  layout: Layout,
  change: Incoming,
  agreed: string | undefined,
): Promise<boolean> {
  const { file, kind } = change;
  const parent = path.dirname(file);
  if (unlessOutOfReach(() => realpathSync.native(parent)) !== parent) return false;
  const present = entryAt(file);
  if (kind === 'gone') return !present || (present.stamp === agreed && remove(file, present));
  if (!present && agreed !== undefined) return false;

  const isSame = present?.kind === kind && (await hasContentOf(change));
  if (isUsers(layout, file, present)) {
    if (isSame) return true;
    throw refusal(file, 'changed');
  }
  if (!isSame) {
    if (present && (present.stamp !== agreed || (!isRewritable(change, present) && !remove(file, present)))) {
      throw new UserError(
        `${file} was written on the runner and on the board at the same time, and only one can be kept. Give each writer a file of its own.`,
      );
    }
    if (change.content) copyFileSync(change.content.copy, file);
    else if (kind === 'link') symlinkSync(change.target, file);
    else mkdirSync(file);
  }
  if (kind === 'file') {
    chmodSync(file, change.mode);
    utimesSync(file, new Date(), new Date(change.modifiedMs));
  }
  return true;
}

async function hasContentOf({ file, kind, target, content }: Incoming): Promise<boolean> {
  if (kind === 'link') return readlinkSync(file) === target;
  return !content || content.hash === (await sha256OfFile(file).catch(() => undefined));
}

/** In place, a script that has the file open sees the change. A second name of the file must not. */
function isRewritable({ file, kind }: Incoming, present: Entry): boolean {
  const isPlain = kind === 'file' && present.kind === 'file' && (present.mode & 0o300) === 0o200;
  return isPlain && lstatSync(file).nlink === 1;
}

function remove(file: string, { kind }: Entry): boolean {
  try {
    (kind === 'folder' ? rmdirSync : unlinkSync)(file);
    return true;
  } catch (error) {
    if (codeOf(error) === 'ENOTEMPTY') return false;
    throw error;
  }
}
