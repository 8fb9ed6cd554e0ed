import { existsSync } from 'node:fs';
import { explain, messageOf } from '../../errors/errors.js';
import { jobSecrets } from '../../github/secrets/job-secrets.js';
import type { Io, Log } from '../../io/io.js';
import { keepHeapSmall } from '../../os/heap.js';
import type { Result } from '../../result/result.js';
import { openStore } from '../../storage/open.js';
import { Secrets } from '../../text/secrets.js';
import { detailsOfError, RevisedLeg, statusOfError } from '../model/failure.js';
import type { LegRequest } from '../model/request.js';
import { Revision } from '../model/revision.js';
import { collectSecrets } from '../model/secrets.js';
import type { Selection } from '../model/selection.js';
import { stageArtifacts } from '../release/stage.js';
import { Journal, type JournalEntry } from '../steps/journal.js';
import type { Steps } from '../steps/steps.js';
import { assembleResult, type LegEnding } from './assemble.js';
import { compareVerdicts, isComparable } from './cold-check.js';
import { clearOutputDir } from './output-dir.js';
import { listWarnings, loadParts, type Parts } from './parts.js';
import { runPipeline } from './pipeline.js';
import { checkSettings, preflight } from './preflight.js';
import type { ResolvedLeg } from './resolve/resolve.js';
import { type CleanUp, supervise } from './supervise.js';

/** Builds, tests, packages and stages a leg. Whatever goes wrong in it becomes the result. */
export async function runLeg(
  leg: ResolvedLeg,
  selection: Selection,
  outer: Io,
  cleanUp: CleanUp = {},
): Promise<Result> {
  keepHeapSmall();
  const start = performance.now();
  const entries: JournalEntry[] = [];
  const journal = new Journal((entry) => entries.push(entry));
  const secrets = new Secrets();
  const io = { ...outer, log: sharingSecrets(outer.log, secrets) };
  for (const secret of leg.secrets) io.log.mask(secret);
  const commit = checkedOutCommit(leg.source, io, journal);
  const comparable = await isComparable(leg, io);

  let ending: Omit<LegEnding, 'seconds'>;
  try {
    await clearOutputDir(leg.outputDir);
    const parts = await loadParts(leg);
    for (const warning of listWarnings(leg, parts.builder, io.env)) journal.warn(warning);
    const message = await supervise({ leg, selection, io, journal, secrets, cleanUp }, (steps) =>
      checkRunAndStage(leg, steps, parts, io.signal),
    );
    ending = { status: leg.runsTests ? 'passed' : 'built', message };
  } catch (error) {
    if (error instanceof RevisedLeg) {
      io.log.info(`${error.message} The leg starts again.`);
      await commit;
      const revised = await runLeg({ ...leg, ...error.leg }, selection, outer, cleanUp);
      return { ...revised, seconds: Number(((performance.now() - start) / 1000).toFixed(3)) };
    }
    ending = { status: statusOfError(error), message: explain(error), ...detailsOfError(error) };
  }
  journal.note({ commit: await commit });
  const result = assembleResult(
    leg,
    { ...ending, seconds: (performance.now() - start) / 1000 },
    entries,
    secrets,
  );
  const survives = result.buildFolder && !io.signal.aborted && existsSync(result.buildFolder);
  const alarm = comparable ? await compareVerdicts(leg, selection, result).catch(explain) : undefined;
  return {
    ...result,
    message: alarm ? `${result.message}\n${alarm}` : result.message,
    buildFolder: survives && !alarm ? result.buildFolder : undefined,
    warnings: alarm ? [alarm, ...result.warnings] : result.warnings,
  };
}

/** Returns the verdict's sentence, and only if the leg is green. */
async function checkRunAndStage(
  leg: ResolvedLeg,
  onHost: Steps,
  planned: Parts,
  cancellation: AbortSignal,
): Promise<string> {
  checkSettings(onHost, planned.harness);
  const store = leg.stageTo && (await openStore(leg.stageTo, onHost.io));
  const { steps, parts } = await preflight(leg, onHost, planned);
  const { message, artifacts } = await runPipeline(steps, parts, cancellation);
  if (store) await steps.stage('Stage', () => stageArtifacts(steps, artifacts, store));
  return message;
}

/** The result of a request that made no leg, because of `error`. */
export async function refusedLeg(
  request: Omit<LegRequest, 'trust'>,
  error: unknown,
  io: Io,
): Promise<Result> {
  const entries: JournalEntry[] = [];
  const journal = new Journal((entry) => entries.push(entry));
  journal.note({ commit: await checkedOutCommit(io.cwd, io, journal) });
  const secrets = new Secrets();
  const held = await jobSecrets(io);
  for (const secret of collectSecrets({}, request.overrides.bazelArgs, io.env, held)) secrets.add(secret);
  const identity = {
    name: request.leg ?? request.arch ?? 'host',
    profiles: request.profiles,
    reproduce: request.reproduce(),
  };
  const message = io.signal.aborted ? 'The leg was cancelled.' : explain(error);
  return assembleResult(identity, { status: 'error', message, seconds: 0 }, entries, secrets);
}

/** `log`, which also adds each secret that it is told of to `secrets`, for the files that the leg writes. */
function sharingSecrets(log: Log, secrets: Secrets): Log {
  return {
    info: log.info.bind(log),
    warn: log.warn.bind(log),
    group: log.group.bind(log),
    output: log.output.bind(log),
    mask: (secret) => {
      secrets.add(secret);
      log.mask(secret);
    },
  };
}

/** The commit that is checked out in `folder`. If git cannot say, the leg warns and has none, which the verdict refuses. */
export async function checkedOutCommit(
  folder: string,
  { env }: Io,
  journal: Journal,
): Promise<string | undefined> {
  try {
    return await new Revision(folder, env).commit();
  } catch (error) {
    if (env.GITHUB_SHA)
      journal.warn(
        `The result names no commit, as git cannot tell which is checked out. ${messageOf(error)}`,
      );
    return undefined;
  }
}
