// Decides whether a run is green.
import { UserError } from '../../errors/errors.js';
import { shortId } from '../../git/short-id.js';
import type { Io } from '../../io/io.js';
import type { History } from '../../result/roster.js';
import { checkShards, type ShardCheck } from '../../result/shards.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import { howToStart, type Plan } from '../plan-format.js';
import { WorkflowRuns } from '../standing-verdict.js';
import { spreadBuilds } from './builds.js';
import { collectReports, type LegReport, type RunFiles } from './collect.js';
import { type LegCounts, listCounts } from './counts.js';
import { reviewSuites, type SuiteReview } from './lost-tests/review.js';
import {
  type JobResult,
  type JobResults,
  judgeNeeds,
  LEGS_JOB,
  listJobFaults,
  type NeededJob,
  splitJobsOf,
} from './needs.js';
import {
  countedReports,
  isAllowedFailure,
  isGreen,
  judgeLegs,
  judgeReport,
  type LegOutcome,
} from './outcomes.js';
import { listSuites } from './suites.js';

/** What the workflow says of the jobs that the verdict waited for. */
export interface WorkflowJobs {
  readonly needs: JobResults;
  /** The jobs in `needs` that may be skipped. */
  readonly maySkip: readonly string[];
  /** How the matrix job ended, where that is given apart from `needs`. */
  readonly legsResult?: JobResult;
}

export const NO_JOBS: WorkflowJobs = { needs: new Map(), maySkip: [] };

/** Lends the history to `work`, which may be called again without it. */
export type OpenHistory = (work: (history: History) => Promise<SuiteReview[]>) => Promise<SuiteReview[]>;

export interface Verdict {
  readonly plan: Plan;
  readonly outcomes: readonly LegOutcome[];
  /** The reports of every attempt on the commit. */
  readonly reports: readonly LegReport[];
  readonly jobs: readonly NeededJob[];
  /** What each leg has lost of its tests. */
  readonly reviews: readonly SuiteReview[];
  readonly counts: readonly LegCounts[];
  /** A sentence for each thing that makes the verdict red. With none, it is green. */
  readonly faults: readonly string[];
  /** What a reader should know, although it does not change the verdict. */
  readonly notes: readonly string[];
}

export interface RepeatedVerdict {
  /** The page of the run that built the commit. */
  readonly url: string;
  readonly faults: readonly string[];
}

export async function judgeRun(
  plan: Plan,
  files: RunFiles,
  workflow: WorkflowJobs,
  openHistory: OpenHistory,
  io: Io,
): Promise<Verdict> {
  const jobs = judgeNeeds(workflow.needs, workflow.maySkip, plan);
  const { reports: collected, problems } = await collectReports(files, { withCauses: true }, io);
  const reports = spreadBuilds(collected, plan);
  for (const problem of problems) io.log.warn(problem);
  const reported = judgeLegs(plan, reports);
  const suites = listSuites(reported, collected);
  const reviews = await openHistory((history) => reviewSuites({ plan, suites, history }, io));
  for (const { name, excuse } of reviews) if (excuse) io.log.warn(`${name}: ${excuse}`);
  const outcomes = reported.map((outcome) => withShortfall(outcome, reviews));
  for (const { leg } of outcomes.filter((outcome) => isAllowedFailure(outcome, plan)))
    io.log.warn(`The leg "${leg}" did not pass, which allow-failure excuses.`);
  const gaps = findTestingGaps(outcomes);
  for (const gap of gaps) io.log.warn(gap);

  const mayFail = ({ leg }: { leg: string }): boolean => plan.mayFail?.includes(leg) ?? false;
  const isExcused = ({ legs }: SuiteReview): boolean => legs.every((leg) => mayFail({ leg }));
  const required = reported.filter((outcome) => !mayFail(outcome));
  const requiredShards = checkGreenShards(required, plan);
  const excusedShards = checkGreenShards(reported.filter(mayFail), plan);
  const legsResult = findMatrixFault(workflow, plan);
  return {
    plan,
    outcomes,
    reports: countedReports(reports.map((report) => judgeReport(report, plan))),
    jobs,
    reviews,
    counts: listCounts(plan, collected),
    faults: [
      ...listLegFaults(plan, outcomes, legsResult),
      ...listShortfalls(reviews.filter((review) => !isExcused(review))),
      ...requiredShards.faults,
      ...listJobFaults(jobs),
    ],
    notes: [
      ...problems,
      ...gaps,
      ...listShortfalls(reviews.filter(isExcused)),
      ...reviews.flatMap(({ name, excuse }) => (excuse ? `${name}: ${excuse}` : [])),
      ...requiredShards.warnings,
      ...excusedShards.faults,
      ...excusedShards.warnings,
    ],
  };
}

/** A leg that lacks tests has failed, for all that reads the verdict. */
function withShortfall(outcome: LegOutcome, reviews: readonly SuiteReview[]): LegOutcome {
  const shortfall = reviews.find(({ legs }) => legs.includes(outcome.leg))?.shortfall;
  if (!shortfall || outcome.kind !== 'reported') return outcome;
  return { ...outcome, report: { ...outcome.report, status: 'failed', firstFailure: shortfall.message } };
}

/** Legs that lack the same tests share a sentence. */
function listShortfalls(reviews: readonly SuiteReview[]): string[] {
  const names = new Map<string, string[]>();
  for (const { name, shortfall } of reviews)
    if (shortfall) names.set(shortfall.message, [...(names.get(shortfall.message) ?? []), name]);
  return Array.from(names, ([message, legs]) => `${clip(legs.join(', '), 300)}: ${message}`);
}

/** Judges a run that a label or an edit started. The commit's verdict is looked up anew, so that a rerun is current. */
export async function repeatVerdict(
  plan: Plan,
  workflow: WorkflowJobs,
  token: string | undefined,
  io: Io,
): Promise<RepeatedVerdict> {
  const { sha, label, repeats } = plan;
  if (!repeats) {
    throw new UserError(
      'An unrelated label started this run, so it tested nothing and cannot pass. Set `repeat-verdict` on ' +
        'plan-matrix, as `runtime-ci init --update` does.',
    );
  }
  const runs = await WorkflowRuns.open(token, io);
  const standing = await runs.findVerdict(sha, repeats.jobPrefix, repeats.base);
  if (!standing)
    throw new UserError(`Commit ${shortId(sha)} has no verdict to repeat. Rerun all of this run's jobs.`);

  // The standing verdict has judged the jobs that this run skips.
  const ran = judgeNeeds(workflow.needs, workflow.maySkip, plan).filter(({ result }) => result !== 'skipped');
  const remedy = `Rerun that run and then this job, or add the label "${label}".`;
  const faults = [
    ...(standing.passed ? [] : [`The commit did not pass in ${standing.url}. ${remedy}`]),
    ...listJobFaults(ran),
  ];
  return { url: standing.url, faults };
}

/** How a job of the matrix ended that should have succeeded. With split legs, any of them may have nothing to do. */
function findMatrixFault({ needs, legsResult }: WorkflowJobs, plan: Plan): JobResult | undefined {
  const ofSplitJobs = splitJobsOf(plan)
    .map((id) => needs.get(id))
    .filter((result) => result !== 'skipped');
  return [legsResult, needs.get(LEGS_JOB), ...ofSplitJobs].find(
    (result) => result !== undefined && result !== 'success' && !(result === 'skipped' && plan.builds),
  );
}

function checkGreenShards(outcomes: readonly LegOutcome[], { picked = false }: Plan): ShardCheck {
  // A red or missing shard says more than the gap that it leaves.
  const green = outcomes.every(isGreen) ? countedReports(outcomes) : [];
  return checkShards(green, { partial: picked });
}

/** Gives a sentence for each thing that makes the verdict red. `jobResult` is the matrix job's, if it did not succeed. */
function listLegFaults(
  plan: Plan,
  outcomes: readonly LegOutcome[],
  jobResult: JobResult | undefined,
): string[] {
  const red = outcomes.filter((outcome) => !isGreen(outcome) && !isAllowedFailure(outcome, plan));
  const describe = (kind: LegOutcome['kind'], what: string, advice: string = ''): string[] => {
    const legs = red.filter((outcome) => outcome.kind === kind).map(({ leg }) => leg);
    if (legs.length === 0) return [];
    return [`${count(legs.length, 'leg')} ${what}: ${clip(legs.join(', '), 300)}. ${advice}`.trimEnd()];
  };
  const faults = [
    ...describe('reported', 'did not pass'),
    ...describe(
      'missing',
      jobResult === 'cancelled' ? 'left no result, as the run was cancelled' : 'never reported',
      jobResult === 'failure'
        ? "If a job failed at its upload, check the account's artifact storage quota."
        : '',
    ),
    ...describe('other-commit', 'reported for another commit', "Check out the plan's `sha` in every leg."),
    ...describe(
      'altered',
      'did not run as planned',
      `${red.find((outcome) => outcome.kind === 'altered')?.how ?? ''} Commit your work, and build each leg with --leg alone.`,
    ),
  ];
  if (faults.length === 0 && plan.legs.length > 0 && jobResult) {
    const mayBeAllowed = jobResult === 'failure' && outcomes.some((each) => isAllowedFailure(each, plan));
    faults.push(
      mayBeAllowed
        ? 'A leg\'s job ended in "failure". For allow-failure, the build step needs `continue-on-error`, which `runtime-ci init --update` adds.'
        : `No leg reported a failure that counts, but a leg's job ended in "${jobResult}". See its log, and rerun it.`,
    );
  }
  return [...faults, ...describe('withheld', 'withheld from a fork', howToStart(plan))];
}

/** Gives a sentence on what green legs left untested on request, which the verdict's colour does not show. */
function findTestingGaps(outcomes: readonly LegOutcome[]): string[] {
  const green = countedReports(outcomes.filter(isGreen));
  const built = green.filter(({ status }) => status === 'built');
  if (built.length > 0 && built.length === outcomes.length)
    return ['No leg ran a test: each only compiles. If the project has tests, take build_only out of a leg.'];
  return green
    .filter(({ status, invocation }) => status === 'passed' && invocation?.overrides.includes('tests'))
    .map(({ leg }) => `The leg "${leg}" ran only the tests that its \`tests\` input chose.`);
}
