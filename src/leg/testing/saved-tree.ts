// One folder, saved so that it can be made what it was. What a run made or changed is set aside, and not deleted.
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  type Stats,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import path from 'node:path';
import { entriesOf, pathsIn, walk } from '../../os/files.js';
import { readElf } from '../model/elf.js';
import { LegError } from '../model/failure.js';

/**
 * Compiled files are most of a build, and tools replace them without writing into them, so a second name saves them.
 * @limit Legs: Between CPU models and retries, a leg resets the build folder and the new files of the repository, and
 * nothing else, such as `/tmp`. It is `error` if a test has written into an object, or into a program or library of
 * over {bytes}.
 */
const MAX_COPIED_BINARY_BYTES = 4 * 2 ** 20;

type SavedEntry =
  /** The user's file or folder, or a pipe or socket. */
  | { readonly kind: 'untouchable' }
  | { readonly kind: 'folder'; readonly mode: number }
  | { readonly kind: 'link'; readonly target: string }
  | SavedFile;

interface SavedFile {
  readonly kind: 'file';
  readonly backup: string;
  /** Whether the backup is a hard link, and so changes when the file is written in place. */
  readonly isLinked: boolean;
  /** As the file was when it was saved, or last restored. */
  stats: Stats;
}

interface TreeOptions {
  readonly root: string;
  /** Where backups go. */
  readonly backups: string;
  /** Where files are set aside, in a folder for each run. It is on the root's disk. */
  readonly aside: string;
  /** Files that were made before this time are the user's. */
  readonly madeAfterMs: number;
  /** Whether a file or a folder is left out altogether. */
  readonly ignores: (file: string) => boolean;
}

export class SavedTree {
  /** By path, with each folder before what it holds. */
  private readonly entries: Map<string, SavedEntry> = new Map();
  /** The user's files, by their inodes. */
  private readonly usersFiles: Map<number, string> = new Map();
  /** How many runs have had their files set aside. */
  private runs: number = 0;

  constructor(private readonly options: TreeOptions) {
    mkdirSync(options.backups);
    for (const file of walk(options.root, options.ignores)) {
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (stats && (stats.isDirectory() || !options.ignores(file)))
        this.entries.set(file, this.save(file, stats));
    }
  }

  /** The files in `spared` stay as they are. */
  restore(spared: ReadonlySet<string>): void {
    this.runs++;
    this.setChangesAside(this.options.root, spared);
    for (const [file, entry] of this.entries) {
      if (entry.kind === 'untouchable' || spared.has(file) || lstatSync(file, { throwIfNoEntry: false }))
        continue;
      mkdirSync(path.dirname(file), { recursive: true });
      if (entry.kind === 'folder') mkdirSync(file, { mode: entry.mode });
      else if (entry.kind === 'link') symlinkSync(entry.target, file);
      else this.restoreFile(file, entry);
    }
  }

  /**
   * Puts back each file that was set aside, the newest version first, unless its place is taken. A file of the build
   * is never replaced, as the last run tested it and a package may ship it. Returns whether any file is left aside.
   */
  returnFiles(): boolean {
    let isLeft = false;
    for (let run = this.runs; run > 0; run--)
      isLeft = this.bringBack(this.asideOf(run), this.options.root) || isLeft;
    return isLeft;
  }

  private asideOf(run: number): string {
    return path.join(this.options.aside, `run-${run}`);
  }

  /** On a disk that does not say when a file was made, any file may be the user's. */
  private isUsers({ birthtimeMs }: Stats): boolean {
    return birthtimeMs < this.options.madeAfterMs;
  }

  /** Whether a new name is that of a file of the user's which a test has moved. A second name of one is an output. */
  private isMovedByTest(stats: Stats): boolean {
    const original = this.usersFiles.get(stats.ino);
    const isSecondName =
      original !== undefined && lstatSync(original, { throwIfNoEntry: false })?.ino === stats.ino;
    return stats.birthtimeMs > 0 && this.isUsers(stats) && !isSecondName;
  }

  private save(file: string, stats: Stats): SavedEntry {
    if (this.isUsers(stats)) {
      if (stats.isFile()) this.usersFiles.set(stats.ino, file);
      return { kind: 'untouchable' };
    }
    if (stats.isDirectory()) return { kind: 'folder', mode: stats.mode };
    if (stats.isSymbolicLink()) return { kind: 'link', target: readlinkSync(file) };
    // A project may build a file that cannot be read, for a test of just that.
    if (!stats.isFile() || !isReadable(file)) return { kind: 'untouchable' };

    const { backups } = this.options;
    const backup = path.join(backups, String(this.entries.size));
    const isLinked = isBulkyBinary(file, stats) && stats.dev === statSync(backups).dev;
    if (isLinked) linkSync(file, backup);
    else copyFileSync(file, backup, constants.COPYFILE_FICLONE);
    return { kind: 'file', backup, isLinked, stats };
  }

  private restoreFile(file: string, entry: SavedFile): void {
    const { backup, stats } = entry;
    if (entry.isLinked) {
      if (!hasSameContent(lstatSync(backup), stats)) {
        throw new LegError(
          `A test wrote into ${file}, so the next CPU model or retry cannot start from the build as it was made. Have the test work on a copy.`,
        );
      }
      linkSync(backup, file);
    } else {
      copyFileSync(backup, file, constants.COPYFILE_FICLONE);
      // make and Ninja go by these times, in a test that builds.
      utimesSync(file, stats.atimeMs / 1000, stats.mtimeMs / 1000);
    }
    chmodSync(file, stats.mode);
    entry.stats = lstatSync(file);
  }

  private setChangesAside(folder: string, spared: ReadonlySet<string>): void {
    for (const file of pathsIn(folder)) {
      const entry = this.entries.get(file);
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (!stats || spared.has(file) || (!entry && this.options.ignores(file))) continue;
      if (entry ? entry.kind === 'untouchable' : this.isMovedByTest(stats)) {
        if (stats.isDirectory()) this.setChangesAside(file, spared);
      } else if (stats.isDirectory()) {
        // A test may have taken away the rights that emptying the folder needs.
        chmodSync(file, stats.mode | constants.S_IRWXU);
        this.setChangesAside(file, spared);
        if (entry?.kind === 'folder') chmodSync(file, entry.mode);
        else if (entriesOf(file).length === 0) this.setAside(file, stats);
      } else if (!isUnchanged(file, stats, entry)) {
        this.setAside(file, stats);
      }
    }
  }

  /** A folder must be empty by now. */
  private setAside(file: string, stats: Stats): void {
    const place = path.join(this.asideOf(this.runs), path.relative(this.options.root, file));
    mkdirSync(stats.isDirectory() ? place : path.dirname(place), { recursive: true });
    if (stats.isDirectory()) rmdirSync(file);
    else renameSync(file, place);
  }

  /** Returns whether anything is left in `from`. */
  private bringBack(from: string, to: string): boolean {
    const left = entriesOf(from).filter((aside) => {
      const source = path.join(from, aside.name);
      const file = path.join(to, aside.name);
      const present = lstatSync(file, { throwIfNoEntry: false });
      if (aside.isDirectory() && present?.isDirectory()) return this.bringBack(source, file);
      if (present) return !(aside.isFile() && isSameFile(source, file, present));
      if (this.entries.has(file) && !aside.isDirectory()) return true;
      renameSync(source, file);
      return false;
    });
    return left.length > 0;
  }
}

/** Larger files are taken to differ. */
const MAX_COMPARED_BYTES = 16 * 2 ** 20;

function isSameFile(one: string, other: string, stats: Stats): boolean {
  const isComparable =
    stats.isFile() && stats.size <= MAX_COMPARED_BYTES && stats.size === statSync(one).size;
  return (
    isComparable && isReadable(one) && isReadable(other) && readFileSync(one).equals(readFileSync(other))
  );
}

function isReadable(file: string): boolean {
  try {
    accessSync(file, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

function isBulkyBinary(file: string, { size }: Stats): boolean {
  if (file.endsWith('.o')) return true;
  return size > MAX_COPIED_BINARY_BYTES && (file.endsWith('.a') || readElf(file) !== undefined);
}

function isUnchanged(file: string, stats: Stats, entry: SavedEntry | undefined): boolean {
  if (entry?.kind === 'link') return stats.isSymbolicLink() && readlinkSync(file) === entry.target;
  if (entry?.kind !== 'file' || stats.ino !== entry.stats.ino || stats.mode !== entry.stats.mode)
    return false;
  // Making a hard link changes the time of the last change, so that tells nothing of a linked file.
  return hasSameContent(stats, entry.stats) && (entry.isLinked || stats.ctimeMs === entry.stats.ctimeMs);
}

/** For two looks at one file. */
function hasSameContent(now: Stats, before: Stats): boolean {
  return now.size === before.size && now.mtimeMs === before.mtimeMs;
}
