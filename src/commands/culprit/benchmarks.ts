// Benchmarks in a search. Each is followed like a test, and is compared with the good end on every commit.
import type { LegRequest } from '../../leg/index.js';
import { isBenchmarkSymptom, namesBenchmarks, symptomName } from '../../result/benchmark-symptoms.js';
import { type BenchmarkResult, isRedBenchmark } from '../../result/benchmarks.js';
import { storedId } from '../../result/series.js';
import type { Observation, Probe } from '../../watch/culprit/observation.js';

/** A count is known to be steady only once the benchmark has run twice. */
const RUNS_OF_A_COUNT = 2;

export interface BenchmarkSearch {
  /** The search's `tests` option, and whether it matches a name. */
  readonly pattern: string | undefined;
  readonly isAsked: ((name: string) => boolean) | undefined;
  /** Whether one build of each commit must serve every probe, as with `build-on`. */
  readonly buildsOnce: boolean;
}

/** Which of a commit's benchmarks, whose names are `known`, a probe counts. Undefined is all, after the tests. */
export function chooseBenchmarks(
  { scope, tests }: Probe,
  known: readonly string[],
  { pattern, isAsked, buildsOnce }: BenchmarkSearch,
): LegRequest['benchmarks'] {
  const named = (isWanted: (symptom: string) => boolean | undefined): string[] =>
    known.filter((name) => isWanted(symptomName({ name })));
  const requested = (): LegRequest['benchmarks'] => {
    if (pattern === undefined) return undefined;
    return namesBenchmarks(pattern) ? named((symptom) => isAsked?.(symptom)) : 'none';
  };
  if (buildsOnce || scope === 'requested') return requested();
  const wanted = new Set(tests.map(({ name }) => name).filter(isBenchmarkSymptom));
  // Growth that was accepted since the good end must not spoil the search for a test's culprit.
  if (wanted.size === 0) return 'none';
  const hasTests = tests.some(({ name }) => !wanted.has(name));
  return scope === 'whole' || hasTests ? undefined : named((symptom) => wanted.has(symptom));
}

export function readBenchmark(benchmark: BenchmarkResult): Observation['tests'][number] {
  const name = symptomName(benchmark);
  const failures = benchmark.outcome === 'failed' ? 1 : RUNS_OF_A_COUNT;
  return {
    id: storedId(name, benchmark.cpu),
    name,
    ...(isRedBenchmark(benchmark) ? { state: 'failed', failures } : { state: 'passed', failures: 0 }),
  };
}
