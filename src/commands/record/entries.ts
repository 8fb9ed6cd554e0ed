// Finds the results that belong to a plan.
import path from 'node:path';
import { hideInResult } from '../../result/hide-secrets.js';
import type { Result } from '../../result/result.js';
import { seriesOf } from '../../result/series.js';
import { checkShards } from '../../result/shards.js';
import { digest } from '../../text/digest.js';
import { Secrets } from '../../text/secrets.js';
import type { LegEntry } from '../../watch/history/record.js';
import type { Context } from '../framework/command.js';
import type { Plan } from '../../matrix/plan-format.js';
import { collectReports, type LegReport, resultIn } from '../verdict/collect.js';
import { isGreen, judge, outcomeOf, reportsOf } from '../verdict/judge.js';

/** Every attempt counts, since a leg that failed and then passed is what shows a flaky test. */
export async function entriesOf(
  plan: Plan,
  results: string,
  { cwd, env, log }: Context,
): Promise<{ id: string; entries: LegEntry[] }> {
  const { reports, problems } = await collectReports(path.resolve(cwd, results), { withCauses: false });
  for (const problem of problems) log.warn(problem);
  const named = reports.filter(({ leg, commit }) => commit === plan.sha && plan.legs.includes(leg));
  const own: LegReport[] = [];
  const leftOut = new Set<string>();
  for (const report of named) {
    const reason = whyLeftOut(report, plan, env);
    if (reason === undefined) {
      own.push(report);
    } else {
      leftOut.add(report.leg);
      log.info(`A result of the leg "${report.leg}" is not recorded. ${reason}`);
    }
  }
  const planned = plan.attempt ?? 1;
  const faults = shardFaults(plan, own);
  const load = async (report: LegReport): Promise<Result> => {
    // The history is as public as the repository, and a leg of an older release hid less.
    const result = hideInResult(await resultIn(report.folder), new Secrets());
    const message = faults.get(report);
    return message ? { ...result, status: 'failed', message, diagnostics: [] } : result;
  };
  const entries = plan.legs.flatMap((leg): LegEntry[] => {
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
  return { id: env.GITHUB_RUN_ID || `local-${digest(marks.sort())}`, entries };
}

/** A manual run's inputs may be anything, so what they make of a leg says nothing of the commit. */
function whyLeftOut(report: LegReport, plan: Plan, env: Context['env']): string | undefined {
  const outcome = outcomeOf(report, plan);
  if (outcome.kind === 'altered') return outcome.how;
  const { overrides = [], profiles = [] } = report.invocation ?? {};
  const inputs = profiles.length > 0 ? ['profiles', ...overrides] : overrides;
  if (env.GITHUB_EVENT_NAME !== 'workflow_dispatch' || inputs.length === 0) return undefined;
  return `A manual run gave it these inputs: ${inputs.join(', ')}.`;
}

/** Shards that are each green make the verdict red if they do not add up. The newest of them bears that. */
function shardFaults(plan: Plan, reports: readonly LegReport[]): Map<LegReport, string> {
  const outcomes = judge(plan, reports);
  const faults = new Map<LegReport, string>();
  for (const series of new Set(plan.legs.map(seriesOf))) {
    const shards = outcomes.filter(({ leg }) => seriesOf(leg) === series);
    if (!shards.every(isGreen)) continue;
    const green = reportsOf(shards);
    const [newest] = green.toSorted((left, right) => (right.attempt ?? 0) - (left.attempt ?? 0));
    const [fault] = green.length > 1 ? checkShards(green, { partial: plan.picked ?? false }).faults : [];
    if (newest && fault) faults.set(newest, fault);
  }
  return faults;
}
