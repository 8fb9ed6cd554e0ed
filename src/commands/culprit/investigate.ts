// Drives a search within its time, saving as it goes, and then tries the culprit's revert.
import { UserError } from '../../errors/errors.js';
import { shortId } from '../../git/short-id.js';
import { quoted } from '../../text/clip.js';
import { count, duration } from '../../text/quantities.js';
import { culpritOf, type CulpritFinding } from '../../watch/culprit/finding.js';
import type { Observation, RunLeg } from '../../watch/culprit/observation.js';
import { type Conclusion, nextStep, search } from '../../watch/culprit/search.js';
import { makeFinding, summarizeObservation } from './evidence.js';
import { listCommitsBetween } from './commits.js';
import { laterCommitsOf } from './later-commits.js';
import { Prober } from './prober.js';
import { listLikelyCommits, TurnIsOver } from './relay.js';
import { SavedSearch } from './saved-search.js';
import type { SearchSetup } from './setup.js';
import { tryRevert } from './try-revert.js';

interface SearchRequest {
  readonly triesRevert: boolean;
  /** What the history holds of an earlier search. */
  readonly recorded: unknown;
}

export async function investigate(
  setup: SearchSetup,
  { triesRevert, recorded }: SearchRequest,
): Promise<CulpritFinding> {
  const { options, context, checkout, tree, relay } = setup;
  const { timeout } = options;
  const deadline = timeout === undefined ? undefined : AbortSignal.timeout(Math.ceil(timeout * 1000));
  const signal = AbortSignal.any([context.signal, ...(deadline ? [deadline] : [])]);
  const unlessCutShort = <Value>(work: Promise<Value>): Promise<Value | undefined> =>
    work.catch((error: unknown) => {
      if (error instanceof TurnIsOver) return undefined;
      if (deadline?.aborted && !context.signal.aborted) return undefined;
      throw error;
    });

  const { line, offBranch } = await listCommitsBetween(options, checkout, tree.git);
  const [good = ''] = line;
  // A mistake in the leg's name or options shows here, and not as a commit that cannot run.
  const { name: leg } = await new Prober(setup, good, context.signal).legAt(line.at(-1) ?? '');
  const saved = await SavedSearch.open(setup, leg, line);
  const observations = saved.read(recorded);
  const resumed = observations.length > 0 ? `, going on after ${count(observations.length, 'build')}` : '';
  context.log.info(`Searching ${count(line.length - 1, 'commit')}${resumed}.`);

  const run = makeRunLeg(setup, good, signal);
  const runAndSave: RunLeg = async (probe) => {
    const observation = await run(probe);
    const { commit, scope, ending, message = '' } = observation;
    if (options.tests && commit === line.at(-1) && scope === 'requested' && ending === 'no-tests')
      throw new UserError(`The bad commit runs no test that matches ${quoted(options.tests)}. ${message}`);
    // The machine that tests goes over the builder's steps again, and must not count them twice.
    if (relay?.half !== 'build') saved.write([...observations, observation]);
    return observation;
  };
  const ended = await unlessCutShort(search(line, observations, runAndSave, laterCommitsOf(setup, line)));
  const conclusion = ended ?? unfinished(line, observations);
  const finding = await makeFinding(tree.git, { leg, line, offBranch, observations, conclusion });
  const progress = saved.toProgress(observations);
  const cutShort = async (likely: readonly string[]): Promise<Partial<CulpritFinding>> => {
    if (relay?.half === 'build') await unlessCutShort(buildAhead(likely, run));
    const detail = deadline?.aborted
      ? `The time was up after ${duration(timeout ?? 0)} (timeout).`
      : 'It needs more builds.';
    return { progress, isOutOfTime: true, detail };
  };
  if (!ended) {
    const likely = listLikelyCommits(line, observations, conclusion.cleared);
    return { ...finding, ...(await cutShort([...likely, ...(relay?.expected ?? [])])) };
  }
  if (finding.status === 'unfinished') return { ...finding, progress };

  const tried =
    triesRevert && culpritOf(finding) ? await unlessCutShort(tryRevert(setup, conclusion, run)) : {};
  if (!tried) return { ...finding, ...(await cutShort(relay?.expected ?? [])), revert: 'unchecked' };
  if (relay?.half !== 'build') saved.remove();
  return { ...finding, ...tried };
}

/** A suspect is not blamed until it has been seen to explain the bad end, so the later commits are suspects still. */
function unfinished(line: readonly string[], observations: readonly Observation[]): Conclusion {
  const { conclusion } = nextStep(line, observations);
  if (conclusion.status !== 'found') return conclusion;
  return {
    ...conclusion,
    status: 'unfinished',
    suspects: line.slice(line.indexOf(conclusion.cleared ?? '') + 1),
  };
}

async function buildAhead(commits: readonly string[], run: RunLeg): Promise<void> {
  for (const commit of new Set(commits)) await run({ commit, tests: [], scope: 'build', tries: 1 });
}

function makeRunLeg(setup: SearchSetup, good: string, signal: AbortSignal): RunLeg {
  const { log } = setup.context;
  const prober = new Prober(setup, good, signal);
  return async (probe) => {
    signal.throwIfAborted();
    log.info(`Trying ${shortId(probe.commit)}.`);
    const observation = await prober.run(probe);
    log.info(`${shortId(probe.commit)} ${summarizeObservation(observation)}`);
    return observation;
  };
}
