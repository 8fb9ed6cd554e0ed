// What the overview needs to know of the default branch. The command reads that from git.
import type { Position } from '../history/commit-line.js';

export interface CommitInfo {
  readonly commit: string;
  /** Both are absent for a commit that is not among the branch's recent ones. */
  readonly subject?: string;
  readonly date?: string;
}

/** A change that was rolled back. It is a pull request, a commit, or both. */
export interface Rollback {
  readonly pr?: number;
  /** The commits by which it is known. A message may have shortened them. */
  readonly commits: readonly string[];
  readonly title: string;
  readonly rolledBackIn: CommitInfo;
  readonly isPartial: boolean;
  /** This is its last rollback, and it has not landed again. */
  readonly isStillOut: boolean;
}

export interface Branch {
  readonly position: Position;
  /** The tip and its first parents, newest first. */
  readonly mainLine: readonly string[];
  describe(commit: string): CommitInfo;
  /** Newest first. Absent if they could not be read. */
  readonly rollbacks?: readonly Rollback[];
}
