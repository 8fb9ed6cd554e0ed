import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { type Git, GitError } from './git.js';

export interface LoggedCommit {
  readonly sha: string;
  readonly parents: readonly string[];
  /** When it was committed, in milliseconds since 1970. */
  readonly time: number;
  readonly message: string;
}

/** Hands over each commit of `revisions` while git is still walking, newest first. */
export async function walkHistory(
  git: Git,
  revisions: readonly string[],
  visit: (commit: LoggedCommit) => void,
): Promise<void> {
  // Unlike `log`, `rev-list` obeys no `log.*` setting. GIT_FLUSH saves a write for every commit.
  const format = ['--format=%x01%P%x01%ct%x01%B%x00', '--encoding=UTF-8'];
  const args = ['rev-list', ...format, '--end-of-options', ...revisions, '--'];
  const child = spawn('git', ['-C', git.folder, ...args], {
    env: { ...git.env, LC_ALL: 'C', GIT_FLUSH: '0' },
    stdio: ['ignore', 'pipe', 'pipe'],
    signal: git.signal,
  });
  let unfinished = '';
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    const records = chunk.split('\0');
    records[0] = unfinished + (records[0] ?? '');
    unfinished = records.pop() ?? '';
    for (const record of records) visit(parseRecord(record));
  });
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (child.exitCode !== 0) throw new GitError(args, { exitCode: child.exitCode ?? -1, stdout: '', stderr });
}

function parseRecord(record: string): LoggedCommit {
  const parentsAt = record.indexOf('\x01') + 1;
  const timeAt = record.indexOf('\x01', parentsAt) + 1;
  const messageAt = record.indexOf('\x01', timeAt) + 1;
  const parents = record.slice(parentsAt, timeAt - 1);
  return {
    sha: record.slice(record.indexOf(' ') + 1, parentsAt - 2),
    parents: parents ? parents.split(' ') : [],
    time: Number(record.slice(timeAt, messageAt - 1)) * 1000,
    message: record.slice(messageAt),
  };
}
