import { type EventName, EVENTS } from '../../config/matrix.js';
import { splitNames } from '../../config/values.js';
import { historyRefOf } from '../../config/watch.js';
import { messageOf, UserError } from '../../errors/errors.js';
import type { WorkflowEvent } from '../../github/event.js';
import { type Trigger, triggerOf } from '../../github/trigger.js';
import { listBuildJobs } from '../../matrix/plan/decide.js';
import { readAcceptedGrowth } from '../../matrix/plan/descriptions.js';
import { historyApplies, listBalancedSeries } from '../../matrix/plan/history.js';
import type { MatrixJob } from '../../matrix/plan/jobs.js';
import { makePlan } from '../../matrix/plan/plan.js';
import {
  inspectClone,
  inspectWorkflowRun,
  type PlanSubject,
  whyNothingToBuild,
} from '../../matrix/plan/subject.js';
import { seriesOf } from '../../result/series.js';
import { oneOf } from '../../text/choice.js';
import { quoted } from '../../text/clip.js';
import { summarizeHealth } from '../../watch/history/health.js';
import { NoOrigin, withHistoryStore } from '../../watch/history/open.js';
import { type Comparison, snapshotText } from '../../watch/history/snapshot.js';
import { EMPTY_STATE, type State } from '../../watch/history/state.js';
import type { Context, Outcome } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import type { PlanOptions } from './options.js';
import { describeTrigger, planReport } from './report.js';

type PlanOutput =
  'matrix' | 'count' | 'split-builds' | 'split-tests' | 'sha' | 'repeats' | 'plan' | 'history' | 'records';

/** `toJSON(needs)` holds the plan's outputs, and reaches the verdict in one variable, which Linux caps at 128 KiB. */
const NEEDS_BYTES = 120 * 1024;
/** The `history` output is kept this small because every leg's log shows its inputs. */
const SNAPSHOT_BYTES = 40_000;
const READING_SECONDS = 60;

export async function planMatrix(options: PlanOptions, context: Context): Promise<Outcome<PlanOutput>> {
  const describesEvent = options.fork || (options.event ?? options.base ?? options.branch) !== undefined;
  const event = describesEvent ? undefined : await readEvent(context.env);
  const subject = await (event ? inspectEvent(event, options, context) : inspectFlags(options, context));
  const { trigger } = subject;

  const state = await readHistory(subject, { inWorkflow: event !== undefined }, options, context);
  const history = typeof state === 'object' ? summarizeHealth(state) : state;
  const request = {
    label: options.label,
    token: options.token,
    picked: options.legs,
    profiles: splitNames(options.profiles.join()),
    optedIn: options['opt-in'],
    splitsLegs: options['split-legs'],
    history,
    attempt: Number(context.env.GITHUB_RUN_ATTEMPT) || undefined,
  };
  const planned = await makePlan(subject, request, context);
  const { plan, decisions } = planned;

  const report = planReport(planned, trigger);
  if (planned.testsNothing) {
    const message =
      `No leg applies to ${describeTrigger(trigger)}, whatever has changed, so nothing would be tested. ` +
      `Check \`events\`, \`branches\` and \`opt-in\` in ${subject.configPath}.`;
    return { failure: { exitCode: 2, message }, outputs: { count: '0' }, report };
  }
  const jobs = decisions.filter((decision) => decision.state === 'runs').map(({ job }) => job);
  const include = jobs.filter(({ build }) => build === undefined);
  const asMatrix = (some: readonly MatrixJob[]): string =>
    some.length > 0 ? JSON.stringify({ include: some }) : '';
  const outputs = {
    matrix: JSON.stringify({ include }),
    count: String(include.length),
    'split-builds': asMatrix(listBuildJobs(decisions)),
    'split-tests': asMatrix(jobs.filter(({ build }) => build !== undefined)),
    sha: trigger.sha,
    repeats: String(plan.repeats !== undefined),
    plan: JSON.stringify(plan),
    records: String(!plan.watch?.unrecorded),
  };
  // The job that plans the tests repeats their matrix in an output of its own.
  const room = NEEDS_BYTES - Buffer.byteLength(JSON.stringify([outputs, outputs['split-tests']]));
  if (room < 0)
    context.log.warn(
      "The plan nears the 128 KiB that the verdict's `needs` can hold. Shorten the legs' names.",
    );
  const snapshot = snapshotText(typeof state === 'object' ? state : EMPTY_STATE, {
    legs: plan.legs,
    balanced: listBalancedSeries(decisions),
    quarantine: historyApplies(history, trigger) && plan.watch?.quarantine === true,
    comparisons: await listComparisons(jobs, trigger, options, context),
    offersPasses: planned.access.kind !== 'forced',
    mostBytes: Math.min(room, SNAPSHOT_BYTES),
  });
  return { outputs: { ...outputs, history: snapshot }, report };
}

async function listComparisons(
  jobs: readonly MatrixJob[],
  trigger: Trigger,
  { token }: PlanOptions,
  context: Context,
): Promise<Map<string, Comparison>> {
  const accepted = await readAcceptedGrowth(
    new Set(jobs.flatMap(({ base }) => base ?? [])),
    trigger,
    token,
    context,
  );
  return new Map(
    jobs.flatMap(({ name, base }) =>
      base ? [[seriesOf(name), { base, accepted: accepted.get(base) }]] : [],
    ),
  );
}

function inspectEvent(event: WorkflowEvent, options: PlanOptions, context: Context): Promise<PlanSubject> {
  const announced = triggerOf(event, context.env);
  if (!announced) {
    throw new UserError(
      `There is no plan for the event ${quoted(event.name)}. Use one of: ${EVENTS.join(', ')}.`,
    );
  }
  const payload = event.payload as { repository?: { default_branch?: string } } | null;
  const request = {
    announced,
    defaultBranch: payload?.repository?.default_branch,
    path: options.path,
    config: options.config,
    label: options.label,
    token: options.token,
    repeatsVerdict: options['repeat-verdict'],
  };
  return inspectWorkflowRun(request, context);
}

function inspectFlags(options: PlanOptions, context: Context): Promise<PlanSubject> {
  const { path, config, base, branch, fork: fromFork } = options;
  return inspectClone({ path, config, event: chooseEvent(options), base, branch, fromFork }, context);
}

function chooseEvent({ event, base, fork }: PlanOptions): EventName {
  if (event === undefined) return base || fork ? 'pull_request' : 'workflow_dispatch';
  try {
    return oneOf(event.replaceAll('-', '_'), fork ? ['pull_request'] : EVENTS);
  } catch (error) {
    throw new UserError(
      `--event cannot be ${quoted(event)}${fork ? ' with --fork' : ''}. ${messageOf(error)}`,
    );
  }
}

/** No fault of the history stops a plan. A terminal's plan reads it only on request, since that takes the network. */
async function readHistory(
  subject: PlanSubject,
  { inWorkflow }: { inWorkflow: boolean },
  options: PlanOptions,
  context: Context,
): Promise<State | 'unreadable' | undefined> {
  const { project } = subject.located;
  if (whyNothingToBuild(subject) || project.watch?.record === false) return undefined;
  // Added profiles make other legs of the same names.
  if (options.profiles.length > 0) return undefined;
  if (!inWorkflow && !options.history) return undefined;

  const place = {
    ref: historyRefOf(project, subject.configPath),
    token: options.token,
    folder: subject.root,
  };
  const deadline = AbortSignal.timeout(READING_SECONDS * 1000);
  const limited = { ...context, signal: AbortSignal.any([context.signal, deadline]) };
  try {
    return await withHistoryStore(place, limited, (store) => store.readState());
  } catch (error) {
    if (error instanceof NoOrigin && inWorkflow) return undefined;
    if (!(error instanceof UserError || deadline.aborted)) throw error;
    const cause = error instanceof UserError ? error.message : 'The server did not answer in time.';
    context.log.warn(
      `The plan does without the history, so no leg is skipped for its paths and nothing is muted. ${cause}`,
    );
    return 'unreadable';
  }
}
