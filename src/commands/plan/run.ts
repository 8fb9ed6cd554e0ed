import path from 'node:path';
import type { Context, Outcome } from '../framework/command.js';
import { UserError } from '../../errors/errors.js';
import { MOST_JOBS } from '../../config/matrix.js';
import { splitNames } from '../../config/values.js';
import { GitHub } from '../../github/client.js';
import { isRefusal } from '../../github/errors.js';
import { findRepository } from '../../github/repository.js';
import { isForTag, type PullRequest, type Trigger } from '../../github/trigger.js';
import { absolutePath } from '../../os/paths.js';
import { quoted } from '../../text/clip.js';
import { accessOf, hasTriageRights, sameLabel } from '../../matrix/access.js';
import type { PlanOptions } from './options.js';
import { type Plan, PLAN_VERSION } from '../../matrix/plan-format.js';
import { decide, type Decision, isAmong, skipAll } from './decide.js';
import { NO_HISTORY, readHistory, snapshotFor, watchOf } from './history.js';
import { checkBranchNames, testsNothing } from './idle-filters.js';
import {
  type Candidate,
  candidatesOf,
  checkAddedProfiles,
  makesPackages,
  nonLinuxWarnings,
} from '../../matrix/plan/jobs.js';
import { planEventOf } from './plan-event.js';
import { describeTrigger, planReport } from './report.js';
import { pathCheckFor } from './unmatched-paths.js';

/** `toJSON(needs)` holds the plan's outputs, and reaches the verdict in one variable, which Linux caps at 128 KiB. */
const NEEDS_BYTES = 120 * 1024;

export async function planMatrix(
  options: PlanOptions,
  context: Context,
): Promise<Outcome<'matrix' | 'count' | 'sha' | 'repeats' | 'plan' | 'history' | 'records'>> {
  const event = await planEventOf(options, context);
  const { trigger, located, labelRun, changes, configPath, root } = event;
  const { project } = located;
  if (!project.matrix?.length) {
    throw new UserError(`${located.file} has no legs, so nothing would be tested. List some under "matrix".`);
  }
  const { pull } = trigger;
  const profiles = splitNames(options.profiles.join());
  const savesCache = !pull && trigger.event !== 'merge_group' && profiles.length === 0;
  const candidates = candidatesOf(project, { profiles, savesCache });
  warnOfUnknownOptIns(candidates, options['opt-in'], context);
  for (const warning of nonLinuxWarnings(project)) context.log.warn(warning);

  const access = await accessOf(trigger, options.label, hasTriageRights(options.token, context));
  const nothingToDo = labelRun.unrelatedLabel
    ? pull?.reworded
      ? 'Only the title or body was edited.'
      : 'Another label was added.'
    : trigger.deleted && 'The branch was deleted.';
  if (!nothingToDo && options.legs.length === 0) await checkBranchNames(project.matrix, event);
  const history = nothingToDo ? NO_HISTORY : await readHistory(project, event, options, context);
  const inputs = {
    trigger,
    access,
    changes,
    checkPaths: pathCheckFor(event),
    configPath,
    picked: options.legs,
    optedIn: options['opt-in'],
    mustRun: history.mustRun,
  };
  const decisions = nothingToDo ? skipAll(candidates, nothingToDo) : await decide(candidates, inputs);
  const isTag = trigger.event === 'push' && isForTag(trigger) && !nothingToDo;
  for (const decision of isTag ? decisions : [])
    if (decision.state === 'skipped' && makesPackages(project, decision))
      context.log.warn(
        `A release of this tag gets no package from ${quoted(decision.job.name)}. ${decision.reason}`,
      );
  const needed = decisions.filter(({ state }) => state !== 'skipped');
  checkCap(needed);
  for (const entry of new Set(needed.map((decision) => decision.entry)))
    checkAddedProfiles(project, entry, profiles);

  const removed =
    pull?.labelled &&
    sameLabel(pull.labelled.label, options.label) &&
    (await removeLabel(pull, options, context));
  const fromRoot = (place: string): string =>
    path.relative(absolutePath(root, context), absolutePath(place, context));
  const basics = planOf(decisions, trigger, context);
  const watched = { project, event, candidates, legs: basics.legs, addsProfiles: profiles.length > 0 };
  const plan: Plan = {
    ...basics,
    picked: options.legs.length > 0 || undefined,
    invocation: { path: fromRoot(located.folder) || '.', config: fromRoot(located.file), profiles },
    label: options.label,
    labelInPlace: (!removed && pull?.labels.some((name) => sameLabel(name, options.label))) || undefined,
    ...labelRun,
    watch: watchOf(watched, history),
  };
  const report = planReport({ plan, decisions, trigger, access });
  if (!nothingToDo && testsNothing(decisions, trigger)) {
    const message =
      `No leg applies to ${describeTrigger(trigger)}, whatever has changed, so nothing would be tested. ` +
      `Check \`events\`, \`branches\` and \`opt-in\` in ${configPath}.`;
    return { failure: { exitCode: 2, message }, outputs: { count: '0' }, report };
  }
  const include = decisions.filter(({ state }) => state === 'runs').map(({ job }) => job);
  const outputs = {
    matrix: JSON.stringify({ include }),
    count: String(include.length),
    sha: trigger.sha,
    repeats: String(plan.repeats !== undefined),
    plan: JSON.stringify(plan),
    records: String(!plan.watch?.unrecorded),
  };
  const room = NEEDS_BYTES - Buffer.byteLength(JSON.stringify(outputs));
  if (room < 0)
    context.log.warn(
      "The plan nears the 128 KiB that the verdict's `needs` can hold. Shorten the legs' names.",
    );
  return {
    outputs: { ...outputs, history: snapshotFor(watched, history, room) },
    report,
  };
}

function planOf(
  decisions: readonly Decision[],
  { sha, head, base }: Trigger,
  { env }: Context,
): Omit<Plan, 'label'> {
  const named = (wanted: Decision['state']): string[] =>
    decisions.filter(({ state }) => state === wanted).map(({ job }) => job.name);
  const mayFail = decisions.filter(({ state, job }) => state === 'runs' && job['allow-failure']);
  const measuring = decisions.filter(
    ({ state, measuresCoverage }) => state !== 'skipped' && measuresCoverage,
  );
  return {
    version: PLAN_VERSION,
    sha,
    merge: head && base ? { base, head } : undefined,
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
    legs: named('runs'),
    mayFail: mayFail.length > 0 ? mayFail.map(({ job }) => job.name) : undefined,
    coverage: measuring.length > 0 ? measuring.map(({ job }) => job.name) : undefined,
    withheld: named('withheld'),
    skipped: named('skipped').length,
    unchanged: decisions.filter(({ skippedBy }) => skippedBy === 'paths').length || undefined,
    offBranch: decisions.filter(({ skippedBy }) => skippedBy === 'branches').length || undefined,
  };
}

/** An unknown name is only a warning: the variable also serves other branches, whose files may list other legs. */
function warnOfUnknownOptIns(
  candidates: readonly Candidate[],
  names: readonly string[],
  { log }: Context,
): void {
  for (const name of names) {
    if (/^(all|true|false)$/i.test(name) || candidates.some((candidate) => isAmong(candidate, [name])))
      continue;
    log.warn(`RUNTIME_CI_OPT_IN holds ${quoted(name)}, which is no leg. Separate legs with commas.`);
  }
}

function checkCap(needed: readonly Decision[]): void {
  if (needed.length <= MOST_JOBS) return;
  const sizes = new Map<string, number>();
  for (const { entry } of needed) sizes.set(entry.name, (sizes.get(entry.name) ?? 0) + 1);
  const largest = [...sizes].sort((left, right) => right[1] - left[1]).slice(0, 3);
  throw new UserError(
    `This run needs ${needed.length} legs, and GitHub allows ${MOST_JOBS} jobs in a matrix. The most come from ` +
      `${largest.map(([name, size]) => `${name} (${size})`).join(', ')}. ` +
      'Use fewer shards or shorter lists, or limit legs with "events".',
  );
}

/** Takes the label off, so that it can be pressed again. Failing to is no reason to hold up the legs. */
async function removeLabel(
  pull: PullRequest,
  { token, label }: PlanOptions,
  context: Context,
): Promise<boolean> {
  try {
    const github = new GitHub(token, context);
    const request = { ...(await findRepository(undefined, context)), issue_number: pull.number, name: label };
    await github.repeatable(() => github.rest.issues.removeLabel(request));
    return true;
  } catch (error) {
    if (isRefusal(error, 404)) return true;
    if (!(error instanceof UserError)) throw error;
    const isExpected = pull.fromFork && isRefusal(error, 403);
    if (!isExpected) context.log.warn(`The label stays on the pull request. ${error.message}`);
    return false;
  }
}
