import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { Git } from '../../git/git.js';
import { isHttp, type Remote } from '../../git/remote.js';
import { repositoryIn, serverUrl, webUrl } from '../../github/repository.js';
import type { Io } from '../../io/io.js';
import { removeFolder } from '../../os/files.js';
import { type Address, scratchRemote } from './scratch-remote.js';
import { HistoryStore } from './store.js';

export class NoOrigin extends UserError {}

export interface HistoryPlace {
  readonly ref: string;
  readonly token: string | undefined;
  /** Outside a workflow, the clone whose origin holds the history. Default: the working folder. */
  readonly folder?: string;
}

/**
 * Opens the history in a temporary repository, for as long as `work` takes. `connect` gives `work` another empty
 * repository with the same origin.
 */
export async function withHistoryStore<Value>(
  place: HistoryPlace,
  io: Io,
  work: (store: HistoryStore, connect: () => Promise<Remote>) => Promise<Value>,
): Promise<Value> {
  const address = await findAddress(place, io);
  const scratch = await mkdtemp(path.join(tmpdir(), 'runtime-ci-history-'));
  const connect = async (): Promise<Remote> =>
    scratchRemote(await mkdtemp(path.join(scratch, 'git-')), address, io);
  try {
    return await work(new HistoryStore(await connect(), place.ref), connect);
  } finally {
    await removeFolder(scratch);
  }
}

async function findAddress({ token, folder }: HistoryPlace, { env, cwd, signal }: Io): Promise<Address> {
  const repository = repositoryIn(env.GITHUB_REPOSITORY ?? '');
  if (repository && env.GITHUB_SERVER_URL) {
    const objectFormat = env.GITHUB_SHA?.length === 64 ? 'sha256' : 'sha1';
    return { url: webUrl(repository, env), token, objectFormat };
  }
  const clone = folder ?? cwd;
  const git = new Git(clone, env, signal);
  const { exitCode, stdout } = await git.attempt(['remote', 'get-url', 'origin']);
  if (exitCode !== 0)
    throw new NoOrigin(`${clone} is not a clone with a remote named origin, which would hold the history.`);
  const url = stdout.trim();
  // A shell's token is for one server only.
  const isOurs = isHttp(url) && url.startsWith(`${serverUrl(env)}/`);
  return {
    url: url.includes(':') ? url : path.resolve(clone, url),
    token: isOurs ? token : undefined,
    objectFormat: await git.run(['rev-parse', '--show-object-format']),
  };
}
