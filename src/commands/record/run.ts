import { HISTORY_REF } from '../../config/watch.js';
import { heading, paragraph } from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import { GitHub } from '../../github/client.js';
import { isRefusal } from '../../github/errors.js';
import { currentRepository, webUrl } from '../../github/repository.js';
import { type Trigger, triggerOf } from '../../github/trigger.js';
import type { Plan } from '../../matrix/plan-format.js';
import { listAttempts } from '../../matrix/verdict/attempts.js';
import type { RunFiles } from '../../matrix/verdict/collect.js';
import { keepHeapSmall } from '../../os/heap.js';
import { count } from '../../text/quantities.js';
import { defaultBranchOf, fetchLine } from '../../watch/history/commit-line.js';
import { withHistoryStore } from '../../watch/history/open.js';
import { RecordedPast } from '../../watch/history/past.js';
import { recordRun } from '../../watch/history/record.js';
import type { State } from '../../watch/history/state.js';
import { type HistoryStore, ReadOnlyHistory } from '../../watch/history/store.js';
import { startSearches } from '../../watch/issues/start-searches.js';
import { syncIssues } from '../../watch/issues/sync.js';
import type { Context, Outcome } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import { flakySection, redSection } from '../shared/history-sections.js';
import type { OpenHistory } from '../shared/overview.js';
import { readPlannedRun } from '../shared/planned-run.js';
import type { RecordOptions } from './options.js';
import { presentHistory } from './page.js';

const RECORDED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const NOT_ON_THE_BRANCH = 'The run is not on the default branch.';

interface RecordJob {
  readonly plan: Plan;
  readonly files: RunFiles;
  /** There is no trigger outside a workflow. */
  readonly trigger: Trigger | undefined;
  readonly options: RecordOptions;
  readonly context: Context;
}

/**
 * @limit History: Runs of the default branch are recorded, unless they add profiles. A manual run's leg is left out
 * if the workflow gave it inputs such as `tests`. With a read-only token the job warns and stays green.
 */
export async function record(options: RecordOptions, context: Context): Promise<Outcome<'status'>> {
  keepHeapSmall();
  const { plan, files } = await readPlannedRun(options, context);
  const event = await readEvent(context.env);
  // The plan is not asked about this: a pull request's own code may have made it.
  if (event && !RECORDED_EVENTS.includes(event.name)) return skipped(NOT_ON_THE_BRANCH);
  if (plan.watch?.unrecorded) return skipped(plan.watch.unrecorded);
  if (plan.legs.length === 0) return skipped('No leg ran.');
  const job = { plan, files, trigger: event && triggerOf(event, context.env), options, context };
  const place = { ref: plan.watch?.ref ?? HISTORY_REF, token: options.token };
  try {
    return await withHistoryStore(place, context, (store, connect) => recordIn({ store, connect }, job));
  } catch (error) {
    // Callers of the reusable workflow that grant no more than they used to must stay green.
    if (!(error instanceof ReadOnlyHistory && event)) throw error;
    const advice = `${error.message} Give the job \`contents: write\`, or turn watch.record off.`;
    context.log.warn(advice);
    return skipped(advice);
  }
}

function skipped(reason: string): Outcome<'status'> {
  return { outputs: { status: 'skipped' }, report: [paragraph(`Nothing was recorded. ${reason}`)] };
}

async function recordIn(history: OpenHistory, job: RecordJob): Promise<Outcome<'status'>> {
  const { store } = history;
  const remote = await history.connect();
  const { plan, files, trigger, context } = job;
  const branch = await defaultBranchOf(remote);
  if (trigger && trigger.branch !== branch) return skipped(NOT_ON_THE_BRANCH);
  let line = await fetchLine(remote, branch);
  if (line.position(plan.sha) < 0)
    return skipped(`${shortId(plan.sha)} is not among the recent commits of ${branch}.`);

  const runId = context.env.GITHUB_RUN_ID || undefined;
  const isManual = context.env.GITHUB_EVENT_NAME === 'workflow_dispatch';
  const attempts = await listAttempts({ plan, files, runId, isManual }, context);
  const { id, legs } = attempts;
  if (legs.size === 0) return skipped('No leg ran as it was planned.');
  const run = {
    id,
    commit: plan.sha,
    series: plan.watch?.series,
    quarantine: plan.watch?.quarantine ?? false,
    ref: store.ref,
    now: new Date().toISOString(),
  };
  const recorded = await store.change(async (draft) => {
    // The run of a commit that was pushed meanwhile may have been recorded first.
    if (draft.state.legs.some(({ commit }) => line.position(commit) < 0))
      line = await fetchLine(remote, branch);
    const past = new RecordedPast(
      (file) => draft.read(file),
      { commit: plan.sha, start: plan.sha, runId: id, openRepository: () => Promise.resolve(remote.git) },
      { write: (file, text) => draft.write(file, text), position: line.position, log: context.log },
    );
    return recordRun(draft, { ...run, entries: await attempts.judge(past) }, line, context.log);
  });
  const { state, searches } = await updateIssuesAndSearches(store, recorded, branch, job);
  return {
    outputs: { status: 'recorded' },
    report: [
      heading(`Recorded ${count(legs.size, 'leg')} at ${shortId(plan.sha)}`),
      ...(searches > 0 ? [paragraph(`Started ${count(searches, 'search', 'searches')} for a culprit.`)] : []),
      ...(await presentHistory(history, job.options.html, context)),
      ...redSection(state),
      ...flakySection(state),
    ],
  };
}

/** Whatever GitHub refuses now is done by the first later run that has the rights. */
async function updateIssuesAndSearches(
  store: HistoryStore,
  recorded: State,
  branch: string,
  { options: { token, search }, context }: RecordJob,
): Promise<{ state: State; searches: number }> {
  const repository = await currentRepository(context);
  let state = recorded;
  if (!repository || !token) {
    context.log.info('No issue is kept, since there is no token or no repository on GitHub.');
    return { state, searches: 0 };
  }
  const tracker = { github: new GitHub(token, context), repository, webUrl: webUrl(repository, context.env) };
  try {
    state = await syncIssues(store, tracker, context, state);
    return {
      state,
      searches: search ? await startSearches(store, tracker, { workflow: search, branch }, state) : 0,
    };
  } catch (error) {
    if (!isRefusal(error, 403, 410, 422)) throw error;
    context.log.warn(
      `The results are recorded, but not all that follows from them was done. ${error.message}`,
    );
    return { state, searches: 0 };
  }
}
