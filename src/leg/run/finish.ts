// The last steps of a leg that has a build folder, however it has gone: `steps.after`, and `keep`.
import { explain } from '../../errors/errors.js';
import type { Status } from '../../result/result.js';
import type { BuildPlace, Device } from '../contracts.js';
import { RevisedLeg, statusOfError } from '../model/failure.js';
import { scratchBuildFolder } from '../model/setup.js';
import type { Steps } from '../steps/steps.js';
import { blameFullDisk } from './disk.js';
import { runAfter, runsBefore } from './hooks.js';
import { keepFiles } from './keep.js';

export interface Finishing {
  readonly steps: Steps;
  readonly device: Device;
  /** The user's own signal, which unlike that of `steps` does not abort on a timeout. */
  readonly cancellation: AbortSignal;
}

export async function finish(
  { steps, device, cancellation }: Finishing,
  folder: BuildPlace,
  status: Status,
): Promise<void> {
  try {
    await runAfter(steps, device, folder.path, status, cancellation);
  } finally {
    if (!cancellation.aborted) await keepFiles(steps, folder, cancellation);
  }
}

/** Throws the error that the leg ends with. */
export async function finishRed(finishing: Finishing, folder: BuildPlace, thrown: unknown): Promise<never> {
  const { steps, device, cancellation } = finishing;
  const blamed = blameFullDisk(steps, thrown);
  const error = device.reviewError?.(blamed, folder) ?? blamed;
  if (cancellation.aborted || error instanceof RevisedLeg) throw error;
  await finish(finishing, folder, statusOfError(error)).catch((later: unknown) => {
    steps.journal.warn(`keep did not finish. ${explain(later)}`);
  });
  throw error;
}

/** For a leg that stops ahead of its build. If `steps.before` has run, `steps.after` may have something to undo. */
export async function finishUnbuilt(finishing: Finishing, thrown: unknown): Promise<never> {
  if (!runsBefore(finishing.steps.leg)) throw thrown;
  return finishRed(finishing, { path: scratchBuildFolder(finishing.steps) }, thrown);
}
