// Finds the results that belong to a plan.
import path from 'node:path';
import { hideInResult } from '../../result/hide-secrets.js';
import { readResult, type Result, RESULT_FILE } from '../../result/result.js';
import { seriesOf } from '../../result/series.js';
import { checkShards } from '../../result/shards.js';
import { digest } from '../../text/digest.js';
import { Secrets } from '../../text/secrets.js';
import type { LegEntry } from '../../watch/history/record.js';
import type { Context } from '../framework/command.js';
import type { Plan } from '../plan/plan-format.js';
import { collectReports, type LegReport } from '../verdict/collect.js';
import { isGreen, judge, reportsOf } from '../verdict/judge.js';

/** Every attempt counts, since a leg that failed and then passed is what shows a flaky test. */
export async function entriesOf(
  plan: Plan,
  results: string,
  { cwd, env, log }: Context,
): Promise<{ id: string; entries: LegEntry[] }> {
  const { reports, problems } = await collectReports(path.resolve(cwd, results), { withCauses: false });
  for (const problem of problems) log.warn(problem);
  const own = reports.filter(({ leg, commit }) => commit === plan.sha && plan.legs.includes(leg));
  const planned = plan.attempt ?? 1;
  const faults = shardFaults(plan, own);
  const load = async (report: LegReport): Promise<Result> => {
    // The history is as public as the repository, and a leg of an older release hid less.
    const result = hideInResult(await readResult(path.join(report.folder, RESULT_FILE)), new Secrets());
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
    return found.some(({ attempt }) => attempt >= planned)
      ? found
      : [...found, { leg, attempt: planned, mayFail }];
  });
  // Outside a workflow, the results themselves tell one run from another.
  const marks = own.map(({ leg, status, seconds, counts }) => digest([leg, status, seconds, counts]));
  return { id: env.GITHUB_RUN_ID || `local-${digest(marks.sort())}`, entries };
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
