// The default branch's recent commits. Runs finish in any order, so only ancestry says which result is the newest.
import { UserError } from '../../errors/errors.js';
import type { Remote } from '../../git/remote.js';
import { clip } from '../../text/clip.js';
import type { Breakage } from './state.js';

const DEPTH = 2000;
const MAX_SUSPECTS_LISTED = 20;
const TIP = 'refs/fetched/tip';

/** A commit's place on the branch, from 0 for the oldest. -1 for one that is older still, or was pushed away. */
export type Position = (commit: string | undefined) => number;

export type SuspectCommits = Pick<Breakage, 'suspects' | 'suspectCount'>;

export interface CommitLine {
  readonly branch: string;
  readonly tip: string;
  readonly position: Position;
  /** The first parents after `good` up to `bad`, newest first. Both must be on the line. */
  between(good: string, bad: string): Promise<SuspectCommits>;
}

export async function defaultBranchOf(remote: Remote): Promise<string> {
  const listing = await remote.run(['ls-remote', '--symref', 'origin', 'HEAD']);
  const branch = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];
  if (branch) return branch;
  throw new UserError('The repository has no default branch.');
}

/** Downloads no file and, unless `filter` says so, no tree. */
export async function fetchLine(
  remote: Remote,
  branch: string,
  filter: 'tree:0' | 'blob:none' = 'tree:0',
): Promise<CommitLine> {
  const { git } = remote;
  const limits = ['--no-tags', `--depth=${DEPTH}`, `--filter=${filter}`];
  await remote.run(['fetch', '--quiet', ...limits, 'origin', `+refs/heads/${branch}:${TIP}`]);
  const commits = (await git.run(['rev-list', '--topo-order', '--reverse', TIP])).split('\n');
  const positions = new Map(commits.map((commit, index) => [commit, index]));
  return {
    branch,
    tip: commits.at(-1) ?? '',
    position: (commit) => positions.get(commit ?? '') ?? -1,
    async between(good, bad) {
      const range = ['rev-list', '--first-parent', `${good}..${bad}`];
      const format = [`--max-count=${MAX_SUSPECTS_LISTED}`, '--format==%H %s', '--encoding=UTF-8'];
      const listed = (await git.run([...range, ...format])).matchAll(/\n=(\w+) ([^\n]*)/g);
      return {
        suspects: Array.from(listed, ([, sha = '', subject = '']) => ({ sha, subject: clip(subject, 200) })),
        suspectCount: Number(await git.run([...range, '--count'])),
      };
    },
  };
}
