import type { WorkflowEvent } from '../../github/event.js';
import { trustOf } from '../../github/trust.js';
import {
  clearOutputDir,
  type LegRequest,
  previewLeg,
  readSelection,
  refusedLeg,
  type ResolvedLeg,
  resolveLeg,
  resolveOutputDir,
  Restarted,
  runLeg,
  writeResult,
} from '../../leg/index.js';
import type { Environment } from '../../os/environment.js';
import { thisMachine } from '../../os/machine.js';
import type { Result } from '../../result/result.js';
import type { Context, Outcome } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import { changeIn, plannedBase } from './event-base.js';
import { withNewWarnings } from './new-warnings.js';
import type { LegOptions, LegOutput } from './options.js';
import { toOutcome } from './outcome.js';
import { previewReport } from './preview.js';
import { describeInvocation, toLegRequest } from './request.js';
import { ignoreOwnFolders, listUncommittedFiles } from './uncommitted.js';

/** Both actions and both commands call this. Whatever goes wrong, a result is written. */
export async function runLegCommand(options: LegOptions, context: Context): Promise<Outcome<LegOutput>> {
  try {
    return await runOrPreview(options, context);
  } catch (error) {
    if (error instanceof Restarted) return { restartedWith: error.exitCode };
    throw error;
  }
}

async function runOrPreview(options: LegOptions, context: Context): Promise<Outcome<LegOutput>> {
  const buildFile = options['save-build'] ?? options['use-build'];
  const uncommitted = await listUncommittedFiles(options.path, context, buildFile);
  const request = { ...toLegRequest(options, context), uncommitted };
  if (options['dry-run']) {
    const leg = await resolveRequest(request, context);
    const preview = await previewLeg(leg, readSelection(leg.settings), context);
    return { outputs: { status: 'dry-run' }, report: previewReport(leg, preview) };
  }
  const { result, folder, leg } = await run(request, context);
  const whole = {
    ...result,
    attempt: Number(context.env.GITHUB_RUN_ATTEMPT) || undefined,
    invocation: describeInvocation(options, leg, uncommitted, context),
  };
  const outcome = toOutcome(whole, await writeResult(whole, folder), context);
  return withNewWarnings(outcome, whole, request, context);
}

async function resolveRequest(request: Omit<LegRequest, 'trust'>, context: Context): Promise<ResolvedLeg> {
  const event = await readEvent(context.env);
  const mustTest = event && asksForRealRun(event, context.env);
  return resolveLeg(
    { ...request, ...changeIn(event, request.base ?? plannedBase(request)), trust: trustOf(event), mustTest },
    context,
    thisMachine(),
  );
}

/** A scheduled run, a label and a release are there to see the tests pass now. */
function asksForRealRun({ name, payload }: WorkflowEvent, env: Environment): boolean {
  const isLabel = (payload as { action?: unknown } | null)?.action === 'labeled';
  return (
    ['schedule', 'release'].includes(name) || isLabel || env.GITHUB_REF?.startsWith('refs/tags/') === true
  );
}

/** A request that is refused has a result, but no leg. */
async function run(
  request: Omit<LegRequest, 'trust'>,
  context: Context,
): Promise<{ result: Result; folder: string; leg?: ResolvedLeg }> {
  let leg: ResolvedLeg;
  try {
    leg = await resolveRequest(request, context);
  } catch (error) {
    const result = await refusedLeg(request, error, context);
    const folder = resolveOutputDir(request.outputDir, result.leg, context);
    await ignoreOwnFolders([folder], request.path, context);
    await clearOutputDir(folder);
    return { result, folder };
  }
  if (leg.unstaged) context.log.info(leg.unstaged);
  await ignoreOwnFolders(listWrittenFolders(leg), request.path, context);
  const result = await runLeg(leg, readSelection(leg.settings), context, {
    onStart: (mark) => {
      context.saveState('job', mark);
    },
    leavesOnCancel: context.host === 'actions',
    keepsRedBuild: context.host === 'terminal',
    restart: context.restart,
  });
  return { result, folder: leg.outputDir, leg };
}

function listWrittenFolders({ outputDir, cacheDir, settings, stageTo }: ResolvedLeg): string[] {
  const folders = [outputDir];
  if (cacheDir && settings.cache?.disk) folders.push(cacheDir);
  if (stageTo?.kind === 'folder') folders.push(stageTo.folder);
  return folders;
}
