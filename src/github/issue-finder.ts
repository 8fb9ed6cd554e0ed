import type { GitHub } from './client.js';
import { unlessMissing } from './errors.js';
import { PAGE_SIZE } from './limits.js';
import type { Repository } from './repository.js';
import { hasWriteAccess } from './access.js';

interface Post {
  readonly body?: string | null;
  readonly user: { readonly login: string; readonly type: string } | null;
}

export interface Issue extends Post {
  readonly number: number;
  readonly html_url: string;
  readonly state: string;
  readonly state_reason?: string | null;
  readonly comments: number;
  readonly assignees?: readonly unknown[] | null;
  readonly pull_request?: unknown;
}

interface Filter {
  readonly state?: 'open' | 'all';
  readonly labels?: string;
  readonly creator?: string;
  readonly since?: string;
}

/** The hidden first line that tells one feature's issues and comments from all others. */
export interface MarkerFormat<Marker> {
  read(body: string | null | undefined): Marker | undefined;
  /** What the text is about. */
  keyOf(marker: Marker): string;
}

/**
 * @limit GitHub: Our issues are found by listing. Past 200 that were touched since the change, only those with your
 * labels and the newest 1,000 of the token's user are read.
 */
const NEWEST_PAGES = 2;
const PAGES_OF_OUR_OWN = 10;
const PAGES_OF_OPEN = 3;
/** How many issues a list may be behind. */
const MAX_UNLISTED = 20;
const NEIGHBOURS = 3;

/** Finds our issues and comments by listing, since GitHub's search lags behind writes. */
export class IssueFinder<Marker> {
  private readonly writers: Map<string, boolean> = new Map();
  private self: Promise<string> | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
    private readonly labels: readonly string[],
    private readonly format: MarkerFormat<Marker>,
  ) {}

  /** The markers of our comments about `key` on an issue or a pull request, oldest first. */
  async markersOn(number: number, key: string): Promise<Marker[]> {
    const where = { ...this.repository, issue_number: number, per_page: PAGE_SIZE };
    const comments = await this.github.paginate(this.github.rest.issues.listComments, where);
    return (await this.marked(comments, key)).map(({ marker }) => marker);
  }

  /** Our issue of this number. Undefined once it is deleted or has moved to another repository, which a redirect would hide. */
  async byNumber(number: number, key: string): Promise<Issue | undefined> {
    const where = { ...this.repository, issue_number: number };
    const issue = await unlessMissing(this.github.rest.issues.get(where), 410);
    return issue && this.isIssueHere(issue, number) ? (await this.marked([issue], key))[0] : undefined;
  }

  /**
   * Our issues for `key` among the repository's newest, oldest first. A list may lag behind a write, so the
   * numbers after its last are asked for one by one, and so are those just before `ours`, an issue just opened.
   */
  async amongNewest(key: string, ours: number = 0): Promise<{ issues: Issue[]; complete: boolean }> {
    const { issues } = this.github.rest;
    const { data, headers } = await issues.listForRepo({
      ...this.repository,
      state: 'all',
      per_page: PAGE_SIZE,
    });
    const found: Issue[] = data.filter((issue) => !issue.pull_request);
    const listed = data.map(({ number }) => number);
    const last = Math.max(0, ...listed);
    const first = ours ? Math.max(Math.min(last + 1, ours - NEIGHBOURS), 1) : last + 1;
    for (let number = first; number <= last + MAX_UNLISTED; number++) {
      if (listed.includes(number)) continue;
      const issue = await unlessMissing(issues.get({ ...this.repository, issue_number: number }), 403, 410);
      if (issue && this.isIssueHere(issue, number)) found.push(issue);
      if (!issue && number >= Math.max(ours, last)) break;
    }
    found.sort((left, right) => left.number - right.number);
    return { issues: await this.marked(found, key), complete: !headers.link?.includes('rel="next"') };
  }

  /**
   * An older issue of ours for `key`. Only issues touched since `time` can be it. Where those
   * are too many to read, the ones with our label and the ones that we opened are read instead.
   */
  async byListing(key: string, time: number): Promise<Issue | undefined> {
    const search = async (filter: Filter, pages: number): Promise<{ match?: Issue; complete: boolean }> => {
      const touched = {
        ...filter,
        state: 'all' as const,
        since: timestampOf(time),
      };
      for await (const { issues, more } of this.pages(touched, pages)) {
        const match = (await this.marked(issues, key)).at(-1);
        if (match ?? !more) return { match, complete: true };
      }
      return { complete: false };
    };
    const newest = await search({}, NEWEST_PAGES);
    if (newest.complete) return newest.match;
    const labelled =
      this.labels.length > 0 ? await search({ labels: this.labels.join(',') }, Infinity) : undefined;
    return labelled?.match ?? (await search({ creator: await this.ownLogin() }, PAGES_OF_OUR_OWN)).match;
  }

  /** Our issues that were touched since `time`, newest first. Where those are too many, the ones that we opened. */
  async touchedSince(time: number): Promise<(Issue & { marker: Marker })[]> {
    const touched = { state: 'all', since: timestampOf(time) } as const;
    const read = async (filter: Filter, most: number): Promise<{ issues: Issue[]; more: boolean }> => {
      const pages = [];
      for await (const page of this.pages({ ...filter, ...touched }, most)) pages.push(page);
      return { issues: pages.flatMap(({ issues }) => issues), more: pages.at(-1)?.more ?? false };
    };
    const newest = await read({}, 1);
    const { issues } = newest.more ? await read({ creator: await this.ownLogin() }, PAGES_OF_OPEN) : newest;
    return this.marked(issues);
  }

  /** Our open issues, newest first: those with the first label or, with no label, those that we opened. */
  async open(): Promise<(Issue & { marker: Marker })[]> {
    const [label] = this.labels;
    const filter = label ? { labels: label } : { creator: await this.ownLogin() };
    const open = [];
    for await (const { issues } of this.pages({ ...filter, state: 'open' }, PAGES_OF_OPEN))
      open.push(...(await this.marked(issues)));
    return open;
  }

  private async *pages(filter: Filter, most: number): AsyncGenerator<{ issues: Issue[]; more: boolean }> {
    const where = { ...this.repository, ...filter, per_page: PAGE_SIZE };
    let read = 0;
    for await (const { data, headers } of this.github.paginate.iterator(
      this.github.rest.issues.listForRepo,
      where,
    )) {
      yield {
        issues: data.filter((issue) => !issue.pull_request),
        more: headers.link?.includes('rel="next"') ?? false,
      };
      if (++read >= most) return;
    }
  }

  private isIssueHere({ html_url: url }: Issue, number: number): boolean {
    return url.toLowerCase().endsWith(`/${this.repository.repo}/issues/${number}`.toLowerCase());
  }

  /**
   * Anyone can paste a marker. It counts from an installed App, from us, or from someone who may write.
   * @limit GitHub: A marker counts only at the start of a text, and only from an App, the token's user or someone with
   * write access. Keep it when you edit an issue.
   */
  private async marked<Item extends Post>(
    posts: readonly Item[],
    key?: string,
  ): Promise<(Item & { marker: Marker })[]> {
    const ours = [];
    for (const post of posts) {
      const { body, user } = post;
      const marker = this.format.read(body);
      if (!user || !marker || (key !== undefined && this.format.keyOf(marker) !== key)) continue;
      if (user.type === 'Bot' || user.login === (await this.ownLogin()) || (await this.mayWrite(user.login)))
        ours.push({ ...post, marker });
    }
    return ours;
  }

  /** The token's user. An installation's token may not ask who it is, and is taken for the workflow's. */
  private ownLogin(): Promise<string> {
    return (this.self ??= unlessMissing(this.github.rest.users.getAuthenticated(), 403).then(
      (user) => user?.login ?? 'github-actions[bot]',
    ));
  }

  private async mayWrite(username: string): Promise<boolean> {
    if (!this.writers.has(username))
      this.writers.set(username, await hasWriteAccess(this.github, { ...this.repository, username }, 403));
    return this.writers.get(username) === true;
  }
}

function timestampOf(time: number): string {
  return new Date(Math.max(time, 1000)).toISOString().replace(/\.\d+Z$/, 'Z');
}
