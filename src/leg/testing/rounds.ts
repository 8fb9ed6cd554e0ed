// Runs a suite on every variant, and again while tests fail and retries are left.
import type { TestResult } from '../../result/result.js';
import { MAX_TRIES } from '../../result/snapshot.js';
import { OutputBudget } from '../../text/output-tail.js';
import type { LegSetup } from '../model/setup.js';
import { boardRunnerOf, type TestRunner, testRunnerOf, type Variant } from '../runners/test-runner.js';
import { AttemptLog } from './attempts.js';
import { resultId } from './identity.js';
import { Quarantine } from './quarantine.js';
import { toRetry, withFixtures } from './select.js';
import type { Attempt, Batch, ListedTest, Report, Suite } from './suite.js';

/** Which of a suite's tests a leg runs. */
export interface Assignment {
  /** All that were selected, in every shard. */
  readonly whole: readonly ListedTest[];
  /** Those whose results this leg reports. */
  readonly own: readonly ListedTest[];
}

export const NO_RESULT: string = 'it has no result: the test run ended without it';

export function batchOf(
  purpose: Batch['purpose'],
  tests: Batch['tests'],
  variant: Variant,
  runner: TestRunner,
): Batch {
  const title = `${purpose === 'retry' ? 'Retry the failed tests' : 'Test'}${variant ? ` on ${variant}` : ''}`;
  return { purpose, stage: 'Test', title, tests, variant, env: runner.environment(variant) };
}

/** A test whose hardware was lost under it has neither passed nor failed, so it is not reported. */
export async function runBatch(
  suite: Suite,
  batch: Batch,
  runner: TestRunner,
  report: Report,
): Promise<void> {
  if (!runner.attend) return suite.run(batch, runner, report);
  const attempts: Attempt[] = [];
  await runner.attend({
    isTrace: batch.purpose === 'trace',
    tests: () => suite.run(batch, runner, (attempt) => attempts.push(attempt)),
    keep: () => {
      for (const attempt of attempts) report(attempt);
    },
  });
}

export class Rounds {
  private readonly logs: AttemptLog[];
  private readonly budget: OutputBudget = new OutputBudget();
  /** The ids of the results that quarantine gave another try. */
  private readonly excused: Set<string> = new Set();

  /** There is no `assignment` for a suite that cannot list its tests. */
  constructor(
    private readonly suite: Suite,
    private readonly assignment: Assignment | undefined,
    private readonly runner: TestRunner,
    private readonly quarantine: Quarantine = new Quarantine(),
  ) {
    this.logs = runner.variants.map((variant) => new AttemptLog(variant));
  }

  async run(retries: number): Promise<void> {
    const { assignment, runner, logs } = this;
    const tests = assignment && withFixtures(assignment.own, assignment.whole);
    const report = (attempt: Attempt, variant: Variant): void => {
      this.add(
        attempt,
        logs.find((log) => log.variant === variant),
      );
    };
    const pooled = tests && logs.length > 1 && (await this.suite.runPooled?.(tests, runner, report));
    for (const log of logs) {
      if (logs.length > 1) await runner.endTurn?.();
      if (!pooled) await this.runRound('first', tests, log);
      for (let retry = 0; retry < retries; retry++) {
        const again = tests?.filter(({ id }) => (log.statusOf(id) ?? 'failed') === 'failed');
        if (again ? again.length === 0 : log.ids().every((id) => log.statusOf(id) !== 'failed')) break;
        await this.runRound('retry', again && toRetry(again, tests ?? []), log);
      }
      await this.retryQuarantined(tests, log);
      // A test that was listed and never reported has not passed.
      for (const { id, name } of assignment?.own ?? [])
        if (!log.statusOf(id)) log.add({ id, name, status: 'failed', seconds: 0, cause: NO_RESULT });
    }
  }

  /** The results so far. A test that ran only as a fixture of this shard is another's to report, unless it failed. */
  results(): TestResult[] {
    const own = this.assignment && new Set(this.assignment.own.map(({ id }) => id));
    return this.logs.flatMap((log) => {
      const others = log.ids().filter((id) => !own || (!own.has(id) && log.statusOf(id) === 'failed'));
      return [...(own ?? []), ...others].flatMap((id) => this.resultOf(id, log) ?? []);
    });
  }

  private resultOf(id: string, log: AttemptLog): TestResult | undefined {
    const result = log.resultOf(id);
    return result?.flaky && this.excused.has(resultId(id, log.variant)) ? { ...result, muted: true } : result;
  }

  private async retryQuarantined(tests: Batch['tests'], log: AttemptLog): Promise<void> {
    for (let round = 1; round < MAX_TRIES; round++) {
      const failed = log.ids().filter((id) => log.statusOf(id) === 'failed');
      const owed = new Set(failed.filter((id) => this.quarantine.allowsRetry(id, log.variant)));
      // A suite that only runs whole is not worth running again while another of its tests blocks.
      if (owed.size === 0 || (!tests && owed.size < failed.length)) return;
      for (const id of owed) this.excused.add(resultId(id, log.variant));
      const again =
        tests &&
        toRetry(
          tests.filter(({ id }) => owed.has(id)),
          tests,
        );
      // A test that only comes along gets no try out of it.
      await this.runRound('retry', again, log, ({ id, status }) => owed.has(id) || status === 'failed');
    }
  }

  private async runRound(
    purpose: Batch['purpose'],
    tests: Batch['tests'],
    log: AttemptLog,
    counts: (attempt: Attempt) => boolean = () => true,
  ): Promise<void> {
    log.startRound();
    await runBatch(this.suite, batchOf(purpose, tests, log.variant, this.runner), this.runner, (attempt) => {
      if (counts(attempt)) this.add(attempt, log);
    });
  }

  private add(attempt: Attempt, log: AttemptLog | undefined): void {
    this.quarantine.note(attempt, log?.variant);
    const bounded = (each: Attempt): Attempt => ({ ...each, output: this.budget.keep(each.output) });
    log?.add({ ...bounded(attempt), failedTries: attempt.failedTries?.map(bounded) });
  }
}

/** The first run on each variant, before any test is listed: what a preview can show. */
export function previewBatches(setup: LegSetup): { batch: Batch; runner: TestRunner }[] {
  const runner = setup.leg.target.board ? boardRunnerOf(setup) : testRunnerOf(setup);
  const variants = setup.leg.runsTests ? runner.variants : [];
  return variants.map((variant) => ({ batch: batchOf('first', undefined, variant, runner), runner }));
}
