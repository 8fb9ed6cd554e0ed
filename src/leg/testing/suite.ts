// What a driver offers the test loop. A suite lists and runs; it never selects, shards, retries or judges.
import type { TestResult } from '../../result/result.js';
import type { Variables } from '../model/step.js';
import type { TestRunner, Variant } from '../runners/test-runner.js';

export interface ListedTest {
  /** Unique in the suite, and the same in every run. */
  readonly id: string;
  readonly name: string;
  /** What its processes are known by, if the build tool decides that. */
  readonly tag?: string;
  /** Absent when the build tool has applied the selection's labels itself. */
  readonly labels?: readonly string[];
  /** Its labels in that case, which select nothing. */
  readonly appliedLabels?: readonly string[];
  /** How it is started and where, if the build tool says. */
  readonly command?: readonly string[];
  readonly folder?: string;
  /** It will be reported as skipped. */
  readonly disabled?: boolean;
  /** The ids of its fixtures, which run whenever it does. */
  readonly fixtures?: readonly string[];
  /** The ids of the tests that it runs after, whose files it may read. */
  readonly runsAfter?: readonly string[];
}

/** One try of one test. */
export interface Attempt extends Pick<
  TestResult,
  'name' | 'status' | 'seconds' | 'cause' | 'output' | 'cached'
> {
  readonly id: string;
  /** The test failed to build, which quarantine does not excuse. */
  readonly isNoFlake?: boolean;
  /** The tries before this one, if the tool repeated the test on its own. */
  readonly failedTries?: readonly Attempt[];
  /** The sanitizers' reports among all that it printed, even if it passed. */
  readonly reports?: readonly string[];
}

/** One run of the build tool. */
export interface Batch {
  readonly purpose: 'first' | 'retry' | 'trace';
  /** What the log calls the step. */
  readonly stage: string;
  readonly title?: string;
  /** Absent for a suite that cannot list its tests, which always runs whole. */
  readonly tests?: readonly ListedTest[];
  readonly variant: Variant;
  /** The variables that the tests must get. */
  readonly env: Variables;
}

/** A suite reports an attempt as soon as it knows of it, so that a leg which is stopped keeps what had ended. */
export type Report = (attempt: Attempt) => void;

export interface Suite {
  /** Undefined for an opaque script. `env` is for a listing that starts the target's programs. */
  list(env: Variables): Promise<readonly ListedTest[] | undefined>;
  /** Compiles what is left to compile for these tests, before any GPU is leased. */
  prepare?(tests: readonly ListedTest[]): Promise<void>;
  /** A failed test is an attempt, not an error. A test that did not run must not be reported. */
  run(batch: Batch, runner: TestRunner, report: Report): Promise<void>;
  /** Runs the tests on all variants at once. False, with nothing run, if it cannot. */
  runPooled?(
    tests: readonly ListedTest[],
    runner: TestRunner,
    report: (attempt: Attempt, variant: Variant) => void,
  ): Promise<boolean>;
  /** The retries that the project's own files ask for. Known once the tests are listed. */
  ownRetries?(): number | undefined;
  /** Whether a result from a cache is that of a program for the leg's architecture. */
  reusedTargetCode?(): boolean;
  /** What to check when there turn out to be no tests. */
  readonly noTestsAdvice: string;
}
