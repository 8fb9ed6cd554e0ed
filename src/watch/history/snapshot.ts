// Cuts from the history what the legs of one run need, to the size that a job's output can have.
import { keyFor, seriesOf } from '../../result/series.js';
import {
  type Baseline,
  type SeriesSnapshot,
  type Snapshot,
  SNAPSHOT_VERSION,
  wordsOf,
} from '../../result/snapshot.js';
import { isMuted, type SeriesSummary, type State } from './state.js';

export interface SnapshotRequest {
  readonly legs: readonly string[];
  /** The series whose shards may be balanced. */
  readonly balanced: ReadonlySet<string>;
  readonly quarantine: boolean;
  /** Whether the legs may reuse the history's passes. */
  readonly offersPasses?: boolean;
  /** For the series that have benchmarks. */
  readonly comparisons?: ReadonlyMap<string, Comparison>;
  readonly mostBytes: number;
}

export interface Comparison {
  readonly base: string;
  /** The benchmarks whose growth since then is accepted in a pull request's description. */
  readonly accepted?: readonly string[];
}

/**
 * Empty when the history has nothing for these legs. The lightest tests are the first to lose their own weights.
 * @limit History: Shards are balanced without regard to fixtures or parallel jobs. A test may change shards, so a
 * balanced shard's command to reproduce names the whole leg.
 */
export function snapshotText(
  state: State,
  { legs, balanced, quarantine, offersPasses, comparisons, mostBytes }: SnapshotRequest,
): string {
  const running = new Set(legs.map(seriesOf));
  const places = state.flaky.flatMap((test) => test.places).filter((place) => isMuted(place, { quarantine }));
  const summaries = new Map(state.legs.map((summary) => [summary.name, summary]));
  for (let most = 4096; most >= 1; most = Math.floor(most * 0.8)) {
    const series = [...running].map((name): SeriesSnapshot => {
      const { weights, passes, baseline } = summaries.get(name) ?? {};
      const comparison = comparisons?.get(name);
      const muted = places.filter((place) => place.series === name).slice(0, most);
      return {
        name,
        tries: wordsOf(muted.map(({ id, tolerance }) => [keyFor(id), tolerance])),
        passes: offersPasses ? passes?.slice(0, most) : undefined,
        ...(weights && balanced.has(name) && weightsOf(weights, most)),
        ...(comparison && countsOf(comparison, baseline, most)),
      };
    });
    const snapshot: Snapshot = {
      version: SNAPSHOT_VERSION,
      legs: series.filter(({ tries, usual, passes, counts }) => tries ?? usual ?? passes ?? counts),
    };
    if (snapshot.legs.length === 0) break;
    const text = JSON.stringify(snapshot);
    if (Buffer.byteLength(JSON.stringify(text)) <= mostBytes) return text;
  }
  return '';
}

/** The base is named even with no counts, since a workflow that has no `base` input yet still passes the history. */
function countsOf(
  { base, accepted = [] }: Comparison,
  baseline: Baseline | undefined,
  most: number,
): Pick<SeriesSnapshot, 'counts' | 'lastGreen' | 'accepted'> {
  const known = baseline && { ...baseline, list: baseline.list.slice(0, most) };
  return {
    ...(known?.commit === base
      ? { counts: known }
      : { counts: { commit: base, list: [] }, lastGreen: known }),
    accepted: accepted.length > 0 ? accepted.slice(0, most) : undefined,
  };
}

/** A test with no weight of its own gets the mean of those that were left out or, being new, the median. */
function weightsOf(
  { longest, others }: NonNullable<SeriesSummary['weights']>,
  most: number,
): Pick<SeriesSnapshot, 'weights' | 'usual'> {
  const rest = longest.slice(most);
  const count = rest.length + others.count;
  const sum = rest.reduce((total, [, milliseconds]) => total + milliseconds, others.count * others.mean);
  const usual = count > 0 ? sum / count : (longest[longest.length >> 1]?.[1] ?? 1);
  return { weights: wordsOf(longest.slice(0, most)), usual: Math.max(Math.round(usual), 1) };
}
