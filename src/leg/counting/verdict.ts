// What a leg's message says of its benchmarks.
import { shortId } from '../../git/short-id.js';
import { ACCEPT_LINE, HOW_TO_ACCEPT } from '../../result/accepted-growth.js';
import {
  type BenchmarkResult,
  describeBenchmark,
  describePercent,
  describeSubject,
  growthOf,
  isRedBenchmark,
} from '../../result/benchmarks.js';
import { count } from '../../text/quantities.js';

const MAX_LINES = 10;

/** The message of a red leg, or undefined if no benchmark is red. */
export function describeRedBenchmarks(results: readonly BenchmarkResult[]): string | undefined {
  const red = results.filter(isRedBenchmark);
  if (red.length === 0) return undefined;
  const grown = red.filter(({ outcome }) => outcome === 'grew');
  const acceptance = [`If that cost is meant, ${HOW_TO_ACCEPT}`, acceptLineFor(grown)];
  return [
    ...red.slice(0, MAX_LINES).map(describeBenchmark),
    ...(red.length > MAX_LINES ? [`The table has ${count(red.length - MAX_LINES, 'more red count')}.`] : []),
    ...(grown.length > 0 ? acceptance : []),
  ].join('\n');
}

/** The message of a leg that could not compare benchmarks which the base has too. */
export function describeUncomparedBenchmarks(results: readonly BenchmarkResult[], commit: string): string {
  return [
    ...describeMissingBases(results, commit).slice(0, MAX_LINES),
    'Run the leg again if that was by chance, as with a download. The base has only the files that git tracks, so fetch any others in steps.before.',
    `If this change cannot be compared, ${HOW_TO_ACCEPT}`,
    acceptLineFor(results),
  ].join('\n');
}

/** One sentence for each reason why counts have no base. */
export function describeMissingBases(results: readonly BenchmarkResult[], commit: string): string[] {
  return [...new Set(results.map(({ cause }) => cause))].map((cause = '') => {
    const subjects = results.filter((result) => result.cause === cause).map(describeSubject);
    return `${subjects.join(', ')} could not be compared with ${shortId(commit)}: ${cause}.`;
  });
}

export function describeFalls(results: readonly BenchmarkResult[]): string {
  const falls = results.map(
    (result) => `${describeSubject(result)} fell by ${describePercent(-(growthOf(result) ?? 0))}`,
  );
  return `${falls.join(', ')}. Check that all the work is still done, and by the build's programs, since no others are counted.`;
}

function acceptLineFor(results: readonly BenchmarkResult[]): string {
  return `${ACCEPT_LINE}: ${[...new Set(results.map(({ name }) => name))].join(', ')}`;
}

export function describeGreenBenchmarks(results: readonly BenchmarkResult[]): string {
  const commit = results.find(({ base }) => base)?.base?.commit;
  const counted = `Instructions were counted for ${count(new Set(results.map(({ name }) => name)).size, 'benchmark')}`;
  if (!commit) return `${counted}, with no count of a base to compare with.`;
  const parts = [
    ['within', 'within the limit'],
    ['accepted', 'accepted beyond the limit'],
    ['counted', 'not compared'],
  ].flatMap(([outcome, words = '']) => {
    const amount = results.filter((result) => result.outcome === outcome).length;
    return amount > 0 ? `${count(amount, 'count')} ${words}` : [];
  });
  return `${counted}, against ${shortId(commit)}: ${parts.join(', ')}.`;
}
