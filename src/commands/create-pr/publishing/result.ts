import type { Published } from '../../../publish/proposal.js';

export type TargetStatus =
  | Published['status']
  | 'already-applied'
  | 'already-proposed'
  | 'declined'
  | 'refused'
  | 'conflict'
  | 'error';

/** What happened for one base branch. The `results` output is an array of these. */
export interface TargetResult extends Omit<Published, 'status'> {
  /** `created`, `updated`, `unchanged`, `closed`, `no-change`, `conflict`, or one of a cherry-pick's. */
  readonly status: TargetStatus;
  /** Shell commands that finish a conflicting pick by hand. */
  readonly commands?: readonly string[];
}
