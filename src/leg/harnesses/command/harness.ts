import type { TestEnd } from '../../../result/test-end.js';
import { scriptEnvironment } from '../../build-systems/script/environment.js';
import { previewScriptTests, scriptTestStep, scriptTools } from '../../build-systems/script/steps.js';
import type {
  Attempt,
  Batch,
  BatchOutcome,
  Harness,
  ListedTest,
  Report,
  Suite,
  Variant,
} from '../../contracts.js';
import { ProjectFailure } from '../../model/failure.js';
import { endOfExit, type Step, type StepResult, type Variables } from '../../model/step.js';
import { COMMAND_AS_TEST } from '../../model/test-identity.js';
import { CaseScales, idleEnd } from '../../output/cases/ending.js';
import { CaseReader, type CaseReading } from '../../output/cases/reader.js';
import { needsOutput, TestOutput } from '../../output/test-output.js';
import type { Steps } from '../../steps/steps.js';
import { IdleWatcher } from './idle.js';
import { JunitFiles } from './junit-files.js';

export const commandHarness: Harness = {
  traits: { runsUserCommand: true, cannotPrefix: 'script.test starts its tests itself' },
  tools: ({ settings }) => scriptTools(settings.script?.test ?? ''),
  preview: previewScriptTests,
  open: (steps, built) => {
    const env = { ...scriptEnvironment(steps, built.path, { cached: true }), ...built.env };
    return Promise.resolve(new CommandSuite(steps, env));
  },
};

/**
 * A test command that cannot list its tests. It runs whole, and its JUnit files or its exit code say how it went.
 * @limit Scripts: Without a harness, `tests.timeout` limits the whole of `script.test`. The command runs whole for
 * each retry, CPU model and stack, and nothing shows that its shards missed no test.
 */
class CommandSuite implements Suite {
  readonly noTestsAdvice: string = 'Check script.test, and that the files of script.junit hold test cases.';
  /** The variants on which the command has failed with no case to blame, and the files that it left broken. */
  private readonly crashed: Map<Variant, readonly string[]> = new Map();
  private readonly scales: CaseScales;

  constructor(
    private readonly steps: Steps,
    private readonly env: Variables,
  ) {
    this.scales = new CaseScales(steps.leg);
  }

  list(): Promise<readonly ListedTest[] | undefined> {
    return Promise.resolve(this.steps.leg.settings.script?.test ? undefined : []);
  }

  async run(batch: Batch, report: Report): Promise<BatchOutcome> {
    const { steps } = this;
    const patterns = steps.leg.settings.script?.junit ?? [];
    const files = JunitFiles.before(steps, patterns);
    const printed = new TestOutput();
    const scanner = batch.newScanner();
    const cases = new CaseReader();
    const idle = new IdleWatcher(steps.leg.settings.script?.test ?? '');
    // The cases of JUnit files are tests already, and would be counted twice.
    const readers = patterns.length === 0 ? [printed, scanner, cases, idle] : [printed, scanner];
    const ended = await this.attemptInTime(scriptTestStep(steps, this.env, batch), (text) => {
      for (const reader of readers) reader.add(text);
    });
    if (batch.purpose === 'trace') return {};
    const exit = { ...ended, tail: printed.text() };
    if (patterns.length === 0) report(this.withCases(exit, cases.reading(), idle.statement()));
    else await this.reportCases(files, exit, batch.variant, report);
    return { passages: scanner.passages() };
  }

  /** On Linux the step's own command keeps to `tests.timeout`. Elsewhere, stopping a step ends its processes. */
  private async attemptInTime(step: Step, watch: (text: string) => void): Promise<StepResult> {
    const { steps } = this;
    const seconds = steps.leg.settings.tests?.timeout;
    if (!seconds || !steps.leg.host.os) return steps.attempt(step, watch);
    const limit = AbortSignal.timeout(Math.ceil(seconds * 1000));
    try {
      return await steps.until(limit).attempt(step, watch);
    } catch (error) {
      if (!limit.aborted || steps.io.signal.aborted) throw error;
      return { exitCode: null, signal: 'SIGTERM', seconds, tail: '' };
    }
  }

  /** The command itself counts as a test only when it fails with no case to blame, and once it has made up for that. */
  private async reportCases(
    files: JunitFiles,
    exit: StepResult,
    variant: Variant,
    report: Report,
  ): Promise<void> {
    const seen = new Set<TestEnd['kind']>();
    const { written, broken, fault } = await files.read((attempt) => {
      seen.add(attempt.end.kind);
      report(attempt);
    });
    if (exit.exitCode === 0 && (fault ?? written.length === 0)) {
      const patterns = this.steps.leg.settings.script?.junit ?? [];
      const absence = `No tests were reported: the test command wrote no file that matches ${patterns.join(', ')}.`;
      throw new ProjectFailure(fault ?? absence, { output: exit.tail });
    }
    const owed = this.crashed.get(variant)?.filter((file) => !written.includes(file));
    if (exit.exitCode !== 0 && (fault ?? !seen.has('failed'))) {
      this.crashed.set(variant, [...(owed ?? []), ...broken]);
      report(this.commandAsTest(exit));
    } else if (owed?.length === 0 && seen.has('passed') && !seen.has('failed')) {
      // Only a run in which real cases passed, and that wrote each broken file whole, makes up for a crash.
      report(this.commandAsTest(exit));
    }
  }

  private withCases(exit: StepResult, reading: CaseReading | undefined, idle: string | undefined): Attempt {
    const attempt = this.commandAsTest(exit);
    if (exit.exitCode === 0 && idle && !reading && !this.scales.ignores(attempt.name))
      return { ...attempt, end: idleEnd(`it had nothing to do (${idle})`) };
    const weighed = this.scales.weigh(attempt, attempt.end, reading);
    return { ...attempt, ...weighed, output: needsOutput(weighed.end) ? exit.tail : undefined };
  }

  private commandAsTest(exit: StepResult): Attempt {
    const test = { id: COMMAND_AS_TEST, name: COMMAND_AS_TEST, seconds: Number(exit.seconds.toFixed(3)) };
    if (exit.exitCode === 0) return { ...test, end: { kind: 'passed' } };
    const limit = this.steps.leg.settings.tests?.timeout ?? Infinity;
    const end: TestEnd = exit.seconds >= limit ? { kind: 'timed-out', seconds: limit } : endOfExit(exit);
    return { ...test, end, output: exit.tail };
  }
}
