/** How a test ended. One that fails as it is expected to has passed, and a disabled one is skipped. */
export type TestStatus = 'passed' | 'failed' | 'skipped';

export interface TestOutcome {
  /** Several tests may have one name. */
  readonly name: string;
  readonly status: TestStatus;
}

/** What one way of building and testing a project found. */
export interface Outcome {
  readonly green: boolean;
  readonly tests: readonly TestOutcome[];
}
