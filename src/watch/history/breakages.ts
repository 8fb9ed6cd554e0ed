// Gathers broken legs into breakages, each of which has one issue for as long as it lasts.
import { digest } from '../../text/digest.js';
import type { Position } from './commit-line.js';
import { asSuccessorIn, withInheritedRange } from './renamed-legs.js';
import type { Breakage, BrokenLeg, SeriesSummary } from './state.js';

const MAX_FIXED = 50;

interface ChangedSeries {
  /** What is broken in it now. */
  readonly broken: readonly BrokenLeg[];
  /** Its newest commit. */
  readonly commit: string;
  /** Absent for a series that has left runtime-ci.yml. */
  readonly summary?: Pick<SeriesSummary, 'mayFail' | 'red'>;
}

export interface BreakageUpdate {
  readonly series: ReadonlyMap<string, ChangedSeries>;
  readonly position: Position;
  /** Keeps the ids of two projects in one repository apart. */
  readonly ref: string;
  readonly now: string;
}

/**
 * A new breakage has no suspects yet.
 * @limit History: A leg with `allow-failure`, or with no result, gets no issue. A test that skips itself fixes
 * nothing, while one that is removed or disabled closes its issue.
 */
export function updateBreakages(known: readonly Breakage[], update: BreakageUpdate): Breakage[] {
  const { series, position } = update;
  const drafts = known
    .filter(({ mendedAt }) => !mendedAt)
    .map((before) => ({ before, parts: before.parts.filter((part) => !series.has(part.series)) }));
  const fresh: BrokenLeg[] = [];
  const broken = [...series.values()].flatMap((each) => each.broken);
  // A late run may show that one range held two faults. The earlier keeps the issue, as it is what a search finds.
  for (const part of broken.sort((left, right) => position(left.bad) - position(right.bad))) {
    const isEarlier = (old: BrokenLeg): boolean =>
      old.series === part.series && isSameFault(old, part, position);
    const owner = drafts.find(
      ({ before, parts }) =>
        before.parts.some(isEarlier) &&
        !parts.some((other) => other.series === part.series && areApart(other, part, position)),
    );
    const old = owner?.before.parts.find(isEarlier);
    (owner?.parts ?? fresh).push(old ? withInheritedRange(old, part) : part);
  }
  let fixed = known.filter(({ mendedAt }) => mendedAt);
  const hasLeft = (name: string): boolean => series.has(name) && !series.get(name)?.summary;
  const succeeds = (part: BrokenLeg): boolean => {
    for (const { before, parts } of drafts) {
      const successor = asSuccessorIn(before, part, hasLeft, position);
      if (!successor) continue;
      parts.push(successor);
      return true;
    }
    for (const ended of fixed.filter(({ isUnwatched }) => isUnwatched)) {
      const successor = asSuccessorIn(ended, part, () => true, position);
      if (!successor) continue;
      fixed = fixed.filter((each) => each !== ended);
      drafts.push({ before: { ...ended, mendedAt: undefined, isUnwatched: undefined }, parts: [successor] });
      return true;
    }
    return false;
  };
  for (const part of fresh) {
    if (succeeds(part)) continue;
    const owner = drafts.find(({ parts }) =>
      parts.some((other) => isSameFault(other, part, position) || brokeTogether(other, part)),
    );
    owner?.parts.push(part);
    if (owner) continue;
    const id = idOf(part, update.ref, (taken) => drafts.some(({ before }) => before.id === taken));
    // Red, green and red again on one commit reopens the issue.
    const earlier = fixed.find((each) => each.id === id && !each.handedOver);
    fixed = fixed.filter((each) => each.id !== id);
    const before = { id, openedAt: update.now, suspects: [], suspectCount: 0, issue: earlier?.issue };
    drafts.push({ before: { ...before, parts: [part] }, parts: [part] });
  }

  const open: Breakage[] = [];
  for (const { before, parts } of drafts) {
    const [first, ...others] = parts.sort((left, right) => rank(left, position) - rank(right, position));
    if (first) open.push({ ...before, parts: [first, ...others] });
    else fixed.push(asEnded(before, series));
  }
  return [...fixed.slice(-MAX_FIXED), ...open];
}

function asEnded(breakage: Breakage, series: BreakageUpdate['series']): Breakage {
  const isUnwatched = breakage.parts.every((part) => {
    const summary = series.get(part.series)?.summary;
    return !summary || (summary.mayFail && summary.red.length > 0);
  });
  const mendedAt = series.get(breakage.parts[0].series)?.commit;
  return { ...breakage, search: undefined, mendedAt, isUnwatched: isUnwatched || undefined };
}

/** The same in a history that has started anew, so that the issue is found again. */
function idOf({ bad, series, kind }: BrokenLeg, ref: string, isTaken: (id: string) => boolean): string {
  let id = `${bad.slice(0, 12)}-${digest([ref, series, kind]).slice(0, 6)}`;
  while (isTaken(id)) id += '_';
  return id;
}

/** Whether no commit is a suspect of both. */
function areApart(left: BrokenLeg, right: BrokenLeg, position: Position): boolean {
  const endedBefore = ({ bad }: BrokenLeg, { good }: BrokenLeg): boolean =>
    position(bad) >= 0 && position(bad) <= position(good);
  return left.bad !== right.bad && (endedBefore(left, right) || endedBefore(right, left));
}

function brokeTogether(left: BrokenLeg, right: BrokenLeg): boolean {
  return left.bad === right.bad && (left.kind === 'error') === (right.kind === 'error');
}

/** Legs run on different commits, and runs finish out of order, so one fault shows with ranges that only overlap. */
function isSameFault(left: BrokenLeg, right: BrokenLeg, position: Position): boolean {
  if (left.kind !== right.kind) return false;
  if (left.bad === right.bad) return true;
  if (areApart(left, right, position)) return false;
  return (
    left.kind !== 'test' || left.tests.some(({ name }) => right.tests.some((test) => test.name === name))
  );
}

/** The lowest is the best to search: it has the fewest suspects. */
function rank({ kind, good, bad }: BrokenLeg, position: Position): number {
  const unknown = 1e9;
  if (kind === 'error') return 2 * unknown;
  return position(good) < 0 ? unknown : position(bad) - position(good);
}
