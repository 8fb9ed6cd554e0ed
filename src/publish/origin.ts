import { UserError } from '../errors/errors.js';
import type { Checkout } from '../git/checkout.js';
import { isHttp } from '../git/remote.js';
import { fullName, type Repository, repositoryIn, serverUrl } from '../github/repository.js';
import type { Environment } from '../os/environment.js';
import type { RepositoryAddress } from './connection.js';

export interface OriginAddress extends RepositoryAddress {
  /** The environment, with GITHUB_API_URL naming the server that holds the repository. */
  readonly apiEnv: Environment;
}

export function findOrigin(
  checkout: Checkout,
  env: Environment,
  { inWorkflow }: { inWorkflow: boolean },
): OriginAddress {
  // Git fetches from a remote's first address. Any others are mirrors to push to.
  const configured = checkout.settings.find(({ key }) => key === 'remote.origin.url')?.value;
  if (!configured)
    throw new UserError(`${checkout.root} has no remote named origin. Add one that points to GitHub.`);
  const url = configured.replace(/^(https?:\/\/)[^/]*@/, '$1');
  const named = url.includes(':') ? repositoryIn(url) : undefined;
  const repository = named ?? repositoryIn(env.GITHUB_REPOSITORY ?? '');
  if (!repository) throw new UserError(`The origin remote, ${url}, is not a repository on GitHub.`);
  return { repository, url, apiEnv: isHttp(url) ? chooseApiServer(new URL(url), env, inWorkflow) : env };
}

/** A workflow gives this step its token, wherever the checkout is from. A shell's token is for one server only. */
function chooseApiServer(
  { hostname: host, origin }: URL,
  env: Environment,
  inWorkflow: boolean,
): Environment {
  const known = [serverUrl(env), env.GITHUB_API_URL ?? ''].filter(isHttp).map((url) => new URL(url).hostname);
  if (known.includes(host)) return env;
  if (inWorkflow) {
    return { ...env, GITHUB_API_URL: host === 'github.com' ? undefined : `${origin}/api/v3` };
  }
  throw new UserError(
    `The origin remote is on ${host}, and the token is taken to be for ${serverUrl(env)}. ` +
      `For an Enterprise Server, set GITHUB_API_URL=${origin}/api/v3.`,
  );
}

/** The address of `fork`, on origin's server and by origin's protocol. */
export function forkUrl(origin: OriginAddress, fork: Repository): string {
  return origin.url.replace(/[^/:]+\/[^/]+?(\.git)?\/?$/, `${fullName(fork)}$1`);
}
