// A test that writes its output once and compares it afterwards would pass on a second CPU model, or on a retry, by
// what the first run left. So the build is saved before the first run, and put back before each further one.
//
// Nothing is deleted to do that. What a run made or changed is set aside, and returns once the last run has ended,
// unless a later run has written the same file. So `keep` finds every run's logs, and a file that the user saves
// meanwhile is not lost. A file that was in the repository before the leg started is the user's, and is never touched.
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import path from 'node:path';
import { entriesOf, isInside, pathsIn, walk } from '../../os/files.js';
import type { BuildPlace } from '../contracts.js';
import { readElf } from '../model/elf.js';
import { LegError } from '../model/failure.js';
import { DEFAULT_OUTPUT_ROOT } from '../model/paths.js';
import { LOG_FILE } from '../steps/build-log.js';
import type { Steps } from '../steps/steps.js';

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
  /** Where files are set aside. It is on the root's disk. */
  readonly aside: string;
  /** Files that were made before this time are the user's. */
  readonly madeAfterMs: number;
  /** Whether a file or a folder is left out altogether. */
  readonly ignores: (file: string) => boolean;
}

export class BuildSnapshot {
  private constructor(private readonly trees: readonly SavedTree[]) {}

  /** `accumulates` tells the files that every run adds to, such as counts of coverage. */
  static take(steps: Steps, built: BuildPlace, accumulates: (file: string) => boolean): BuildSnapshot {
    const { leg, scratch, record } = steps;
    const folder = mkdtempSync(path.join(scratch, 'snapshot-'));
    const root = isInside(leg.source, leg.repository) ? leg.repository : leg.source;
    const ours = [scratch, leg.outputDir, leg.cacheDir];
    const holdsAnotherLegsOutput = (place: string): boolean =>
      !isInside(leg.source, place) && existsSync(path.join(place, LOG_FILE));
    return new BuildSnapshot([
      new SavedTree({
        root: built.path,
        backups: path.join(folder, 'build'),
        aside: path.join(folder, 'aside'),
        madeAfterMs: -Infinity,
        ignores: accumulates,
      }),
      new SavedTree({
        root,
        backups: path.join(folder, 'source'),
        // The job's folder is cleared if the job is killed, and this one is not.
        aside: path.join(root, DEFAULT_OUTPUT_ROOT, `set-aside-${record.mark}`),
        madeAfterMs: record.startedMs,
        ignores: (file) =>
          ['.git', DEFAULT_OUTPUT_ROOT].includes(path.basename(file)) ||
          ours.includes(file) ||
          accumulates(file) ||
          holdsAnotherLegsOutput(file),
      }),
    ]);
  }

  /** Makes the build what it was when the snapshot was taken. */
  restore(): void {
    for (const tree of this.trees) tree.restore();
  }

  /** Returns what was set aside, and drops the backups. */
  close(): void {
    for (const tree of this.trees) tree.close();
  }
}

class SavedTree {
  /** By path, with each folder before what it holds. */
  private readonly entries: Map<string, SavedEntry> = new Map();

  constructor(private readonly options: TreeOptions) {
    mkdirSync(options.backups);
    for (const file of walk(options.root, options.ignores)) {
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (stats && (stats.isDirectory() || !options.ignores(file)))
        this.entries.set(file, this.save(file, stats));
    }
  }

  restore(): void {
    this.setChangesAside(this.options.root);
    for (const [file, entry] of this.entries) {
      if (entry.kind === 'untouchable' || lstatSync(file, { throwIfNoEntry: false })) continue;
      mkdirSync(path.dirname(file), { recursive: true });
      if (entry.kind === 'folder') mkdirSync(file, { mode: entry.mode });
      else if (entry.kind === 'link') symlinkSync(entry.target, file);
      else this.restoreFile(file, entry);
    }
  }

  close(): void {
    const { root, aside, backups } = this.options;
    if (existsSync(aside)) {
      this.bringBack(aside, root);
      rmSync(aside, { recursive: true });
      if (entriesOf(path.dirname(aside)).length === 0) rmdirSync(path.dirname(aside));
    }
    rmSync(backups, { recursive: true });
  }

  /** On a disk that does not say when a file was made, any file may be the user's. */
  private isUsers({ birthtimeMs }: Stats): boolean {
    return birthtimeMs < this.options.madeAfterMs;
  }

  private save(file: string, stats: Stats): SavedEntry {
    if (this.isUsers(stats)) return { kind: 'untouchable' };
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

  private setChangesAside(folder: string): void {
    for (const file of pathsIn(folder)) {
      const entry = this.entries.get(file);
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (!stats || (!entry && this.options.ignores(file))) continue;
      // A test may have moved a file of the user's.
      if (entry?.kind === 'untouchable' || (!entry && stats.birthtimeMs > 0 && this.isUsers(stats))) {
        if (stats.isDirectory()) this.setChangesAside(file);
      } else if (stats.isDirectory()) {
        // A test may have taken away the rights that emptying the folder needs.
        chmodSync(file, stats.mode | constants.S_IRWXU);
        this.setChangesAside(file);
        if (entry?.kind === 'folder') chmodSync(file, entry.mode);
        else if (entriesOf(file).length === 0) this.setAside(file, stats);
      } else if (!isUnchanged(file, stats, entry)) {
        this.setAside(file, stats);
      }
    }
  }

  /** What a later run left replaces what an earlier one did. A folder must be empty by now. */
  private setAside(file: string, stats: Stats): void {
    const { root, aside } = this.options;
    let place = aside;
    mkdirSync(place, { recursive: true });
    for (const name of path.relative(root, stats.isDirectory() ? file : path.dirname(file)).split(path.sep)) {
      place = path.join(place, name);
      if (lstatSync(place, { throwIfNoEntry: false })?.isDirectory()) continue;
      rmSync(place, { force: true });
      mkdirSync(place);
    }
    if (stats.isDirectory()) {
      rmdirSync(file);
      return;
    }
    place = path.join(place, path.basename(file));
    rmSync(place, { recursive: true, force: true });
    renameSync(file, place);
  }

  private bringBack(from: string, to: string): void {
    for (const aside of entriesOf(from)) {
      const source = path.join(from, aside.name);
      const file = path.join(to, aside.name);
      const present = lstatSync(file, { throwIfNoEntry: false });
      if (aside.isDirectory() && present?.isDirectory()) this.bringBack(source, file);
      else if (!present || (!aside.isDirectory() && isUnchanged(file, present, this.entries.get(file))))
        renameSync(source, file);
    }
  }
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
