// Runs a suite on every variant, and again while tests fail and retries are left.
import type { TestResult } from '../../result/result.js';
import { MAX_TRIES } from '../../result/snapshot.js';
import type { Attempt, BatchPlan, ListedTest, Variant } from '../contracts.js';
import { resultId } from '../model/test-identity.js';
import { AttemptLog } from './attempts.js';
import { type BatchRunner, planBatch } from './batches.js';
import { judgeEnd } from './judge.js';
import type { Quarantine } from './quarantine.js';
import { testsForRetry, withFixtures } from './select.js';

/** Which of a suite's tests a leg runs. */
export interface Assignment {
  /** All that were selected, in every shard. */
  readonly whole: readonly ListedTest[];
  /** Those whose results this leg reports. */
  readonly own: readonly ListedTest[];
}

export interface RoundsPlan {
  /** Absent for a suite that cannot list its tests. */
  readonly assignment: Assignment | undefined;
  readonly variants: readonly Variant[];
  /** Whether the first round of all variants is one batch. */
  readonly mixesVariants: boolean;
  readonly retries: number;
  readonly quarantine: Quarantine;
  /** Called before each round but the very first, so that no round sees what another left. */
  readonly reset: (next: Variant) => Promise<void>;
}

export class Rounds {
  private readonly logs: AttemptLog[];
  /** The leg's own tests and their fixtures. */
  private readonly tests: readonly ListedTest[] | undefined;
  /** The ids of the results that quarantine gave another try. */
  private readonly excused: Set<string> = new Set();
  private hasRun: boolean = false;

  constructor(
    private readonly batches: Pick<BatchRunner, 'run' | 'forbidsRetry'>,
    private readonly plan: RoundsPlan,
  ) {
    const { variants, assignment } = plan;
    this.logs = variants.map((variant) => new AttemptLog(variant));
    this.tests = assignment && withFixtures(assignment.own, assignment.whole);
  }

  async run(): Promise<void> {
    const { variants, mixesVariants, assignment } = this.plan;
    if (mixesVariants) {
      const [first, ...otherVariants] = variants;
      await this.runRound({ ...planBatch('first', this.tests, first), title: undefined, otherVariants });
    }
    for (const log of this.logs) {
      if (!mixesVariants) await this.runRound(planBatch('first', this.tests, log.variant));
      await this.retry(log);
      await this.retryQuarantined(log);
      // A test that was listed and never reported has not passed.
      for (const { id, name } of assignment?.own ?? []) {
        if (!log.status(id)) log.add({ id, name, end: { kind: 'no-result' }, seconds: 0 });
      }
    }
  }

  /** The results so far. A test that ran only as a fixture of this shard is another's to report, unless it failed. */
  results(): TestResult[] {
    const { assignment } = this.plan;
    const own = assignment && new Set(assignment.own.map(({ id }) => id));
    return this.logs.flatMap((log) => {
      const ids = own ? [...own, ...log.failedIds().filter((id) => !own.has(id))] : log.ids();
      return ids.flatMap((id) => {
        const result = log.result(id);
        if (!result) return [];
        return result.flaky && this.excused.has(resultId(id, log.variant))
          ? { ...result, muted: true }
          : result;
      });
    });
  }

  private async retry(log: AttemptLog): Promise<void> {
    const { tests } = this;
    for (let round = 0; round < this.plan.retries; round++) {
      const unpassed = tests?.map(({ id }) => id).filter((id) => (log.status(id) ?? 'failed') === 'failed');
      const ids = (unpassed ?? log.failedIds()).filter((id) => !this.batches.forbidsRetry(id, log.variant));
      if (ids.length === 0) return;
      await this.runRound(planBatch('retry', tests && testsForRetry(new Set(ids), tests), log.variant));
    }
  }

  private async retryQuarantined(log: AttemptLog): Promise<void> {
    const { tests } = this;
    const { variant } = log;
    for (let round = 1; round < MAX_TRIES; round++) {
      const failed = log.failedIds();
      const owed = new Set(
        failed.filter(
          (id) => this.plan.quarantine.allowsRetry(id, variant) && !this.batches.forbidsRetry(id, variant),
        ),
      );
      // A suite that only runs whole is not worth running again while another of its tests blocks.
      if (owed.size === 0 || (!tests && owed.size < failed.length)) return;
      for (const id of owed) this.excused.add(resultId(id, variant));
      // Fixtures and predecessors run again too. They can fail in this round, but a pass does not make up for them.
      await this.runRound(
        planBatch('retry', tests && testsForRetry(owed, tests), variant),
        ({ id, end }) => owed.has(id) || judgeEnd(end) === 'failed',
      );
    }
  }

  private async runRound(
    batch: BatchPlan,
    counts: (attempt: Attempt) => boolean = () => true,
  ): Promise<void> {
    if (this.hasRun) await this.plan.reset(batch.variant);
    this.hasRun = true;
    for (const log of this.logs) log.startRound();
    await this.batches.run(batch, (attempt) => {
      if (!counts(attempt)) return;
      this.plan.quarantine.note(attempt);
      this.logs.find(({ variant }) => variant === attempt.variant)?.add(attempt);
    });
  }
}
