// Finds each leg's instruction counts, in whichever of its jobs made them.
import { unsharded } from '../../result/series.js';
import type { Plan } from '../plan-format.js';
import type { LegReport } from './collect.js';
import { judgeLegs } from './outcomes.js';

export type LegCounts = Pick<LegReport, 'leg' | 'benchmarks'>;

/** The first shard counts for its leg, and with `build-on` the job that builds does. Its last attempt stands. */
export function listCounts(plan: Plan, collected: readonly LegReport[]): LegCounts[] {
  const builds = collected.filter(({ half }) => half === 'build');
  const others = collected.filter(({ half }) => half !== 'build');
  const legs = [...new Set(plan.legs.map(unsharded))];
  const outcomes = [...judgeLegs({ ...plan, legs }, builds), ...judgeLegs(plan, others)];
  const counts = new Map<string, LegCounts>();
  for (const outcome of outcomes) {
    if (outcome.kind !== 'reported' && outcome.kind !== 'altered') continue;
    const leg = unsharded(outcome.leg);
    const { benchmarks } = outcome.report;
    if (benchmarks?.length) counts.set(leg, { leg, benchmarks });
  }
  return [...counts.values()];
}
