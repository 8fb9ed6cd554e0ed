// Has every sanitizer write its reports to files, so that none is lost with a child's output or exit code.
// A test that replaces the options prints its reports instead, and the suite hands those over.
import { createReadStream, mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../os/environment.js';
import { entriesOf } from '../../os/files.js';
import type { Finding, TestResult } from '../../result/result.js';
import { digest } from '../../text/digest.js';
import type { Variables } from '../model/step.js';
import {
  appendOptions,
  reportFolder,
  type ReportLogs,
  sanitizerOptions,
} from '../model/sanitizer-options.js';
import type { Variant } from '../runners/test-runner.js';
import type { Workspace } from '../workspace/workspace.js';
import { adding, distinct, MOST_FINDINGS_OF_A_TEST } from './failures/findings.js';
import { unfinishedCase } from './failures/frameworks.js';
import type { SourceFiles } from './failures/source-files.js';
import { COMMAND_AS_TEST, resultId } from './identity.js';
import { LateLoads } from './late-loads.js';
import type { Attempt, Batch, Report, Suite } from './suite.js';
import { preloadVariables } from './sanitizers/preload.js';
import { findingOf, isRepeated } from './sanitizers/report.js';
import { reportsIn } from './sanitizers/scanner.js';

/** The log of the reports that belong to no one test. A test's own is named by a digest of its result's id. */
const SHARED_LOG = 'all';
/** @limit Sanitizers: A leg keeps {count} reports that belong to no one test. */
const MOST_FINDINGS_OF_NO_TEST = 50;
const WAY_OUT = 'If that is meant, name it in tests.expected-reports';

/**
 * @limit Sanitizers: A report is lost if a test both clears the `*SAN_OPTIONS` variables, as `env -i` does, and throws
 * away the program's output and exit code. Reports during the build count only if they fail it.
 */
export class SanitizerWatch {
  /** By the name of their log. */
  private readonly found: Map<string, Finding[]> = new Map();
  private readonly folder: string;
  private readonly expected: RegExp | undefined;
  private readonly lateLoads: LateLoads | undefined;
  /** Why the leg fails although its tests passed. Known after `blame`. */
  failure: string | undefined;

  private constructor(
    private readonly workspace: Workspace,
    private readonly sources: SourceFiles,
    /** The variables that a step has unless it sets others. */
    private readonly given: Environment,
  ) {
    const pattern = workspace.leg.settings.tests?.['expected-reports'];
    this.expected = pattern ? new RegExp(pattern) : undefined;
    this.folder = reportFolder(workspace.scratch);
    const preload = preloadVariables(workspace.scratch);
    this.lateLoads = preload && new LateLoads(preload, this.folder, (id) => digest([id]));
    mkdirSync(this.folder, { recursive: true });
  }

  static async open(workspace: Workspace, sources: SourceFiles): Promise<SanitizerWatch> {
    const { leg } = workspace;
    if (!leg.image) return new SanitizerWatch(workspace, sources, { ...leg.inherited, ...leg.env });
    // An image may set options too.
    const names = [...Object.keys(sanitizerOptions(leg, '')), 'LD_PRELOAD'];
    const script = `printf '%s\\0' ${names.map((name) => `"$${name}"`).join(' ')}`;
    const values = (await workspace.probe(['sh', '-c', script])).stdout.split('\0');
    return new SanitizerWatch(
      workspace,
      sources,
      Object.fromEntries(names.map((name, at) => [name, values[at]])),
    );
  }

  /** `suite`, with its tests watched. The reports of a run that only explains a failure stay in its output. */
  over(suite: Suite): Suite {
    return {
      noTestsAdvice: suite.noTestsAdvice,
      list: (env) => suite.list(env),
      run: async (batch, runner, report) => {
        const counts = batch.purpose === 'first' || batch.purpose === 'retry';
        // A retry could only hide the report, in Bazel's cache too.
        const isOpen = ({ id }: { id: string }): boolean =>
          !this.found.has(digest([resultId(id, batch.variant)]));
        const tests = batch.purpose === 'retry' ? batch.tests?.filter(isOpen) : batch.tests;
        if (batch.purpose === 'retry' && tests?.length === 0) return;
        const taking = (attempt: Attempt): void => {
          report(counts ? this.taking(attempt, batch.variant) : attempt);
        };
        const run = (some: Batch, onAttempt: Report): Promise<void> =>
          suite.run(some, { ...runner, reportLogs: this.logsOf(some.tests, counts) }, onAttempt);
        if (this.lateLoads && batch.purpose === 'first') await this.lateLoads.run(batch, run, taking);
        else await run({ ...batch, tests }, taking);
      },
      runPooled: async (tests, runner, report) =>
        (await suite.runPooled?.(
          tests,
          { ...runner, reportLogs: this.logsOf(tests, true) },
          (attempt, variant) => {
            report(this.taking(attempt, variant), variant);
          },
        )) ?? false,
    };
  }

  /** The tests, of which each that has a report has failed. The other reports go to the journal. */
  async blame(results: readonly TestResult[]): Promise<TestResult[]> {
    const { buildLog, journal } = this.workspace;
    for (const entry of entriesOf(this.folder).filter((each) => each.isFile())) {
      const file = path.join(this.folder, entry.name);
      // A sanitizer adds the process's id to the name.
      this.add(entry.name.split('.')[0] ?? '', await reportsIn(createReadStream(file, 'utf8')));
      await buildLog.append(file);
    }
    const tests = results.map((test) => {
      const isWholeRun = results.length === 1 && test.name === COMMAND_AS_TEST;
      return withReports(test, this.take([digest([test.id]), ...(isWholeRun ? [SHARED_LOG] : [])]));
    });
    const findings = this.take([...this.found.keys()]).slice(0, MOST_FINDINGS_OF_NO_TEST);
    if (findings.length > 0) journal.note({ findings });
    if (findings.length > 0 && tests.every(({ status }) => status !== 'failed'))
      this.failure = 'No test failed, but a sanitizer reported a fault while they ran.';
    return tests;
  }

  private logsOf(tests: Batch['tests'], counts: boolean): ReportLogs {
    const isExpected = (name: string): boolean => !counts || (this.expected?.test(name) ?? false);
    const optionsFor = (log: string, isExempt: boolean, some?: readonly { id: string }[]): Variables => {
      const options = sanitizerOptions(this.workspace.leg, isExempt ? 'stderr' : path.join(this.folder, log));
      return { ...options, ...appendOptions(options, this.lateLoads?.variablesFor(some) ?? {}) };
    };
    const allExpected = (tests ?? [{ name: COMMAND_AS_TEST }]).every(({ name }) => isExpected(name));
    return {
      isExpected,
      optionsOf: ({ id, name }, variant) =>
        optionsFor(digest([resultId(id, variant)]), isExpected(name), [{ id }]),
      forWholeRun: (env) => ({
        ...env,
        ...appendOptions({ ...this.given, ...env }, optionsFor(SHARED_LOG, allExpected, tests)),
      }),
      preloadOf: (test) => this.lateLoads?.variablesFor([test]) ?? {},
      addPrinted: (reports) => {
        const faults = this.lateLoads?.sift(reports) ?? reports;
        if (!allExpected) this.add(SHARED_LOG, faults);
      },
    };
  }

  private taking({ reports = [], ...attempt }: Attempt, variant: Variant): Attempt {
    if (!this.expected?.test(attempt.name)) this.add(digest([resultId(attempt.id, variant)]), reports);
    return attempt;
  }

  private add(log: string, reports: readonly string[]): void {
    const known = this.found.get(log) ?? [];
    const most = log === SHARED_LOG ? MOST_FINDINGS_OF_NO_TEST : MOST_FINDINGS_OF_A_TEST;
    if (reports.length === 0 || known.length >= most) return;
    this.found.set(log, distinct([...known, ...reports.map((report) => findingOf(report, this.sources))]));
  }

  private take(logs: readonly string[]): Finding[] {
    const findings = distinct(logs.flatMap((log) => this.found.get(log) ?? []));
    for (const log of logs) this.found.delete(log);
    return findings.filter((finding) => !isRepeated(finding, findings));
  }
}

function withReports(test: TestResult, reports: readonly Finding[]): TestResult {
  if (reports.length === 0) return test;
  const lastCase = reports.length === 1 ? unfinishedCase(test.output ?? '') : undefined;
  const findings = [...reports.map((report) => ({ ...report, case: lastCase })), ...(test.findings ?? [])];
  const ending = test.flaky ? 'passed on a retry' : test.status === 'passed' ? 'passed' : 'was skipped';
  const cause =
    test.status === 'failed' ? test.cause : `it ${ending}, but a sanitizer reported a fault. ${WAY_OUT}`;
  const unexcused = { ...test, flaky: undefined, muted: undefined };
  return adding({ ...unexcused, status: 'failed', cause, findings: [] }, findings);
}
