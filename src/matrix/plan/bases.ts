// The commit that each leg's benchmarks are compared with.
import type { Trigger } from '../../github/trigger.js';
import { seriesOf } from '../../result/series.js';
import type { Decision } from './decide.js';
import { historyApplies, isForChange, type PlanHistory } from './history.js';

/** Gives a base to the jobs of the legs that have benchmarks. */
export function withBases(
  decisions: readonly Decision[],
  history: PlanHistory,
  trigger: Trigger,
): Decision[] {
  return decisions.map((decision) => {
    const { job, buildJob, hasBenchmarks } = decision;
    const base = hasBenchmarks ? chooseBase(job.name, history, trigger) : undefined;
    return base
      ? { ...decision, job: { ...job, base }, buildJob: buildJob && { ...buildJob, base } }
      : decision;
  });
}

/**
 * A change answers for itself alone. The default branch answers for all since its counts were last green, so that a
 * regression stays red, and none slips through in a commit whose leg was skipped or broken.
 */
function chooseBase(leg: string, history: PlanHistory, trigger: Trigger): string | undefined {
  const isRewritten = trigger.event === 'push' && !trigger.base;
  if (isForChange(trigger) || isRewritten || !historyApplies(history, trigger)) return trigger.base;
  return history.baselines.get(seriesOf(leg)) ?? trigger.base;
}
