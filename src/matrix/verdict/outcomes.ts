// What became of each leg of a plan.
import type { Invocation } from '../../result/result.js';
import { clip } from '../../text/clip.js';
import type { Plan } from '../plan-format.js';
import type { LegReport } from './collect.js';

export type LegOutcome =
  | { readonly leg: string; readonly kind: 'reported' | 'other-commit'; readonly report: LegReport }
  | { readonly leg: string; readonly kind: 'altered'; readonly report: LegReport; readonly how: string }
  | { readonly leg: string; readonly kind: 'missing' | 'withheld' };

/** Gives one outcome for every leg that the plan needs. Results of other legs count for nothing. */
export function judgeLegs(plan: Plan, reports: readonly LegReport[]): LegOutcome[] {
  // Planning again starts every leg again, so what came before the plan is out of date.
  const current = reports.filter(({ attempt }) => (attempt ?? Infinity) >= (plan.attempt ?? 0));
  const started = plan.legs.map((leg): LegOutcome => {
    const own = current.filter((report) => report.leg === leg);
    const lastAttempt = Math.max(...own.map(({ attempt = 0 }) => attempt));
    const outcomes = own
      .filter(({ attempt = 0 }) => attempt === lastAttempt)
      .map((report) => judgeReport(report, plan));
    return outcomes.find((outcome) => !isGreen(outcome)) ?? outcomes[0] ?? { leg, kind: 'missing' };
  });
  return [...started, ...plan.withheld.map((leg): LegOutcome => ({ leg, kind: 'withheld' }))];
}

/** A result counts only if it is of the plan's commit, and of the leg as it was planned. */
export function judgeReport(report: LegReport, plan: Plan): LegOutcome {
  const { leg, commit = '', invocation, uncommittedInBuild = [] } = report;
  if (commit !== plan.sha) return { leg, kind: 'other-commit', report };
  const ofBuild =
    uncommittedInBuild.length > 0
      ? [`These files were not committed where it was built: ${clip(uncommittedInBuild.join(', '), 200)}.`]
      : [];
  const how = [...listAlterations(invocation, plan), ...ofBuild].join(' ');
  return how ? { leg, kind: 'altered', report, how } : { leg, kind: 'reported', report };
}

export function isSuccess({ status }: LegReport): boolean {
  return status === 'passed' || status === 'built';
}

export function isGreen(outcome: LegOutcome): boolean {
  return outcome.kind === 'reported' && isSuccess(outcome.report);
}

/** `allow-failure` excuses a failure, but not a leg that never reported on the commit. */
export function isAllowedFailure(outcome: LegOutcome, { mayFail = [] }: Plan): boolean {
  return outcome.kind === 'reported' && !isGreen(outcome) && mayFail.includes(outcome.leg);
}

/** Keeps the reports that count. */
export function countedReports(outcomes: readonly LegOutcome[]): LegReport[] {
  return outcomes.flatMap((outcome) => (outcome.kind === 'reported' ? outcome.report : []));
}

/**
 * Gives a sentence for each way in which a terminal's leg differs from the plan's. A workflow's leg has none: its inputs
 * and the steps before it are in the commit, and define the leg as much as runtime-ci.yml does.
 */
function listAlterations(invocation: Invocation | undefined, plan: Plan): string[] {
  if (invocation?.from !== 'terminal') return [];
  const { path, config, profiles, overrides, uncommitted } = invocation;
  const planned = plan.invocation ?? { path, config, profiles: [] };
  const alterations: string[] = [];
  if (config === undefined) alterations.push('It ran without --leg.');
  else if (config !== planned.config)
    alterations.push(`It is a leg of ${config}, and not of ${planned.config}.`);
  else if (path !== planned.path) alterations.push(`It built the folder ${path}, and not ${planned.path}.`);

  if (profiles.join().toLowerCase() !== planned.profiles.join().toLowerCase()) {
    alterations.push(
      `It ran with ${describeProfiles(profiles)}, and was planned with ${describeProfiles(planned.profiles)}.`,
    );
  }
  if (overrides.length > 0)
    alterations.push(`It ran with ${overrides.map((name) => `--${name}`).join(', ')}.`);
  if (uncommitted.length > 0)
    alterations.push(`These files were not committed: ${clip(uncommitted.join(', '), 200)}.`);
  return alterations;
}

function describeProfiles(profiles: readonly string[]): string {
  return profiles.length > 0 ? `--profiles ${profiles.join(',')}` : 'no added profile';
}
