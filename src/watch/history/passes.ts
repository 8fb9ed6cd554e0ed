// The passes of a series that later runs may reuse. Only a whole, clean one is kept.
import type { Result } from '../../result/result.js';
import { shardCountOf } from '../../result/series.js';
import type { KeyedPass } from '../../result/snapshot.js';

/**
 * A leg has one key for each kind of machine that its runners have, and for each state that a revert goes back to.
 * @limit Saved builds: The history keeps {count} passes of each leg.
 */
const MAX_PASSES = 8;

/** What one attempt at one leg says of its key. */
export type KeyedResult = Pick<Result, 'leg' | 'status' | 'key' | 'reused' | 'counts' | 'shard'>;

/** `results` are those of one run, with all its attempts in their order. */
export function updatePasses(
  passes: readonly KeyedPass[] = [],
  commit: string,
  results: readonly KeyedResult[],
): KeyedPass[] | undefined {
  const isSpoilt = ({ status, counts }: KeyedResult): boolean => status === 'failed' || counts.flaky > 0;
  const spoilt = new Set(results.filter(isSpoilt).map(({ key }) => key));
  const found = findWholePass([...new Map(results.map((result) => [result.leg, result])).values()], commit);
  // A pass that is still being reused must not age out.
  const used = passes.filter(({ key }) => results.some((result) => result.reused && result.key === key));
  const all = [...(found ? [found] : []), ...used, ...passes].filter(({ key }) => !spoilt.has(key));
  const distinct = all.filter(({ key }, at) => all.findIndex((other) => other.key === key) === at);
  return distinct.length > 0 ? distinct.slice(0, MAX_PASSES) : undefined;
}

/** `latest` has the last attempt of each shard. */
function findWholePass(latest: readonly KeyedResult[], commit: string): KeyedPass | undefined {
  const [first] = latest;
  if (first?.key === undefined) return undefined;
  const { key } = first;
  const isWhole = latest.length === (first.shard?.total ?? shardCountOf(first.leg));
  const hasPassed = latest.every(
    (result) => result.status === 'passed' && !result.reused && result.key === key,
  );
  const tests = latest.reduce((sum, { counts }) => sum + counts.passed, 0);
  return isWhole && hasPassed && tests > 0 ? { key, commit, tests } : undefined;
}
