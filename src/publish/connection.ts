import { UserError } from '../errors/errors.js';
import type { Checkout } from '../git/checkout.js';
import type { Git } from '../git/git.js';
import { createPrivateRepository, isShallow } from '../git/private-repository.js';
import { basicCredential, credentialSettings, isHttp, Remote, remoteSettings } from '../git/remote.js';
import type { Setting } from '../git/settings.js';
import { GitHub } from '../github/client.js';
import { fullName, type Repository } from '../github/repository.js';
import type { Io } from '../io/io.js';

export interface RepositoryAddress {
  readonly repository: Repository;
  /** What git connects to, less any password. */
  readonly url: string;
}

export interface ConnectionRequest {
  readonly checkout: Checkout;
  /** Where to make the private repository. The caller removes it. */
  readonly gitFolder: string;
  readonly origin: RepositoryAddress;
  readonly fork?: RepositoryAddress;
  /** Writes pull requests. */
  readonly token: string | undefined;
  /** Fetches, pushes and signs. */
  readonly branchToken: string | undefined;
}

/** A repository on GitHub, as the API and git each reach it. */
export interface HostedRepository {
  readonly repository: Repository;
  readonly github: GitHub;
  readonly remote: Remote;
}

export interface GitHubConnection {
  readonly checkout: Checkout;
  /** The private repository, where every commit is made. */
  readonly git: Git;
  readonly gitFolder: string;
  /** Where the pull request is. */
  readonly upstream: HostedRepository;
  /** Where its branch is: the same repository, or a fork. */
  readonly home: HostedRepository;
}

export async function connect(request: ConnectionRequest, io: Io): Promise<GitHubConnection> {
  const { checkout, gitFolder, origin, fork, token, branchToken = '' } = request;
  const github = new GitHub(token, io);
  const branchGitHub = new GitHub(branchToken, io);
  io.log.mask(basicCredential(branchToken));

  const settingsFor = (name: string, url: string): Setting[] => [
    ...remoteSettings(name, url),
    ...(isHttp(url) ? credentialSettings(url, branchToken, checkout.settings) : []),
  ];
  const git = await createPrivateRepository(checkout, gitFolder, [
    ...settingsFor('origin', origin.url),
    ...(fork ? settingsFor('fork', fork.url) : []),
  ]);
  const remote = (name: string): Remote =>
    new Remote(git, name, isShallow(checkout) ? 'shallow' : 'full', io);
  const upstream = { repository: origin.repository, github, remote: remote('origin') };
  const home = {
    repository: (fork ?? origin).repository,
    github: branchGitHub,
    remote: fork ? remote('fork') : upstream.remote,
  };
  if (fork) await checkFork(home, origin.repository);
  return { checkout, git, gitFolder, upstream, home };
}

export function usesFork({ home, upstream }: GitHubConnection): boolean {
  return home.remote !== upstream.remote;
}

async function checkFork({ github, repository }: HostedRepository, upstream: Repository): Promise<void> {
  const fork = (await github.rest.repos.get({ ...repository })).data;
  if (fork.parent?.full_name.toLowerCase() === fullName(upstream).toLowerCase()) return;
  if (fork.source) {
    const { data } = await github.rest.repos.get({ ...upstream });
    if ((data.source ?? data).full_name === fork.source.full_name) return;
  }
  throw new UserError(
    `${fullName(repository)} is not a fork of ${fullName(upstream)}, nor its sibling. Check \`push-to-fork\`.`,
  );
}
