import type { Plan } from '../plan/plan-format.js';
import type { LegReport } from './collect.js';

export type LegOutcome =
  | { readonly leg: string; readonly kind: 'reported' | 'other-commit'; readonly report: LegReport }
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
      .map((report): LegOutcome => {
        return { leg, kind: (report.commit ?? '') === plan.sha ? 'reported' : 'other-commit', report };
      });
    return outcomes.find((outcome) => !isGreen(outcome)) ?? outcomes[0] ?? { leg, kind: 'missing' };
  });
  return [...started, ...plan.withheld.map((leg): LegOutcome => ({ leg, kind: 'withheld' }))];
}

export function isGreen(outcome: LegOutcome): boolean {
  return outcome.kind === 'reported' && ['passed', 'built'].includes(outcome.report.status);
}

/** `allow-failure` excuses a failure, but not a leg that never reported on the commit. */
export function isAllowedFailure(outcome: LegOutcome, { mayFail = [] }: Plan): boolean {
  return outcome.kind === 'reported' && !isGreen(outcome) && mayFail.includes(outcome.leg);
}

export function reportsOf(outcomes: readonly LegOutcome[]): LegReport[] {
  return outcomes.flatMap((outcome) => (outcome.kind === 'reported' ? outcome.report : []));
}
