// Which of the runner's files hold credentials. A board keeps its copies for days, and others may log in to it.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { credentialFiles, MAX_CREDENTIAL_BYTES } from '../../../os/credential-files.js';
import { isInside, statOf } from '../../../os/files.js';
import { shapesIn } from '../../../text/secret-shapes.js';
import { SHORTEST_INSIDE_WORDS } from '../../../text/secrets.js';
import type { Steps } from '../../steps/steps.js';
import type { Layout } from './mirror/layout.js';
import { unlessOutOfReach } from './mirror/scan.js';

const LOGIN_NAME =
  /\/(\.env(rc|\.[\w.-]+)?|\.(netrc|npmrc|pypirc|pgpass|git-credentials|secrets|aws|ssh|gnupg|kube|docker))$/;
const KEY_NAME = /\/id_(rsa|dsa|ecdsa|ed25519)$|\.(p12|pfx|jks|keystore|ppk)$/;
const SAMPLE_NAME = /\.(example|sample|template|dist)$/;

/**
 * Says whether a file or folder must stay on the runner. What git tracks is no secret, and may be test data.
 * @limit Boards: Of the files that git does not track, a board gets none that a credential variable names, and no
 * `.env`, `.netrc` or the like. Nor does it get one from before the leg that holds a private key, a token or one of
 * the job's secrets. To send such a file, name it in `board.copy`.
 */
export async function credentialFilter(steps: Steps, layout: Layout): Promise<(file: string) => boolean> {
  const { leg, io } = steps;
  const committed = await committedPaths(steps);
  const passed = leg.settings.board?.['pass-env'] ?? [];
  const named = credentialFiles(io.env, [io.cwd, leg.repository, leg.source]);
  // A secret that is an ordinary word would be found in any data.
  const secrets = leg.secrets.filter(
    (secret) => secret.length >= SHORTEST_INSIDE_WORDS && /[^a-z]/.test(secret),
  );
  const isCredential = (file: string): boolean => {
    if (committed.has(file) || layout.trees.includes(file)) return false;
    const variable = named.get(file);
    if (variable) return !passed.includes(variable);
    if (isInside(file, steps.scratch) || layout.buildFolders.some((folder) => isInside(file, folder)))
      return false;
    if (LOGIN_NAME.test(file)) return !SAMPLE_NAME.test(file);
    return isInside(file, leg.repository) && heldCredentialBefore(file, layout.startedMs, secrets);
  };
  return (file) => {
    if (!isCredential(file)) return false;
    io.log.info(`${file} holds credentials, and stays here. If a test needs it, add it to board.copy.`);
    return true;
  };
}

/** A key that the build has made is for its tests. */
function heldCredentialBefore(file: string, startedMs: number, secrets: readonly string[]): boolean {
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size > MAX_CREDENTIAL_BYTES || stats.ctimeMs >= startedMs) return false;
  if (KEY_NAME.test(file)) return true;
  const text = unlessOutOfReach(() => readFileSync(file, 'utf8')) ?? '';
  if (text.includes('\0')) return false;
  return (
    secrets.some((secret) => text.includes(secret)) ||
    shapesIn(text).some(({ kind }) => kind !== 'password in a URL')
  );
}

/** The files that are as git has them, and their folders. Outside a repository there are none. */
async function committedPaths(steps: Steps): Promise<Set<string>> {
  const { repository } = steps.leg;
  const list = async (flag: string): Promise<string[]> => {
    const git = ['git', '-c', 'core.fsmonitor=', '-c', `safe.directory=${repository}`, '-C', repository];
    const { stdout } = await steps.probeIfPresent([...git, 'ls-files', '-z', flag]);
    return stdout.split('\0').filter(Boolean);
  };
  const modified = new Set(await list('--modified'));
  const paths = new Set<string>();
  for (const name of await list('--recurse-submodules')) {
    if (modified.has(name)) continue;
    for (let place = path.join(repository, name); !paths.has(place); place = path.dirname(place))
      paths.add(place);
  }
  return paths;
}
