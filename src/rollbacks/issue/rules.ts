// What to do to a change's issue, given what GitHub shows. Nothing else is remembered between runs, so a
// rerun finishes what a failed run began and repeats nothing.
import type { ClaimKind } from '../message/claim.js';

export interface IssueState {
  readonly open: boolean;
  /** The issue or one of our comments on it tells of this commit, or of a later one. */
  readonly upToDate: boolean;
  /** Someone is or was assigned. A person who took themselves off is not put back. */
  readonly everAssigned: boolean;
}

export interface ObservedIssue {
  readonly issue?: IssueState;
  /** Our comment on the change's pull request tells of this commit, or of another, or is not there. */
  readonly notice: 'this commit' | 'another commit' | 'none';
  /** The change is a pull request, and is not locked. */
  readonly pullTakesComments: boolean;
}

/** `comment` tells of the commit on an issue that is already in the right state. */
export type IssueWrite = 'open' | 'reopen' | 'close' | 'comment';

export interface PendingWrites {
  readonly write?: IssueWrite;
  readonly assign: boolean;
  readonly notifyPull: boolean;
}

export function pendingWrites(kind: ClaimKind, observed: ObservedIssue): PendingWrites {
  const { issue, notice, pullTakesComments } = observed;
  const write = issueWrite(kind, observed);
  const endsOpen = write ? kind === 'rollback' : issue?.open === true;
  return {
    write,
    assign: endsOpen && !issue?.everAssigned,
    notifyPull: endsOpen && pullTakesComments && (notice === 'none' || !issue),
  };
}

function issueWrite(kind: ClaimKind, { issue, notice }: ObservedIssue): IssueWrite | undefined {
  // A notice of this very rollback, with no issue, means that someone deleted or moved the issue.
  if (!issue) return kind === 'rollback' && notice !== 'this commit' ? 'open' : undefined;
  if (issue.upToDate) return undefined;
  if (kind === 'rollback') return issue.open ? 'comment' : 'reopen';
  return issue.open ? 'close' : 'comment';
}
