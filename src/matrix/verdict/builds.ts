// The results of the jobs that only save a build. Such a result is never a pass of its own.
import type { Io } from '../../io/io.js';
import { unsharded } from '../../result/series.js';
import type { Plan } from '../plan-format.js';
import { collectReports, type LegReport, type RunFiles } from './collect.js';
import { countedReports, judgeLegs } from './outcomes.js';

/**
 * The reports, as they bear on the plan's legs. A build that failed, or whose bytes have passed before, speaks for each
 * leg that would have tested it. One that merely compiled speaks for none, which must then report themselves.
 */
export function spreadBuilds(reports: readonly LegReport[], { legs }: Plan): LegReport[] {
  return reports.flatMap((report) => {
    if (report.half !== 'build') return report;
    if (report.status === 'built') return [];
    return legs.filter((leg) => unsharded(leg) === report.leg).map((leg) => ({ ...report, leg }));
  });
}

/** The names of the builds that are saved and still to be tested. Of several attempts, the last counts. */
export async function listSavedBuilds(plan: Plan, files: RunFiles, io: Io): Promise<string[]> {
  const { reports, problems } = await collectReports(files, { withCauses: false }, io);
  for (const problem of problems) io.log.warn(problem);
  const builds = reports.filter(({ half }) => half === 'build');
  const outcomes = judgeLegs({ ...plan, legs: plan.builds ?? [], withheld: [] }, builds);
  return countedReports(outcomes).flatMap(({ leg, status }) => (status === 'built' ? leg : []));
}
