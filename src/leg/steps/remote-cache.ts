import { once } from 'node:events';
import { connect } from 'node:net';
import { codeOf } from '../../errors/errors.js';
import { authorizationOf, type RemoteService } from '../model/sharing.js';
import { grpcDemandsLogin, redisDemandsLogin } from './login-demand.js';
import type { Steps } from './steps.js';

/** @limit Caches: A shared cache that does not answer in {ms} is left out, with a warning. */
const TIMEOUT_MS = 5000;
const PORTS: Readonly<Record<string, number>> = { 'grpc:': 80, 'grpcs:': 443, 'redis:': 6379 };
/** Well formed for Bazel's cache servers, and on none of them. */
const ABSENT_HASH = '0'.repeat(64);

interface Answer {
  /** Why the cache cannot be used. */
  readonly trouble?: string;
  readonly demandsLogin?: boolean;
}

/**
 * `remote` if it answers, and otherwise a warning. Asking once saves every compiler its own timeout. A login that is
 * only for a server that demands it is dropped if this one does not.
 * @limit Caches: A pull request sends `RUNTIME_CI_CACHE_LOGIN` only once the server has refused a read without it. For
 * a server that answers strangers with misses, put a login that can only read in the cache's URL.
 */
export async function ifReachable(
  steps: Steps,
  remote: RemoteService | undefined,
): Promise<RemoteService | undefined> {
  if (!remote) return undefined;
  let usable: RemoteService = remote.onlyOnDemand ? { url: remote.url } : remote;
  let answer = await ask(steps, usable, remote.onlyOnDemand ?? false);
  if (remote.onlyOnDemand && answer.demandsLogin) {
    usable = remote;
    answer = await ask(steps, usable, false);
  }
  if (answer.trouble === undefined) return usable;
  steps.journal.warn(
    `The shared cache at ${remote.url} is unreachable (${answer.trouble}), so the build went on without it.`,
  );
  return undefined;
}

async function ask({ io }: Steps, remote: RemoteService, triesRead: boolean): Promise<Answer> {
  const signal = AbortSignal.any([io.signal, AbortSignal.timeout(TIMEOUT_MS)]);
  try {
    return await (remote.url.startsWith('http')
      ? askHttp(remote, signal)
      : askTcp(remote, triesRead, signal));
  } catch (error) {
    io.signal.throwIfAborted();
    if (signal.aborted) return { trouble: 'it did not answer' };
    return { trouble: codeOf((error as Error).cause) ?? codeOf(error) ?? 'no connection' };
  }
}

async function askHttp({ url, login }: RemoteService, signal: AbortSignal): Promise<Answer> {
  const { status } = await fetch(`${url}/ac/${ABSENT_HASH}`, {
    method: 'HEAD',
    headers: login ? { authorization: authorizationOf(login) } : {},
    redirect: 'manual',
    signal,
  });
  if (status === 401) return { trouble: 'HTTP 401: check RUNTIME_CI_CACHE_LOGIN', demandsLogin: true };
  // A bucket that may not be listed answers 403 for whatever it lacks, so that is no trouble.
  return { trouble: status >= 500 ? `HTTP ${status}` : undefined, demandsLogin: status === 403 };
}

async function askTcp({ url }: RemoteService, triesRead: boolean, signal: AbortSignal): Promise<Answer> {
  const { hostname, port, protocol } = new URL(url);
  const socket = connect(Number(port) || (PORTS[protocol] ?? 0), hostname.replace(/^\[|\]$/g, ''));
  try {
    await once(socket, 'connect', { signal });
    if (!triesRead) return {};
    if (protocol === 'redis:') return { demandsLogin: await redisDemandsLogin(socket, signal) };
  } finally {
    socket.destroy();
  }
  return { demandsLogin: await grpcDemandsLogin(url, ABSENT_HASH, signal) };
}
