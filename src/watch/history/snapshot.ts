// Cuts from the history what the legs of one run need, to the size that a job's output can have.
import { keyFor, seriesOf } from '../../result/series.js';
import { type SeriesSnapshot, type Snapshot, SNAPSHOT_VERSION, wordsOf } from '../../result/snapshot.js';
import { isMuted, type SeriesSummary, type State } from './state.js';

export interface SnapshotRequest {
  readonly legs: readonly string[];
  /** The series whose shards may be balanced. */
  readonly balanced: ReadonlySet<string>;
  readonly quarantine: boolean;
  /** Whether the legs may reuse the history's passes. */
  readonly offersPasses?: boolean;
  readonly mostBytes: number;
}

/**
 * Empty when the history has nothing for these legs. The lightest tests are the first to lose their own weights.
 * @limit History: Shards are balanced without regard to fixtures or parallel jobs. A test may change shards, so a
 * balanced shard's command to reproduce names the whole leg.
 */
export function snapshotText(
  state: State,
  { legs, balanced, quarantine, offersPasses, mostBytes }: SnapshotRequest,
): string {
  const running = new Set(legs.map(seriesOf));
  const places = state.flaky.flatMap((test) => test.places).filter((place) => isMuted(place, { quarantine }));
  const relevant = state.legs.filter(({ name }) => running.has(name));
  for (let most = 4096; most >= 1; most = Math.floor(most * 0.8)) {
    const series = relevant.map(({ name, weights, passes }): SeriesSnapshot => {
      const muted = places.filter((place) => place.series === name).slice(0, most);
      return {
        name,
        tries: wordsOf(muted.map(({ id, tolerance }) => [keyFor(id), tolerance])),
        passes: offersPasses ? passes?.slice(0, most) : undefined,
        ...(weights && balanced.has(name) && weightsOf(weights, most)),
      };
    });
    const snapshot: Snapshot = {
      version: SNAPSHOT_VERSION,
      legs: series.filter(({ tries, usual, passes }) => tries ?? usual ?? passes),
    };
    if (snapshot.legs.length === 0) break;
    const text = JSON.stringify(snapshot);
    if (Buffer.byteLength(JSON.stringify(text)) <= mostBytes) return text;
  }
  return '';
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
