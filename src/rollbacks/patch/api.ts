import type { FileDiff } from '../../git/diff.js';
import type { GitHub } from '../../github/client.js';
import { GitHubError } from '../../github/errors.js';
import { PAGE_SIZE } from '../../github/limits.js';
import type { Repository } from '../../github/repository.js';
import type { Log } from '../../io/io.js';
import { isPull, type LandedChange, type LandedCommit } from '../history/history.js';
import type { PatchReader } from './compare.js';
import { NO_PATCH, type Patch, patchOf } from './patch.js';

/**
 * Each commit of a push costs a call, so only its newest are read.
 * @limit Rollbacks: While an issue with your first label is open, the patches of a push's newest {count} commits are
 * read, at a call each.
 */
const MAX_COMMITS_OF_A_PUSH = 100;
const PAGES_OF_FILES = 10;

interface Diff {
  readonly patch: Patch;
  readonly parent?: string;
}

/** Patches as GitHub's API shows them. No issue is worth losing for one, so a failed call gives an empty patch. */
export class ApiPatches implements PatchReader {
  private readonly diffs: Map<string, Diff> = new Map();
  private warned: boolean = false;

  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
    private readonly log: Log,
  ) {}

  async ofCommit(sha: string): Promise<Patch> {
    return (await this.diffOf(sha)).patch;
  }

  async ofChange(change: LandedChange): Promise<Patch> {
    if (!isPull(change)) return this.ofCommit(change.sha);
    const where = { ...this.repository, pull_number: change.number, per_page: PAGE_SIZE };
    const { patch } = await this.once(`#${change.number}`, async () => ({
      patch: patchOf(await this.github.paginate(this.github.rest.pulls.listFiles, where)),
    }));
    return patch;
  }

  /** The last of `commits` and its first parents among them, oldest first. A push's payload names no parents. */
  async mainLineOf(commits: readonly LandedCommit[]): Promise<LandedCommit[]> {
    const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
    const line: LandedCommit[] = [];
    for (let commit = commits.at(-1); commit && line.length < MAX_COMMITS_OF_A_PUSH;) {
      line.unshift(commit);
      commit = bySha.get((await this.diffOf(commit.sha)).parent ?? '');
    }
    return line;
  }

  /** The commits up to `tip` that touch `file`, on any branch that was merged. */
  async touching(file: string, tip: string, since: number): Promise<string[]> {
    const where = { ...this.repository, sha: tip, path: file, since: new Date(since).toISOString() };
    const commits = await this.unlessFailing(() =>
      this.github.paginate(this.github.rest.repos.listCommits, { ...where, per_page: PAGE_SIZE }),
    );
    return commits?.map(({ sha }) => sha) ?? [];
  }

  private diffOf(ref: string): Promise<Diff> {
    return this.once(ref, async () => {
      const files: FileDiff[] = [];
      for (let page = 1; ; page++) {
        const where = { ...this.repository, ref, page, per_page: PAGE_SIZE };
        const { data, headers } = await this.github.rest.repos.getCommit(where);
        files.push(...(data.files ?? []));
        if (page === PAGES_OF_FILES || !headers.link?.includes('rel="next"'))
          return { patch: patchOf(files), parent: data.parents[0]?.sha };
      }
    });
  }

  private async once(key: string, read: () => Promise<Diff>): Promise<Diff> {
    const diff = this.diffs.get(key) ?? (await this.unlessFailing(read)) ?? { patch: NO_PATCH };
    this.diffs.set(key, diff);
    return diff;
  }

  private async unlessFailing<Value>(read: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      if (!this.warned) this.log.warn(`Some patches cannot be compared. ${error.message}`);
      this.warned = true;
      return undefined;
    }
  }
}
