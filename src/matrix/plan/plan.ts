// Works out which legs a run starts.
import path from 'node:path';
import { MAX_JOBS } from '../../config/matrix.js';
import type { Project } from '../../config/project-file.js';
import { UserError } from '../../errors/errors.js';
import { CommitReader } from '../../github/commit-reader.js';
import { isForTag } from '../../github/trigger.js';
import type { Io } from '../../io/io.js';
import { absolutePath } from '../../os/paths.js';
import { quoted } from '../../text/clip.js';
import { type Access, decideAccess, hasTriageRights } from '../access.js';
import { type Plan, PLAN_VERSION } from '../plan-format.js';
import { withBases } from './bases.js';
import { decide, type Decision, isAmong, listBuildJobs, skipAll } from './decide.js';
import { checkBranchNames, makePathCheck, testsNothing } from './filter-mistakes.js';
import { type PlanHistory, planWatch, whyLegMustRun } from './history.js';
import {
  type Candidate,
  checkAddedProfiles,
  checkBuildNames,
  listCandidates,
  listSystemWarnings,
  makesPackages,
} from './jobs.js';
import { type LabelRequest, resetLabel } from './labels.js';
import { type PlanSubject, whyNothingToBuild } from './subject.js';

export interface PlanRequest extends LabelRequest {
  /** The legs that were asked for by name. With none, the filters decide. */
  readonly picked: readonly string[];
  /** The profiles to add to every leg. */
  readonly profiles: readonly string[];
  readonly optedIn: readonly string[];
  /** Whether the workflow has the jobs that `build-on` needs. */
  readonly splitsLegs?: boolean;
  readonly history: PlanHistory;
  /** The attempt of the workflow's run, if there is one. */
  readonly attempt: number | undefined;
}

export interface PlannedRun {
  readonly plan: Plan;
  /** There is one decision for every leg of runtime-ci.yml. */
  readonly decisions: readonly Decision[];
  readonly access: Access;
  /** No change at all could have started a leg in this run, which must therefore not be green. */
  readonly testsNothing: boolean;
}

export async function makePlan(subject: PlanSubject, request: PlanRequest, io: Io): Promise<PlannedRun> {
  const { trigger, located } = subject;
  const { project } = located;
  const { profiles } = request;
  if (!project.matrix?.length) {
    throw new UserError(`${located.file} has no legs, so nothing would be tested. List some under "matrix".`);
  }
  const savesCache = !trigger.pull && trigger.event !== 'merge_group' && profiles.length === 0;
  const candidates = listCandidates(project, { profiles, savesCache, splitsLegs: request.splitsLegs });
  checkBuildNames(candidates);
  warnOfUnknownOptIns(candidates, request.optedIn, io);
  for (const warning of listSystemWarnings(project)) io.log.warn(warning);

  const access = await decideAccess(trigger, request.label, hasTriageRights(request.token, io));
  const nothingToBuild = whyNothingToBuild(subject);
  const decisions = nothingToBuild
    ? skipAll(candidates, nothingToBuild)
    : await withBases(
        await decideLegs(candidates, subject, access, request),
        request.history,
        trigger,
        new CommitReader(subject.root, request.token, io),
      );
  if (!nothingToBuild && trigger.event === 'push' && isForTag(trigger))
    warnOfMissingPackages(project, decisions, io);
  const needed = decisions.filter(({ state }) => state !== 'skipped');
  checkJobCount(needed);
  for (const entry of new Set(needed.map((decision) => decision.entry)))
    checkAddedProfiles(project, entry, profiles);

  const labelInPlace = trigger.pull && (await resetLabel(trigger.pull, request, io));
  const fromRoot = (place: string): string =>
    path.relative(absolutePath(subject.root, io), absolutePath(place, io));
  const plan: Plan = {
    version: PLAN_VERSION,
    sha: trigger.sha,
    merge: trigger.head && trigger.base ? { base: trigger.base, head: trigger.head } : undefined,
    attempt: request.attempt,
    ...summarizeDecisions(decisions),
    splitsLegs: request.splitsLegs === true || undefined,
    picked: request.picked.length > 0 || undefined,
    invocation: {
      path: fromRoot(located.folder) || '.',
      config: fromRoot(located.file),
      profiles: [...profiles],
    },
    label: request.label,
    labelInPlace: labelInPlace || undefined,
    ...subject.labelRun,
    watch: planWatch(subject, decisions, request),
  };
  return { plan, decisions, access, testsNothing: !nothingToBuild && testsNothing(decisions, trigger) };
}

async function decideLegs(
  candidates: readonly Candidate[],
  subject: PlanSubject,
  access: Access,
  { picked, optedIn, history }: PlanRequest,
): Promise<Decision[]> {
  const { trigger, located, changes, configPath } = subject;
  if (picked.length === 0) await checkBranchNames(located.project.matrix ?? [], subject);
  return decide(candidates, {
    trigger,
    access,
    changes,
    checkPaths: makePathCheck(subject),
    configPath,
    picked,
    optedIn,
    mustRun: (leg) => whyLegMustRun(leg, history, trigger),
  });
}

/** An optional field is left out when it is empty, to keep the plan small. */
function summarizeDecisions(
  decisions: readonly Decision[],
): Pick<
  Plan,
  'legs' | 'builds' | 'mayFail' | 'coverage' | 'withheld' | 'skipped' | 'unchanged' | 'offBranch'
> {
  const namesWhere = (matches: (decision: Decision) => boolean | undefined): string[] =>
    decisions.filter(matches).map(({ job }) => job.name);
  const mayFail = namesWhere(({ state, job }) => state === 'runs' && job['allow-failure']);
  const coverage = namesWhere(({ state, measuresCoverage }) => state !== 'skipped' && measuresCoverage);
  const builds = listBuildJobs(decisions).map(({ name }) => name);
  return {
    legs: namesWhere(({ state }) => state === 'runs'),
    builds: builds.length > 0 ? builds : undefined,
    mayFail: mayFail.length > 0 ? mayFail : undefined,
    coverage: coverage.length > 0 ? coverage : undefined,
    withheld: namesWhere(({ state }) => state === 'withheld'),
    skipped: namesWhere(({ state }) => state === 'skipped').length,
    unchanged: namesWhere(({ skippedBy }) => skippedBy === 'paths').length || undefined,
    offBranch: namesWhere(({ skippedBy }) => skippedBy === 'branches').length || undefined,
  };
}

function warnOfMissingPackages(project: Project, decisions: readonly Decision[], { log }: Io): void {
  for (const decision of decisions) {
    if (decision.state === 'skipped' && makesPackages(project, decision))
      log.warn(`A release of this tag gets no package from ${quoted(decision.job.name)}. ${decision.reason}`);
  }
}

/** An unknown name is only a warning: the variable also serves other branches, whose files may list other legs. */
function warnOfUnknownOptIns(candidates: readonly Candidate[], names: readonly string[], { log }: Io): void {
  for (const name of names) {
    if (/^(all|true|false)$/i.test(name) || candidates.some((candidate) => isAmong(candidate, [name])))
      continue;
    log.warn(`RUNTIME_CI_OPT_IN holds ${quoted(name)}, which is no leg. Separate legs with commas.`);
  }
}

function checkJobCount(needed: readonly Decision[]): void {
  if (needed.length <= MAX_JOBS) return;
  const sizes = new Map<string, number>();
  for (const { entry } of needed) sizes.set(entry.name, (sizes.get(entry.name) ?? 0) + 1);
  const largest = [...sizes].sort((left, right) => right[1] - left[1]).slice(0, 3);
  throw new UserError(
    `This run needs ${needed.length} legs, and GitHub allows ${MAX_JOBS} jobs in a matrix. The most come from ` +
      `${largest.map(([name, size]) => `${name} (${size})`).join(', ')}. ` +
      'Use fewer shards or shorter lists, or limit legs with "events".',
  );
}
