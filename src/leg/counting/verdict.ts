// What a leg's message says of its benchmarks.
import { shortId } from '../../git/short-id.js';
import { ACCEPT_LINE } from '../../result/accepted-growth.js';
import { type BenchmarkResult, describeBenchmark, isRedBenchmark } from '../../result/benchmarks.js';
import { count } from '../../text/quantities.js';

const MAX_LINES = 10;

/** The message of a red leg, or undefined if no benchmark is red. */
export function describeRedBenchmarks(results: readonly BenchmarkResult[]): string | undefined {
  const red = results.filter(isRedBenchmark);
  if (red.length === 0) return undefined;
  const grown = new Set(red.filter(({ outcome }) => outcome === 'grew').map(({ name }) => name));
  const acceptance = [
    "If that cost is meant, add this line to a commit's message or to the pull request's description:",
    `${ACCEPT_LINE}: ${[...grown].join(', ')}`,
  ];
  return [
    ...red.slice(0, MAX_LINES).map(describeBenchmark),
    ...(red.length > MAX_LINES ? [`The table has ${count(red.length - MAX_LINES, 'more red count')}.`] : []),
    ...(grown.size > 0 ? acceptance : []),
  ].join('\n');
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
