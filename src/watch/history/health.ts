import type { BranchHealth, KnownFailures } from '../../result/branch-health.js';
import { keyFor } from '../../result/series.js';
import { openBreakages, type State } from './state.js';

/** Sums up the history for a plan. */
export function summarizeHealth(state: State): BranchHealth {
  const breakages = openBreakages(state);
  const flakyPlaces = state.flaky.flatMap((test) => test.places);
  // Shards trade tests, so each may have been green last while a failing test has not run again.
  const red = new Set([
    ...state.legs.filter((series) => series.red.length > 0).map(({ name }) => name),
    ...breakages.flatMap(({ parts }) => parts.map(({ series }) => series)),
  ]);
  const failures = state.legs.map(({ name, failing }): KnownFailures => {
    const own = breakages.filter(({ parts }) => parts.some(({ series }) => series === name));
    return {
      name,
      failing: [...failing],
      flaky: flakyPlaces.filter(({ series }) => series === name).map(({ id }) => keyFor(id)),
      broken: own.some(({ parts }) => parts.some(({ series, kind }) => series === name && kind !== 'test')),
      issues: own.flatMap(({ issue }) => issue?.number ?? []),
    };
  });
  const baselines = state.legs.flatMap(({ name, baseline }) =>
    baseline ? [[name, baseline.commit] as const] : [],
  );
  return { branch: state.branch, red, failures, baselines: new Map(baselines) };
}
