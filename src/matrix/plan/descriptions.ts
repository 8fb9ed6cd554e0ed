// The growth that the pull requests between a base and a commit accept in their descriptions. A merge or a rebase
// leaves a description out of git, and only a pull request's own event holds it.
import { UserError } from '../../errors/errors.js';
import { GitHub } from '../../github/client.js';
import { PAGE_SIZE } from '../../github/limits.js';
import { findRepository, fullName, type Repository } from '../../github/repository.js';
import type { Trigger } from '../../github/trigger.js';
import type { Io } from '../../io/io.js';
import { acceptedIn } from '../../result/accepted-growth.js';

/**
 * Each commit costs a request. GitHub lists a comparison's newest 250.
 * @limit Benchmarks: On a branch, the plan reads the pull requests of the newest {count} commits since a leg's base.
 */
const MAX_COMMITS = 100;

/** The accepted benchmarks for each of `bases`. What cannot be read accepts nothing. */
export async function readAcceptedGrowth(
  bases: ReadonlySet<string>,
  trigger: Trigger,
  token: string | undefined,
  io: Io,
): Promise<Map<string, string[]>> {
  const accepted = new Map<string, string[]>();
  if (bases.size === 0 || trigger.pull) return accepted;
  try {
    const descriptions = new Descriptions(
      new GitHub(token, io),
      await findRepository(undefined, io),
      trigger,
    );
    for (const base of bases) {
      const texts = await descriptions.since(base);
      accepted.set(base, [...new Set(texts.flatMap(acceptedIn))]);
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    io.log.warn(`Cannot read the pull requests' descriptions, so they accept no growth. ${error.message}`);
  }
  return accepted;
}

class Descriptions {
  private readonly byCommit: Map<string, string[]> = new Map();

  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
    private readonly trigger: Trigger,
  ) {}

  async since(base: string): Promise<string[]> {
    const { sha, queued } = this.trigger;
    const { pulls, repos } = this.github.rest;
    if (queued) return [(await pulls.get({ ...this.repository, pull_number: queued })).data.body ?? ''];
    if (base === sha) return [];
    const { data } = await repos.compareCommitsWithBasehead({
      ...this.repository,
      basehead: `${base}...${sha}`,
    });
    const texts: string[] = [];
    for (const commit of data.commits.slice(-MAX_COMMITS)) texts.push(...(await this.ofCommit(commit.sha)));
    return texts;
  }

  /** Anyone may open a pull request that holds a commit of the branch, so only one that was merged here counts. */
  private async ofCommit(commit: string): Promise<string[]> {
    const known = this.byCommit.get(commit);
    if (known) return known;
    const { github, repository } = this;
    const where = { ...repository, commit_sha: commit, per_page: PAGE_SIZE };
    const pulls = await github.paginate(github.rest.repos.listPullRequestsAssociatedWithCommit, where);
    const home = fullName(repository).toLowerCase();
    const texts = pulls
      .filter(({ merged_at: merged, base }) => merged && base.repo.full_name.toLowerCase() === home)
      .map(({ body }) => body ?? '');
    this.byCommit.set(commit, texts);
    return texts;
  }
}
