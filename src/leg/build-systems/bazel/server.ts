import { rmSync } from 'node:fs';
import path from 'node:path';
import { TransientError, withRetries } from '../../../net/retry.js';
import { statOf, walk } from '../../../os/files.js';
import { clip } from '../../../text/clip.js';
import { digest } from '../../../text/digest.js';
import { splitWords } from '../../../text/split.js';
import { LegError } from '../../model/failure.js';
import { measuresCoverage } from '../../model/instrumentation.js';
import type { Leg } from '../../model/leg.js';
import type { LegSetup } from '../../model/setup.js';
import type { Step, StepResult } from '../../model/step.js';
import {
  cacheArea,
  DISK_CACHE_ENTRY,
  openOwnEntry,
  openSharedEntry,
  ownEntryFolder,
} from '../../steps/cache-store.js';
import { cacheLimit } from '../../steps/ccache.js';
import { DiagnosticScanner } from '../../steps/diagnostics.js';
import { ifReachable } from '../../steps/remote-cache.js';
import { errorOfStep, type Steps } from '../../steps/steps.js';
import {
  bazelStep,
  type Call,
  eventFile,
  PROFILE_FILE,
  type ServerOptions,
  writeLastPatterns,
} from './command-line.js';
import { writeCrossPackage } from './cross-package.js';
import { BuildEvents } from './events.js';
import { writeCredentialHelpers } from './login.js';
import { slowestActions } from './profile.js';
import { type BazelProject, type BazelSetup, readBazelProject } from './project.js';
import { forgetActionsUnlessQuiet, markingQuiet } from './quiet-base.js';

export const EXIT = { success: 0, buildFailed: 1, testsFailed: 3, noTests: 4 } as const;

const REMOTE_FAILURES = [32, 34, 39];
const SET_UP_FAULTS: Readonly<Record<number, string>> = {
  2: 'Bazel refused its options',
  8: 'Bazel was interrupted',
  32: 'Bazel could not use the remote service',
  33: 'Bazel ran out of memory',
  34: 'Bazel could not use the remote service',
  36: 'Bazel found a fault in this machine',
  37: 'Bazel crashed, or its server was killed',
  38: 'Bazel could not publish its build events',
  39: 'The remote cache lost files that Bazel needed',
  45: 'Bazel could not publish its build events',
};

/** @limit Bazel: A command that fails on a download gets three tries, unless an action or a test has failed too. */
const FETCH_PAUSES_SECONDS = [2, 8];
/** Not every failed repository rule: one that finds no compiler would fail again. */
const FETCH_FAILED =
  /Error downloading \[|Error in download|Error accessing registry|Failed to fetch registry file|error running 'git (fetch|clone)|Could not download Bazel|(Max retries exceeded|Read timed out)/i;
const CACHE_TROUBLE = /WARNING: (?:Remote Cache|(?:Reading from|Writing to) Remote Cache): *(.*)/;
/** A failed action's own message follows such a line, and says more. */
const BAZEL_ERROR = /^(?:\([\d: -]+\) )?ERROR: (\/[^:\n]+:\d+:\d+): (?!.* failed: \()/gm;

/** Stands in a preview for the digest of the compilers, which only running them can give. */
const UNKNOWN_TOOLS = 'TOOLS';

interface Invocation {
  readonly step: Step;
  readonly result: StepResult;
  readonly scanner: DiagnosticScanner;
  readonly fetchFailed: boolean;
}

export interface Finished {
  readonly exitCode: number;
  readonly events: BuildEvents;
}

/** Where Bazel keeps a leg's files. `claim` takes the cache's entry for an output base, and returns its folder. */
function choosePlaces(
  { leg, scratch }: LegSetup,
  toolsKey: string,
  claim: (name: string) => string,
): Pick<ServerOptions, 'outputBase' | 'diskCache'> {
  const name = `output-base-${digest([leg.source, leg.target.platform, toolsKey])}`;
  // The builds for benchmarks are made while the tested one still has its output base.
  const forBenchmarks = leg.buildsAsShipped ? path.join(scratch, name) : undefined;
  if (!leg.settings.cache?.disk || leg.cold || measuresCoverage(leg))
    return { outputBase: forBenchmarks ?? path.join(scratch, 'output-base') };
  return {
    outputBase: forBenchmarks ?? claim(name),
    diskCache: path.join(cacheArea(leg), DISK_CACHE_ENTRY, toolsKey),
  };
}

/** A leg's Bazel server, and the commands sent to it. The server ends with the job's other processes. */
export class BazelServer {
  private warnedOfCache: boolean = false;
  private lookups: { hits: number; misses: number } = { hits: 0, misses: 0 };

  private constructor(
    readonly steps: Steps,
    readonly setup: BazelSetup,
    private options: ServerOptions,
  ) {}

  static async open(steps: Steps, project: BazelProject): Promise<BazelServer> {
    const { leg, selection, scratch, capabilities } = steps;
    const setup = { leg, selection, scratch, capabilities, project };
    const emulator = leg.runsTests ? leg.target.buildEmulator : undefined;
    const [compilers, emulatorVersion, cache, executor] = await Promise.all([
      compilerIdentity(steps),
      emulator && steps.probe([emulator, '--version']),
      ifReachable(steps, leg.sharing.cache),
      ifReachable(steps, leg.sharing.executor),
      writeCrossPackage(steps, setup),
    ]);
    const toolsKey = digest([steps.executor.identity, compilers, emulatorVersion]);
    writeCredentialHelpers(setup, { cache, executor });
    rmSync(path.join(leg.outputDir, PROFILE_FILE), { force: true });
    if (leg.settings.cache?.disk) await openSharedEntry(steps, DISK_CACHE_ENTRY);
    const places = choosePlaces(steps, toolsKey, (name) => openOwnEntry(steps, name));
    await forgetActionsUnlessQuiet(places.outputBase);
    return new BazelServer(steps, setup, { toolsKey, cache, executor, ...places });
  }

  /**
   * Runs a command whose exit code must be one of `accepted`, and otherwise throws what went wrong.
   * `onEvents` gets the command's events however it ends.
   */
  async run(
    call: Call,
    accepted: readonly number[] = [EXIT.success],
    onEvents?: (events: BuildEvents) => Promise<void>,
  ): Promise<Finished> {
    const { io, journal } = this.steps;
    let events = new BuildEvents();
    const once = async (retry: number): Promise<Finished> => {
      const invocation = await this.invoke(call).finally(async () => {
        events = await BuildEvents.read(eventFile(this.steps));
        // The events hold the whole environment, with its secrets.
        rmSync(eventFile(this.steps), { force: true });
        if (!io.signal.aborted) await this.record(call, events);
      });
      const exitCode = invocation.result.exitCode ?? -1;
      // Running the command again would give whatever has failed a second chance.
      const noTestFailed = [...events.tests.values()].every(({ runs }) =>
        runs.every(({ status }) => status !== 'FAILED' && status !== 'TIMEOUT'),
      );
      // `test --nobuild` always ends as a failed build, so only its events tell a real fault.
      const analysedOnly =
        call.flags.includes('--nobuild') && exitCode === EXIT.buildFailed && events.analysedAll;
      const stopped = exitCode !== EXIT.success && exitCode !== EXIT.noTests && !analysedOnly;
      if (invocation.fetchFailed && stopped && noTestFailed && !events.anyActionFailed) {
        if (retry < FETCH_PAUSES_SECONDS.length) throw new TransientError('A fetch failed.');
        throw setUpError(invocation, 'Bazel could not fetch a dependency in three tries');
      }
      if (REMOTE_FAILURES.includes(exitCode) && noTestFailed && !this.options.staysLocal) {
        journal.warn("Bazel's shared cache is unreachable or lost files, so the build went on without it.");
        this.options = { ...this.options, staysLocal: true };
        return once(retry);
      }
      if ((accepted.includes(exitCode) || analysedOnly) && events.finished) return { exitCode, events };
      throw errorOfInvocation(invocation, events);
    };
    try {
      return await withRetries(FETCH_PAUSES_SECONDS, io, once);
    } finally {
      await onEvents?.(events);
    }
  }

  /** Bazel's own collector waits for an idle server, and this one never idles. */
  trimDiskCache(): void {
    const { leg, io } = this.steps;
    if (this.options.diskCache && !io.signal.aborted)
      trimCache(path.join(cacheArea(leg), DISK_CACHE_ENTRY), cacheLimit(leg));
  }

  get outputBase(): string {
    return this.options.outputBase;
  }

  private async invoke(call: Call): Promise<Invocation> {
    const { steps } = this;
    const step = bazelStep(this.setup, this.options, call);
    const scanner = new DiagnosticScanner([steps.leg.source], steps.leg.repository);
    let fetchFailed = false;
    writeLastPatterns(steps, call.lastPatterns);
    const result = await markingQuiet(this.outputBase, steps, () =>
      steps.attempt(step, (text) => {
        scanner.read(text.replace(BAZEL_ERROR, '$1: error: '));
        fetchFailed ||= FETCH_FAILED.test(text);
        this.warnOfCache(text);
      }),
    );
    return { step, result, scanner, fetchFailed };
  }

  private async record({ profiled }: Call, events: BuildEvents): Promise<void> {
    const { journal, leg } = this.steps;
    if (profiled)
      journal.note({ slowestActions: await slowestActions(path.join(leg.outputDir, PROFILE_FILE)) });
    const lookups = { hits: this.lookups.hits + events.hits, misses: this.lookups.misses + events.misses };
    this.lookups = lookups;
    if (this.options.diskCache ?? this.options.cache ?? (this.setup.project.own.cache || lookups.hits > 0))
      journal.note({ lookups });
  }

  private warnOfCache(text: string): void {
    const trouble = this.warnedOfCache ? undefined : CACHE_TROUBLE.exec(text)?.[1];
    if (trouble === undefined) return;
    this.warnedOfCache = true;
    this.steps.journal.warn(
      `The shared cache failed some of Bazel's requests, and the build went on. ${clip(trouble, 200)}`.trim(),
    );
  }
}

function errorOfInvocation(invocation: Invocation, events: BuildEvents): LegError {
  const { step, result, scanner } = invocation;
  const fault = SET_UP_FAULTS[result.exitCode ?? -1];
  if (fault) return setUpError(invocation, fault);
  if (!events.finished && !result.signal) return setUpError(invocation, 'Bazel did not finish its build');
  return errorOfStep(step, result, scanner.found);
}

function setUpError({ result }: Invocation, fault: string): LegError {
  return new LegError(`${fault} (exit code ${result.exitCode ?? ''}).`, { output: result.tail });
}

/** A digest that changes with the compilers, even behind a wrapper script that has not changed. */
async function compilerIdentity(steps: Steps): Promise<string> {
  const commands = Object.values(steps.leg.compilers).map(splitWords);
  const answers = await Promise.all(
    commands.map((command) => steps.probeIfPresent([...command, '--version'])),
  );
  return digest(answers.map(({ stdout }) => stdout));
}

/** What a Bazel leg's builder and harness share: what was read of the project, and one server for the job. */
export class BazelSession {
  readonly project: BazelProject;
  private server: Promise<BazelServer> | undefined;

  constructor(leg: Leg) {
    this.project = readBazelProject(leg);
  }

  connect(steps: Steps): Promise<BazelServer> {
    return (this.server ??= BazelServer.open(steps, this.project));
  }

  /** The steps of a dry run, for the calls that `plan` gives. */
  preview(legSetup: LegSetup, plan: (setup: BazelSetup) => readonly Call[]): Step[] {
    const setup = { ...legSetup, project: this.project };
    const { cache, executor } = setup.leg.sharing;
    const places = choosePlaces(setup, UNKNOWN_TOOLS, (name) => ownEntryFolder(setup.leg, name));
    return plan(setup).map((call) =>
      bazelStep(setup, { toolsKey: UNKNOWN_TOOLS, cache, executor, ...places }, call),
    );
  }
}

/** Removes a cache's least recently used files until the rest fit in `maxBytes`. */
export function trimCache(folder: string, maxBytes: number): void {
  const files: { file: string; size: number; usedAt: number }[] = [];
  for (const file of walk(folder)) {
    const stats = statOf(file);
    if (stats?.isFile()) files.push({ file, size: stats.size, usedAt: stats.mtimeMs });
  }
  let kept = 0;
  for (const { file, size } of files.sort((left, right) => right.usedAt - left.usedAt)) {
    kept += size;
    if (kept > maxBytes) rmSync(file, { force: true });
  }
}
