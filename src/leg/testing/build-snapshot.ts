// A test that writes its output once and compares it afterwards would pass on a second CPU model, or on a retry, by
// what the first run left. So the build is saved before the first run, and put back before each further one.
//
// What a run made is set aside, and returns once the last run has ended, so `keep` finds every run's logs. In the
// repository such a file may be one that the user saved meanwhile, so a version that cannot return is kept too. A file
// that git tracks, or that was there before the leg started, is the user's, and is never touched.
import { existsSync, lstatSync, mkdtempSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { entriesOf, isInside, pathsIn, statOf } from '../../os/files.js';
import { RESULT_FILE } from '../../result/result.js';
import type { BuildPlace } from '../contracts.js';
import { DEFAULT_OUTPUT_ROOT } from '../model/paths.js';
import { Revision } from '../model/revision.js';
import { LOG_FILE } from '../steps/build-log.js';
import { listOutputDirs } from '../steps/job-record.js';
import type { Steps } from '../steps/steps.js';
import { SavedTree } from './saved-tree.js';

/** @limit Legs: Files of the repository that a later CPU model or retry wrote again are kept for {ms}. */
const REPLACED_KEPT_MS = 14 * 24 * 3600 * 1000;
const REPLACED_NAME = /^replaced-\d+-\w+$/;

export class BuildSnapshot {
  private readonly root: string;
  /** Where the repository's files are set aside. The job's folder is cleared if the job is killed, and this one is not. */
  private readonly aside: string;
  private readonly scratch: string;
  private readonly build: SavedTree;
  private readonly repository: SavedTree;
  /** Other legs may be running in the same checkout. */
  private readonly outputDirs: Set<string>;

  /** `accumulates` tells the files that every run adds to, such as counts of coverage. */
  constructor(
    private readonly steps: Steps,
    built: BuildPlace,
    accumulates: (file: string) => boolean,
  ) {
    const { leg, record, io } = steps;
    this.root = isInside(leg.source, leg.repository) ? leg.repository : leg.source;
    this.aside = path.join(this.root, DEFAULT_OUTPUT_ROOT, `set-aside-${record.mark}`);
    this.scratch = mkdtempSync(path.join(steps.scratch, 'snapshot-'));
    this.outputDirs = new Set([leg.outputDir, ...listOutputDirs(io.env)]);
    this.build = new SavedTree({
      root: built.path,
      backups: path.join(this.scratch, 'build'),
      aside: path.join(this.scratch, 'aside'),
      madeAfterMs: -Infinity,
      ignores: accumulates,
    });
    this.repository = new SavedTree({
      root: this.root,
      backups: path.join(this.scratch, 'source'),
      aside: this.aside,
      madeAfterMs: record.startedMs,
      ignores: (file) => accumulates(file) || this.isLeftAlone(file),
    });
  }

  /** Makes the build what it was when the snapshot was taken. */
  async restore(): Promise<void> {
    const { env } = this.steps.io;
    for (const folder of listOutputDirs(env)) this.outputDirs.add(folder);
    const tracked = await new Revision(this.root, env).trackedFiles().catch((error: unknown) => {
      if (error instanceof UserError) return [];
      throw error;
    });
    this.build.restore(new Set());
    this.repository.restore(new Set(tracked.map((name) => path.join(this.root, name))));
  }

  /** Returns what was set aside, and drops the backups. */
  close(): void {
    this.build.returnFiles();
    const isLeft = this.repository.returnFiles();
    rmSync(this.scratch, { recursive: true });
    const parent = path.dirname(this.aside);
    for (const folder of pathsIn(parent).filter((each) => REPLACED_NAME.test(path.basename(each))))
      if (Date.now() - (statOf(folder)?.mtimeMs ?? Infinity) > REPLACED_KEPT_MS)
        rmSync(folder, { recursive: true, force: true });
    if (isLeft) this.keepReplaced();
    else rmSync(this.aside, { recursive: true, force: true });
    if (existsSync(parent) && entriesOf(parent).length === 0) rmdirSync(parent);
  }

  private keepReplaced(): void {
    const { record, io } = this.steps;
    const parent = path.dirname(this.aside);
    const folder = mkdtempSync(path.join(parent, `replaced-${record.mark}-`));
    renameSync(this.aside, folder);
    writeFileSync(path.join(parent, '.gitignore'), '*\n');
    io.log.info(
      `Some files of the repository were written again by a later run. The earlier versions are in ${folder}`,
    );
  }

  private isLeftAlone(file: string): boolean {
    const { leg, scratch, record } = this.steps;
    const name = path.basename(file);
    // A repository that a test makes is an output like any other.
    if (name === '.git')
      return (lstatSync(file, { throwIfNoEntry: false })?.birthtimeMs ?? 0) < record.startedMs;
    if (name === DEFAULT_OUTPUT_ROOT || file === scratch || file === leg.cacheDir) return true;
    const isFinishedOutput = (): boolean =>
      [RESULT_FILE, LOG_FILE].every((each) => existsSync(path.join(file, each)));
    return !isInside(leg.source, file) && (this.outputDirs.has(file) || isFinishedOutput());
  }
}
