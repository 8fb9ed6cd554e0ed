import { existsSync } from 'node:fs';
import { explain } from '../../errors/errors.js';
import { jobSecrets } from '../../github/secrets/job-secrets.js';
import type { Io, Log } from '../../io/io.js';
import { keepHeapSmall } from '../../os/heap.js';
import type { Result } from '../../result/result.js';
import { Secrets } from '../../text/secrets.js';
import { evidenceOf, statusOf } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import type { LegRequest } from '../model/request.js';
import { RevisedLeg } from '../model/revised-leg.js';
import { secretsOf } from '../model/secrets.js';
import type { Selection } from '../model/selection.js';
import { Journal, type JournalEntry } from '../workspace/journal.js';
import { assembleResult, type Ending } from './assemble.js';
import { compareVerdicts, isComparable } from './cold-check.js';
import { checkedOutCommit } from './commit.js';
import { loadDriver, warningsOf } from './load-driver.js';
import { clearOutputDir } from './output-dir.js';
import { runPipeline } from './pipeline.js';
import { type CleanUp, supervise } from './supervise.js';

/** Builds, tests, packages and stages a leg. Whatever goes wrong in it becomes the result. */
export async function runLeg(
  leg: Leg,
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

  let ending: Omit<Ending, 'seconds'>;
  try {
    await clearOutputDir(leg.outputDir);
    const driver = await loadDriver(leg);
    for (const warning of warningsOf(leg, driver, io.env)) journal.warn(warning);
    const message = await supervise({ leg, io, journal, secrets, cleanUp }, (runner) =>
      runPipeline(runner, driver, selection, io.signal),
    );
    ending = { status: leg.runsTests ? 'passed' : 'built', message };
  } catch (error) {
    if (error instanceof RevisedLeg) {
      io.log.info(`${error.message} The leg starts again.`);
      await commit;
      const revised = await runLeg(error.leg, selection, outer, cleanUp);
      return { ...revised, seconds: Number(((performance.now() - start) / 1000).toFixed(3)) };
    }
    ending = { status: statusOf(error), message: explain(error), ...evidenceOf(error) };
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
  for (const secret of secretsOf({}, request.overrides.bazelArgs, io.env, held)) secrets.add(secret);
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
