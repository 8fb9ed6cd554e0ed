import type { FewestPasses } from '../../../result/fewest-tests.js';
import type { Result } from '../../../result/result.js';
import type { Roster } from '../../../result/roster.js';

/** One list of tests: a leg's, or that of all the shards which divide it. */
export interface Suite extends Pick<Result, 'status' | 'invocation' | 'atLeast' | 'testOptions' | 'key'> {
  readonly name: string;
  readonly legs: readonly string[];
  /** Shards that are written out by hand are each a series of their own. */
  readonly series: readonly string[];
  /** Whether its results say what became of every test. */
  readonly isWhole: boolean;
  readonly isGreen: boolean;
  /** Whether an earlier pass stands for it, so that its results name no test. */
  readonly isReused: boolean;
  /** Whether the `tests` input chose among its tests. */
  readonly isFiltered: boolean;
  /** `emulated` is for the host's own architecture. */
  readonly kind: 'native' | 'cross' | 'emulated';
  /** Reads its results again, as they may be large. */
  readRoster(): Promise<Roster>;
  countPasses(): Promise<FewestPasses>;
}
