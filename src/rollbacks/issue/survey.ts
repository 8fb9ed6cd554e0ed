// Reads off GitHub the facts that rules.ts decides on.
import type { Issue, IssueFinder } from '../../github/issue-finder.js';
import type { ApiHistory } from '../history/api.js';
import { CLOCK_MARGIN_MS, isPull, keyOf } from '../history/history.js';
import type { Transition } from '../history/transitions.js';
import type { Assignees } from './assignees.js';
import { type IssueMarker, markerIn } from './marker.js';
import { type IssueState, type IssueWrite, pendingWrites } from './rules.js';

export interface IssueReaders {
  readonly finder: IssueFinder<IssueMarker>;
  readonly assignees: Assignees;
  readonly history: ApiHistory;
}

/** A change's issue, and what is left to do about it. */
export interface Survey {
  readonly issue?: Issue;
  readonly write?: IssueWrite;
  /** The logins to assign. */
  readonly assign: readonly string[];
  readonly notifyPull: boolean;
  /** Other issues for the change that nobody has touched, as a write that landed late leaves one. */
  readonly duplicates: readonly Issue[];
}

export function isDone({ write, assign, notifyPull, duplicates }: Survey): boolean {
  return write === undefined && assign.length + duplicates.length === 0 && !notifyPull;
}

export async function survey(transition: Transition, readers: IssueReaders): Promise<Survey> {
  const { finder, assignees } = readers;
  const { kind, change, commit } = transition;
  const key = keyOf(change);
  // Our comment on the pull request leads straight to the issue, whatever has become of its labels.
  const notice = isPull(change) ? (await finder.markersOn(change.number, key)).at(-1) : undefined;
  const newest = await finder.amongNewest(key);
  const issue =
    (notice?.issue ? await finder.byNumber(notice.issue, key) : undefined) ??
    newest.issues.find(isTended) ??
    newest.issues[0] ??
    (newest.complete
      ? undefined
      : await finder.byListing(keyOf(change), Math.min(change.time, Date.now()) - CLOCK_MARGIN_MS));
  const pending = pendingWrites(kind, {
    issue: issue && (await stateOf(issue, transition, readers)),
    notice: !notice ? 'none' : notice.commit === commit.sha ? 'this commit' : 'another commit',
    pullTakesComments: isPull(change) && !change.locked,
  });
  const duplicates = newest.issues.filter((other) => other.number !== issue?.number && !isTended(other));
  return { ...pending, issue, duplicates, assign: pending.assign ? await assignees.choose(change) : [] };
}

function isTended({ state, comments, assignees }: Issue): boolean {
  return state !== 'open' || comments > 0 || Boolean(assignees?.length);
}

async function stateOf(
  issue: Issue,
  { change, commit }: Transition,
  { finder, history, assignees }: IssueReaders,
): Promise<IssueState> {
  const comments = issue.comments > 0 ? await finder.markersOn(issue.number, keyOf(change)) : [];
  const recorded = [markerIn(issue.body), ...comments].map((marker) => marker?.commit);
  const latest = recorded.at(-1);
  return {
    open: issue.state === 'open',
    // Runs may come out of order, and a catch-up may reach back before what the issue already tells.
    upToDate:
      recorded.includes(commit.sha) ||
      (latest !== undefined && (await history.isAncestor(commit.sha, latest))),
    everAssigned: Boolean(issue.assignees?.length) || (await assignees.everAssigned(issue.number)),
  };
}
