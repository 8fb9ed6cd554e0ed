import { trustOf } from '../../github/trust.js';
import type { Leg } from '../../leg/model/leg.js';
import { outputDirOf } from '../../leg/model/paths.js';
import type { LegRequest } from '../../leg/model/request.js';
import { resolveLeg } from '../../leg/model/resolve.js';
import { selectionOf } from '../../leg/model/selection.js';
import { clearOutputDir, writeResult } from '../../leg/run/output-dir.js';
import { previewLeg } from '../../leg/run/preview.js';
import { refusedLeg, runLeg } from '../../leg/run/run-leg.js';
import { thisMachine } from '../../os/machine.js';
import type { Result } from '../../result/result.js';
import type { Context, Outcome } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import { invocationOf } from './invocation.js';
import type { LegOptions } from './options.js';
import { outcomeOf } from './outcome.js';
import type { LegOutput } from './outputs.js';
import { previewReport } from './preview.js';
import { requestOf } from './request.js';
import { uncommittedFiles } from './uncommitted.js';

/** What both actions and both commands call. Whatever goes wrong, a result is written. */
export async function runLegCommand(options: LegOptions, context: Context): Promise<Outcome<LegOutput>> {
  const uncommitted = await uncommittedFiles(options, context);
  const request = { ...requestOf(options, context), uncommitted };
  if (options['dry-run']) {
    const leg = await legFor(request, context);
    const preview = await previewLeg(leg, selectionOf(leg.settings), context);
    return { outputs: { status: 'dry-run' }, report: previewReport(leg, preview) };
  }
  const { result, folder, leg } = await run(request, context);
  const whole = {
    ...result,
    attempt: Number(context.env.GITHUB_RUN_ATTEMPT) || undefined,
    invocation: invocationOf(options, leg, uncommitted, context),
  };
  return outcomeOf(whole, await writeResult(whole, folder), context);
}

async function legFor(request: Omit<LegRequest, 'trust'>, context: Context): Promise<Leg> {
  return resolveLeg({ ...request, trust: trustOf(await readEvent(context.env)) }, context, thisMachine());
}

/** A request that is refused has a result, but no leg. */
async function run(
  request: Omit<LegRequest, 'trust'>,
  context: Context,
): Promise<{ result: Result; folder: string; leg?: Leg }> {
  let leg: Leg;
  try {
    leg = await legFor(request, context);
  } catch (error) {
    const result = await refusedLeg(request, error, context);
    const folder = outputDirOf(request.outputDir, result.leg, context);
    await clearOutputDir(folder);
    return { result, folder };
  }
  if (leg.unstaged) context.log.info(leg.unstaged);
  const result = await runLeg(leg, selectionOf(leg.settings), context, {
    onStart: (mark) => {
      context.saveState('job', mark);
    },
    leavesOnCancel: context.host === 'actions',
    keepsRedBuild: context.host === 'terminal',
  });
  return { result, folder: leg.outputDir, leg };
}
