import { setTimeout } from 'node:timers/promises';
import { RequestError } from '@octokit/request-error';
import { Octokit } from '@octokit/rest';
import { UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import { foreignAnswer } from '../net/foreign-answer.js';
import type { Environment } from '../os/environment.js';
import { version } from '../product/version.js';
import { quoted } from '../text/clip.js';
import { duration } from '../text/quantities.js';
import { type ApiAnswer, isExpectedAnswer, isForeignRefusal } from './answers.js';
import { failureOf, GitHubError } from './errors.js';
import { hideShapesInIssue } from './issue-text.js';
import { isRateLimit, RateLimitWaits } from './rate-limit.js';

/** The one version that both github.com and every supported Enterprise Server offer. */
const API_VERSION = '2022-11-28';

const SERVICE = "GitHub's API";
const USER_AGENT = `runtime-ci/${version}`;
const SECONDS_BEFORE_RETRIES = [1, 3, 9];
/** A write may land seconds after its failed answer, so it is looked for after each of these waits. */
const SECONDS_BEFORE_LOOKS = [1, 2, 4];
const SECONDS_PER_REQUEST = 60;
/** GitHub allows 80 creations a minute. After these, writes go a second apart. */
const UNSPACED_WRITES = 20;

type ClientIo = Pick<Io, 'env' | 'log' | 'signal'>;
interface GraphqlReply {
  readonly errors?: readonly { type?: string; message: string }[];
}
type Sleep = (seconds: number) => Promise<void>;

/**
 * GitHub's API. Every call waits out rate limits and fails with a `GitHubError`. A read is retried after an
 * unclear failure. A write is not, since it may have landed: send it through `writeOnce` or `repeatable`.
 */
export class GitHub {
  readonly rest: Octokit['rest'];
  readonly paginate: Octokit['paginate'];
  readonly request: Octokit['request'];
  /** A GraphQL call counts as a write, whatever the query. */
  readonly graphql: Octokit['graphql'];
  private readonly waits: RateLimitWaits = new RateLimitWaits();
  private writes: number = 0;

  constructor(
    private readonly token: string | undefined,
    private readonly io: ClientIo,
    readonly sleep: Sleep = (seconds) => setTimeout(seconds * 1000, undefined, { signal: io.signal }),
  ) {
    if (!token) {
      throw new UserError('There is no token. Set the `token` input, or GITHUB_TOKEN in a terminal.');
    }
    const ignore = (): void => undefined;
    const warn = (message: string): void => {
      io.log.warn(message);
    };
    const octokit = new Octokit({
      auth: token,
      baseUrl: apiUrl(io.env),
      userAgent: USER_AGENT,
      log: { debug: ignore, info: ignore, warn, error: ignore },
      request: { fetch: (url: string, init: RequestInit) => fetchWhole(url, init, io), log: { warn } },
    });
    octokit.hook.wrap('request', (send, options) => {
      options.headers['x-github-api-version'] = API_VERSION;
      hideShapesInIssue(options);
      const url = new URL(octokit.request.endpoint.parse(options).url);
      return this.call(options.method, async () => {
        const reply = unlessForeign(options.method, url, await send(options));
        return unlessForbidden(reply, options.url);
      });
    });
    this.rest = octokit.rest;
    this.paginate = octokit.paginate;
    this.request = octokit.request;
    this.graphql = octokit.graphql;
  }

  /** This client or, once the run is cancelled, one that lasts a few `seconds` more. */
  forCleanUp(seconds: number): GitHub {
    if (!this.io.signal.aborted) return this;
    return new GitHub(this.token, { ...this.io, signal: AbortSignal.timeout(seconds * 1000) });
  }

  /** Streams a file to an address that GitHub gave, which Octokit would hold in memory. It is a write like any other. */
  async upload(url: URL, { file, bytes }: { file: string; bytes: number }): Promise<unknown> {
    const { postFile } = await import('./upload.js');
    const headers = {
      authorization: `token ${this.token ?? ''}`,
      'user-agent': USER_AGENT,
      'x-github-api-version': API_VERSION,
      'content-type': 'application/octet-stream',
      'content-length': String(bytes),
    };
    const answer = await this.call('POST', () => postFile(this.io, url, headers, file));
    return unlessForeign('POST', url, answer).data;
  }

  /** Sends a write that must not happen twice. After an unclear failure, `find` looks for it before any resend. */
  writeOnce<Value>(write: () => Promise<Value>, find: () => Promise<Value | undefined>): Promise<Value> {
    return this.retry(write, find);
  }

  /** Sends a call that does no harm twice, such as setting a title. */
  repeatable<Value>(send: () => Promise<Value>): Promise<Value> {
    return this.retry(send);
  }

  private async retry<Value>(
    send: () => Promise<Value>,
    find?: () => Promise<Value | undefined>,
  ): Promise<Value> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof GitHubError && error.unclear)) throw error;
        const pause = SECONDS_BEFORE_RETRIES[attempt];
        for (const seconds of find ? SECONDS_BEFORE_LOOKS : []) {
          await this.sleep(seconds);
          const found = await find?.();
          if (found !== undefined) return found;
        }
        if (pause === undefined) throw error;
        if (!find) await this.sleep(pause);
      }
    }
  }

  private async call<Reply>(method: string, send: () => Promise<Reply>): Promise<Reply> {
    this.waits.throwIfGivenUp();
    if (method === 'GET' || method === 'HEAD') return this.retry(() => this.outwaitRateLimits(send));
    if (++this.writes > UNSPACED_WRITES) await this.sleep(1);
    return this.outwaitRateLimits(send);
  }

  private async outwaitRateLimits<Reply>(send: () => Promise<Reply>): Promise<Reply> {
    for (let waits = 0; ; waits++) {
      try {
        return await send();
      } catch (error) {
        this.io.signal.throwIfAborted();
        if (!(error instanceof RequestError)) throw error;
        const failure = failureOf(error);
        if (error.response && isForeignRefusal(error.response))
          throw foreignAnswer(SERVICE, new URL(failure.url), error.status);
        if (!isRateLimit(failure)) throw new GitHubError(failure);
        const seconds = this.waits.secondsFor(failure, waits);
        this.io.log.info(`Waiting ${duration(seconds)} for GitHub's rate limit.`);
        await this.sleep(seconds);
      }
    }
  }
}

/** The error is no `GitHubError`, so that no caller takes it for a refusal that it can do without. */
function unlessForeign<Reply extends ApiAnswer>(method: string, url: URL, reply: Reply): Reply {
  if (isExpectedAnswer(method, url, reply)) return reply;
  throw foreignAnswer(SERVICE, url, reply.status);
}

/** GraphQL refuses with a 200, and says so in its body. */
function unlessForbidden<Reply extends { url: string; data: unknown }>(reply: Reply, path: string): Reply {
  const { errors } = (path.endsWith('/graphql') ? (reply.data ?? {}) : {}) as GraphqlReply;
  const refusal = errors?.find(({ type }) => type === 'FORBIDDEN' || type === 'INSUFFICIENT_SCOPES');
  if (!refusal) return reply;
  throw new GitHubError({
    method: 'POST',
    url: reply.url,
    status: 403,
    reason: refusal.message,
    headers: {},
  });
}

function apiUrl(env: Environment): string {
  const url = env.GITHUB_API_URL?.trim() || 'https://api.github.com';
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url.replace(/\/$/, '');
  throw new UserError(`GITHUB_API_URL cannot be ${quoted(url)}. Write it as https://github.example/api/v3.`);
}

/** Fetches a reply with its whole body, because Octokit takes a body that breaks off for an empty success. */
async function fetchWhole(url: string, init: RequestInit, io: ClientIo): Promise<Response> {
  const send = await fetchFor(io.env);
  const signal = AbortSignal.any([io.signal, AbortSignal.timeout(SECONDS_PER_REQUEST * 1000)]);
  const response = await send(url, { ...init, signal });
  await response.clone().arrayBuffer();
  return response;
}

/** Node's own fetch ignores the proxy variables. The toolkit's reads them as the runner does. */
async function fetchFor(env: Environment): Promise<typeof fetch> {
  if (!(env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY)) return fetch;
  const { defaults } = await import('@actions/github/lib/utils');
  return defaults.request?.fetch as typeof fetch;
}
