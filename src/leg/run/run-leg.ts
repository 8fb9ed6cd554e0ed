import { existsSync } from 'node:fs';
import { explain, messageOf } from '../../errors/errors.js';
import { jobSecrets } from '../../github/secrets/job-secrets.js';
import type { Io, Log } from '../../io/io.js';
import { keepHeapSmall } from '../../os/heap.js';
import type { Result } from '../../result/result.js';
import { Secrets } from '../../text/secrets.js';
import { detailsOfError, Restarted, RevisedLeg, statusOfError } from '../model/failure.js';
import type { LegRequest } from '../model/request.js';
import { Revision } from '../model/revision.js';
import { collectSecrets } from '../model/secrets.js';
import type { Selection } from '../model/selection.js';
import { Journal, type JournalEntry, type LegFacts } from '../steps/journal.js';
import { assembleResult, factsIn, type LegEnding } from './assemble.js';
import { compareVerdicts, isComparable } from './cold-check.js';
import { clearOutputDir } from './output-dir.js';
import { halfOf } from './resolve/halves.js';
import type { ResolvedLeg } from './resolve/resolve.js';
import { runInPlace } from './run-in-place.js';
import type { CleanUp } from './supervise.js';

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
    const readFacts = (): LegFacts => factsIn(entries);
    const message = await runInPlace({ leg, selection, io, journal, secrets, cleanUp }, readFacts);
    ending = { status: leg.runsTests || readFacts().reused ? 'passed' : 'built', message };
  } catch (error) {
    if (error instanceof Restarted) throw error;
    if (error instanceof RevisedLeg) {
      io.log.info(`${error.message} The leg starts again.`);
      await commit;
      const { target, warnings } = error.leg;
      const { crossBuildsSubprojects } = target;
      const revised = await runLeg(
        { ...leg, target: { ...leg.target, crossBuildsSubprojects }, warnings },
        selection,
        outer,
        cleanUp,
      );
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
  const alarm =
    comparable && !result.reused ? await compareVerdicts(leg, selection, result).catch(explain) : undefined;
  return {
    ...result,
    message: alarm ? `${result.message}\n${alarm}` : result.message,
    buildFolder: survives && !alarm ? result.buildFolder : undefined,
    warnings: alarm ? [alarm, ...result.warnings] : result.warnings,
  };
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
    half: halfOf(request),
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
