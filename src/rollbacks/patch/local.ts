import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Readable, Writable } from 'node:stream';
import { DIFF_FLAGS, parseDiff } from '../../git/diff.js';
import type { Git } from '../../git/git.js';
import { isPull, type LandedChange, type LandedCommit } from '../history/history.js';
import type { PatchReader } from './compare.js';
import { NO_PATCH, type Patch, patchOf } from './patch.js';

const DIFF_TREE = ['-c', 'core.quotePath=false', 'diff-tree', '--stdin', '-r', '--diff-merges=first-parent'];
const PATCHES = [...DIFF_TREE, '--no-commit-id', ...DIFF_FLAGS];
/** A partial clone would otherwise fetch each file that it lacks. */
const OFFLINE = { GIT_ALLOW_PROTOCOL: '', GIT_NO_LAZY_FETCH: '1' };
const LONGEST_PATCH = 32 * 1024 * 1024;

/** The patches of a clone, from one git process. Call `close` when done. */
export class LocalPatches implements PatchReader {
  /** Git has stopped answering, as it does at a file that a partial clone lacks. */
  failed: boolean = false;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly chunks: AsyncIterator<string, undefined>;
  /** Git echoes a line that is no commit id, which marks the end of an answer. */
  private readonly end: string = `~${randomUUID()}\n`;

  /** With `mayFetch`, a partial clone downloads the files of each patch that is asked for. */
  constructor(
    private readonly git: Git,
    mayFetch: boolean = false,
  ) {
    this.child = spawn('git', ['-C', git.folder, ...PATCHES], {
      env: { ...git.env, ...(mayFetch ? { GIT_TERMINAL_PROMPT: '0' } : OFFLINE), GIT_FLUSH: '1' },
      stdio: ['pipe', 'pipe', 'ignore'],
      signal: git.signal,
    });
    for (const emitter of [this.child, this.child.stdin]) emitter.on('error', () => (this.failed = true));
    this.chunks = this.child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
  }

  close(): void {
    this.child.stdin.end();
  }

  async ofCommit(sha: string): Promise<Patch> {
    this.child.stdin.write(`${sha}\n${this.end}`);
    let output = '';
    for (let tail = ''; tail !== this.end;) {
      const { value: chunk } = await this.chunks.next();
      this.git.signal?.throwIfAborted();
      this.failed ||= chunk === undefined;
      if (chunk === undefined) return NO_PATCH;
      tail = (tail + chunk).slice(-this.end.length);
      if (output.length < LONGEST_PATCH) output += chunk;
    }
    return output.length < LONGEST_PATCH ? patchOf(parseDiff(output)) : NO_PATCH;
  }

  ofChange(change: LandedChange): Promise<Patch> {
    const sha = isPull(change) ? change.landedIn : change.sha;
    return sha ? this.ofCommit(sha) : Promise.resolve(NO_PATCH);
  }

  /** For each file, those of `commits` that touch it, in the same order. */
  async byFile<Commit extends LandedCommit>(commits: readonly Commit[]): Promise<Map<string, Commit[]>> {
    const input = commits.map(({ sha }) => `${sha}\n`).join('');
    const { stdout, exitCode } = await this.git.attempt([...DIFF_TREE, '--name-only', '--format=%x00%H'], {
      input,
      env: { ...OFFLINE, GIT_FLUSH: '0' },
    });
    this.failed ||= exitCode !== 0;
    const filesBySha = new Map(
      stdout.split('\0').map((record) => {
        const [sha, ...files] = record.split('\n').filter(Boolean);
        return [sha, files];
      }),
    );
    const touching = new Map<string, Commit[]>();
    for (const commit of commits) {
      for (const file of filesBySha.get(commit.sha) ?? []) {
        if (!touching.has(file)) touching.set(file, []);
        touching.get(file)?.push(commit);
      }
    }
    return touching;
  }
}
