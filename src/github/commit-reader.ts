// Reads commits that the job may not have checked out.
import { UserError } from '../errors/errors.js';
import { Git } from '../git/git.js';
import type { Io } from '../io/io.js';
import { findProgram } from '../os/find-program.js';
import { GitHub } from './client.js';
import { unlessMissing } from './errors.js';
import { findRepository, type Repository } from './repository.js';

export interface TrackedFile {
  /** From the repository's root. */
  readonly name: string;
  /** A submodule or a link, inside which git lists nothing. */
  readonly mayBeFolder: boolean;
}

/** Asks the checkout where that has the answer, and otherwise GitHub. A runner without git checks out an archive. */
export class CommitReader {
  constructor(
    private readonly checkout: string,
    private readonly token: string | undefined,
    private readonly io: Io,
  ) {}

  checkedOut(): Promise<string | undefined> {
    return this.askGit('rev-parse', '--verify', 'HEAD');
  }

  async parentsOf(sha: string): Promise<string[]> {
    // The object itself names its parents even in a shallow clone, where `git log` shows none.
    const [header] = (await this.askGit('cat-file', 'commit', sha))?.split('\n\n') ?? [];
    if (header) return Array.from(header.matchAll(/^parent (\w+)$/gm), ([, parent = '']) => parent);
    const { rest, repository } = await this.connect();
    const { data } = await rest.git.getCommit({ ...repository, commit_sha: sha });
    return data.parents.map((parent) => parent.sha);
  }

  /** Whether `commit` is in the history of `revision`. */
  async isAncestor(commit: string, revision: string): Promise<boolean> {
    const { rest, repository } = await this.connect();
    const request = { ...repository, basehead: `${commit}...${revision}`, per_page: 1 };
    return (await unlessMissing(rest.repos.compareCommitsWithBasehead(request)))?.behind_by === 0;
  }

  /** Undefined if the two share no history, or if GitHub no longer has `commit`. */
  async mergeBaseOf(commit: string, revision: string): Promise<string | undefined> {
    const known = await this.askGit('merge-base', commit, revision);
    if (known) return known;
    const { rest, repository } = await this.connect();
    const request = { ...repository, basehead: `${commit}...${revision}`, per_page: 1 };
    return (await unlessMissing(rest.repos.compareCommitsWithBasehead(request)))?.merge_base_commit.sha;
  }

  /** A file's text at a commit, or undefined if the commit has no such file. */
  async textOf(file: string, sha: string): Promise<string | undefined> {
    const { rest, repository } = await this.connect();
    const found = await unlessMissing(rest.repos.getContent({ ...repository, path: file, ref: sha }));
    if (!found || Array.isArray(found) || found.type !== 'file') return undefined;
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(found.content, 'base64'));
    } catch {
      throw new UserError(`Cannot read ${file}: it is not UTF-8 text. Save it as UTF-8.`);
    }
  }

  /** What the checkout's index holds. Undefined outside a repository. */
  async filesInIndex(): Promise<TrackedFile[] | undefined> {
    const lines = (await this.askGit('ls-files', '--stage', '-z'))?.split('\0').filter(Boolean);
    return lines?.map((line) => trackedFile(line.slice(line.indexOf('\t') + 1), line));
  }

  /** A commit's files, or undefined if there are more than GitHub lists and the checkout cannot stand in. */
  async filesOf(sha: string): Promise<TrackedFile[] | undefined> {
    if ((await this.checkedOut()) === sha) return this.filesInIndex();
    const { rest, repository } = await this.connect();
    const { data } = await rest.git.getTree({ ...repository, tree_sha: sha, recursive: 'true' });
    if (data.truncated) return this.filesInIndex();
    return data.tree.filter(({ type }) => type !== 'tree').map(({ path, mode }) => trackedFile(path, mode));
  }

  /** Whether the clone knows of the branch, here or in any remote. Undefined outside a repository. */
  async isBranchInClone(name: string): Promise<boolean | undefined> {
    const refs = await this.askGit('for-each-ref', `refs/heads/${name}`, `refs/remotes/*/${name}`);
    return refs === undefined ? undefined : refs !== '';
  }

  async isBranchOnGitHub(name: string): Promise<boolean> {
    const { rest, repository } = await this.connect();
    return (await unlessMissing(rest.git.getRef({ ...repository, ref: `heads/${name}` }))) !== undefined;
  }

  private async askGit(...args: string[]): Promise<string | undefined> {
    const { env, signal } = this.io;
    if (!findProgram('git', env)) return undefined;
    const { exitCode, stdout } = await new Git(this.checkout, env, signal).attempt(args);
    return exitCode === 0 ? stdout.trimEnd() : undefined;
  }

  private async connect(): Promise<{ rest: GitHub['rest']; repository: Repository }> {
    return {
      rest: new GitHub(this.token, this.io).rest,
      repository: await findRepository(undefined, this.io),
    };
  }
}

function trackedFile(name: string, mode: string): TrackedFile {
  return { name, mayBeFolder: /^1[26]0000/.test(mode) };
}
