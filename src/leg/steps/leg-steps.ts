import { join } from 'shlex';
import type { Capability } from '../../config/values.js';
import type { Io } from '../../io/io.js';
import { capture, type Captured } from '../../os/capture.js';
import { stream } from '../../os/stream.js';
import { OutputTail } from '../../text/output-tail.js';
import { LegError } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import type { Selection } from '../model/selection.js';
import { scratchBuildFolder } from '../model/setup.js';
import type { Step, StepResult, Variables } from '../model/step.js';
import { obeyingAddMask } from './add-mask.js';
import type { BuildLog } from './build-log.js';
import { DiagnosticScanner } from './diagnostics.js';
import type { Executor } from './executor.js';
import type { JobRecord } from './job-record.js';
import type { Journal } from './journal.js';
import { errorOfStep, type ProbePlace, type StepContext, type Steps } from './steps.js';
import type { WarningLog } from './warning-log.js';

/** The steps of a real leg, which start processes through its executor. */
export class LegSteps implements Steps {
  readonly leg: Leg;
  readonly selection: Selection;
  readonly capabilities: readonly Capability[];
  readonly io: Io;
  readonly journal: Journal;
  readonly buildLog: BuildLog;
  readonly warningLog?: WarningLog;
  readonly record: JobRecord;
  readonly executor: Executor;
  readonly ambient?: Variables;
  readonly scratch: string;

  constructor(private readonly context: StepContext) {
    this.leg = context.leg;
    this.selection = context.selection;
    this.capabilities = context.capabilities;
    this.io = context.io;
    this.journal = context.journal;
    this.buildLog = context.buildLog;
    this.warningLog = context.warningLog;
    this.record = context.record;
    this.executor = context.executor;
    this.ambient = context.ambient;
    this.scratch = context.record.scratch;
  }

  with(changes: Partial<StepContext>): Steps {
    return new LegSteps({ ...this.context, ...changes });
  }

  async run(step: Step, watch?: (text: string) => void): Promise<void> {
    const scanner = new DiagnosticScanner([step.cwd, this.leg.source], this.leg.repository);
    const result = await this.attempt(step, (text) => {
      scanner.read(text);
      watch?.(text);
    });
    if (result.exitCode !== 0) throw errorOfStep(step, result, scanner.found);
  }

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
    const warnings = this.warningLog?.newScanner([step.cwd, scratchBuildFolder(this), this.leg.source]);
    const logged = this.buildLog.openStream((text) => {
      tail.add(text);
      warnings?.read(text);
      watch?.(text);
    });
    const output = step.declaresSecrets
      ? obeyingAddMask(logged, this.buildLog.declareSecret.bind(this.buildLog))
      : logged;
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
      warnings?.end();
      this.journal.time(step.stage, seconds());
    }
  }

  probe(command: readonly string[], place: ProbePlace = {}): Promise<Captured> {
    const launch = this.executor.launch({ command, cwd: place.cwd ?? this.leg.source, env: place.env });
    const [program = '', ...args] = launch.command;
    return capture(program, args, {
      cwd: launch.cwd,
      env: launch.env,
      signal: this.io.signal,
      outputFile: place.outputFile,
    });
  }

  async probeIfPresent(command: readonly string[], place?: ProbePlace): Promise<Captured> {
    if (!this.leg.host.os) return this.probe(['sh', '-c', 'exec "$@"', 'sh', ...command], place);
    const [program = ''] = command;
    const isPresent = (await this.executor.locate([program])).has(program);
    return isPresent
      ? this.probe(command, place)
      : { exitCode: 127, stdout: '', stderr: `${program}: not found` };
  }

  until(limit: AbortSignal): Steps {
    return this.with({ io: { ...this.io, signal: AbortSignal.any([this.io.signal, limit]) } });
  }

  withOvertime(seconds: number, cancellation: AbortSignal): Steps {
    if (!this.io.signal.aborted) return this;
    const signal = AbortSignal.any([cancellation, AbortSignal.timeout(seconds * 1000)]);
    return this.with({ io: { ...this.io, signal } });
  }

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
