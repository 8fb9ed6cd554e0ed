// The `history` output of plan-matrix: what the history said as the run was planned. It holds the facts themselves,
// so every shard gets the same ones, however late it starts or is rerun. Fields are only ever added, and as optional.
import * as z from 'zod';
import { passFormat } from './result.js';
import { KEY_LENGTH, keyFor, seriesOf, storedId } from './series.js';

export const SNAPSHOT_VERSION = 1;
/**
 * No test gets more tries for its flake rate, whatever a history says.
 * @limit History: Quarantine gives a test {count} tries at most, and each sees the files that the last one left. It
 * applies to the default branch and to changes into it.
 */
export const MAX_TRIES: number = 9;

/** A word for each test: its key, then a number in base 36. */
const words = z.string().regex(/^[\w -]*$/);

export const keyedPassFormat = passFormat.extend({ key: z.string() });

/** A commit that a leg's benchmarks are compared with, and those of its counts that are known. */
export const baselineFormat = z.object({
  commit: z.string().regex(/^[\da-f]{40,64}$/),
  list: z.array(z.object({ id: z.string(), key: z.string(), instructions: z.number() })),
});

const seriesSnapshot = z.object({
  name: z.string(),
  /** For quarantined tests, the number of failed tries at which each blocks. */
  tries: words.optional(),
  /** For the longest tests, their milliseconds on all CPU models together. */
  weights: words.optional(),
  /** The milliseconds of any other test. */
  usual: z.number().int().positive().optional(),
  /** The newest whole, clean passes on the default branch. */
  passes: z.array(keyedPassFormat).optional(),
  counts: baselineFormat.optional(),
  /** The newest green counts, if they are another commit's. They stand in for a base that gives none. */
  lastGreen: baselineFormat.optional(),
  /** The benchmarks whose growth since that commit a pull request's description accepts, in lower case. */
  accepted: z.array(z.string()).optional(),
});

const snapshotFormat = z.object({
  version: z.literal(SNAPSHOT_VERSION),
  legs: z.array(seriesSnapshot),
});

export type Baseline = z.output<typeof baselineFormat>;
export type KeyedPass = z.output<typeof keyedPassFormat>;
export type Snapshot = z.output<typeof snapshotFormat>;
export type SeriesSnapshot = z.output<typeof seriesSnapshot>;

/** Undefined for a text that is no snapshot. */
export function parseSnapshot(text: string): Snapshot | undefined {
  try {
    return snapshotFormat.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function snapshotOfLeg(snapshot: Snapshot | undefined, leg: string): SeriesSnapshot | undefined {
  const named = (series: string): SeriesSnapshot | undefined =>
    snapshot?.legs.find(({ name }) => name === series);
  // The shards' one build has the name of their whole leg, and their passes and counts.
  const ofShards = named(`${leg}-*`);
  return (
    named(seriesOf(leg)) ??
    (ofShards && {
      name: leg,
      passes: ofShards.passes,
      counts: ofShards.counts,
      lastGreen: ofShards.lastGreen,
      accepted: ofShards.accepted,
    })
  );
}

export function wordsOf(numbers: readonly (readonly [key: string, value: number])[]): string | undefined {
  return numbers.map(([key, value]) => key + value.toString(36)).join(' ') || undefined;
}

function numbersIn(text: string = ''): Map<string, number> {
  return new Map(
    text.split(' ').map((word) => [word.slice(0, KEY_LENGTH), parseInt(word.slice(KEY_LENGTH, 15), 36)]),
  );
}

/** A test's milliseconds, or undefined if no test has been timed. Whole numbers add up alike on every machine. */
export function weightsIn(series: SeriesSnapshot | undefined): ((id: string) => number) | undefined {
  const usual = series?.usual;
  if (usual === undefined) return undefined;
  const known = numbersIn(series?.weights);
  return (id) => Math.max(known.get(keyFor(storedId(id))) || usual, 1);
}

/** At how many failed tries a test blocks: 0 for one that is not in quarantine. */
export function triesIn(series: SeriesSnapshot | undefined): (id: string, cpu?: string) => number {
  const known = numbersIn(series?.tries);
  return (id, cpu) => Math.min(known.get(keyFor(storedId(id, cpu))) || 0, MAX_TRIES);
}
