import { messageOf, UserError } from '../../errors/errors.js';
import { entriesOf, freeBytes } from '../../os/files.js';
import { duration } from '../../text/quantities.js';
import type { Secrets } from '../../text/secrets.js';
import { detailsOfError, LegError, type Restart, RevisedLeg } from '../model/failure.js';
import { SCRATCH_BUILD } from '../model/setup.js';
import { BuildLog } from '../steps/build-log.js';
import { hostExecutor } from '../steps/host-executor.js';
import { JobRecord } from '../steps/job-record.js';
import { LegSteps } from '../steps/leg-steps.js';
import type { StepContext, Steps } from '../steps/steps.js';
import { WarningFiles } from '../steps/warning-files.js';
import { WarningLog } from '../steps/warning-log.js';
import { minFreeBytes } from './disk.js';
import { noteKeptBuild } from './kept-builds.js';
import type { ResolvedLeg } from './resolve/resolve.js';

/** What becomes of a leg's folder. */
export interface CleanUp {
  /** Gets the job's mark before anything starts, for a later `clearJob`. */
  onStart?(mark: string): void;
  /** A cancelled leg has only seconds to live, so its folder is left for `clearJob` or the next leg. */
  readonly leavesOnCancel?: boolean;
  /** A red leg's build stays, for the user to debug in. */
  readonly keepsRedBuild?: boolean;
  /** Lets a leg whose fixed folder is taken go on in a process of its own. Without it, the leg waits. */
  readonly restart?: Restart;
}

export interface Supervision extends Pick<StepContext, 'selection' | 'io' | 'journal'> {
  readonly leg: ResolvedLeg;
  readonly secrets: Secrets;
  readonly cleanUp: CleanUp;
  /** The job's folder, if it is not a temporary one. The caller removes it. */
  readonly scratch?: string;
}

/** Runs `work` within the leg's time, and leaves nothing of it running, however it ends. */
export async function supervise<Value>(
  supervision: Supervision,
  work: (steps: Steps) => Promise<Value>,
): Promise<Value> {
  const { leg, selection, io, journal, secrets } = supervision;
  const stop = new AbortController();
  const signal = AbortSignal.any([io.signal, stop.signal]);
  const buildLog = new BuildLog(leg.outputDir, secrets, io.log, (error) => {
    stop.abort(new UserError(`Cannot write build.log: ${messageOf(error)}`));
  });
  const record = new JobRecord(io, leg.outputDir, supervision.scratch);
  supervision.cleanUp.onStart?.(record.mark);
  const executor = hostExecutor(io.env, leg.env, record.mark);
  const warningLog = new WarningLog(new WarningFiles(leg.repository, [record.scratch, leg.outputDir]));
  const timer = startTimer(leg.settings.timeout, stop);
  let red = false;
  try {
    return await work(
      new LegSteps({
        leg,
        selection,
        capabilities: [],
        io: { ...io, signal },
        journal,
        buildLog,
        warningLog,
        record,
        executor,
      }),
    );
  } catch (error) {
    red = !(error instanceof RevisedLeg);
    if (!signal.aborted) throw error;
    throw new LegError(
      io.signal.aborted ? 'The leg was cancelled.' : messageOf(stop.signal.reason),
      detailsOfError(error),
    );
  } finally {
    clearTimeout(timer);
    journal.note({ compilerWarnings: warningLog.summarize() });
    await finishJob(supervision, record, { red });
    buildLog.close();
  }
}

function startTimer(seconds: number | undefined, stop: AbortController): NodeJS.Timeout | undefined {
  if (seconds === undefined) return undefined;
  return setTimeout(() => {
    stop.abort(new UserError(`The leg timed out after ${duration(seconds)} (timeout).`));
  }, seconds * 1000);
}

async function finishJob(
  { leg, io, journal, cleanUp }: Supervision,
  record: JobRecord,
  { red }: { red: boolean },
): Promise<void> {
  try {
    await record.halt();
    if (io.signal.aborted && cleanUp.leavesOnCancel) {
      record.abandon();
      return;
    }
    const hasBuild = entriesOf(record.scratch).some(
      (entry) => entry.isDirectory() && entry.name === SCRATCH_BUILD,
    );
    const keepsScratch =
      Boolean(cleanUp.keepsRedBuild) &&
      red &&
      !io.signal.aborted &&
      hasBuild &&
      freeBytes(record.scratch) >= minFreeBytes(leg);
    if (keepsScratch) noteKeptBuild(leg, record.scratch, io);
    await record.close({ keepsScratch });
  } catch (error) {
    record.abandon();
    journal.warn(`Clean-up did not finish, and the next job will try again. ${messageOf(error)}`);
  }
}
