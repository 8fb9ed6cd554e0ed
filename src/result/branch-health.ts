// What the history tells a plan about the default branch.
import * as z from 'zod';

/** What is known to go wrong in one series. It is a part of the plan, and so a stored format. */
export const knownFailuresFormat = z.object({
  /** The series' name. */
  name: z.string(),
  /** The keys of the tests that fail. */
  failing: z.array(z.string()),
  /** The keys of the tests that are flaky. */
  flaky: z.array(z.string()),
  /** The series fails with no test to blame. */
  broken: z.boolean(),
  issues: z.array(z.number()),
});

export type KnownFailures = z.output<typeof knownFailuresFormat>;

export interface BranchHealth {
  /** The branch that the history is of. */
  readonly branch: string | undefined;
  /** The names of the series that are red. */
  readonly red: ReadonlySet<string>;
  readonly failures: readonly KnownFailures[];
  /** For each series, the newest commit on which all its benchmarks were green. */
  readonly baselines: ReadonlyMap<string, string>;
}
