// A message may call a commit a reland although it brings back only some of what is out.
import type { LandedChange, LandedCommit } from '../history/history.js';
import type { ClaimKind } from '../message/claim.js';
import { fallsShort, type PatchReader, removalBy } from './compare.js';
import { inverse, NO_PATCH, type Patch, union, without } from './patch.js';

/** A commit whose message says that it rolls back or relands a change. */
export interface RollbackOrReland {
  readonly kind: ClaimKind;
  readonly commit: LandedCommit;
}

export interface Outstanding<Each extends RollbackOrReland> {
  /** The rollbacks since the change was last whole. Empty if it is whole now. */
  readonly rollbacks: readonly Each[];
  /** What partial relands have done since. */
  readonly back: Patch;
}

/** What is out after `steps`, which come oldest first. */
export async function outstandingAfter<Each extends RollbackOrReland>(
  steps: readonly Each[],
  change: LandedChange,
  patches: PatchReader,
): Promise<Outstanding<Each>> {
  let rollbacks: Each[] = [];
  let back = NO_PATCH;
  for (const step of steps) {
    if (step.kind === 'rollback') {
      rollbacks.push(step);
      if (back !== NO_PATCH) back = without(back, inverse(await patches.ofCommit(step.commit.sha)));
    } else if (rollbacks.length > 0) {
      back = union([back, await patches.ofCommit(step.commit.sha)]);
      const removal = await removalBy(
        rollbacks.map(({ commit }) => commit.sha),
        change,
        patches,
      );
      if (!fallsShort(back, removal)) {
        rollbacks = [];
        back = NO_PATCH;
      }
    }
  }
  return { rollbacks, back };
}
