import type { Plan } from '../../matrix/plan-format.js';
import { alterationsOf } from './alterations.js';
import type { LegReport } from './collect.js';

export type LegOutcome =
  | { readonly leg: string; readonly kind: 'reported' | 'other-commit'; readonly report: LegReport }
  | { readonly leg: string; readonly kind: 'altered'; readonly report: LegReport; readonly how: string }
  | { readonly leg: string; readonly kind: 'missing' | 'withheld' };

/** One outcome for every leg that the plan needs. Results of other legs count for nothing. */
export function judge(plan: Plan, reports: readonly LegReport[]): LegOutcome[] {
  // Planning again starts every leg again, so what came before the plan is out of date.
  const current = reports.filter(({ attempt }) => (attempt ?? Infinity) >= (plan.attempt ?? 0));
  const started = plan.legs.map((leg): LegOutcome => {
    const own = current.filter((report) => report.leg === leg);
    const lastAttempt = Math.max(...own.map(({ attempt = 0 }) => attempt));
    const outcomes = own
      .filter(({ attempt = 0 }) => attempt === lastAttempt)
      .map((report) => outcomeOf(report, plan));
    return outcomes.find((outcome) => !isGreen(outcome)) ?? outcomes[0] ?? { leg, kind: 'missing' };
  });
  return [...started, ...plan.withheld.map((leg): LegOutcome => ({ leg, kind: 'withheld' }))];
}

/** What a result says of the plan's commit, if anything. */
export function outcomeOf(report: LegReport, plan: Plan): LegOutcome {
  const { leg, commit = '', invocation } = report;
  if (commit !== plan.sha) return { leg, kind: 'other-commit', report };
  const how = alterationsOf(invocation, plan).join(' ');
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

export function reportsOf(outcomes: readonly LegOutcome[]): LegReport[] {
  return outcomes.flatMap((outcome) => (outcome.kind === 'reported' ? outcome.report : []));
}
