import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { GitHub } from '../../github/client.js';
import { isRefusal, unlessMissing } from '../../github/errors.js';
import { PAGE_SIZE } from '../../github/limits.js';
import { fullName, type Repository } from '../../github/repository.js';
import { aliasesOf, openEnvelope } from '../message/envelope.js';
import type { LandedChange, LandedCommit, HistoryReader, LandedPull } from './history.js';

type ApiCommit = RestEndpointMethodTypes['repos']['listCommits']['response']['data'][number];
type ApiPull =
  | RestEndpointMethodTypes['pulls']['get']['response']['data']
  | RestEndpointMethodTypes['repos']['listPullRequestsAssociatedWithCommit']['response']['data'][number];

/**
 * How far back a title is looked for. GitHub's search would reach further, but its index lags.
 * @limit Rollbacks: A title or a changelist is looked for among the 1,000 commits before. The change must have landed,
 * which it has if a commit closed its pull request or names it, as with Copybara.
 */
const PAGES_SEARCHED = 10;

export function commitFrom({ sha, commit, author }: ApiCommit): LandedCommit {
  const login = author && 'login' in author ? author.login : undefined;
  return { sha, message: commit.message, time: Date.parse(commit.committer?.date ?? '') || 0, author: login };
}

/** History as GitHub's API tells it, so that the action needs no checkout. Nothing is asked twice. */
export class ApiHistory implements HistoryReader {
  private readonly answers: Map<string, Promise<unknown>> = new Map();

  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
  ) {}

  async commit(id: string, from: LandedCommit): Promise<LandedCommit | undefined> {
    const commit = await this.getCommit(id);
    if (!commit) return undefined;
    // GitHub also knows the commits of forks and of branches that were never merged.
    const landed = (await this.pullOf(commit)) !== undefined || (await this.isAncestor(commit.sha, from.sha));
    return landed ? commit : undefined;
  }

  commitKnownAs(alias: string, from: LandedCommit): Promise<LandedCommit | undefined> {
    return this.searchBefore(from, ({ message }) => aliasesOf(message).includes(alias));
  }

  async pull(number: number, from: LandedCommit): Promise<LandedPull | undefined> {
    const pull = await this.getPull(number);
    if (!pull) return undefined;
    // Copybara and its like land a pull request as a commit of their own, and GitHub shows it as unmerged.
    const landed =
      pull.merged_at !== null ||
      (await this.wasClosedByCommit(number)) ||
      (await this.searchBefore(from, (commit) => this.numberIn(commit) === number)) !== undefined;
    return landed ? pullFrom(pull) : undefined;
  }

  async pullOf(commit: LandedCommit): Promise<LandedPull | undefined> {
    const associated = await this.once(`pulls of ${commit.sha}`, () => this.associatedWith(commit));
    const merged = associated
      // In a fork, GitHub also lists the parent's.
      .filter((pull) => pull.base.repo.full_name.toLowerCase() === fullName(this.repository).toLowerCase())
      .filter((pull) => pull.merged_at !== null)
      .sort((left, right) => Date.parse(left.merged_at ?? '') - Date.parse(right.merged_at ?? ''));
    // The list is empty for an imported pull request, and for some seconds after any merge.
    const named = this.numberIn(commit);
    const pull =
      merged.find(({ number }) => number === named) ??
      merged[0] ??
      (named === undefined ? undefined : await this.getPull(named));
    return pull && pullFrom(pull);
  }

  /** The change that a marker names, which is known to have landed. */
  async changeKnownAs(key: string): Promise<LandedChange | undefined> {
    if (/^[0-9a-f]+$/.test(key)) return this.getCommit(key);
    const pull = /^#\d+$/.test(key) ? await this.getPull(Number(key.slice(1))) : undefined;
    return pull && pullFrom(pull);
  }

  async isAncestor(ancestor: string, descendant: string): Promise<boolean> {
    const basehead = `${ancestor}...${descendant}`;
    const comparison = await this.once(`compare ${basehead}`, () =>
      unlessMissing(
        this.github.rest.repos.compareCommitsWithBasehead({ ...this.repository, basehead, per_page: 1 }),
      ),
    );
    return comparison?.status === 'ahead';
  }

  private async associatedWith({ sha }: LandedCommit): Promise<ApiPull[]> {
    const { repos } = this.github.rest;
    try {
      const where = { ...this.repository, commit_sha: sha, per_page: PAGE_SIZE };
      return await this.github.paginate(repos.listPullRequestsAssociatedWithCommit, where);
    } catch (error) {
      if (!isRefusal(error, 404, 422)) throw error;
      // This fails for a token that cannot see the repository, to which every change would seem unknown.
      await this.once('repository', () => repos.get({ ...this.repository }));
      return [];
    }
  }

  private numberIn({ message }: LandedCommit): number | undefined {
    return openEnvelope(message, fullName(this.repository)).pull;
  }

  private async getCommit(ref: string): Promise<LandedCommit | undefined> {
    const found = await this.once(`commit ${ref}`, () =>
      unlessMissing(this.github.rest.repos.getCommit({ ...this.repository, ref, per_page: 1 }), 422),
    );
    return found && commitFrom(found);
  }

  private getPull(number: number): Promise<ApiPull | undefined> {
    return this.once(`pull ${number}`, () =>
      unlessMissing(this.github.rest.pulls.get({ ...this.repository, pull_number: number })),
    );
  }

  private async wasClosedByCommit(number: number): Promise<boolean> {
    const events = await this.once(`events ${number}`, () =>
      this.github
        .paginate(this.github.rest.issues.listEvents, {
          ...this.repository,
          issue_number: number,
          per_page: PAGE_SIZE,
        })
        .catch((error: unknown) => {
          if (isRefusal(error, 404, 410)) return [];
          throw error;
        }),
    );
    return events.some(({ event, commit_id: commit }) => event === 'closed' && commit);
  }

  private async searchBefore(
    from: LandedCommit,
    matches: (commit: LandedCommit) => boolean,
  ): Promise<LandedCommit | undefined> {
    for (let page = 1; page <= PAGES_SEARCHED; page++) {
      const commits = await this.once(`before ${from.sha} ${page}`, async () => {
        const where = { ...this.repository, sha: from.sha, page, per_page: PAGE_SIZE };
        return (await this.github.rest.repos.listCommits(where)).data.map(commitFrom);
      });
      const match = commits.find((commit) => commit.sha !== from.sha && matches(commit));
      if (match || commits.length < PAGE_SIZE) return match;
    }
    return undefined;
  }

  private once<Value>(question: string, ask: () => Promise<Value>): Promise<Value> {
    if (!this.answers.has(question)) this.answers.set(question, ask());
    return this.answers.get(question) as Promise<Value>;
  }
}

/** A pull request's message is worded as the commit that merged it would be, so that one reader serves both. */
function pullFrom(pull: ApiPull): LandedPull {
  const { number, title, body, head } = pull;
  return {
    number,
    title,
    message: `Merge pull request #${number} from ${head.label || 'unknown'}\n\n${title}\n\n${body ?? ''}`,
    time: Date.parse(pull.merged_at ?? pull.created_at) || 0,
    author: pull.user?.login,
    assignees: pull.assignees?.map(({ login }) => login),
    locked: pull.locked,
  };
}
