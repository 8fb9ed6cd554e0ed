import type { Capability } from '../../config/values.js';
import type { Io } from '../../io/io.js';
import type { Captured, CaptureOptions } from '../../os/capture.js';
import type { Diagnostic } from '../../result/result.js';
import { LegError, ProjectFailure } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import type { Selection } from '../model/selection.js';
import type { LegSetup } from '../model/setup.js';
import { describeExit, signalOf, type Step, type StepResult, type Variables } from '../model/step.js';
import type { BuildLog } from './build-log.js';
import type { Executor } from './executor.js';
import type { JobRecord } from './job-record.js';
import type { Journal } from './journal.js';
import type { WarningLog } from './warning-log.js';

/** What a leg's steps are run with. */
export interface StepContext {
  readonly leg: Leg;
  readonly selection: Selection;
  /** The CUDA capabilities to compile for. They are settled before the build starts. */
  readonly capabilities: readonly Capability[];
  /** Its signal also aborts when the leg's time is up. */
  readonly io: Io;
  readonly journal: Journal;
  readonly buildLog: BuildLog;
  /** Gets the compilers' warnings of every step. */
  readonly warningLog?: WarningLog;
  readonly record: JobRecord;
  readonly executor: Executor;
  /** Variables that every step gets, unless it sets them itself. */
  readonly ambient?: Variables;
}

export type ProbePlace = Partial<Pick<Step, 'cwd' | 'env'>> & Pick<CaptureOptions, 'outputFile'>;

/** Runs a leg's steps on the host or in its container, and logs and times them. */
export interface Steps extends StepContext, LegSetup {
  /** The same, but for these parts. */
  with(changes: Partial<StepContext>): Steps;
  /** Runs a step that must succeed. `watch` gets its output as it comes. */
  run(step: Step, watch?: (text: string) => void): Promise<void>;
  /** Runs a step whose failure the caller will judge. Throws only if it cannot start, or the leg is stopped. */
  attempt(step: Step, watch?: (text: string) => void): Promise<StepResult>;
  /** Asks a short question of a program, where the steps run. Nothing is logged. */
  probe(command: readonly string[], place?: ProbePlace): Promise<Captured>;
  /** As `probe`, but a program that is missing only fails, and prints nothing to standard output. */
  probeIfPresent(command: readonly string[], place?: ProbePlace): Promise<Captured>;
  /** Steps that also stop when `limit` aborts. */
  until(limit: AbortSignal): Steps;
  /** Once the leg's own time is up, steps that have `seconds` more, or until `cancellation`. */
  withOvertime(seconds: number, cancellation: AbortSignal): Steps;
  /** Times work of our own as a stage of the report. */
  stage<Value>(name: string, work: () => Promise<Value>): Promise<Value>;
}

/** The same steps, for a leg whose variables may have changed. */
export function stepsFor(steps: Steps, leg: Leg): Steps {
  return leg === steps.leg ? steps : steps.with({ leg, executor: steps.executor.forLeg(leg) });
}

const DISK_FULL = /No space left on device|Disk quota exceeded/;
const COMPILER_KILLED = /(Killed|Terminated) signal terminated program|unable to execute command: Killed/;

/** The error for a step that failed: the set-up's if the machine is to blame, otherwise the project's. */
export function errorOfStep(
  step: Step,
  result: StepResult,
  diagnostics: readonly Diagnostic[] = [],
): LegError {
  const details = { output: result.tail, diagnostics };
  const name = `The ${step.stage.toLowerCase()} step`;
  if (DISK_FULL.test(result.tail)) return new LegError(`${name} failed because the disk is full.`, details);
  const signal = COMPILER_KILLED.test(result.tail) ? 'SIGKILL' : signalOf(result);
  if (signal === 'SIGKILL' || signal === 'SIGTERM') {
    const advice = 'If the machine ran out of memory, lower "jobs".';
    return new LegError(`${name} was killed by ${signal}. ${advice}`, details);
  }
  return new ProjectFailure(`${name} failed: ${describeExit(result)}.`, details);
}
