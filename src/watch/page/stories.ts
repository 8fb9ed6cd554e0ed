// Each breakage from its start to its end: what broke, who did it, and what became of that commit.
import { unsharded } from '../../result/series.js';
import type { Breakage, State } from '../history/state.js';
import { whatBroke } from '../issues/texts.js';
import type { Branch, CommitInfo } from './branch.js';

export interface Numbered {
  readonly number: number;
  readonly url: string;
}

export interface Story {
  readonly id: string;
  /** An `unwatched` one was not seen to be mended: its legs have left, or may now fail. */
  readonly status: 'open' | 'mended' | 'unwatched';
  readonly openedAt: string;
  readonly what: string;
  readonly cause: string;
  readonly legs: readonly string[];
  readonly tests: readonly string[];
  readonly reproduce: string;
  readonly good?: CommitInfo;
  readonly bad: CommitInfo;
  readonly suspectCount: number;
  /** Absent if no search was started. */
  readonly search?: 'started' | 'ended';
  readonly culprit?: CommitInfo & { readonly author?: string };
  /** The pull request that was opened to revert the culprit. */
  readonly revert?: Numbered;
  readonly revertedIn?: CommitInfo;
  readonly endedIn?: CommitInfo;
  readonly issue?: Numbered;
}

export function storiesOf({ breakages }: State, branch: Branch): Story[] {
  const isOpen = ({ status }: Story): number => Number(status === 'open');
  return breakages
    .map((breakage) => storyOf(breakage, branch))
    .sort(
      (left, right) =>
        isOpen(right) - isOpen(left) || branch.position(right.bad.commit) - branch.position(left.bad.commit),
    );
}

function storyOf(breakage: Breakage, branch: Branch): Story {
  const { id, openedAt, parts, suspectCount, mendedAt, isUnwatched, searched, finding, issue } = breakage;
  const [first] = parts;
  const describe = (commit: string | undefined): CommitInfo | undefined =>
    commit === undefined ? undefined : branch.describe(commit);
  const culprit = describe(finding?.culprit);
  const rollback = branch.rollbacks?.findLast(
    ({ commits, isPartial }) => !isPartial && commits.some((each) => culprit?.commit.startsWith(each)),
  );
  const ending = isUnwatched ? 'unwatched' : 'mended';
  const started = searched ? 'started' : undefined;
  return {
    id,
    status: mendedAt ? ending : 'open',
    openedAt,
    what: whatBroke(first),
    cause: first.cause,
    legs: [...new Set(parts.map(({ series }) => unsharded(series)))],
    tests: [...new Set(parts.flatMap(({ tests }) => tests.map((test) => test.id)))],
    reproduce: first.reproduce,
    good: describe(first.good),
    bad: branch.describe(first.bad),
    suspectCount,
    search: finding && breakage.search === undefined ? 'ended' : started,
    culprit: culprit && { ...culprit, author: finding?.author },
    revert: finding?.revert,
    revertedIn: rollback?.rolledBackIn,
    endedIn: describe(mendedAt),
    issue: issue && { number: issue.number, url: issue.url },
  };
}
