import { duration } from '../../../text/quantities.js';
import { ProjectFailure } from '../../model/failure.js';
import { describeExit, type StepResult, type Variables } from '../../model/step.js';
import type { TestRunner, Variant } from '../../runners/test-runner.js';
import { TestOutput } from '../../testing/failures/test-output.js';
import { COMMAND_AS_TEST } from '../../testing/identity.js';
import { ReportScanner } from '../../testing/sanitizers/scanner.js';
import type { Attempt, Batch, ListedTest, Report, Suite } from '../../testing/suite.js';
import type { Workspace } from '../../workspace/workspace.js';
import { JunitFiles } from './junit-files.js';
import { testStep } from './steps.js';

/**
 * A test command that cannot list its tests. It runs whole, and its JUnit files or its exit code say how it went.
 * @limit Scripts: Without a harness, `tests.timeout` limits the whole of `script.test`. The command runs whole for
 * each retry, CPU model and stack, and nothing shows that its shards missed no test.
 */
export class OpaqueSuite implements Suite {
  readonly noTestsAdvice: string = 'Check script.test, and that the files of script.junit hold test cases.';
  /** The variants on which the command has failed with no case to blame, and the files that it left broken. */
  private readonly crashed: Map<Variant, readonly string[]> = new Map();

  constructor(
    private readonly workspace: Workspace,
    private readonly env: Variables,
  ) {}

  list(): Promise<readonly ListedTest[] | undefined> {
    return Promise.resolve(this.workspace.leg.settings.script?.test ? undefined : []);
  }

  async run(batch: Batch, runner: TestRunner, report: Report): Promise<void> {
    const { workspace } = this;
    const patterns = workspace.leg.settings.script?.junit ?? [];
    const files = JunitFiles.before(workspace, patterns);
    const printed = new TestOutput();
    const scanner = new ReportScanner();
    const ended = await workspace.attempt(testStep(workspace, this.env, batch, runner), (text) => {
      printed.add(text);
      scanner.add(text);
    });
    runner.reportLogs?.addPrinted(scanner.reports());
    const exit = { ...ended, tail: printed.text() };
    if (batch.purpose === 'trace') return;
    if (patterns.length === 0) {
      report(this.commandAsTest(exit));
      return;
    }

    const seen = new Set<Attempt['status']>();
    const { written, broken, fault } = await files.read((attempt) => {
      seen.add(attempt.status);
      report(attempt);
    });
    if (exit.exitCode === 0 && (fault ?? written.length === 0)) {
      const absence = `No tests were reported: the test command wrote no file that matches ${patterns.join(', ')}.`;
      throw new ProjectFailure(fault ?? absence, { output: exit.tail });
    }
    const owed = this.crashed.get(batch.variant)?.filter((file) => !written.includes(file));
    if (exit.exitCode !== 0 && (fault ?? !seen.has('failed'))) {
      this.crashed.set(batch.variant, [...(owed ?? []), ...broken]);
      report(this.commandAsTest(exit));
    } else if (owed?.length === 0 && seen.has('passed') && !seen.has('failed')) {
      // Only a run in which real cases passed, and that wrote each broken file whole, makes up for a crash.
      report(this.commandAsTest(exit));
    }
  }

  private commandAsTest(exit: StepResult): Attempt {
    const test = { id: COMMAND_AS_TEST, name: COMMAND_AS_TEST, seconds: Number(exit.seconds.toFixed(3)) };
    if (exit.exitCode === 0) return { ...test, status: 'passed' };
    const limit = this.workspace.leg.settings.tests?.timeout ?? Infinity;
    const cause = exit.seconds >= limit ? `timeout after ${duration(limit)}` : describeExit(exit);
    return { ...test, status: 'failed', cause, output: exit.tail };
  }
}
