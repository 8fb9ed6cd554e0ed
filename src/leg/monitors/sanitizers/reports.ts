// Has every sanitizer write its reports to files, so that none is lost with a child's output or exit code.
// A test that replaces the options prints its reports instead, and the harness scans its output for those.
import { createReadStream, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { entriesOf } from '../../../os/files.js';
import type { Finding, TestResult } from '../../../result/result.js';
import { digest } from '../../../text/digest.js';
import type {
  Attempt,
  BatchOutcome,
  BatchPlan,
  Evidence,
  HarnessTraits,
  Launch,
  ListedTest,
  OutputScanner,
  ProcessLaunch,
  Repeat,
  TestLaunch,
  TestSetting,
  Variant,
  Watcher,
} from '../../contracts.js';
import { appendVariables } from '../../model/environment.js';
import { describeEnding, distinctFindings, MAX_FINDINGS_OF_A_TEST } from '../../model/findings.js';
import { expectsReports } from '../../model/expected-reports.js';
import { sanitizersOf } from '../../model/instrumentation.js';
import { reportFolder } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import { COMMAND_AS_TEST, resultId } from '../../model/test-identity.js';
import { anySanitized } from '../../objects/sanitizers.js';
import { unfinishedCase } from '../../output/frameworks.js';
import { scanAll } from '../../output/test-output.js';
import type { Steps } from '../../steps/steps.js';
import type { SourceFiles } from '../source/source-files.js';
import { LateLoads } from './late-loads.js';
import { sanitizerOptions } from './options.js';
import { preloadVariables } from './preload.js';
import { isRepeated, readReport } from './report.js';
import { watchingCommand } from './sandboxed.js';
import { ReportScanner } from './scanner.js';
import { divideLogs, logOfProcess } from './shared-logs.js';

/** The log of the reports that belong to no one test. A test's own is named by a digest of its result's id. */
const SHARED_LOG = 'all';
/** @limit Sanitizers: A leg keeps {count} reports that belong to no one test. */
const MAX_FINDINGS_OF_NO_TEST = 50;
const WAY_OUT = 'If that is meant, name it in tests.expected-reports';

/**
 * @limit Sanitizers: A report is lost if a test both clears the `*SAN_OPTIONS` variables, as `env -i` does, and throws
 * away the program's output and exit code. Reports during the build count only if they fail it.
 */
export class ReportWatcher implements Watcher {
  readonly sharing: Watcher['sharing'] = {
    groupOf: ({ name }, plan) => String(this.isExempt(name, plan)),
    launchOf: (process, test, plan) => this.launchOfProcess(process, test, plan),
  };
  /** By the name of their log. */
  private readonly found: Map<string, Finding[]> = new Map();
  private readonly folder: string;
  private readonly lateLoads: LateLoads | undefined;
  /** Whether a sanitizer is in the build. Undefined if that is not known. */
  private isSanitized: boolean | undefined;
  /** Every test that has been in a batch, so that a sandboxed test has the same prefix in each. */
  private readonly known: Map<string, ListedTest> = new Map();

  constructor(
    private readonly steps: Steps,
    private readonly setting: TestSetting,
    private readonly sources: SourceFiles,
  ) {
    const { leg, scratch } = steps;
    const expectsAny = Boolean(leg.settings.tests?.['expected-reports']);
    this.isSanitized = sanitizersOf(leg).length > 0 || expectsAny || setting.built.sanitized;
    this.folder = reportFolder(scratch);
    const preload = preloadVariables(scratch);
    this.lateLoads = preload && new LateLoads(preload, this.folder, (id) => digest([id]));
    // The logs of an earlier build of this leg have been read.
    rmSync(this.folder, { recursive: true, force: true });
    mkdirSync(this.folder);
  }

  launch(plan: BatchPlan): Launch {
    const { sandbox, runsUserCommand } = plan.traits ?? this.setting.traits;
    if (sandbox) return this.launchInSandbox(plan, sandbox);
    const isExempt = this.isWholeRunExempt(plan);
    const preload = runsUserCommand ? this.lateLoads?.variablesFor() : undefined;
    return { appendEnv: this.optionsFor(SHARED_LOG, isExempt, preload), scansPasses: this.isSanitized };
  }

  /** In a build with no sanitizer, the tests need no options of their own, and so run just as they do by hand. */
  launchOf({ id, name }: ListedTest, variant: Variant, plan: BatchPlan): TestLaunch {
    if (this.isSanitized === false || this.setting.traits.sandbox) return {};
    const preload = this.lateLoads?.variablesFor(id);
    return { appendEnv: this.optionsFor(logName(id, variant), this.isExempt(name, plan), preload) };
  }

  /** Such a process is an interpreter, so it has the runtime preloaded from its first run. */
  private launchOfProcess(process: string, { name }: ListedTest, plan: BatchPlan): ProcessLaunch {
    if (this.isSanitized === false) return {};
    const log = logOfProcess(process);
    return {
      appendEnv: this.optionsFor(log, this.isExempt(name, plan), preloadVariables(this.steps.scratch)),
      // A report that is put down to no test still fails the leg.
      watched: this.isSanitized ? [path.join(this.folder, log)] : [],
    };
  }

  newScanner(): OutputScanner {
    return new ReportScanner();
  }

  afterBatch(plan: BatchPlan, attempts: readonly Attempt[], outcome: BatchOutcome): Repeat | undefined {
    if (this.isSanitized)
      divideLogs(this.folder, attempts, (attempt) =>
        attempt ? logName(attempt.id, attempt.variant) : SHARED_LOG,
      );
    const printed = outcome.passages ?? [];
    const reports = this.lateLoads?.sift(printed) ?? printed;
    if (!this.isWholeRunExempt(plan)) this.add(SHARED_LOG, reports);
    if (plan.purpose !== 'first') return undefined;

    // One target may have a sanitizer in its own flags, which shows only once it is built.
    if (!this.isSanitized && outcome.builtFiles && anySanitized(outcome.builtFiles())) {
      this.isSanitized = true;
      this.steps.io.log.info('A target has a sanitizer, so the tests run again with its reports watched.');
      return {};
    }
    return this.lateLoads?.review(plan, attempts);
  }

  onAttempt({ id, name, variant, passages = [] }: Attempt): void {
    if (!expectsReports(this.steps.leg, name)) this.add(logName(id, variant), passages);
  }

  /** A sanitizer reports a real fault, however seldom it sees it, and a later pass could end up in a cache. */
  forbidsRetry(id: string, variant: Variant): boolean {
    return this.found.has(logName(id, variant));
  }

  /** Rejects each test that has a report. The other reports go to the journal, and fail the leg. */
  async collect(tests: readonly TestResult[]): Promise<Evidence[]> {
    const { buildLog, journal } = this.steps;
    for (const entry of entriesOf(this.folder).filter((each) => each.isFile())) {
      const file = path.join(this.folder, entry.name);
      // A sanitizer adds the process's id to the name.
      this.add(
        entry.name.split('.')[0] ?? '',
        await scanAll(new ReportScanner(), createReadStream(file, 'utf8')),
      );
      await buildLog.append(file);
    }
    const evidence = tests.flatMap((test) => {
      const isWholeRun = tests.length === 1 && test.name === COMMAND_AS_TEST;
      return evidenceAgainst(test, this.take([digest([test.id]), ...(isWholeRun ? [SHARED_LOG] : [])]));
    });
    const findings = this.take([...this.found.keys()]).slice(0, MAX_FINDINGS_OF_NO_TEST);
    if (findings.length === 0) return evidence;
    journal.note({ findings });
    if (evidence.length > 0 || tests.some(({ status }) => status === 'failed')) return evidence;
    return [{ kind: 'failure', message: 'No test failed, but a sanitizer reported a fault while they ran.' }];
  }

  private launchInSandbox(plan: BatchPlan, sandbox: NonNullable<HarnessTraits['sandbox']>): Launch {
    if (!this.isSanitized) return {};
    const { cannotPrefix } = this.setting.traits;
    if (cannotPrefix) {
      this.steps.journal.warn(
        `A sanitizer's report is seen only if it reaches the test's output, as ${cannotPrefix}.`,
      );
      return {};
    }
    for (const test of plan.tests ?? []) this.known.set(test.id, test);
    const tests = [...this.known.values()];
    const exempt = tests.filter(({ name }) => this.isExempt(name, plan)).map(({ id }) => id);
    const preloads = new Map(
      tests
        .map(({ id }): [string, Variables] => [id, this.lateLoads?.variablesFor(id) ?? {}])
        .filter(([, variables]) => Object.keys(variables).length > 0),
    );
    // Some of the preloaded libraries are in the job's folder.
    return { prefix: watchingCommand(sandbox, exempt, preloads), needsJobFolder: preloads.size > 0 };
  }

  /** An exempt test keeps its reports in its output. So does every test of a run that only explains a failure. */
  private isExempt(name: string, { purpose }: BatchPlan): boolean {
    return purpose === 'trace' || expectsReports(this.steps.leg, name);
  }

  private isWholeRunExempt(plan: BatchPlan): boolean {
    return (plan.tests ?? [{ name: COMMAND_AS_TEST }]).every(({ name }) => this.isExempt(name, plan));
  }

  private optionsFor(log: string, isExempt: boolean, preload?: Variables): Variables {
    const options = sanitizerOptions(isExempt ? 'stderr' : path.join(this.folder, log));
    return { ...options, ...appendVariables(options, preload) };
  }

  private add(log: string, reports: readonly string[]): void {
    const known = this.found.get(log) ?? [];
    const limit = log === SHARED_LOG ? MAX_FINDINGS_OF_NO_TEST : MAX_FINDINGS_OF_A_TEST;
    if (reports.length === 0 || known.length >= limit) return;
    this.found.set(
      log,
      distinctFindings([...known, ...reports.map((report) => readReport(report, this.sources))]),
    );
  }

  private take(logs: readonly string[]): Finding[] {
    const findings = distinctFindings(logs.flatMap((log) => this.found.get(log) ?? []));
    for (const log of logs) this.found.delete(log);
    return findings.filter((finding) => !isRepeated(finding, findings));
  }
}

function logName(id: string, variant: Variant): string {
  return digest([resultId(id, variant)]);
}

function evidenceAgainst(test: TestResult, reports: readonly Finding[]): Evidence[] {
  if (reports.length === 0) return [];
  const { id = '', status } = test;
  const lastCase = reports.length === 1 ? unfinishedCase(test.output ?? '') : undefined;
  const findings = [...reports.map((report) => ({ ...report, case: lastCase })), ...(test.findings ?? [])];
  const cause =
    status === 'failed'
      ? undefined
      : `it ${describeEnding(test)}, but a sanitizer reported a fault. ${WAY_OUT}`;
  return [
    { kind: 'rejection', id, cause },
    { kind: 'findings', id, findings },
  ];
}
