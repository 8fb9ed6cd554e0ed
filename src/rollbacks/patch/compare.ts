// What two patches say of each other: how much of a change went out, and whether it has come back.
import { type LandedChange, type LandedCommit, type Part, titleOf } from '../history/history.js';
import { aliasesOf, titleAlias } from '../message/envelope.js';
import {
  addedLines,
  filesOf,
  intersection,
  inverse,
  NO_PATCH,
  type Patch,
  sizeOf,
  sumOver,
  union,
} from './patch.js';

export interface PatchReader {
  /** Against its first parent. A patch that cannot be read is empty. */
  ofCommit(sha: string): Promise<Patch>;
  ofChange(change: LandedChange): Promise<Patch>;
}

export function extentOf(part: Part | undefined): string {
  return part ? `partially rolled back (${part.lines} of ${part.of} changed lines)` : 'rolled back';
}

export interface Removal {
  readonly change: LandedChange;
  /** The lines of the change that were undone. */
  readonly out: Patch;
  /** The same lines, by the rollback that undid them. */
  readonly pieces: readonly Patch[];
  /** The files of those lines, those with the most lines first. */
  readonly files: readonly string[];
  readonly part?: Part;
}

/** A whole revert may still leave a release note, or lines that later commits have edited. */
const WHOLE_SHARE = 0.75;
/**
 * A reland carries its fix, so some lines differ. Its old title is evidence too.
 * @limit Rollbacks: A change has landed again once 70% of the lines that went are back, or 40% under its old title.
 * With no word of a reland, one that is rewritten, moves to other files or is only binary leaves its issue open.
 */
const RETURNED_SHARE = 0.7;
const RETURNED_SHARE_UNDER_OLD_TITLE = 0.4;
/** Fewer lines than this turn up by chance in a large commit. */
const TELLING_LINES = 10;
/**
 * How many later commits' patches are read for one rollback.
 * @limit Rollbacks: Along first parents, the first {count} commits that touch a rollback's main file are compared, and
 * later ones under the old title.
 */
export const MAX_CANDIDATES: number = 20;

export async function removalBy(
  rollbacks: readonly string[],
  change: LandedChange,
  patches: PatchReader,
): Promise<Removal> {
  const each: Patch[] = [];
  for (const sha of rollbacks) each.push(await patches.ofCommit(sha));
  const undoing = union(each);
  if (sizeOf(undoing) === 0) return { change, out: undoing, pieces: [], files: [] };
  const whole = await patches.ofChange(change);
  const out = intersection(inverse(undoing), whole);
  // The rollback's own size decides, since lines that were reformatted in between no longer match.
  const isPartial = sizeOf(undoing) < WHOLE_SHARE * sizeOf(whole);
  const part = { lines: sizeOf(out) || sizeOf(undoing), of: sizeOf(whole) };
  const pieces = each
    .map((patch) => intersection(inverse(patch), whole))
    .filter((piece) => sizeOf(piece) > 0);
  return { change, out, pieces, files: filesOf(out), part: isPartial ? part : undefined };
}

/** Whether relands are too small to be whole. A rewritten one shares few lines, and is taken at its word. */
export function fallsShort(relands: Patch, { out, pieces }: Removal): boolean {
  if (sizeOf(intersection(out, relands)) === 0 || sizeOf(relands) >= sizeOf(out)) return false;
  return sizeOf(relands) < RETURNED_SHARE * sizeOf(out) || !touchesAll(pieces, relands);
}

function touchesAll(pieces: readonly Patch[], patch: Patch): boolean {
  return pieces.every((piece) => sizeOf(intersection(piece, patch)) > 0);
}

/** Of the commits that touch a change's files, oldest first: the earliest, and any that has its title. */
export function likeliest<Commit extends LandedCommit>(
  commits: readonly Commit[],
  change: LandedChange,
): Commit[] {
  const isNamesake = hasTitleOf(change);
  const namesakes = new Set(commits.filter(isNamesake).slice(0, MAX_CANDIDATES));
  return commits.filter((commit, position) => position < MAX_CANDIDATES || namesakes.has(commit));
}

/** The first of `commits` that brings back what was removed, alone or with those before it and what is `back`. */
export async function returnAmong<Commit extends LandedCommit>(
  commits: readonly Commit[],
  { change, out, pieces }: Removal,
  patches: PatchReader,
  back: Patch = NO_PATCH,
): Promise<Commit | undefined> {
  let together = intersection(out, back);
  for (const commit of sizeOf(out) > 0 ? commits : []) {
    const patch = await patches.ofCommit(commit.sha);
    // A pull request that is merged by rebase comes back in several commits.
    together = sumOver(out, together, patch);
    const sameTitle = hasTitleOf(change)(commit);
    if (!sameTitle && !touchesAll(pieces, together)) continue;
    if (bringsBack(out, patch, { sameTitle }) || bringsBack(out, together, { sameTitle: false }))
      return commit;
  }
  return undefined;
}

function hasTitleOf(change: LandedChange): (commit: LandedCommit) => boolean {
  const title = titleAlias(titleOf(change));
  return ({ message }) => aliasesOf(message).includes(title);
}

/** Whether `patch` brings back what is `out`. */
function bringsBack(out: Patch, patch: Patch, { sameTitle }: { sameTitle: boolean }): boolean {
  const back = intersection(out, patch);
  const share = sameTitle ? RETURNED_SHARE_UNDER_OLD_TITLE : RETURNED_SHARE;
  // Any rewrite removes the same old lines, so the added ones must return too.
  if (sizeOf(back) < Math.max(share * sizeOf(out), 1) || addedLines(back) < share * addedLines(out))
    return false;
  return sameTitle || addedLines(back) >= TELLING_LINES || sizeOf(back) >= sizeOf(patch) / 2;
}
