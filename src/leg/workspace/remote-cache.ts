import { once } from 'node:events';
import { connect } from 'node:net';
import { codeOf } from '../../errors/errors.js';
import { authorizationOf, type RemoteService } from '../model/sharing.js';
import type { Workspace } from './workspace.js';

/** @limit Caches: A shared cache that does not answer in {ms} is left out, with a warning. */
const TIMEOUT_MS = 5000;
const PORTS: Readonly<Record<string, number>> = { 'grpc:': 80, 'grpcs:': 443, 'redis:': 6379 };
/** Well formed for Bazel's cache servers, and on none of them. */
const ABSENT_ENTRY = `ac/${'0'.repeat(64)}`;

/** `remote` if it answers, and otherwise a warning. Asking once saves every compiler its own timeout. */
export async function ifReachable(
  workspace: Workspace,
  remote: RemoteService | undefined,
): Promise<RemoteService | undefined> {
  if (!remote) return undefined;
  const signal = AbortSignal.any([workspace.io.signal, AbortSignal.timeout(TIMEOUT_MS)]);
  const trouble = await (remote.url.startsWith('http') ? askHttp : askTcp)(remote, signal).catch(
    (error: unknown) =>
      signal.aborted
        ? 'it did not answer'
        : (codeOf((error as Error).cause) ?? codeOf(error) ?? 'no connection'),
  );
  workspace.io.signal.throwIfAborted();
  if (trouble === undefined) return remote;
  workspace.journal.warn(
    `The shared cache at ${remote.url} is unreachable (${trouble}), so the build went on without it.`,
  );
  return undefined;
}

async function askHttp({ url, login }: RemoteService, signal: AbortSignal): Promise<string | undefined> {
  const { status } = await fetch(`${url}/${ABSENT_ENTRY}`, {
    method: 'HEAD',
    headers: login ? { authorization: authorizationOf(login) } : {},
    redirect: 'manual',
    signal,
  });
  if (status === 401) return 'HTTP 401: check RUNTIME_CI_CACHE_LOGIN';
  // A bucket that may not be listed answers 403 for whatever it lacks.
  return status >= 500 ? `HTTP ${status}` : undefined;
}

async function askTcp({ url }: RemoteService, signal: AbortSignal): Promise<undefined> {
  const { hostname, port, protocol } = new URL(url);
  const socket = connect(Number(port) || (PORTS[protocol] ?? 0), hostname.replace(/^\[|\]$/g, ''));
  try {
    await once(socket, 'connect', { signal });
  } finally {
    socket.destroy();
  }
  return undefined;
}
