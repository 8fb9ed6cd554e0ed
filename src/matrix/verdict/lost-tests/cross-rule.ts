// A cross leg must pass at least half as many tests as a native leg with the same options.
import { describeFewestPasses, type FewestPasses } from '../../../result/fewest-tests.js';
import type { Peer } from '../../../result/roster.js';
import { keyFor, seriesOf, unsharded } from '../../../result/series.js';
import { formatNumber } from '../../../text/quantities.js';
import type { Plan } from '../../plan-format.js';
import type { Suite } from './suite.js';

export interface NativePeer extends Peer {
  /** Absent if the number is from the history. */
  readonly suite?: Suite;
}

/**
 * The native leg with the most passes. One that this run left out, or that is red, keeps the number that `recorded`
 * has, or a cross leg would be green whenever it ran alone.
 */
export async function findPeer(
  cross: Suite,
  suites: readonly Suite[],
  recorded: Peer | undefined,
  plan: Plan,
): Promise<NativePeer | undefined> {
  const { testOptions } = cross;
  if (cross.kind !== 'cross' || testOptions === undefined) return undefined;
  const peers: NativePeer[] = [];
  for (const suite of suites) {
    const isAlike = suite.kind === 'native' && suite.testOptions === testOptions;
    if (!isAlike) continue;
    const { passes } = await suite.countPasses();
    peers.push({ series: suite.series[0] ?? '', passes, testOptions, suite });
  }
  if (recorded?.testOptions === testOptions && isUnheard(recorded.series, suites, plan)) peers.push(recorded);
  return peers.sort((left, right) => right.passes - left.passes)[0];
}

/** Whether a series still exists, and has no whole, green result in this run. */
function isUnheard(
  series: string,
  suites: readonly Suite[],
  { legs, withheld, skipped, watch }: Plan,
): boolean {
  if (suites.some((suite) => suite.series.includes(series) && suite.isWhole && suite.isGreen)) return false;
  if ([...legs, ...withheld].some((leg) => seriesOf(leg) === series)) return true;
  return watch?.series?.includes(keyFor(series)) ?? skipped > 0;
}

/** Gives a sentence if the cross leg has too few. */
export function whyUnderHalf(
  fewest: FewestPasses,
  { series, passes, suite }: NativePeer,
): string | undefined {
  if (fewest.passes * 2 >= passes) return undefined;
  return (
    `Only ${describeFewestPasses(fewest)}, against ${formatNumber(passes)} in the native leg "${unsharded(series)}"` +
    `${suite ? '' : ' when that last passed'}, which has the same options.`
  );
}
