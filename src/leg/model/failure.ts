import { UserError } from '../../errors/errors.js';
import type { Diagnostic } from '../../result/result.js';
import type { Leg } from './leg.js';
import type { Variables } from './step.js';

/** What a failure shows besides its message. */
export interface FailureDetails {
  /** The end of the output of the step that stopped the leg. */
  readonly output?: string;
  readonly diagnostics?: readonly Diagnostic[];
  /** The leg had no test, or only skipped ones. */
  readonly noTestRan?: boolean;
}

/** A fault of the set-up, which makes a leg `error`. */
export class LegError extends UserError {
  override readonly name: string = 'LegError';

  constructor(
    message: string,
    readonly details: FailureDetails = {},
  ) {
    super(message);
  }
}

/** The project's fault, such as a compile error. It alone makes a leg `failed`. */
export class ProjectFailure extends LegError {
  override readonly name: string = 'ProjectFailure';
}

export function detailsOfError(error: unknown): FailureDetails {
  return error instanceof LegError ? error.details : {};
}

export function statusOfError(error: unknown): 'failed' | 'error' {
  return error instanceof ProjectFailure ? 'failed' : 'error';
}

/** Thrown when a leg learns something about its toolchain that its steps were not planned for. It starts again as `leg`. */
export class RevisedLeg extends Error {
  override readonly name: string = 'RevisedLeg';

  constructor(
    readonly leg: Leg,
    reason: string,
  ) {
    super(reason);
  }
}

/** Runs the whole command again behind `prefix`, and returns its exit code. */
export type Restart = (prefix: readonly string[], variables: Variables) => Promise<number>;

/** Thrown once another process has run the leg and reported on it. */
export class Restarted extends Error {
  override readonly name: string = 'Restarted';

  constructor(readonly exitCode: number) {
    super('Another process has run the leg.');
  }
}
