// Watches one second run of a failed test, ends it in time, and gives the stacks that it left.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../../errors/errors.js';
import { entriesOf, isInside, statOf } from '../../../os/files.js';
import { signalHolders } from '../../../os/holders.js';
import type { Debugging } from '../../contracts.js';
import { forgetLaunches, readLaunches, stackFolder } from '../../launcher/launch-log.js';
import { endLeftovers, hasTracers } from '../../launcher/leftovers.js';
import type { Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { type Dump, HANG_SIGNAL } from './backtrace.js';
import { Followers } from './followers.js';
import type { Gdb } from './gdb.js';
import { readSnapshots, type Snapshot } from './snapshot.js';

export interface Limits {
  /** When the run is ended, whatever it or gdb is doing. */
  readonly seconds: number;
  /** How long after its first program has started the run counts as hung. */
  readonly hangSeconds?: number;
  /** How many of the last crashes to read. */
  readonly crashes: number;
}

export interface Observed {
  readonly ending: 'finished' | 'hung' | 'overran';
  /** The last first. */
  readonly crashes: readonly Dump[];
  readonly hung: readonly Dump[];
  /** The last program to start in a run that hung, if none had the project's code. */
  readonly otherProgram?: string;
  readonly wasUntraced: boolean;
}

/** These mark the processes of the run, and the debuggers that follow them. */
const VARIABLE = 'RUNTIME_CI_STACKS';
const GDB_VARIABLE = 'RUNTIME_CI_GDB';
const POLL_MS = 50;
const HARNESS_START_SECONDS = 3;
/** For the stacks of a run that hung to be taken. */
const TAKING_SECONDS = 20;
/** gdb starts anew for each emulated program, and that time is not the test's. */
const SECONDS_PER_FOLLOWER = 2;
const MAX_EXTRA_SECONDS = 120;
const MAX_HUNG_READ = 8;
const MAX_SNAPSHOT_BYTES = 128 * 2 ** 20;

export class WatchedRun {
  private readonly folder: string;
  private followers: Followers | undefined;
  private isOver: boolean = false;

  constructor(
    private readonly steps: Steps,
    private readonly debugging: Debugging,
    private readonly gdb: Gdb,
    private readonly limits: Limits,
  ) {
    this.folder = stackFolder(steps.scratch);
  }

  /** `start` runs the test with the given variables added. That it fails is no error. */
  async observe(start: (env: Variables) => Promise<unknown>): Promise<Observed> {
    const { folder, steps } = this;
    const { scratch, io } = steps;
    const { stub, awaitStacks } = this.debugging;
    forgetLaunches(scratch);
    mkdirSync(folder);
    try {
      if (stub)
        this.followers = new Followers(
          this.gdb,
          { cwd: folder, env: { [GDB_VARIABLE]: folder } },
          stub.sysroot,
        );
      const run = start({ [VARIABLE]: folder })
        .then(
          () => undefined,
          (error: unknown) => error,
        )
        .finally(() => (this.isOver = true));
      const ending = await this.awaitEnding().finally(() => this.followers?.poll());
      if (ending === 'hung') await this.takeHungStacks();
      await this.stop();
      const error = await run;
      io.signal.throwIfAborted();
      if (error instanceof Error && !(error instanceof UserError)) throw error;
      await awaitStacks?.();
      const wasUntraced = readLaunches(scratch).some(({ kind }) => kind === 'untraced');
      return { ending, wasUntraced, ...(await this.read()) };
    } finally {
      await this.followers?.close();
      rmSync(folder, { recursive: true, force: true });
    }
  }

  private async awaitEnding(): Promise<Observed['ending']> {
    const { seconds, hangSeconds } = this.limits;
    const start = performance.now();
    const elapsed = (): number => (performance.now() - start) / 1000;
    const noticed = new Map<string, number>();
    const timeOf = (notice: string): number => {
      if (!noticed.has(notice) && existsSync(path.join(this.folder, notice))) noticed.set(notice, elapsed());
      return noticed.get(notice) ?? Infinity;
    };
    while (!this.isOver) {
      this.followers?.poll();
      if (hangSeconds && elapsed() > hungAt(timeOf('started'), timeOf('project-started'), hangSeconds))
        return 'hung';
      const extra = Math.min((this.followers?.started ?? 0) * SECONDS_PER_FOLLOWER, MAX_EXTRA_SECONDS);
      if (elapsed() > seconds + extra) return 'overran';
      await sleep(POLL_MS);
    }
    // gdb has yet to print what it saw.
    await this.until(() => !this.followers?.count, SECONDS_PER_FOLLOWER);
    return 'finished';
  }

  private async takeHungStacks(): Promise<void> {
    const { steps, followers } = this;
    // The harness is stopped first, so that its own timeout cannot end the test.
    await steps.probe(signalHolders(`${VARIABLE}=${this.folder}`, 'STOP', { untraced: true }));
    if (!followers) {
      writeFileSync(path.join(this.folder, 'hung'), '');
      if (!this.debugging.awaitStacks) await this.until(() => !hasTracers(steps.scratch), TAKING_SECONDS);
      return;
    }
    await this.until(() => followers.connected.length === followers.count, TAKING_SECONDS);
    // With a short timeout, the program may only now be starting.
    await sleep(1000);
    const signal = HANG_SIGNAL.replace('SIG', '');
    await steps.probe(['sh', '-c', `kill -${signal} "$@"`, 'sh', ...followers.connected]);
    await this.until(() => followers.count === 0, TAKING_SECONDS);
  }

  /** Ends the harness, all that it started, and any gdb that is left. */
  private async stop(): Promise<void> {
    const { steps, folder } = this;
    do {
      for (const name of [VARIABLE, GDB_VARIABLE])
        await steps.probe(signalHolders(`${name}=${folder}`, 'KILL', { untraced: false }));
      await endLeftovers(steps.scratch);
    } while (!(await this.until(() => this.isOver, 1)));
  }

  private async until(isDone: () => boolean, seconds: number): Promise<boolean> {
    const deadline = performance.now() + seconds * 1000;
    while (!isDone() && performance.now() < deadline)
      await sleep(POLL_MS / 5, undefined, { signal: this.steps.io.signal });
    return isDone();
  }

  private async read(): Promise<Pick<Observed, 'crashes' | 'hung' | 'otherProgram'>> {
    const { leg, scratch } = this.steps;
    const snapshots = snapshotsIn(this.folder).reverse();
    const crashed = snapshots.filter(({ signal }) => signal);
    // A crash in a copy of the program is a death test's, unless there is no other.
    const own = crashed.some(({ isForked }) => !isForked)
      ? crashed.filter(({ isForked }) => !isForked)
      : crashed.slice(0, 1);
    const roots = [leg.repository, leg.source, scratch, leg.cacheDir ?? scratch];
    const hasProjectCode = ({ code }: Snapshot): boolean =>
      code.some(({ file }) => roots.some((root) => isInside(file, root)));
    const stuck = snapshots.filter(({ signal }) => !signal);
    const ours = stuck.filter(hasProjectCode);
    const chosen = this.limits.hangSeconds ? ours.slice(0, MAX_HUNG_READ) : own.slice(0, this.limits.crashes);
    const dumps = this.followers?.dumps.toReversed() ?? [];
    for (const snapshot of chosen) {
      const dump = await this.gdb.read(snapshot);
      if (!dump) break;
      dumps.push(dump);
    }
    return {
      crashes: dumps.filter(({ signal }) => signal).slice(0, this.limits.crashes),
      hung: dumps.filter(({ signal }) => !signal),
      otherProgram: ours.length === 0 && stuck[0] ? path.basename(stuck[0].program) : undefined,
    };
  }
}

/** A harness's own clock starts with the test, which may not be a program of the project's. */
function hungAt(started: number, projectStarted: number, hangSeconds: number): number {
  if (projectStarted === Infinity)
    return started + hangSeconds + Math.min(HARNESS_START_SECONDS, hangSeconds / 2);
  return Math.min(projectStarted, started + HARNESS_START_SECONDS) + hangSeconds;
}

/** Of the newest files, as many as fit in memory. The oldest snapshot is first. */
function snapshotsIn(folder: string): Snapshot[] {
  let room = MAX_SNAPSHOT_BYTES;
  return entriesOf(folder)
    .filter((entry) => entry.isFile() && entry.name.endsWith('.snapshot'))
    .map(({ name }) => ({ file: path.join(folder, name), facts: statOf(path.join(folder, name)) }))
    .sort((left, right) => (right.facts?.mtimeMs ?? 0) - (left.facts?.mtimeMs ?? 0))
    .filter(({ facts }) => (room -= facts?.size ?? 0) >= 0)
    .reverse()
    .flatMap(({ file }) => readSnapshots(readFileSync(file)));
}
