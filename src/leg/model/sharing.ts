// Which caches beyond this machine a leg may read and write. A pull request only reads, whoever configured the cache.
import type { Settings } from '../../config/settings.js';
import { UserError } from '../../errors/errors.js';
import type { Trust } from '../../github/trust.js';
import type { Environment } from '../../os/environment.js';
import { splitList } from '../../text/split.js';
import type { Variables } from './step.js';

export interface RemoteService {
  /** Without credentials, so it may be shown. */
  readonly url: string;
  /** `user:password`, or a bearer token. */
  readonly login?: string;
  /** The login may allow writes, so it is used only if the server refuses a read without it. */
  readonly onlyOnDemand?: boolean;
}

export interface Sharing {
  /** Why the leg may write to no shared cache, whoever configured it. */
  readonly ban?: string;
  readonly cache?: RemoteService;
  readonly pushes: boolean;
  readonly executor?: RemoteService;
}

/**
 * @limit Caches: ccache speaks `http://` and `redis://`, and needs version 4.6 for a bearer token. Bazel speaks
 * `http://`, `https://`, `grpc://` and `grpcs://`.
 */
const SCHEMES = { ccache: ['http', 'redis'], Bazel: ['http', 'https', 'grpc', 'grpcs'] } as const;
const ALL_SCHEMES = [...new Set(Object.values(SCHEMES).flat())];

export type CacheClient = keyof typeof SCHEMES;

export function cacheClientOf(driver: Settings['driver']): CacheClient {
  return driver === 'bazel' ? 'Bazel' : 'ccache';
}

/**
 * @limit Caches: Only what a leg compiles is written to a shared cache, and not what it takes from its own disk. A
 * remote executor stores what it builds, so pull requests and `no_upload` legs build locally.
 */
export function resolveSharing(
  { cache = {}, upload }: Settings,
  client: CacheClient,
  trust: Trust,
  env: Environment,
): Sharing {
  const ban =
    upload === false ? 'no_upload is set' : trust.pullRequest ? 'this is a pull request' : undefined;
  const login = env.RUNTIME_CI_CACHE_LOGIN?.trim() || undefined;
  const urls = (cache.read ?? false) || cache.push ? remoteUrls(cache, env) : [];
  const remote = urls
    .map((url) => parseRemote(url, 'cache.remote', ALL_SCHEMES, login))
    .findLast(({ url }) => SCHEMES[client].some((scheme) => url.startsWith(`${scheme}:`)));
  const executor = cache.execute && client === 'Bazel' && (cache.executor ?? env.RUNTIME_CI_REMOTE_EXECUTOR);
  return {
    ban,
    cache: remote && {
      ...remote,
      onlyOnDemand: trust.pullRequest && login !== undefined && remote.login === login,
    },
    pushes: Boolean(cache.push) && !ban,
    executor:
      executor && !ban ? parseRemote(executor, 'cache.executor', ['grpc', 'grpcs'], login) : undefined,
  };
}

function remoteUrls(cache: NonNullable<Settings['cache']>, env: Environment): string[] {
  return cache.remote ?? splitList(env.RUNTIME_CI_REMOTE_CACHE ?? '');
}

/** The message never repeats the value, which may hold a password. */
function parseRemote(text: string, key: string, schemes: readonly string[], login?: string): RemoteService {
  try {
    const { protocol, host, pathname, username, password, search, hash } = new URL(text.trim());
    if (schemes.includes(protocol.slice(0, -1)) && host && !search && !hash && !pathname.includes('|')) {
      const own = decodeURIComponent(password ? `${username}:${password}` : username);
      return { url: `${protocol}//${host}${pathname.replace(/\/+$/, '')}`, login: own || login };
    }
  } catch {
    // It gets the same message as a URL of the wrong kind.
  }
  const starts = schemes.map((scheme) => `${scheme}://`).join(', ');
  throw new UserError(`${key} must be a plain URL that starts with one of: ${starts}`);
}

export function authorizationOf(login: string): string {
  return login.includes(':') ? `Basic ${Buffer.from(login).toString('base64')}` : `Bearer ${login}`;
}

/** What the leg was asked to share and will not. `own` says what the project's .bazelrc provides. */
export function sharingWarnings(
  { cache = {} }: Settings,
  sharing: Sharing,
  client: CacheClient,
  own: { readonly cache?: boolean; readonly executor?: boolean },
  env: Environment,
): string[] {
  const warnings: string[] = [];
  const executes = sharing.executor !== undefined || (own.executor && !sharing.ban);
  if (((cache.read ?? false) || cache.push) && !sharing.cache && !own.cache && !executes) {
    warnings.push(
      remoteUrls(cache, env).length > 0
        ? `The shared cache was not used: ${client} speaks only ${SCHEMES[client].join(', ')}. Add such a URL to cache.remote.`
        : 'No shared cache is configured, so none was used. Set cache.remote or RUNTIME_CI_REMOTE_CACHE.',
    );
  }
  if (cache.execute && !executes) {
    const why =
      client !== 'Bazel'
        ? 'it needs the Bazel driver'
        : sharing.ban
          ? `it writes to the service's cache, and ${sharing.ban}`
          : 'no service is configured in cache.executor or RUNTIME_CI_REMOTE_EXECUTOR';
    warnings.push(`The build runs here, without rbe: ${why}.`);
  }
  return warnings;
}

/** ccache had the second name before 4.7. */
export const STORAGE_VARIABLES: readonly string[] = ['CCACHE_REMOTE_STORAGE', 'CCACHE_SECONDARY_STORAGE'];

export function storageVariables(value: string): Variables {
  return Object.fromEntries(STORAGE_VARIABLES.map((name) => [name, value]));
}

/** For every step of a leg that may not write. An empty variable also overrides a ccache.conf. */
export function withoutRemoteStorage({ ban }: Sharing): Variables {
  return ban ? storageVariables('') : {};
}
