import { constants } from 'node:os';
import type { Exit } from '../../os/stream.js';
import { IS_WINDOWS } from '../../os/system.js';
import type { TestEnd } from '../../result/test-end.js';
import { crashStatusOf } from './windows-status.js';

export type Variables = Readonly<Record<string, string>>;

/** One command of a leg, as plain data: a dry run prints it, and an executor runs it. */
export interface Step {
  /** Steps of one stage share a row in the report. */
  readonly stage: string;
  /** Default: the stage. */
  readonly title?: string;
  readonly command: readonly string[];
  /** A program of ours that starts the command. The log leaves it out. */
  readonly wrapper?: readonly string[];
  readonly cwd: string;
  /** Added to the leg's environment. */
  readonly env?: Variables;
  /** Added to what the step would have in these variables, after a colon. */
  readonly appendEnv?: Variables;
  /** Taken out of the leg's environment. */
  readonly unset?: readonly string[];
  /** Like `env`, but never printed or put on a command line. */
  readonly secretEnv?: Variables;
  /** Whether it may print `::add-mask::` to have a value hidden. */
  readonly declaresSecrets?: boolean;
}

export interface StepResult extends Exit {
  readonly seconds: number;
  /** The end of the output. */
  readonly tail: string;
}

/**
 * The signal that ended a program, which a shell or a container engine reports as 128 plus its number. On Windows it is
 * the status of a crash.
 */
export function signalOf({ exitCode, signal }: Exit): string | undefined {
  if (IS_WINDOWS) return signal ?? crashStatusOf(exitCode ?? 0);
  return signal ?? Object.entries(constants.signals).find(([, number]) => number + 128 === exitCode)?.[0];
}

export function describeExit(exit: Exit): string {
  const signal = signalOf(exit);
  return signal ? `killed by ${signal}` : `exit code ${exit.exitCode ?? ''}`;
}

/** How a program ended that did not exit with 0. */
export function endOfExit(exit: Exit): TestEnd {
  const signal = signalOf(exit);
  return signal ? { kind: 'killed', signal } : { kind: 'exited', exitCode: exit.exitCode ?? 0 };
}
