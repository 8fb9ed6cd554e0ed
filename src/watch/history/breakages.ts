// Gathers broken legs into breakages, each of which has one issue for as long as it lasts.
import { digest } from '../../text/digest.js';
import type { Position } from './commit-line.js';
import type { Breakage, BrokenLeg } from './state.js';

const MAX_FIXED = 50;

export interface BreakageUpdate {
  /** What is broken now in each series that has changed, and its newest commit. */
  readonly series: ReadonlyMap<string, { readonly broken: readonly BrokenLeg[]; readonly commit: string }>;
  readonly position: Position;
  /** Keeps the ids of two projects in one repository apart. */
  readonly ref: string;
  readonly now: string;
}

/**
 * A new breakage has no suspects yet.
 * @limit History: A leg with `allow-failure`, or with no result, gets no issue. A test that skips itself fixes
 * nothing, while one that is removed or disabled closes its issue, as does renaming the leg.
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
    const owner = drafts.find(
      ({ before, parts }) =>
        before.parts.some((old) => old.series === part.series && isSameFault(old, part, position)) &&
        !parts.some((other) => other.series === part.series && areApart(other, part, position)),
    );
    (owner?.parts ?? fresh).push(part);
  }
  let fixed = known.filter(({ mendedAt }) => mendedAt);
  for (const part of fresh) {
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
    else fixed.push({ ...before, search: undefined, mendedAt: series.get(before.parts[0].series)?.commit });
  }
  return [...fixed.slice(-MAX_FIXED), ...open];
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
