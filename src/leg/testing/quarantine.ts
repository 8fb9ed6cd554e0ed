// Quarantine excuses no failure by itself. It gives a test that is known to be flaky as many tries as its flake rate
// explains, and the test must pass one of them. So no history, however wrong, can turn a broken test green.
import type { Attempt, Variant } from '../contracts.js';
import { resultId } from '../model/test-identity.js';
import { judgeEnd } from './judge.js';

export class Quarantine {
  /** The failed tries so far, by the id of a result. */
  private readonly failures: Map<string, number> = new Map();

  /** `triesOf` gives the number of failed tries at which a test blocks. */
  constructor(private readonly triesOf: (id: string, variant: Variant) => number = () => 0) {}

  holds(id: string, variant: Variant): boolean {
    return this.triesOf(id, variant) > 0;
  }

  note(attempt: Attempt): void {
    for (const { id, end } of [...(attempt.failedTries ?? []), attempt]) {
      if (judgeEnd(end) !== 'failed') continue;
      const key = resultId(id, attempt.variant);
      // A test that does not compile is no flake.
      this.failures.set(key, end.kind === 'not-built' ? Infinity : (this.failures.get(key) ?? 0) + 1);
    }
  }

  /** A test that has no result never failed a try: the run ended without it. */
  allowsRetry(id: string, variant: Variant): boolean {
    return (this.failures.get(resultId(id, variant)) ?? Infinity) < this.triesOf(id, variant);
  }
}
