import type { GitHub } from '../../github/client.js';
import { GitHubError } from '../../github/errors.js';
import { MAX_ASSIGNEES, PAGE_SIZE } from '../../github/limits.js';
import type { Repository } from '../../github/repository.js';
import type { Log } from '../../io/io.js';
import { type LandedChange, isPull } from '../history/history.js';

/** Chooses the people for a change's issue. */
export class Assignees {
  private readonly warnings: Set<string> = new Set();

  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
    private readonly log: Log,
  ) {}

  /** The first ten who can be assigned: the author, then those who reviewed, then its assignees. */
  async choose(change: LandedChange): Promise<string[]> {
    const others = isPull(change)
      ? [...(await this.reviewers(change.number)), ...(change.assignees ?? [])]
      : [];
    const chosen: string[] = [];
    for (const login of new Set([change.author, ...others])) {
      if (chosen.length === MAX_ASSIGNEES) break;
      if (login && !login.endsWith('[bot]') && (await this.canBeAssigned(login))) chosen.push(login);
    }
    return chosen;
  }

  /** Whether anyone was ever assigned to the issue. Where GitHub will not say, someone may have been. */
  async everAssigned(issue: number): Promise<boolean> {
    const where = { ...this.repository, issue_number: issue, per_page: PAGE_SIZE };
    const events = await this.unlessRefused(this.github.paginate(this.github.rest.issues.listEvents, where));
    return events?.some(({ event }) => event === 'assigned') ?? true;
  }

  private async reviewers(pull: number): Promise<string[]> {
    const where = { ...this.repository, pull_number: pull, per_page: PAGE_SIZE };
    const reviews = await this.unlessRefused(this.github.paginate(this.github.rest.pulls.listReviews, where));
    return (reviews ?? []).flatMap(({ user, state }) =>
      user && user.type !== 'Bot' && state !== 'PENDING' ? [user.login] : [],
    );
  }

  private async canBeAssigned(assignee: string): Promise<boolean> {
    try {
      await this.github.rest.issues.checkUserCanBeAssigned({ ...this.repository, assignee });
      return true;
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      // Only 404 means no. After any other answer, the assignment itself will tell.
      return error.status !== 404;
    }
  }

  /** A list that a rerun would be refused too must not cost the issue. */
  private async unlessRefused<Item>(list: Promise<Item[]>): Promise<Item[] | undefined> {
    try {
      return await list;
    } catch (error) {
      if (!(error instanceof GitHubError) || error.unclear) throw error;
      if (!this.warnings.has(error.message))
        this.log.warn(`Some people may be left unassigned. ${error.message}`);
      this.warnings.add(error.message);
      return undefined;
    }
  }
}
