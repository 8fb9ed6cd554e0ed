// A breakage and the search for its culprit follow tests by name. A benchmark takes part under a name of this form.
import type { BenchmarkResult } from './benchmarks.js';

const PREFIX = 'benchmark:';

export function symptomName({ name }: Pick<BenchmarkResult, 'name'>): string {
  return PREFIX + name;
}

export function isBenchmarkSymptom(name: string): boolean {
  return name.startsWith(PREFIX);
}

/** Whether a pattern for tests' names is meant for benchmarks. Without the prefix, `matmul` stays a test's name. */
export function namesBenchmarks(pattern: string): boolean {
  return pattern.includes(PREFIX);
}
