import type { TestResult } from '../../result/result.js';
import type { Variant } from '../runners/test-runner.js';
import { resultId } from './identity.js';
import type { Attempt } from './suite.js';

const SEVERITY = { skipped: 0, passed: 1, failed: 2 } as const;

/** Every attempt of a leg's tests on one variant, by test. */
export class AttemptLog {
  private readonly attempts: Map<string, Attempt[]> = new Map();
  private readonly inThisRound: Set<string> = new Set();

  constructor(readonly variant: Variant) {}

  /** A round is one run of the build tool. */
  startRound(): void {
    this.inThisRound.clear();
  }

  /** Of two reports of a test in one round the worse stands: only a retry can make up for a failure. */
  add({ failedTries = [], ...attempt }: Attempt): void {
    const earlier = this.attempts.get(attempt.id) ?? [];
    const rival = this.inThisRound.has(attempt.id) ? earlier.at(-1) : undefined;
    this.inThisRound.add(attempt.id);
    if (rival && SEVERITY[rival.status] >= SEVERITY[attempt.status]) return;
    this.attempts.set(attempt.id, (rival ? earlier.slice(0, -1) : earlier).concat(failedTries, attempt));
  }

  /** Undefined for a test that has no attempt. */
  statusOf(id: string): Attempt['status'] | undefined {
    return decisiveOf(this.attempts.get(id) ?? [])?.status;
  }

  ids(): string[] {
    return [...this.attempts.keys()];
  }

  resultOf(id: string): TestResult | undefined {
    return foldAttempts(this.attempts.get(id) ?? [], this.variant);
  }
}

/** The last try that ran decides. A skip undoes neither a failure nor a pass. */
function decisiveOf(attempts: readonly Attempt[]): Attempt | undefined {
  return attempts.findLast(({ status }) => status !== 'skipped') ?? attempts[0];
}

/** A test's result, from its attempts in order. A flaky test keeps its first failure, which is what its owner needs. */
function foldAttempts(attempts: readonly Attempt[], cpu: Variant): TestResult | undefined {
  const decisive = decisiveOf(attempts);
  if (!decisive) return undefined;
  const { id, name, status, seconds, cached } = decisive;
  const failure = attempts.find((attempt) => attempt.status === 'failed');
  const { cause, output } = failure ?? decisive;
  return {
    id: resultId(id, cpu),
    name,
    cpu,
    status,
    seconds,
    flaky: (status === 'passed' && failure !== undefined) || undefined,
    cached,
    cause,
    output,
    attempts: attempts.map((attempt) => ({
      status: attempt.status,
      seconds: attempt.seconds,
      cause: attempt.cause,
      output: attempt === failure ? undefined : attempt.output,
    })),
  };
}
