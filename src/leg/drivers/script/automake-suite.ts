import { createReadStream, existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { isInside } from '../../../os/files.js';
import { duration } from '../../../text/quantities.js';
import { ProjectFailure } from '../../model/failure.js';
import { scratchBuildFolder } from '../../model/setup.js';
import type { Step, StepResult, Variables } from '../../model/step.js';
import type { TestRunner } from '../../runners/test-runner.js';
import { idAllocator, repeatedAmong } from '../../testing/identity.js';
import { reportsIn } from '../../testing/sanitizers/scanner.js';
import type { Attempt, Batch, ListedTest, Report, Suite } from '../../testing/suite.js';
import { runWithCcache } from '../../workspace/ccache.js';
import { failureOf } from '../../workspace/step-runner.js';
import type { Workspace } from '../../workspace/workspace.js';
import { AutomakeHook, type TestLog } from './automake-hook.js';
import { outcomeOf, removeResults } from './automake-results.js';
import { selectionVariables } from './environment.js';
import { scriptStep, testStep } from './steps.js';

type AutomakeTest = ListedTest & TestLog;

/**
 * The tests that `script.test` runs through automake's parallel harness.
 * @limit Scripts: `script.harness` needs GNU make and the parallel harness of automake 1.13. Leave it out for
 * `serial-tests`, DejaGnu and Autotest.
 * @limit Scripts: With the harness, `script.test` runs once to list the tests and again for each model, retry and
 * shard. It must reach each test once and leave its logs. Other work, such as `check-local`, happens every time. Tests
 * have no labels, and `tests.timeout` limits the whole command.
 */
export class AutomakeSuite implements Suite {
  readonly noTestsAdvice: string =
    "Check that script.test runs GNU make's check target, and that the project has TESTS. With serial-tests, or another harness, remove script.harness.";
  private all: readonly AutomakeTest[] = [];
  private readonly env: Variables;

  constructor(
    private readonly workspace: Workspace,
    env: Variables,
  ) {
    // A project that applied the shard too would leave out tests that no other shard runs.
    const applied = selectionVariables(workspace.selection);
    this.env = Object.fromEntries(Object.entries(env).filter(([name]) => !(name in applied)));
  }

  /** Runs the command with no test chosen, which also compiles `check_PROGRAMS`. */
  async list(env: Variables): Promise<readonly ListedTest[]> {
    const { workspace } = this;
    const commands = workspace.leg.settings.script?.test;
    if (!commands) return [];
    const hook = new AutomakeHook(workspace.scratch, []);
    const step = scriptStep(workspace, 'Test', commands, { ...this.env, ...env, ...hook.env });
    await runWithCcache(workspace, { ...step, title: 'Compile and list the tests' });

    const offered = hook.offered();
    const [twice] = repeatedAmong(offered.map(fileOf));
    if (twice !== undefined) {
      throw new UserError(
        `script.test runs ${this.nameOf(twice)} twice, and automake keeps only its last result. Give each run a leg or a build folder of its own.`,
      );
    }
    const idOf = idAllocator();
    this.all = offered.map((test) => {
      const name = this.nameOf(fileOf(test));
      const command = [fileOf(test).replace(/\.log$/, '')];
      return { ...test, name, command, id: idOf(name, 'source'), tag: `${test.folder}/${test.log}` };
    });
    return this.all;
  }

  async run(batch: Batch, runner: TestRunner, report: Report): Promise<void> {
    const { workspace } = this;
    const ids = new Set(batch.tests?.map(({ id }) => id));
    const tests = this.all.filter(({ id }) => ids.has(id));
    for (const test of tests) removeResults(fileOf(test));
    const hook = new AutomakeHook(
      workspace.scratch,
      tests.map((test) => ({ ...test, appended: runner.reportLogs?.optionsOf(test, batch.variant) })),
    );
    const step = this.stepOf(batch, runner, hook);

    const seen = new Set<Attempt['status']>();
    let exit: StepResult | undefined;
    try {
      exit = await workspace.attempt(step);
    } finally {
      const emulated = workspace.leg.target.emulation !== undefined;
      const timeout = exit && this.timeoutOf(exit);
      for (const test of tests) {
        const log = fileOf(test);
        if (existsSync(log)) await workspace.buildLog.append(log);
        const outcome = (await outcomeOf(log, { emulated })) ?? timeout;
        if (!outcome) continue;
        seen.add(outcome.status);
        const reports = existsSync(log) ? await reportsIn(createReadStream(log, 'utf8')) : [];
        report({ id: test.id, name: test.name, ...outcome, reports });
      }
    }
    if (batch.purpose === 'trace') return;
    if (exit.exitCode !== 0 && !seen.has('failed')) throw failureOf(step, exit);
    const listed = new Set(this.all.map(fileOf));
    const unlisted = hook.offered().find((test) => !listed.has(fileOf(test)));
    if (unlisted) {
      throw new ProjectFailure(
        `${this.nameOf(fileOf(unlisted))} did not run: script.test did not have it when the tests were listed. It must have the same tests each time.`,
      );
    }
  }

  private stepOf(batch: Batch, runner: TestRunner, hook: AutomakeHook): Step {
    // Without -k, a failure in one folder keeps the tests of the next from running.
    const flags = [this.env.MAKEFLAGS, '-k', runner.jobs && `-j${runner.jobs}`].filter(Boolean);
    return testStep(this.workspace, { ...this.env, ...hook.env, MAKEFLAGS: flags.join(' ') }, batch, runner);
  }

  /** Automake deletes the log of a test that is stopped, so it looks like those that were still to start. */
  private timeoutOf({ seconds }: StepResult): Omit<Attempt, 'id' | 'name'> | undefined {
    const limit = this.workspace.leg.settings.tests?.timeout ?? Infinity;
    if (seconds < limit) return undefined;
    return {
      status: 'failed',
      seconds: 0,
      cause: `timeout: it had not ended when script.test had taken ${duration(limit)}`,
    };
  }

  /** Its path from the build folder or the source, so that it is the same in every run. */
  private nameOf(file: string): string {
    const build = realpathSync(scratchBuildFolder(this.workspace));
    const root = isInside(file, build) ? build : realpathSync(this.workspace.leg.source);
    return path.relative(root, file).replace(/\.log$/, '');
  }
}

function fileOf({ folder, log }: TestLog): string {
  return path.resolve(folder, log);
}
