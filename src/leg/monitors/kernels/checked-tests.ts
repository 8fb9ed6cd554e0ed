// Starts each test under compute-sanitizer, and reads the tool's logs, which nothing that a test does can hide.
import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { pathsIn } from '../../../os/files.js';
import type { TestResult } from '../../../result/result.js';
import { clip } from '../../../text/clip.js';
import { digest } from '../../../text/digest.js';
import { count } from '../../../text/quantities.js';
import type {
  BatchPlan,
  Evidence,
  HarnessTraits,
  Launch,
  ListedTest,
  TestLaunch,
  Variant,
  Watcher,
} from '../../contracts.js';
import { expectsReports } from '../../model/expected-reports.js';
import type { CudaSanitizer } from '../../model/cuda-sanitizer.js';
import type { Variables } from '../../model/step.js';
import { COMMAND_AS_TEST, resultId } from '../../model/test-identity.js';
import type { Steps } from '../../steps/steps.js';
import type { SourceFiles } from '../source/source-files.js';
import { Faults, NO_TEST } from './faults.js';
import { readRecord } from './finding.js';
import { RUN_FILES, RUNS_VARIABLE, UNCHECKED } from './launcher.js';
import { PROGRAM } from './program.js';
import { readRun } from './run-folder.js';

/**
 * @limit GPUs: Under compute-sanitizer, the timeouts that a project gives its tests are {count} times as long.
 * `tests.timeout` stays as it is.
 */
const SLOWDOWN = 20;
const STARTS_THE_TOOL = /(^|[\s/;=])compute-sanitizer($|[\s;])/;

export function startsTheTool(command: string): boolean {
  return STARTS_THE_TOOL.test(command);
}

/** The tool follows children, so a command that starts its tests itself runs under it whole. */
export function launchUnder(prefix: readonly string[], traits: HarnessTraits): Launch {
  const isWhole = traits.runsUserCommand === true && traits.cannotPrefix !== undefined;
  return {
    ...(isWhole ? { commandPrefix: prefix } : { prefix }),
    timeoutFactor: SLOWDOWN,
    scalesEveryTimeout: true,
    needsJobFolder: true,
    uncached: true,
  };
}

/**
 * @limit GPUs: A test runs without the leg's compute-sanitizer if `tests.expected-reports` names it, or its CTest or
 * Meson command names the tool. Under `script.test` with no harness, a finding belongs to the whole run.
 */
export class CheckedTests implements Watcher {
  private readonly faults: Faults = new Faults();
  private readonly folder: string;
  /** Each test that has been started, by the start of the names of its runs' folders. */
  private readonly owners: Map<string, { id: string; name: string }> = new Map();
  private readonly runsRead: Set<string> = new Set();
  /** The ids of the results in which the tool met CUDA. */
  private readonly checked: Set<string> = new Set();
  private readonly logsToShow: string[] = [];
  private readonly selfChecking: Set<string> = new Set();
  private trouble: string | undefined;

  constructor(
    private readonly steps: Steps,
    private readonly tool: CudaSanitizer,
    private readonly launcher: string,
    private readonly traits: HarnessTraits,
    private readonly sources: SourceFiles,
  ) {
    this.folder = path.join(path.dirname(launcher), 'runs');
    mkdirSync(this.folder);
  }

  /** A run for a crash's stack is watched by our tracer, which cannot share a program with the tool. */
  launch({ purpose }: BatchPlan): Launch {
    if (purpose === 'trace') return {};
    return {
      ...launchUnder([this.launcher], this.traits),
      env: this.variablesFor(NO_TEST, COMMAND_AS_TEST),
    };
  }

  launchOf({ id, name, command = [] }: ListedTest, variant: Variant): TestLaunch {
    // One program cannot be under two of NVIDIA's tools.
    const checksItself = command.some(startsTheTool);
    const isExpected = expectsReports(this.steps.leg, name);
    if (checksItself && !isExpected) this.selfChecking.add(name);
    if (checksItself || isExpected) return { env: { [RUNS_VARIABLE]: UNCHECKED } };
    return { env: this.variablesFor(resultId(id, variant), name) };
  }

  afterBatch(): undefined {
    this.readNewRuns();
  }

  forbidsRetry(id: string, variant: Variant): boolean {
    return this.faults.forbidsRetry(resultId(id, variant));
  }

  async collect(tests: readonly TestResult[], fixtures: ReadonlySet<string>): Promise<Evidence[]> {
    const { buildLog, journal } = this.steps;
    this.readNewRuns();
    for (const log of this.logsToShow.filter((file) => existsSync(file))) await buildLog.append(log);
    const evidence = [...this.faults.collect(tests, journal), ...this.reviewChecks(tests, fixtures)];
    if (this.trouble) evidence.push({ kind: 'error', message: this.trouble });
    if (this.selfChecking.size > 0) {
      const names = clip([...this.selfChecking].join(', '), 300);
      const message = `These tests start ${PROGRAM} themselves, so they ran without the leg's ${this.tool}: ${names}.`;
      evidence.push({ kind: 'warning', message });
    }
    return evidence;
  }

  /**
   * The tool loads the driver into every program, so only its own word shows that a test used CUDA.
   * @limit GPUs: Under compute-sanitizer, some test must be seen to call CUDA, which does not show that a kernel ran.
   */
  private reviewChecks(tests: readonly TestResult[], fixtures: ReadonlySet<string>): Evidence[] {
    const ran = tests.filter(({ id = '', status }) => status !== 'skipped' && !fixtures.has(id));
    const checked = ran.filter(({ id = '' }) => this.checked.has(id));
    if (checked.length === 0 && !this.checked.has(NO_TEST)) {
      const reason = `${PROGRAM} saw no call to CUDA in any of them, so it checked nothing. Check that the project's CUDA option is on, and that the leg's filters and tests.expected-reports leave it a GPU test.`;
      return [{ kind: 'device-missed', reason, overrules: true }];
    }
    const scope =
      checked.length > 0 ? `${checked.length} of ${count(tests.length, 'test')}` : COMMAND_AS_TEST;
    this.steps.io.log.info(`${PROGRAM}'s ${this.tool} checked the CUDA code of ${scope}.`);
    return [];
  }

  private variablesFor(id: string, name: string): Variables {
    this.owners.set(digest([id]), { id, name });
    return { [RUNS_VARIABLE]: path.join(this.folder, digest([id])) };
  }

  private readNewRuns(): void {
    for (const folder of pathsIn(this.folder).filter((each) => !this.runsRead.has(each))) {
      this.runsRead.add(folder);
      const { id = NO_TEST, name = 'a test' } = this.owners.get(path.parse(folder).name) ?? {};
      const { faults, trouble, isChecked } = readRun(folder);
      if (isChecked) this.checked.add(id);
      if (trouble) this.trouble ??= `${PROGRAM} could not check ${name}: ${clip(trouble, 500)}`;
      if (trouble ?? faults.length > 0) this.logsToShow.push(path.join(folder, RUN_FILES.log));
      this.faults.add(
        id,
        faults.map((record) => readRecord(record, this.sources)),
      );
    }
  }
}
