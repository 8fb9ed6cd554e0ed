import { Git } from '../../git/git.js';
import { basicCredential, credentialSettings, isHttp, Remote, remoteSettings } from '../../git/remote.js';
import { withSettings } from '../../git/settings.js';
import type { Io } from '../../io/io.js';
import { withoutActionVariables } from '../../os/environment.js';

export interface Address {
  readonly url: string;
  /** Without a token, git uses the user's own credentials. */
  readonly token: string | undefined;
  /** `sha1` or `sha256`. Git fetches only between repositories of one kind. */
  readonly objectFormat: string;
}

/** A new bare repository in `folder`, with `url` as its origin. */
export async function scratchRemote(folder: string, address: Address, io: Io): Promise<Remote> {
  const { url, token, objectFormat } = address;
  if (token) io.log.mask(basicCredential(token));
  const inherited = {
    ...withoutActionVariables(io.env),
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_COMMON_DIR: undefined,
    GIT_OBJECT_DIRECTORY: undefined,
  };
  const env = withSettings({ ...inherited, GIT_DIR: folder }, [
    ...remoteSettings('origin', url),
    ...(token && isHttp(url) ? credentialSettings(url, token, []) : []),
    ['core.hooksPath', '/dev/null'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
    // A stalled server must not hold up a plan for the job's whole time.
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '60'],
  ]);
  const git = new Git(io.cwd, env, io.signal);
  await git.run(['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
  return new Remote(git, 'origin', 'shallow', io);
}
