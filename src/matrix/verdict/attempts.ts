// Finds the results of a run that belong in the history.
import type { Io } from '../../io/io.js';
import { hideInResult } from '../../result/hide-secrets.js';
import type { Result } from '../../result/result.js';
import type { JudgedResult, Past } from '../../result/roster.js';
import { seriesOf } from '../../result/series.js';
import { checkShards } from '../../result/shards.js';
import { digest } from '../../text/digest.js';
import { Secrets } from '../../text/secrets.js';
import type { Plan } from '../plan-format.js';
import { spreadBuilds } from './builds.js';
import { collectReports, type LegReport, readLegResult, type RunFiles } from './collect.js';
import { reviewSuites } from './lost-tests/review.js';
import type { Shortfall } from './lost-tests/rules.js';
import { listLostTests } from './lost-tests/wording.js';
import { countedReports, isGreen, judgeLegs, judgeReport } from './outcomes.js';
import { listSuites } from './suites.js';

/** One attempt at one leg. */
export interface LegAttempt {
  readonly leg: string;
  readonly attempt: number;
  readonly mayFail: boolean;
  /** Reads the result, which may be large. A leg that left none has no `load`. */
  readonly load?: () => Promise<JudgedResult>;
}

export interface RunAttempts {
  /** Tells this run from every other. */
  readonly id: string;
  /** The legs that have an attempt. */
  readonly legs: ReadonlySet<string>;
  /** Gives the attempts as the verdict judges them, once their tests are compared with those in `past`. */
  judge(past: Past): Promise<LegAttempt[]>;
}

export interface AttemptsRequest {
  readonly plan: Plan;
  readonly files: RunFiles;
  /** The id of the workflow's run, if there is one. */
  readonly runId: string | undefined;
  /** A person started the run, and chose its inputs. */
  readonly isManual: boolean;
}

/** Every attempt counts, since a leg that failed and then passed is what shows a flaky test. */
export async function listAttempts(
  { plan, files, runId, isManual }: AttemptsRequest,
  io: Io,
): Promise<RunAttempts> {
  const { log } = io;
  const { reports, problems } = await collectReports(files, { withCauses: false }, io);
  for (const problem of problems) log.warn(problem);
  const named = spreadBuilds(reports, plan).filter(
    ({ leg, commit }) => commit === plan.sha && plan.legs.includes(leg),
  );
  const own: LegReport[] = [];
  const leftOut = new Set<string>();
  for (const report of named) {
    const reason = whyLeftOut(report, plan, isManual);
    if (reason === undefined) {
      own.push(report);
    } else {
      leftOut.add(report.leg);
      log.info(`A result of the leg "${report.leg}" is not recorded. ${reason}`);
    }
  }
  // A result that is left out has made a workflow's verdict red, so the other legs alone must not show the commit green.
  if (runId !== undefined && !isManual && own.length > 0) leftOut.clear();
  const planned = plan.attempt ?? 1;
  const faults = findShardFaults(plan, own);
  const load = async (report: LegReport): Promise<Result> => {
    // The history is as public as the repository, and a leg of an older release hid less.
    const result = { ...hideInResult(await readLegResult(report.folder), new Secrets()), leg: report.leg };
    const message = faults.get(report);
    return message ? { ...result, status: 'failed', message, diagnostics: [] } : result;
  };
  const attempts = plan.legs.flatMap((leg): LegAttempt[] => {
    const mayFail = plan.mayFail?.includes(leg) ?? false;
    // Of two results of one attempt the first is kept, so a red one goes first.
    const found = own
      .filter((report) => report.leg === leg)
      .sort((left, right) => right.firstFailure.length - left.firstFailure.length)
      .map((report) => ({ leg, attempt: report.attempt ?? planned, mayFail, load: () => load(report) }));
    return leftOut.has(leg) || found.some(({ attempt }) => attempt >= planned)
      ? found
      : [...found, { leg, attempt: planned, mayFail }];
  });
  // Outside a workflow, the results themselves tell one run from another.
  const marks = own.map(({ leg, status, seconds, counts }) => digest([leg, status, seconds, counts]));
  const suites = listSuites(judgeLegs(plan, own), reports);
  return {
    id: runId ?? `local-${digest(marks.sort())}`,
    legs: new Set(attempts.map(({ leg }) => leg)),
    judge: async (history) => {
      const reviews = await reviewSuites({ plan, suites, history }, io);
      return attempts.map((attempt) =>
        withShortfall(attempt, reviews.find(({ legs }) => legs.includes(attempt.leg))?.shortfall),
      );
    },
  };
}

function withShortfall(attempt: LegAttempt, shortfall: Shortfall | undefined): LegAttempt {
  const { load } = attempt;
  if (!load || !shortfall) return attempt;
  const { message, loss } = shortfall;
  const lostTests = loss ? listLostTests(loss) : '';
  return {
    ...attempt,
    load: async () => {
      const result = await load();
      return result.status === 'passed' ? { ...result, status: 'failed', message, lostTests } : result;
    },
  };
}

/** A manual run's inputs may be anything, so what they make of a leg says nothing of the commit. */
function whyLeftOut(report: LegReport, plan: Plan, isManual: boolean): string | undefined {
  const outcome = judgeReport(report, plan);
  if (outcome.kind === 'altered') return outcome.how;
  const { overrides = [], profiles = [] } = report.invocation ?? {};
  const inputs = profiles.length > 0 ? ['profiles', ...overrides] : overrides;
  if (!isManual || inputs.length === 0) return undefined;
  return `A manual run gave it these inputs: ${inputs.join(', ')}.`;
}

/**
 * Shards that are each green make the verdict red if they do not add up. The newest of them is then recorded as
 * failed.
 */
function findShardFaults(plan: Plan, reports: readonly LegReport[]): Map<LegReport, string> {
  const outcomes = judgeLegs(plan, reports);
  const faults = new Map<LegReport, string>();
  for (const series of new Set(plan.legs.map(seriesOf))) {
    const shards = outcomes.filter(({ leg }) => seriesOf(leg) === series);
    if (!shards.every(isGreen)) continue;
    const green = countedReports(shards);
    const [newest] = green.toSorted((left, right) => (right.attempt ?? 0) - (left.attempt ?? 0));
    const [fault] = green.length > 1 ? checkShards(green, { partial: plan.picked ?? false }).faults : [];
    if (newest && fault) faults.set(newest, fault);
  }
  return faults;
}
