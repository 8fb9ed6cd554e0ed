// The commit that each leg's benchmarks are compared with.
import { UserError } from '../../errors/errors.js';
import type { CommitReader } from '../../github/commit-reader.js';
import type { Trigger } from '../../github/trigger.js';
import { seriesOf } from '../../result/series.js';
import type { Decision } from './decide.js';
import { historyApplies, isForChange, type PlanHistory } from './history.js';

/** Gives a base to the jobs of the legs that have benchmarks. */
export async function withBases(
  decisions: readonly Decision[],
  history: PlanHistory,
  trigger: Trigger,
  commits: CommitReader,
): Promise<Decision[]> {
  const bases = decisions.map(({ job, hasBenchmarks }) =>
    hasBenchmarks ? chooseBase(job.name, history, trigger) : undefined,
  );
  const mayBeRewritten = trigger.event === 'push' && !trigger.base;
  const moved = new Map<string | undefined, string | undefined>();
  for (const base of mayBeRewritten ? new Set(bases) : [])
    if (base) moved.set(base, await whatIsLeftOf(base, trigger, commits));
  return decisions.map((decision, at) => {
    const { job, buildJob } = decision;
    const base = mayBeRewritten ? moved.get(bases[at]) : bases[at];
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
  if (isForChange(trigger) || !historyApplies(history, trigger)) return trigger.base;
  return history.baselines.get(seriesOf(leg)) ?? trigger.base;
}

/** A forced push may have dropped the baseline, which a leg with no token could then not fetch. */
async function whatIsLeftOf(
  baseline: string,
  { sha }: Trigger,
  commits: CommitReader,
): Promise<string | undefined> {
  try {
    return await commits.mergeBaseOf(baseline, sha);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The leg looks for the merge base itself, and is an error if it finds none.
    return baseline;
  }
}
