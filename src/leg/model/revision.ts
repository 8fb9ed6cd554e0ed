// What is known of the commit that a leg builds.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { Git } from '../../git/git.js';
import { repositoryAround } from '../../git/root.js';
import { unwatchedEdits } from '../../git/unwatched-edits.js';
import { sha256OfFile } from '../../os/checksum.js';
import type { Environment } from '../../os/environment.js';
import { statOf } from '../../os/files.js';
import { digest } from '../../text/digest.js';

const VERSION = /\d\.\d/;

export class Revision {
  private readonly git: Git;

  constructor(
    private readonly folder: string,
    private readonly env: Environment,
  ) {
    this.git = new Git(folder, env);
  }

  /** Undefined outside both a repository and a workflow. If git fails for any other reason, this throws. */
  async commit(): Promise<string | undefined> {
    try {
      return await this.git.run(['rev-parse', '--verify', 'HEAD']);
    } catch (error) {
      // Without git, a runner unpacks an archive of the commit that the event named.
      if (!this.hasRepository()) return this.env.GITHUB_SHA;
      throw error;
    }
  }

  /** The day of the commit in UTC, on which every leg and every rerun agree, unlike the clock's. */
  async date(): Promise<string> {
    const seconds = await this.git.run(['log', '-1', '--no-show-signature', '--format=%ct']);
    return new Date(Number(seconds) * 1000).toISOString().slice(0, 10);
  }

  /** The commit's version tag, without a leading `v`. The tag that started the run wins over any other. */
  async version(): Promise<string | undefined> {
    const { GITHUB_REF = '', GITHUB_SHA } = this.env;
    const pushed = /^refs\/tags\/(.+)/.exec(GITHUB_REF)?.[1];
    const tags = pushed && GITHUB_SHA === (await this.commit()) ? [pushed] : await this.tags();
    const versions = new Set(
      tags.filter((tag) => VERSION.test(tag)).map((tag) => tag.replace(/^v(?=\d)/i, '')),
    );
    if (versions.size > 1)
      throw new UserError(`The commit has several version tags: ${[...versions].join(', ')}.`);
    return [...versions][0];
  }

  /** The tracked files that differ from the commit. */
  async editedFiles(): Promise<string[]> {
    if (!this.hasRepository()) return [];
    const status = [
      '--no-optional-locks',
      'status',
      '--porcelain=v2',
      '--untracked-files=no',
      '--no-renames',
      '-z',
    ];
    const entries = (await this.git.run(status)).split('\0').filter(Boolean);
    return [
      ...entries.map((entry) => entry.split(' ').slice(8).join(' ')),
      ...(await unwatchedEdits(this.git)),
    ];
  }

  /** A digest of how the tracked files differ from the commit. */
  async editsDigest(): Promise<string> {
    const root = repositoryAround(this.folder, undefined);
    const edits: string[][] = [];
    for (const name of (await this.editedFiles()).sort()) {
      const file = path.join(root, name);
      if (statOf(file)?.isFile()) edits.push([name, await sha256OfFile(file)]);
      else if (existsSync(path.join(file, '.git'))) {
        const submodule = new Revision(file, this.env);
        edits.push([name, (await submodule.commit()) ?? '', await submodule.editsDigest()]);
      } else edits.push([name]);
    }
    return digest(edits);
  }

  /** The files in git's index, those of submodules too. */
  async trackedFiles(): Promise<string[]> {
    if (!this.hasRepository()) return [];
    return (await this.git.run(['ls-files', '-z', '--recurse-submodules'])).split('\0').filter(Boolean);
  }

  /** The files that git neither tracks nor ignores. */
  async untrackedFiles(): Promise<string[]> {
    if (!this.hasRepository()) return [];
    return (await this.git.run(['ls-files', '-z', '--others', '--exclude-standard']))
      .split('\0')
      .filter(Boolean);
  }

  private async tags(): Promise<string[]> {
    if (!this.hasRepository()) return [];
    const format = '--format=%(refname:lstrip=2)';
    return (await this.git.run(['for-each-ref', '--points-at=HEAD', format, 'refs/tags'])).split('\n');
  }

  private hasRepository(): boolean {
    return (
      Boolean(this.env.GIT_DIR) || existsSync(path.join(repositoryAround(this.folder, undefined), '.git'))
    );
  }
}
