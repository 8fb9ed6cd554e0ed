import path from 'node:path';
import { paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { checkShards, type ShardCheck } from '../../result/shards.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import { readText } from '../../text/read-text.js';
import type { Context, Outcome } from '../framework/command.js';
import { howToStart, parsePlan, type Plan, PLAN_FILE_BYTES } from '../../matrix/plan-format.js';
import { collectReports } from './collect.js';
import { coverageSection } from './coverage-section.js';
import { type LegOutcome, isAllowedFailure, isGreen, judge, outcomeOf, reportsOf } from './judge.js';
import { jobFaults, type JobResult, judgeNeeds, LEGS_JOB } from '../../matrix/verdict/needs.js';
import type { VerdictOptions } from './options.js';
import { gapsInTesting } from './untested.js';
import { repeatVerdict } from './repeat.js';
import { type Verdict, verdictReport } from './report.js';

export async function giveVerdict(
  options: VerdictOptions,
  context: Context,
): Promise<Outcome<'status' | 'coverage-file'>> {
  const plan = await readPlan(options.plan, context);
  if (plan.unrelatedLabel) return repeatVerdict(plan, options, context);
  const verdict = await judgeRun(plan, options, context);
  const { faults, outcomes } = verdict;
  const marks =
    options['mark-complete'] && faults.length === 0
      ? await (await import('./complete.js')).markComplete(plan, outcomes, context)
      : [];
  const coverage = await coverageSection(verdict, options, context);
  return {
    outputs: {
      status: faults.length > 0 ? 'failed' : 'passed',
      ...(coverage.file && { 'coverage-file': coverage.file }),
    },
    failure: faults.length > 0 ? { exitCode: 1, message: faults.join(' ') } : undefined,
    report: [...verdictReport(verdict), ...marks.map((mark) => paragraph(mark)), ...coverage.blocks],
  };
}

export async function judgeRun(
  plan: Plan,
  options: Pick<VerdictOptions, 'results'> & Partial<VerdictOptions>,
  context: Context,
): Promise<Verdict> {
  const jobs = judgeNeeds(options.needs ?? new Map(), options['may-skip'] ?? []);
  const { reports, problems } = await collectReports(path.resolve(context.cwd, options.results));
  for (const problem of problems) context.log.warn(problem);
  const outcomes = judge(plan, reports);
  for (const { leg } of outcomes.filter((outcome) => isAllowedFailure(outcome, plan)))
    context.log.warn(`The leg "${leg}" did not pass, which allow-failure excuses.`);
  const gaps = gapsInTesting(outcomes);
  for (const gap of gaps) context.log.warn(gap);

  const mayFail = ({ leg }: LegOutcome): boolean => plan.mayFail?.includes(leg) ?? false;
  const shards = shardsOf(
    outcomes.filter((outcome) => !mayFail(outcome)),
    plan,
  );
  const excused = shardsOf(outcomes.filter(mayFail), plan);
  const jobResults = [options['job-result'], options.needs?.get(LEGS_JOB)].filter(
    (each) => each !== undefined,
  );
  const jobResult = jobResults.find((result) => result !== 'success');
  const faults = [...faultsOf(plan, outcomes, jobResult), ...shards.faults, ...jobFaults(jobs)];
  const notes = [...problems, ...gaps, ...shards.warnings, ...excused.faults, ...excused.warnings];
  const own = reportsOf(reports.map((report) => outcomeOf(report, plan)));
  return { plan, outcomes, reports: own, jobs, faults, problems: notes };
}

function shardsOf(outcomes: readonly LegOutcome[], { picked = false }: Plan): ShardCheck {
  // A red or missing shard says more than the gap that it leaves.
  const green = outcomes.every(isGreen) ? reportsOf(outcomes) : [];
  return checkShards(green, { partial: picked });
}

export async function readPlan(given: string | undefined, { host, cwd }: Context): Promise<Plan> {
  if (!given) {
    throw new UserError(
      host === 'actions'
        ? 'There is no plan: the plan job failed or was cancelled, and its log says why. If it passed, set `plan`.'
        : 'There is no plan. Save the output of `runtime-ci plan --json`, and name that file in --plan.',
    );
  }
  return parsePlan(/^[{["]/.test(given) ? given : await readText(path.resolve(cwd, given), PLAN_FILE_BYTES));
}

/** A sentence for each thing that makes the verdict red. `jobResult` is the matrix job's, if it did not succeed. */
function faultsOf(plan: Plan, outcomes: readonly LegOutcome[], jobResult: JobResult | undefined): string[] {
  const red = outcomes.filter((outcome) => !isGreen(outcome) && !isAllowedFailure(outcome, plan));
  const say = (kind: LegOutcome['kind'], what: string, advice: string = ''): string[] => {
    const legs = red.filter((outcome) => outcome.kind === kind).map(({ leg }) => leg);
    if (legs.length === 0) return [];
    return [`${count(legs.length, 'leg')} ${what}: ${clip(legs.join(', '), 300)}. ${advice}`.trimEnd()];
  };
  const faults = [
    ...say('reported', 'did not pass'),
    ...say(
      'missing',
      jobResult === 'cancelled' ? 'left no result, as the run was cancelled' : 'never reported',
      jobResult === 'failure'
        ? "If a job failed at its upload, check the account's artifact storage quota."
        : '',
    ),
    ...say('other-commit', 'reported for another commit', "Check out the plan's `sha` in every leg."),
    ...say(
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
  return [...faults, ...say('withheld', 'withheld from a fork', howToStart(plan))];
}
