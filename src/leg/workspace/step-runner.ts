import { join } from 'shlex';
import type { Io } from '../../io/io.js';
import { capture, type Captured } from '../../os/capture.js';
import { stream } from '../../os/stream.js';
import type { Diagnostic } from '../../result/result.js';
import { OutputTail } from '../../text/output-tail.js';
import { LegError, ProjectFailure } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import { describeExit, signalOf, type Step, type StepResult, type Variables } from '../model/step.js';
import type { BuildLog } from './build-log.js';
import { DiagnosticScanner } from './diagnostics.js';
import type { Executor } from './executor.js';
import type { JobRecord } from './job-record.js';
import type { Journal } from './journal.js';

export interface RunnerParts {
  readonly leg: Leg;
  /** Its signal also aborts when the leg's time is up. */
  readonly io: Io;
  readonly journal: Journal;
  readonly buildLog: BuildLog;
  readonly record: JobRecord;
  readonly executor: Executor;
  /** Variables that every step gets, unless it sets them itself. */
  readonly ambient?: Variables;
}

const DISK_FULL = /No space left on device|Disk quota exceeded/;
const COMPILER_KILLED = /(Killed|Terminated) signal terminated program|unable to execute command: Killed/;

/** Runs a leg's steps on the host or in its container, and logs and times them. */
export class StepRunner implements RunnerParts {
  readonly leg: Leg;
  readonly io: Io;
  readonly journal: Journal;
  readonly buildLog: BuildLog;
  readonly record: JobRecord;
  readonly executor: Executor;
  readonly ambient?: Variables;
  readonly scratch: string;

  constructor(parts: RunnerParts) {
    ({ leg: this.leg, io: this.io, journal: this.journal } = parts);
    ({ buildLog: this.buildLog, record: this.record, executor: this.executor } = parts);
    this.ambient = parts.ambient;
    this.scratch = parts.record.scratch;
  }

  /** A runner that differs from this one in these parts. */
  with(changes: Partial<RunnerParts>): StepRunner {
    const { leg, io, journal, buildLog, record, executor, ambient } = this;
    return new StepRunner({ leg, io, journal, buildLog, record, executor, ambient, ...changes });
  }

  /** Runs a step that must succeed. */
  async run(step: Step, watch?: (text: string) => void): Promise<void> {
    const scanner = new DiagnosticScanner([step.cwd, this.leg.source], this.leg.repository);
    const result = await this.attempt(step, (text) => {
      scanner.read(text);
      watch?.(text);
    });
    if (result.exitCode !== 0) throw failureOf(step, result, scanner.found);
  }

  /** Runs a step whose failure the caller will judge. Throws only if it cannot start, or the leg is stopped. */
  async attempt(step: Step, watch?: (text: string) => void): Promise<StepResult> {
    const { log, signal } = this.io;
    signal.throwIfAborted();
    const without = step.unset?.length ? ['env', ...step.unset.flatMap((name) => ['-u', name])] : [];
    const { command, cwd, env } = this.executor.launch({
      ...step,
      env: { ...this.ambient, ...step.env },
      command: [...without, ...(step.wrapper ?? []), ...step.command],
    });
    const tail = new OutputTail();
    const output = this.buildLog.openStream((text) => {
      tail.add(text);
      watch?.(text);
    });
    const start = performance.now();
    const seconds = (): number => (performance.now() - start) / 1000;
    try {
      const exit = await log.group(step.title ?? step.stage, () => {
        this.buildLog.write(`$ ${join(step.command)}\n`);
        return stream(command, { cwd, env, scratch: this.scratch, signal, onOutput: output.write }).finally(
          output.end,
        );
      });
      return { ...exit, seconds: seconds(), tail: tail.text() };
    } catch (error) {
      throw signal.aborted ? new LegError('The step was stopped.', { output: tail.text() }) : error;
    } finally {
      this.journal.time(step.stage, seconds());
    }
  }

  /** Asks a short question of a program, where the steps run. Nothing is logged. */
  probe(command: readonly string[], place: Partial<Pick<Step, 'cwd' | 'env'>> = {}): Promise<Captured> {
    const launch = this.executor.launch({ command, cwd: place.cwd ?? this.leg.source, env: place.env });
    const [program = '', ...args] = launch.command;
    return capture(program, args, { cwd: launch.cwd, env: launch.env, signal: this.io.signal });
  }

  /** As `probe`, but a program that is missing only fails, and prints nothing to standard output. */
  probeIfPresent(command: readonly string[]): Promise<Captured> {
    return this.probe(['sh', '-c', 'exec "$@"', 'sh', ...command]);
  }

  /** Once the leg's own time is up, a runner that has `seconds` more, or until `cancellation`. */
  withOvertime(seconds: number, cancellation: AbortSignal): StepRunner {
    if (!this.io.signal.aborted) return this;
    const signal = AbortSignal.any([cancellation, AbortSignal.timeout(seconds * 1000)]);
    return this.with({ io: { ...this.io, signal } });
  }

  /** Times work of our own as a stage of the report. */
  async stage<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    this.io.signal.throwIfAborted();
    const start = performance.now();
    try {
      return await this.io.log.group(name, work);
    } finally {
      this.journal.time(name, (performance.now() - start) / 1000);
    }
  }
}

/** The error for a step that failed: the set-up's if the machine is to blame, otherwise the project's. */
export function failureOf(step: Step, result: StepResult, diagnostics: readonly Diagnostic[] = []): LegError {
  const evidence = { output: result.tail, diagnostics };
  const name = `The ${step.stage.toLowerCase()} step`;
  if (DISK_FULL.test(result.tail)) return new LegError(`${name} failed because the disk is full.`, evidence);
  const signal = COMPILER_KILLED.test(result.tail) ? 'SIGKILL' : signalOf(result);
  if (signal === 'SIGKILL' || signal === 'SIGTERM') {
    const advice = 'If the machine ran out of memory, lower "jobs".';
    return new LegError(`${name} was killed by ${signal}. ${advice}`, evidence);
  }
  return new ProjectFailure(`${name} failed: ${describeExit(result)}.`, evidence);
}
