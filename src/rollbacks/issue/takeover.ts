// A change that broke the default branch may have an issue before it is rolled back. That issue then becomes the
// rollback's, so that the story stays in one place.
import type { Issue, IssueFinder } from '../../github/issue-finder.js';
import type { ApiHistory } from '../history/api.js';
import { CLOCK_MARGIN_MS, isPull } from '../history/history.js';
import type { Transition } from '../history/transitions.js';

/** Issues that blame a commit. Their markers, and their keys, are that commit's id. */
export type BlameFinder = IssueFinder<string>;

const MAX_CANDIDATES = 20;

/**
 * The oldest issue that blames the change, or one of its commits.
 * @limit Culprit: A rollback gets an issue of its own if it lands before the search ends, or if the culprit explains
 * only some of the failing tests.
 */
export async function issueBlaming(
  { change, commit }: Transition,
  blames: BlameFinder,
  history: ApiHistory,
): Promise<Issue | undefined> {
  const issues = await blames.touchedSince(Math.min(change.time, Date.now()) - CLOCK_MARGIN_MS);
  if (!isPull(change)) return issues.findLast(({ marker }) => marker === change.sha);
  for (const issue of issues.slice(0, MAX_CANDIDATES).toReversed()) {
    const culprit = await history.commit(issue.marker, commit);
    if (culprit && (await history.pullOf(culprit))?.number === change.number) return issue;
  }
  return undefined;
}

/** `body` leads, and the earlier text loses the marker by which its keeper would go on editing and closing it. */
export function takenOver(body: string, earlier: Issue): string {
  return `${body}\n\n## The breakage, as it was last reported\n\n${(earlier.body ?? '').replace(/^.*\n/, '')}`;
}
