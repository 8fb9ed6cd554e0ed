import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { quoted } from '../../../text/clip.js';
import type {
  Batch,
  BatchOutcome,
  BuildOutput,
  Harness,
  ListedTest,
  Report,
  Suite,
} from '../../contracts.js';
import { needsOutput, scanAll } from '../../output/test-output.js';
import { errorOfStep, type Steps } from '../../steps/steps.js';
import { refuseUnknownLabels } from '../unknown-labels.js';
import { type Choice, withOnly } from './choice.js';
import { testStep } from './command.js';
import { listTests, type MesonTest } from './listing.js';
import { entriesIn, outputOf, plannedIn, toAttempt } from './test-log.js';

/**
 * What Meson gives a test that sets no timeout.
 * @limit Meson: `tests.timeout` replaces only Meson's default of {seconds}.
 */
const DEFAULT_TIMEOUT_SECONDS = 30;

export const mesonHarness: Harness = {
  traits: {},
  // A saved build brings the Meson that made it, since no other release reads its files.
  tools: () => [{ program: 'python3', apt: 'python3' }],
  preview: (setup, built, batches) => batches.map((batch) => testStep(setup, built, batch)),
  open: (steps, built) => Promise.resolve(new MesonSuite(steps, built)),
};

class MesonSuite implements Suite {
  readonly noTestsAdvice: string =
    'Check that the project calls test(), and that no option in meson.args or test setup leaves them out.';
  private all: readonly MesonTest[] = [];
  private runs: number = 0;
  private hasWarnedOfPlan: boolean = false;

  constructor(
    private readonly steps: Steps,
    private readonly built: BuildOutput,
  ) {}

  async list(): Promise<readonly ListedTest[]> {
    this.all = await listTests(this.steps, this.built);
    if (this.all.length > 0 && this.all.every(({ inSubproject }) => inSubproject)) {
      this.steps.journal.warn(
        "Every test belongs to a subproject. If an option turns on the project's own, add it to meson.args.",
      );
    }
    await refuseUnknownLabels(this.steps, this.all, 'meson');
    return this.all;
  }

  async run(batch: Batch, report: Report): Promise<BatchOutcome> {
    const { steps, built } = this;
    const ids = new Set(batch.tests?.map(({ id }) => id));
    const tests = this.all.filter(({ id }) => ids.has(id));
    const logBase = `testlog-${++this.runs}`;
    // Meson adds the name of the test setup.
    const logs = (): string[] =>
      globSync(`meson-logs/${logBase}{,-*}.json`, { cwd: built.path, absolute: true });
    for (const log of logs()) rmSync(log);

    const step = testStep(steps, built, batch, logBase);
    const choices = tests.map((test) => this.choose(test, batch));
    try {
      const exit = await withOnly(steps, built, choices, () => steps.attempt(step));
      return { failure: exit.exitCode === 0 ? undefined : errorOfStep(step, exit) };
    } finally {
      for (const log of logs()) await this.read(log, tests, batch, report);
    }
  }

  private choose(test: MesonTest, batch: Batch): Choice {
    const { number, declared } = test;
    const { prefix, timeoutFactor = 1 } = batch.launch;
    const own = declared.timeout ?? 0;
    const asked = own === DEFAULT_TIMEOUT_SECONDS ? this.steps.leg.settings.tests?.timeout : undefined;
    return {
      ...batch.launchOf(test),
      number,
      name: declared.name,
      timeout: asked ?? own * timeoutFactor,
      prefix,
    };
  }

  /** Reports the log's tests, and adds what they printed to build.log. */
  private async read(log: string, tests: readonly MesonTest[], batch: Batch, report: Report): Promise<void> {
    const { scratch, buildLog } = this.steps;
    const byNumber = new Map(tests.map((test) => [String(test.number), test]));
    const outputs = path.join(scratch, 'meson-outputs');
    writeFileSync(outputs, '');
    for await (const entry of entriesIn(log)) {
      const test = byNumber.get(entry.env.RUNTIME_CI_TEST_NUMBER);
      if (!test) continue;
      const speaksTap = test.declared.protocol === 'tap';
      const attempt = toAttempt(entry, { speaksTap });
      if (speaksTap && !needsOutput(attempt.end) && plannedIn(entry.stdout ?? '') === undefined)
        this.warnOfPlan(test);
      const passages = await scanAll(batch.newScanner(), [outputOf(entry)]);
      report({ ...attempt, id: test.id, name: test.name, passages });
      appendFileSync(outputs, `\n${test.id}: ${entry.result}\n${outputOf(entry)}`);
    }
    await buildLog.append(outputs);
  }

  private warnOfPlan({ id }: MesonTest): void {
    if (this.hasWarnedOfPlan) return;
    this.hasWarnedOfPlan = true;
    this.steps.journal.warn(
      `A TAP test that prints no plan, such as ${quoted(id)}, may have ended early, and Meson does not fail it.`,
    );
  }
}
