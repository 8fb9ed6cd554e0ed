import type { RestEndpointMethodTypes } from '@octokit/rest';
import { UserError } from '../errors/errors.js';
import { readCommit, type Tip } from '../git/commits.js';
import { PAGE_SIZE } from '../github/limits.js';
import { fullName } from '../github/repository.js';
import { quoted } from '../text/clip.js';
import { didYouMean } from '../text/suggest.js';
import { type GitHubConnection, usesFork } from './connection.js';
import type { Route } from './route.js';

type Listed = RestEndpointMethodTypes['pulls']['list']['response']['data'][number];
type Created = RestEndpointMethodTypes['pulls']['create']['response']['data'];
export type Pull = Omit<Listed | Created, 'labels'> & { readonly labels?: readonly { name?: string }[] };

/** A pull request's branch on GitHub, as it was before we wrote anything, and the way to reach it. */
export interface RemoteBranch extends GitHubConnection, Route {
  readonly baseTip: string;
  /** Undefined when there is no such branch. */
  readonly tip: string | undefined;
  /** The open pull request into the base. */
  readonly open: Pull | undefined;
  /** The open pull request, or else the newest that ever came from the branch. */
  readonly latest: Pull | undefined;
}

export async function inspect(connection: GitHubConnection, route: Route): Promise<RemoteBranch> {
  const { upstream, home } = connection;
  const { base, branch } = route;
  const tips = await upstream.remote.tips([base, branch]);
  const baseTip = tips.get(base);
  if (!baseTip) {
    const hint = didYouMean(base, [...(await upstream.remote.tips(['*'])).keys()]);
    throw new UserError(
      `${fullName(upstream.repository)} has no branch ${quoted(base)} to merge into.${hint}`,
    );
  }
  const tip = (usesFork(connection) ? await home.remote.tips([branch]) : tips).get(branch);
  // Deleting a branch closes its pull requests.
  const pulls = tip ? await pullsFrom(connection, branch) : [];
  const open = openInto(base, pulls);
  return { ...connection, ...route, baseTip, tip, open, latest: open ?? pulls[0] };
}

/** The branch's pull requests, newest first. */
async function pullsFrom(connection: GitHubConnection, branch: string): Promise<Pull[]> {
  const { github, repository } = connection.upstream;
  const query = { head: headLabel(connection, branch), state: 'all', per_page: PAGE_SIZE } as const;
  const { data } = await github.rest.pulls.list({ ...repository, ...query });
  // GitHub answers a filter that it cannot use with every pull request.
  return data.filter(({ head }) => head.ref === branch);
}

function openInto(base: string, pulls: readonly Pull[]): Pull | undefined {
  return pulls.find((pull) => pull.state === 'open' && pull.base.ref === base);
}

/** Finds a pull request that may have just been opened. GitHub's filter by head is known to miss some. */
export async function findOpenPull(
  connection: GitHubConnection,
  { base, branch }: Route,
): Promise<Pull | undefined> {
  const filtered = openInto(base, await pullsFrom(connection, branch));
  if (filtered) return filtered;
  const { github, repository } = connection.upstream;
  const all = await github.paginate(github.rest.pulls.list, { ...repository, base, per_page: PAGE_SIZE });
  const owner = connection.home.repository.owner.toLowerCase();
  return all.find(({ head }) => head.ref === branch && head.user?.login.toLowerCase() === owner);
}

export function headLabel({ home }: GitHubConnection, branch: string): string {
  return `${home.repository.owner}:${branch}`;
}

export async function fetchBase({ upstream, git, baseTip }: RemoteBranch): Promise<Tip> {
  await upstream.remote.fetch([baseTip], '--depth=1');
  return readCommit(git, baseTip);
}
