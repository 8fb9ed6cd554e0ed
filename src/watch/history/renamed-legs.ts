// A leg that is renamed, or split into shards, starts a new series with no good run. If it fails as a leg did that has
// just left, it takes that one's place in the breakage, and so keeps its range, its issue and its culprit.
import type { Position } from './commit-line.js';
import type { Breakage, BrokenLeg } from './state.js';

/**
 * A leg that runs only at night first shows under its new name some commits after the old name has left.
 * @limit History: A renamed leg keeps its breakage if it fails in the same way within {count} commits.
 */
const MAX_COMMITS_UNSEEN = 200;

/** The part as it goes on from one of `breakage`'s whose leg `hasLeft`, or undefined if it goes on from none. */
export function asSuccessorIn(
  { parts, mendedAt }: Breakage,
  part: BrokenLeg,
  hasLeft: (series: string) => boolean,
  position: Position,
): BrokenLeg | undefined {
  if (part.good || (mendedAt && position(part.bad) - position(mendedAt) > MAX_COMMITS_UNSEEN))
    return undefined;
  const former = parts.find((old) => hasLeft(old.series) && failsAlike(old, part));
  return former && withRangeOf(former, { ...part, formerly: former.series });
}

/** The new series never learns of the runs before its first, so each update takes the range over again. */
export function withInheritedRange(old: BrokenLeg, part: BrokenLeg): BrokenLeg {
  return old.formerly && !part.good ? withRangeOf(old, { ...part, formerly: old.formerly }) : part;
}

function withRangeOf({ good, bad, run }: BrokenLeg, part: BrokenLeg): BrokenLeg {
  return { ...part, good, bad, run };
}

function failsAlike(old: BrokenLeg, part: BrokenLeg): boolean {
  if (old.kind !== part.kind) return false;
  if (old.kind === 'test') return old.tests.some(({ name }) => part.tests.some((test) => test.name === name));
  // Lines move, and a cause may name its leg.
  const gist = ({ cause, leg }: BrokenLeg): string =>
    cause
      .split(/[^\w.-]+/)
      .filter((word) => word !== leg && !/^\d+$/.test(word))
      .join(' ');
  return gist(old) === gist(part);
}
