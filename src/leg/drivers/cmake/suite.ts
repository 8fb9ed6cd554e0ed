import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { walk } from '../../../os/files.js';
import type { TestResult } from '../../../result/result.js';
import type { Step, Variables } from '../../model/step.js';
import { cpuEnv } from '../../runners/launch/launcher.js';
import { WHOLE_RUN } from '../../runners/proof/proof.js';
import type { TestRunner, Variant } from '../../runners/test-runner.js';
import { tagOf } from '../../testing/identity.js';
import { batchOf } from '../../testing/rounds.js';
import type { Attempt, Batch, ListedTest, Report, Suite } from '../../testing/suite.js';
import { failureOf } from '../../workspace/step-runner.js';
import type { Workspace } from '../../workspace/workspace.js';
import { checkOwnEmulator } from './compiler-check.js';
import { ctestStep, type TestTree } from './ctest-command.js';
import { type CtestTest, listTests } from './ctest-listing.js';
import { type CtestResult, finishedTestsIn, readDashboard } from './ctest-results.js';
import { distinguishableRuns, resultMatcher } from './namesakes.js';
import {
  appending,
  copyOf,
  onEveryCpu,
  pooledName,
  whyNotCopied,
  whyNotPooled,
  writeCopy,
} from './suite-copy.js';

export class CtestSuite implements Suite {
  readonly noTestsAdvice: string =
    'Check that the project calls enable_testing() and add_test(), and that no option or test preset leaves them out.';
  private all: readonly CtestTest[] = [];

  constructor(
    private readonly workspace: Workspace,
    private readonly tests: TestTree,
  ) {}

  async list(env: Variables): Promise<readonly ListedTest[]> {
    const { all, chosen } = await listTests(this.workspace, this.tests, env);
    this.all = all;
    checkOwnEmulator(this.workspace, chosen);
    return chosen;
  }

  ownRetries(): number | undefined {
    return this.tests.options.retries;
  }

  async run(batch: Batch, runner: TestRunner, report: Report): Promise<void> {
    const { workspace } = this;
    const { tree } = this.tests;
    const tests = this.withDetails(batch.tests ?? []);
    const { gpus, witness, reportLogs } = runner;
    const reporting = (run: readonly CtestTest[]): OnResult => {
      const match = resultMatcher(run, tree.folder);
      return (result, folder) => {
        const id = match(result.name, folder)?.id;
        // CTest may run a fixture unasked, and its failure must not be lost.
        if (id ?? result.reports ?? result.status === 'failed')
          report({ ...result, id: id ?? `${result.name} (fixture)` });
      };
    };

    let { jobs } = runner;
    const reason = whyNotCopied(tests);
    const launcher = gpus && gpus.cards > 1 ? gpus.launcher : undefined;
    if ((witness ?? this.tests.sanitized) && !reason) {
      const copies = tests.map((test) =>
        copyOf(
          appending(test, reportLogs?.optionsOf(test, batch.variant)),
          witness?.tagging(tagOf(test)) ?? {},
          launcher,
        ),
      );
      const cwd = writeCopy(workspace.scratch, tree, copies);
      const names = new Map(tests.map(({ id, name }) => [id, name]));
      return runCtest(workspace, { ...ctestStep(workspace.leg, this.tests, batch, jobs), cwd }, (result) => {
        report({ ...result, id: result.name, name: names.get(result.name) ?? result.name });
      });
    }
    if (gpus && launcher) {
      // Left to themselves the tests all take the first card, so they get one card's share.
      workspace.io.log.info(`The tests share one GPU, as ${reason ?? ''}.`);
      jobs = Math.min(jobs ?? Infinity, gpus.slots / gpus.cards);
    }
    const env = { ...batch.env, ...witness?.tagging(WHOLE_RUN) };
    for (const run of distinguishableRuns(tests, tree.folder)) {
      const step = ctestStep(workspace.leg, this.tests, { ...batch, env }, jobs);
      await runCtest(
        workspace,
        {
          ...step,
          command: [...step.command, ...this.choosing(run)],
          env: reportLogs?.forWholeRun(step.env ?? {}) ?? step.env,
        },
        reporting(run),
      );
    }
  }

  async runPooled(
    listed: readonly ListedTest[],
    runner: TestRunner,
    report: (attempt: Attempt, variant: Variant) => void,
  ): Promise<boolean> {
    const { leg, scratch, io } = this.workspace;
    const tests = this.withDetails(listed);
    // With one job a pool gains nothing, and would break the order that the tests may count on.
    const isSerial = (runner.jobs ?? this.tests.options.jobs ?? leg.jobs) === 1;
    const reason = isSerial ? 'the tests run one at a time' : whyNotPooled(tests);
    if (reason) {
      io.log.info(`The CPU models take turns, as ${reason}.`);
      return false;
    }
    const cpus = runner.variants.filter((cpu) => cpu !== undefined);
    const overlap = leg.target.emulation?.overlapsCpus ?? false;
    const envOf = (test: CtestTest, cpu: string): Variables => ({
      ...cpuEnv(leg, cpu),
      ...runner.witness?.tagging(tagOf(test)),
    });
    const optionsOf = (test: CtestTest, cpu: string): Variables | undefined =>
      runner.reportLogs?.optionsOf(test, cpu);
    const cwd = writeCopy(scratch, this.tests.tree, onEveryCpu(tests, cpus, { overlap, envOf, optionsOf }));
    const originals = new Map(
      tests.flatMap(({ id, name }) => cpus.map((cpu) => [pooledName(name, cpu), { id, name, cpu }])),
    );
    const step = ctestStep(leg, this.tests, batchOf('first', tests, cpus[0], runner), runner.jobs);
    await runCtest(this.workspace, { ...step, title: undefined, cwd }, (result) => {
      const original = originals.get(result.name);
      if (original) report({ ...result, id: original.id, name: original.name }, original.cpu);
    });
    return true;
  }

  private withDetails(tests: readonly ListedTest[]): CtestTest[] {
    const ids = new Set(tests.map(({ id }) => id));
    return this.all.filter(({ id }) => ids.has(id));
  }

  /** The arguments that choose these tests: by number, as names may repeat, and in a file, as there may be many. */
  private choosing(tests: readonly CtestTest[]): string[] {
    if (tests.length === this.all.length) return [];
    const file = path.join(this.workspace.scratch, 'ctest-numbers');
    writeFileSync(file, `0,0,0,${tests.map(({ number }) => number).join()}\n`);
    return ['--tests-information', file];
  }
}

type OnResult = (result: CtestResult, folder?: string) => void;

/** One run of CTest. */
async function runCtest(workspace: Workspace, step: Step, onResult: OnResult): Promise<void> {
  const testing = path.join(step.cwd, 'Testing');
  const written = (pattern: RegExp): string[] => [...walk(testing)].filter((file) => pattern.test(file));
  for (const file of written(/\/(Test\.xml|LastTest_[^/]*)$/)) rmSync(file);
  // CTest only complains if this file is absent.
  writeFileSync(path.join(step.cwd, 'DartConfiguration.tcl'), '', { flag: 'a' });

  const finished: TestResult[] = [];
  const exit = await workspace
    .attempt(step, (text) => finished.push(...finishedTestsIn(text)))
    .catch((error: unknown) => {
      // CTest writes its file at the very end, so a partial report has only the progress lines to go by.
      for (const result of finished) onResult(result);
      throw error;
    });
  finished.length = 0;

  const [dashboard] = written(/\/Test\.xml$/);
  if (!dashboard) throw failureOf(step, exit);
  const seen = new Set<TestResult['status']>();
  await readDashboard(dashboard, (result, folder) => {
    seen.add(result.status);
    onResult(result, folder);
  });
  for (const log of written(/\/LastTest_[^/]*\.log$/)) await workspace.buildLog.append(log);
  // CTest counts a disabled test as none, and fails a run that has no other.
  const isExplained =
    seen.has('failed') || (!seen.has('passed') && exit.tail.includes('No tests were found'));
  if (exit.exitCode !== 0 && !isExplained) throw failureOf(step, exit);
}
