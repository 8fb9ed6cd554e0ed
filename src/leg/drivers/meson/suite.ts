import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { quoted } from '../../../text/clip.js';
import { scratchBuildFolder } from '../../model/setup.js';
import type { StepResult } from '../../model/step.js';
import type { TestRunner } from '../../runners/test-runner.js';
import { tagOf } from '../../testing/identity.js';
import { reportsIn } from '../../testing/sanitizers/scanner.js';
import type { Attempt, Batch, ListedTest, Report, Suite } from '../../testing/suite.js';
import { failureOf } from '../../workspace/step-runner.js';
import type { Workspace } from '../../workspace/workspace.js';
import { type Choice, withOnly } from './choice.js';
import { listTests, type MesonTest } from './listing.js';
import { testStep } from './steps.js';
import { plannedIn } from './tap.js';
import { entriesIn, outcomeOf, outputOf } from './test-log.js';

/** What Meson gives a test that sets no timeout. */
const DEFAULT_TIMEOUT_SECONDS = 30;
/**
 * A project's timeouts are meant for real CPUs.
 * @limit Meson: `tests.timeout` replaces only Meson's default of {seconds DEFAULT_TIMEOUT_SECONDS}. Under emulation,
 * any other limit is {count} times as long.
 */
const EMULATION_SLOWDOWN = 10;

export class MesonSuite implements Suite {
  readonly noTestsAdvice: string =
    'Check that the project calls test(), and that no option in meson.args or test setup leaves them out.';
  private all: readonly MesonTest[] = [];
  private runs: number = 0;
  private hasWarnedOfPlan: boolean = false;

  constructor(private readonly workspace: Workspace) {}

  async list(): Promise<readonly ListedTest[]> {
    this.all = await listTests(this.workspace);
    if (this.all.length > 0 && this.all.every(({ inSubproject }) => inSubproject)) {
      this.workspace.journal.warn(
        "Every test belongs to a subproject. If an option turns on the project's own, add it to meson.args.",
      );
    }
    return this.all;
  }

  async run(batch: Batch, runner: TestRunner, report: Report): Promise<void> {
    const { workspace } = this;
    const ids = new Set(batch.tests?.map(({ id }) => id));
    const tests = this.all.filter(({ id }) => ids.has(id));
    const logBase = `testlog-${++this.runs}`;
    // Meson adds the name of the test setup.
    const logs = (): string[] =>
      globSync(`meson-logs/${logBase}{,-*}.json`, { cwd: scratchBuildFolder(workspace), absolute: true });
    for (const log of logs()) rmSync(log);

    const step = testStep(workspace, batch, runner, logBase);
    const choices = tests.map((test) => ({
      ...this.choiceOf(test, runner),
      appended: runner.reportLogs?.optionsOf(test, batch.variant),
    }));
    let exit: StepResult;
    const seen = new Set<Attempt['status']>();
    try {
      exit = await withOnly(workspace, choices, () => workspace.attempt(step));
    } finally {
      for (const log of logs()) {
        await this.read(log, tests, (attempt) => {
          seen.add(attempt.status);
          report(attempt);
        });
      }
    }
    if (exit.exitCode !== 0 && !seen.has('failed')) throw failureOf(step, exit);
  }

  private choiceOf(test: MesonTest, { gpus, witness }: TestRunner): Choice {
    const { number, declared } = test;
    const { settings, target } = this.workspace.leg;
    const own = declared.timeout ?? 0;
    const asked = own === DEFAULT_TIMEOUT_SECONDS ? settings.tests?.timeout : undefined;
    return {
      number,
      name: declared.name,
      timeout: asked ?? own * (target.emulation && !target.board ? EMULATION_SLOWDOWN : 1),
      launcher: gpus && gpus.cards > 1 ? [gpus.launcher] : undefined,
      env: witness?.tagging(tagOf(test)),
    };
  }

  /** Reports the log's tests, and adds what they printed to build.log. */
  private async read(log: string, tests: readonly MesonTest[], report: Report): Promise<void> {
    const { leg, scratch, buildLog } = this.workspace;
    const byNumber = new Map(tests.map((test) => [String(test.number), test]));
    const outputs = path.join(scratch, 'meson-outputs');
    writeFileSync(outputs, '');
    for await (const entry of entriesIn(log)) {
      const test = byNumber.get(entry.env.RUNTIME_CI_TEST_NUMBER);
      if (!test) continue;
      const speaksTap = test.declared.protocol === 'tap';
      const outcome = outcomeOf(entry, { speaksTap, emulated: leg.target.emulation !== undefined });
      if (speaksTap && outcome.status !== 'failed' && plannedIn(entry.stdout ?? '') === undefined)
        this.warnOfPlan(test);
      report({ id: test.id, name: test.name, ...outcome, reports: await reportsIn([outputOf(entry)]) });
      appendFileSync(outputs, `\n${test.id}: ${entry.result}\n${outputOf(entry)}`);
    }
    await buildLog.append(outputs);
  }

  private warnOfPlan({ id }: MesonTest): void {
    if (this.hasWarnedOfPlan) return;
    this.hasWarnedOfPlan = true;
    this.workspace.journal.warn(
      `A TAP test that prints no plan, such as ${quoted(id)}, may have ended early, and Meson does not fail it.`,
    );
  }
}
