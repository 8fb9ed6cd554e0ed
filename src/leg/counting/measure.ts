// Counts the benchmarks of one build, each often enough to know whether its count is steady.
import { describeSubject } from '../../result/benchmarks.js';
import { clip } from '../../text/clip.js';
import { duration, formatNumber } from '../../text/quantities.js';
import type { BuildPlace, Variant } from '../contracts.js';
import type { Benchmark } from '../model/benchmarks.js';
import { describeExit, type StepResult } from '../model/step.js';
import type { Steps } from '../steps/steps.js';
import type { Counter } from './counter.js';
import { adviceOnIterations, complaintIn, whySwamped } from './google-benchmark.js';
import { type BenchmarkCommand, prepareSurroundings, TIMEOUT_SECONDS } from './surroundings.js';
import { Tallier, type Tally } from './tally.js';

/** A benchmark on one CPU model. */
export interface Subject {
  readonly benchmark: Benchmark;
  readonly cpu: Variant;
}

interface NoCount {
  readonly outcome: 'failed' | 'unsteady';
  /** A clause, with no full stop. */
  readonly cause: string;
  /** The end of what a failed run printed. */
  readonly output?: string;
}

/** `tally` is that of the run with the fewest instructions. */
export type Measurement = { readonly outcome: 'counted'; readonly tally: Tally } | NoCount;

/** @limit Benchmarks: A benchmark runs twice, and {count} times if its counts differ. They may differ by 0.1%, or by a tenth of `max-growth`. */
const MAX_RUNS = 4;
const LEAST_TOLERANCE = 0.001;
const LONGEST_COMPLAINT = 300;

const GENERAL_ADVICE =
  'Give it a fixed amount of work and fixed seeds, with no thread that spins and no file left from an earlier run';

export class Meter {
  private constructor(
    private readonly steps: Steps,
    private readonly counter: Counter,
    private readonly commandOf: BenchmarkCommand,
    private readonly tallier: Tallier,
  ) {}

  static async open(steps: Steps, counter: Counter, built: BuildPlace): Promise<Meter> {
    const commandOf = await prepareSurroundings(steps, built.path);
    return new Meter(steps, counter, commandOf, new Tallier(steps, built, counter.places));
  }

  /** `tree` names the build in the log. */
  async measure(subject: Subject, tree: 'head' | 'base'): Promise<Measurement> {
    const { benchmark, cpu } = subject;
    const title = `Count ${describeSubject({ name: benchmark.name, cpu })}${tree === 'base' ? ', on the base' : ''}`;
    const tolerance = Math.max(LEAST_TOLERANCE, benchmark.maxGrowth / 10);
    const first = await this.runOnce(subject, title);
    if (first.outcome !== 'counted') return first;
    let least = first.tally;
    let most = least.instructions;
    for (let runs = 1; runs < (most > least.instructions ? MAX_RUNS : 2); runs++) {
      const next = await this.runOnce(subject, `${title}, again`);
      if (next.outcome !== 'counted') return next;
      if (next.tally.instructions < least.instructions) least = next.tally;
      most = Math.max(most, next.tally.instructions);
      if (most > least.instructions * (1 + tolerance)) {
        const range = `one run took ${formatNumber(least.instructions)} instructions and another ${formatNumber(most)}`;
        return { outcome: 'unsteady', cause: `${range}. ${adviceOnIterations(least) ?? GENERAL_ADVICE}` };
      }
    }
    if (tree === 'head') await this.tallier.locate(least);
    return { outcome: 'counted', tally: least };
  }

  private async runOnce({ benchmark, cpu }: Subject, title: string): Promise<Measurement> {
    const run = await this.counter.start(cpu);
    let complaint: string | undefined;
    const step = { stage: 'Benchmarks', title, ...this.commandOf(benchmark.run, run) };
    const ended = await this.steps.attempt(step, (text) => {
      run.watch?.(text);
      complaint ??= complaintIn(text);
    });
    const { profiles, fault } = await run.read();
    const failed = (cause: string): NoCount => ({ outcome: 'failed', cause, output: ended.tail });
    if (ended.exitCode !== 0) return failed(describeFailure(ended, fault));
    if (fault) return failed(fault);
    if (complaint) return failed(clip(complaint, LONGEST_COMPLAINT));

    const tally = await this.tallier.tally(profiles);
    if (tally.instructions === 0) return failed('it started no program of the build, so nothing was counted');
    const swamped = whySwamped(tally);
    return swamped ? failed(swamped) : { outcome: 'counted', tally };
  }
}

function describeFailure(ended: StepResult, fault: string | undefined): string {
  if (ended.seconds >= TIMEOUT_SECONDS)
    return `it timed out after ${duration(TIMEOUT_SECONDS)}. Give it less work`;
  return fault ?? describeExit(ended);
}
