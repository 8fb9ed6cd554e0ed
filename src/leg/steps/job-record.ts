// A running job keeps a locked record of what it has started. A record that nobody locks is a dead job's.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { messageOf, UserError } from '../../errors/errors.js';
import type { Io } from '../../io/io.js';
import { type FileLock, tryLock } from '../../os/file-lock.js';
import type { Environment } from '../../os/environment.js';
import { pathsIn, removeFolder } from '../../os/files.js';
import { endMarkedProcesses, newMark } from '../../os/marked-processes.js';
import { jobRecordFolder } from '../../os/state-folders.js';
import { type ContainerHoldings, removeHoldings } from './container-engine.js';

interface Holdings {
  readonly scratch?: string;
  readonly container?: ContainerHoldings;
  /** It is never removed. Other jobs in the same checkout must only leave it alone. */
  readonly outputDir?: string;
}

const RECORD_NAME = /^(\d+)\.json$/;

export class JobRecord {
  readonly mark: string = newMark();
  /** A moment before the job ran any of the project's commands. */
  readonly startedMs: number = Date.now();
  /** A private folder that goes when the job does. */
  readonly scratch: string;
  private readonly file: string;
  private readonly lock: FileLock | undefined;
  private readonly held: FileLock[] = [];

  /** A `givenScratch` does not exist yet, and is the caller's to remove: another job may have its path next. */
  constructor(
    private readonly io: Io,
    private readonly outputDir?: string,
    private readonly givenScratch?: string,
  ) {
    const { env } = io;
    const temporary = env.TMPDIR || env.RUNNER_TEMP || tmpdir();
    if (!givenScratch && !existsSync(temporary))
      throw new UserError(`The temporary folder ${temporary} does not exist. Check TMPDIR.`);
    this.scratch = givenScratch ?? path.join(realpathSync(temporary), `runtime-ci-${this.mark}`);
    this.file = path.join(jobRecordFolder(env), `${this.mark}.json`);
    // It gets its real name only once locked, or another job could take it for a dead one's.
    this.lock = tryLock(`${this.file}.new`, 'exclusive');
    renameSync(`${this.file}.new`, this.file);
    this.note();
    mkdirSync(this.scratch, { mode: 0o700 });
  }

  /** Call before the container is started or an image is made, so that no moment of their lives goes unrecorded. */
  note(container?: ContainerHoldings): void {
    const scratch = this.givenScratch ? undefined : this.scratch;
    writeFileSync(
      this.file,
      JSON.stringify({ scratch, container, outputDir: this.outputDir } satisfies Holdings),
    );
  }

  /** Ends every process and container of the job. */
  async halt(): Promise<void> {
    await halt(this.mark, holdingsIn(this.file), this.io);
    this.note();
  }

  /** Ends the job's processes on the host, and leaves its container. */
  endProcesses(): Promise<void> {
    return endMarkedProcesses(this.mark);
  }

  /** The lock is released only after the job's last process has ended. */
  holdUntilEnd(lock: FileLock): void {
    this.held.push(lock);
  }

  /** With `keepsScratch`, removing the folder becomes the caller's work. */
  async close({ keepsScratch }: { keepsScratch: boolean }): Promise<void> {
    try {
      if (!keepsScratch && !this.givenScratch) await removeFolder(this.scratch);
      rmSync(this.file, { force: true });
    } finally {
      this.abandon();
    }
  }

  /** Leaves the folder to the post step or the next job, when there is no time to remove it. */
  abandon(): void {
    for (const lock of [...this.held, this.lock]) lock?.release();
  }
}

/** The `output-dir` of each job that this user has running on the machine. */
export function listOutputDirs(env: Environment): string[] {
  const records = pathsIn(jobRecordFolder(env)).filter((file) => RECORD_NAME.test(path.basename(file)));
  return records.flatMap((file) => holdingsIn(file).outputDir ?? []);
}

export async function clearDeadJobs(io: Io): Promise<void> {
  const marks = readdirSync(jobRecordFolder(io.env)).flatMap((name) => RECORD_NAME.exec(name)?.[1] ?? []);
  for (const mark of marks) await clearIfDead(mark, io);
}

/** Clears what the job with this mark left, if it has ended. */
export async function clearJob(mark: string, io: Io): Promise<void> {
  if (RECORD_NAME.test(`${mark}.json`)) await clearIfDead(mark, io);
}

async function clearIfDead(mark: string, io: Io): Promise<void> {
  const file = path.join(jobRecordFolder(io.env), `${mark}.json`);
  let lock: FileLock | undefined;
  try {
    // Shared, so that a job being cleared by another does not look alive.
    lock = tryLock(file, 'shared');
    if (!lock) return;
    const holdings = holdingsIn(file);
    await halt(mark, holdings, io);
    if (holdings.scratch) await removeFolder(holdings.scratch);
    rmSync(file, { force: true });
  } catch (error) {
    io.log.warn(`Could not clear what an earlier job left (${file}): ${messageOf(error)}`);
  } finally {
    lock?.release();
  }
}

async function halt(mark: string, { container }: Holdings, io: Io): Promise<void> {
  await Promise.all([endMarkedProcesses(mark), container && removeHoldings(container, io.env)]);
}

function holdingsIn(file: string): Holdings {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Holdings;
  } catch {
    // The job died before it had started anything, or has just been cleared.
    return {};
  }
}
