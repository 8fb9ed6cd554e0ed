import { UserError } from '../../../errors/errors.js';
import { statOf } from '../../../os/files.js';
import { describeElf } from '../../model/architectures.js';
import { readElf } from '../../model/elf.js';
import { sanitizersOf } from '../../model/instrumentation.js';
import type { Leg } from '../../model/leg.js';
import { anySanitized } from '../../objects/sanitizers.js';
import { anyTestWasEmulated } from '../../runners/launch/launch-log.js';
import type { Variables } from '../../model/step.js';
import type { TestRunner } from '../../runners/test-runner.js';
import type { Attempt, Batch, ListedTest, Report, Suite } from '../../testing/suite.js';
import { type BuildEvents, INCOMPATIBLE } from './events.js';
import { onlyPatterns } from './last-patterns.js';
import { printedReports, watchingCommand } from './sanitizers.js';
import { type BazelServer, EXIT } from './server.js';
import type { Call } from './steps.js';
import { compileCall, compilesFirst, listingCall, testCall } from './test-calls.js';
import { TestOutputs } from './test-outputs.js';
import { attemptOf, failedRuns } from './test-results.js';

const TESTED = [EXIT.success, EXIT.testsFailed, EXIT.noTests];

export class BazelSuite implements Suite {
  readonly noTestsAdvice: string =
    'Check that bazel.targets holds test targets, and that no tag filter leaves them all out.';
  private labels: readonly string[] = [];
  private patterns: readonly string[] = [];
  private reused: boolean = false;
  /** Whether a sanitizer is known to be in the build. */
  private sanitized: boolean;
  private readonly outputs: TestOutputs;

  constructor(private readonly server: BazelServer) {
    this.outputs = new TestOutputs(server.workspace);
    const { leg, project } = server.setup;
    const { cflags = [], cxxflags = [] } = leg.settings.toolchain ?? {};
    this.sanitized =
      sanitizersOf(leg).length > 0 ||
      project.own.sanitizer ||
      [...cflags, ...cxxflags].some((flag) => flag.startsWith('-fsanitize='));
  }

  async list(): Promise<readonly ListedTest[]> {
    const { events } = await this.server.run(listingCall(this.server.setup), [EXIT.success, EXIT.noTests]);
    this.patterns = events.patterns;
    this.labels = [...events.tests.keys()].sort();
    return this.labels.map((label) => ({
      id: label,
      name: label,
      tag: label,
      appliedLabels: events.tests.get(label)?.tags,
      disabled: events.tests.get(label)?.verdict === INCOMPATIBLE,
    }));
  }

  async prepare(tests: readonly ListedTest[]): Promise<void> {
    const { setup } = this.server;
    if (!compilesFirst(setup.leg)) return;
    const compiled = [EXIT.success, EXIT.noTests];
    const { events } = await this.server.run(compileCall(setup, this.allBut(tests)), compiled);
    const runnable = tests.filter(({ disabled }) => !disabled);
    if (runnable.every(({ id }) => events.outputs(id).length > 0)) return;
    // Under the project's --build_tests_only, a command that runs no test builds none.
    const call = compileCall(setup, this.only(runnable));
    await this.server.run({ ...call, flags: [...call.flags, '--nobuild_tests_only'] }, compiled);
  }

  async run(batch: Batch, runner: TestRunner, report: Report): Promise<void> {
    const { setup } = this.server;
    const { purpose, tests = [] } = batch;
    // The first run also builds the targets that are not tests.
    const patterns = purpose === 'first' ? this.allBut(tests) : this.only(tests);
    const watched = testCall(setup, batch, runner, patterns, this.watcher(runner));
    // One of the preloaded libraries is in the job's folder, which a sandbox may hide.
    const mounts = this.preloads(runner).size > 0 ? [`--sandbox_add_mount_pair=${setup.scratch}`] : [];
    const call = { ...watched, flags: [...watched.flags, ...mounts] };
    const { events, attempts } = await this.test(call, batch, report);
    if (!this.sanitized && purpose === 'first' && anySanitized(events.outputs().map(({ file }) => file))) {
      this.sanitized = true;
      this.server.workspace.io.log.info(
        'A target has a sanitizer, so the tests run again with its reports watched.',
      );
      return this.run(batch, runner, report);
    }
    if (!batch.variant || batch.purpose !== 'first' || this.reused || anyTestWasEmulated(setup.scratch))
      return;
    const cached = attempts.filter((attempt) => attempt.cached && attempt.status === 'passed');
    this.reused = cached.some(({ id }) => isTargetProgram(events, id, setup.leg));
    // What a script started in an earlier run is not known, so only running it again can tell.
    if (!this.reused && cached.length > 0 && attempts.every(({ status }) => status !== 'failed'))
      await this.test(
        { ...call, flags: [...call.flags, '--nocache_test_results'], profiled: false },
        batch,
        report,
      );
  }

  reusedTargetCode(): boolean {
    return this.reused;
  }

  private preloads({ reportLogs }: TestRunner): Map<string, Variables> {
    const all = this.labels.map((id): [string, Variables] => [id, reportLogs?.preloadOf({ id }) ?? {}]);
    return new Map(all.filter(([, variables]) => Object.keys(variables).length > 0));
  }

  private watcher(runner: TestRunner): string | undefined {
    const { reportLogs } = runner;
    const { setup, workspace } = this.server;
    if (!this.sanitized || !reportLogs) return undefined;
    // Bazel takes a label only as the first word.
    if (/^(\/\/|@)/.test(setup.project.own.runUnder ?? '')) {
      workspace.journal.warn(
        "The project's --run_under names a target, so a sanitizer's report is seen only if it reaches the test's output.",
      );
      return undefined;
    }
    return watchingCommand(
      setup.leg,
      this.labels.filter((label) => reportLogs.isExpected(label)),
      this.preloads(runner),
    );
  }

  private async test(
    call: Call,
    batch: Batch,
    report: Report,
  ): Promise<{ events: BuildEvents; attempts: Attempt[] }> {
    const attempts: Attempt[] = [];
    const { exitCode, events } = await this.server.run(call, TESTED, async ({ tests }) => {
      for (const [label, test] of tests) {
        const attempt = await attemptOf(label, test);
        if (!attempt) continue;
        attempts.push({ ...attempt, output: undefined, failedTries: undefined });
        report({ ...attempt, reports: await printedReports(test) });
        // The next command overwrites them.
        if (batch.purpose !== 'trace')
          await this.outputs.keep(label, failedRuns(test, attempt), batch.variant);
      }
    });
    if (exitCode === EXIT.testsFailed && attempts.every(({ status }) => status !== 'failed'))
      throw new UserError('Bazel says that tests failed, but its build events name none. See build.log.');
    return { events, attempts };
  }

  private allBut(tests: readonly ListedTest[]): string[] {
    const ids = new Set(tests.map(({ id }) => id));
    return this.labels.filter((label) => !ids.has(label)).map((label) => `-${label}`);
  }

  private only(tests: readonly ListedTest[]): string[] {
    return onlyPatterns(
      this.patterns,
      tests.map(({ id }) => id),
    );
  }
}

function isTargetProgram(events: BuildEvents, label: string, { target }: Leg): boolean {
  return events
    .outputs(label)
    .flatMap(({ file }) => (statOf(file)?.isFile() && readElf(file)) || [])
    .some((elf) => describeElf(elf) === target.arch);
}
