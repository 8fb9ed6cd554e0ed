// Brings GitHub's issues into line with the store. The store says what should be, so any run can finish another's work.
import type { GitHub } from '../../github/client.js';
import { isRefusal } from '../../github/errors.js';
import { type Issue, IssueFinder } from '../../github/issue-finder.js';
import { LabelLock } from '../../github/label-lock.js';
import type { Repository } from '../../github/repository.js';
import type { Io } from '../../io/io.js';
import { digest } from '../../text/digest.js';
import { EMPTY_STATE, type State, type TrackedIssue } from '../history/state.js';
import type { HistoryStore } from '../history/store.js';
import { WATCH_MARKERS } from './marker.js';
import type { News } from './news.js';
import { type WantedIssue, wantedIssues } from './texts.js';

/**
 * The rest wait for the next run, so that a bad day neither floods the tracker nor outlasts the lock.
 * @limit History: A run writes {count} issues, and the rest wait for the next.
 */
const MAX_WRITES = 15;
/** How far a runner's clock may be from GitHub's. */
const CLOCK_MARGIN_MS = 3_600_000;

interface IssueFields {
  readonly title?: string;
  readonly body?: string;
  readonly state?: 'open' | 'closed';
  readonly state_reason?: 'completed' | 'not_planned';
}

export interface Tracker {
  readonly github: GitHub;
  readonly repository: Repository;
  readonly webUrl: string;
}

/** `known` saves a download, if the caller has just read or written the state. */
export async function syncIssues(
  store: HistoryStore,
  tracker: Tracker,
  { log }: Pick<Io, 'log'>,
  known?: State,
): Promise<State> {
  let state = known ?? (await store.readState()) ?? EMPTY_STATE;
  const pending = (): WantedIssue[] => wantedIssues(state, tracker.webUrl).filter(isPending);
  if (pending().length === 0) return state;
  const writer = new HistoryIssueWriter(tracker);
  const write = async (some: readonly WantedIssue[]): Promise<void> => {
    const written = new Map<string, TrackedIssue>();
    const noted = <Item extends { id: string; issue?: TrackedIssue }>(item: Item): Item => ({
      ...item,
      issue: written.get(item.id) ?? item.issue,
    });
    try {
      for (const wanted of some) written.set(wanted.key, await writer.write(wanted));
    } finally {
      if (written.size > 0) {
        state = await store.changeState((now) => ({
          ...now,
          breakages: now.breakages.map(noted),
          flaky: now.flaky.map(noted),
        }));
      }
    }
  };
  await new LabelLock(tracker.github, tracker.repository, log).hold(async () => {
    // Another run may have done the work while we waited for the lock.
    state = (await store.readState()) ?? state;
    // A run that fixes a breakage while its issue is being opened knows of no issue to close.
    for (let left = MAX_WRITES; left > 0 && pending().length > 0;) {
      const some = pending().slice(0, left);
      left -= some.length;
      await write(some);
    }
  });
  return state;
}

function digestOf({ title, body }: WantedIssue): string {
  return `${digest(title)}.${digest(body)}`;
}

function isPending(wanted: WantedIssue): boolean {
  const { issue, closed } = wanted;
  return (
    issue?.digest !== digestOf(wanted) ||
    (issue.closed ?? false) !== closed ||
    untoldNews(wanted) !== undefined
  );
}

function untoldNews({ news, issue }: WantedIssue): News | undefined {
  return news?.key === issue?.told ? undefined : news;
}

class HistoryIssueWriter {
  private readonly finder: IssueFinder<string>;
  private open: (Issue & { marker: string })[] | undefined;

  constructor(private readonly tracker: Tracker) {
    this.finder = new IssueFinder(tracker.github, tracker.repository, [], WATCH_MARKERS);
  }

  async write(wanted: WantedIssue): Promise<TrackedIssue> {
    const { key, issue: last, closed } = wanted;
    const tracked = ({ number, html_url: url }: Pick<Issue, 'number' | 'html_url'>): TrackedIssue => ({
      number,
      url,
      digest: digestOf(wanted),
      closed: closed || undefined,
      told: wanted.news?.key ?? last?.told,
    });
    const found = last ? await this.finder.byNumber(last.number, key) : await this.find(wanted);
    // Whoever deleted it, moved it or took out its marker wants no more of it.
    if (last && !found) return tracked({ number: last.number, html_url: last.url });
    const issue = found ?? (await this.create(wanted));
    if (found) await this.rewrite(found, wanted);
    const news = untoldNews(wanted);
    if (news) await this.tell(issue.number, news);
    return tracked(issue);
  }

  private async rewrite(found: Issue, wanted: WantedIssue): Promise<void> {
    const { issue: last, closed } = wanted;
    // A title that someone changed, and an issue that someone closed, stay so until there is news.
    const title = last?.digest.startsWith(digest(wanted.title)) ? undefined : wanted.title;
    const wasClosed = last ? (last.closed ?? false) : found.state === 'closed';
    const state = closed
      ? ({ state: 'closed', state_reason: 'completed' } as const)
      : ({ state: 'open' } as const);
    await this.update(found.number, { title, body: wanted.body, ...(wasClosed === closed ? {} : state) });
  }

  private async tell(number: number, { key, body }: News): Promise<void> {
    const { github, repository } = this.tracker;
    const find = async (): Promise<unknown> => (await this.finder.markersOn(number, key))[0];
    if (await find()) return;
    try {
      await github.writeOnce(
        () => github.rest.issues.createComment({ ...repository, issue_number: number, body }),
        find,
      );
    } catch (error) {
      // The token has just written the issue, so someone has locked it and wants no comments.
      if (!isRefusal(error, 403)) throw error;
    }
  }

  /** A run may have opened it, and been stopped before it could note that. */
  private async find({ key, openedAt }: WantedIssue): Promise<Issue | undefined> {
    const { issues, complete } = await this.finder.amongNewest(key);
    if (issues[0] ?? complete) return issues[0];
    // A history that started anew knows nothing of the issues that are still open.
    this.open ??= await this.finder.open();
    const older = this.open.find(({ marker }) => marker === key);
    return older ?? this.finder.byListing(key, Date.parse(openedAt) - CLOCK_MARGIN_MS);
  }

  private async create({ key, title, body }: WantedIssue): Promise<Issue> {
    const { github, repository } = this.tracker;
    const issue = await github.writeOnce<Issue>(
      async () => (await github.rest.issues.create({ ...repository, title, body })).data,
      async () => (await this.finder.amongNewest(key)).issues[0],
    );
    // Only a run without the lock, or a write that landed late, can have opened another.
    const [first = issue] = (await this.finder.amongNewest(key, issue.number)).issues;
    if (first.number >= issue.number) return issue;
    await this.update(issue.number, {
      state: 'closed',
      state_reason: 'not_planned',
      body: `Duplicate of #${first.number}`,
    });
    return first;
  }

  private async update(number: number, fields: IssueFields): Promise<void> {
    const { github, repository } = this.tracker;
    await github.repeatable(() =>
      github.rest.issues.update({ ...fields, ...repository, issue_number: number }),
    );
  }
}
