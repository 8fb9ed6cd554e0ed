import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from './checkout.js';
import { Git, GitError } from './git.js';
import { createPrivateRepository } from './private-repository.js';
import { credentialSettings, remoteSettings } from './remote.js';
import { isOn, type Setting, valueOf, withSettings } from './settings.js';
import { removeFolder } from '../os/files.js';

export interface TreeRequest {
  readonly checkout: Checkout;
  readonly folder: string;
  /** The token is sent only to an origin on this server. */
  readonly login?: { readonly server: string; readonly token: string };
  /** The project's legs check out every submodule. Otherwise those that the checkout has are used. */
  readonly wantsSubmodules: boolean;
}

interface Submodules {
  /** Settings that have git clone each from the checkout's own copy. */
  readonly fromCheckout: readonly Setting[];
  /** Pathspecs for those that the user left out. */
  readonly leftOut: readonly string[];
}

/** A second work tree that borrows the checkout's objects. Unlike `git worktree`, it leaves no trace in the checkout. */
export class TrialTree {
  private constructor(
    readonly git: Git,
    private readonly submodules: Submodules | undefined,
  ) {}

  static async create(request: TreeRequest): Promise<TrialTree> {
    const { checkout, folder } = request;
    await removeFolder(folder);
    await mkdir(folder, { recursive: true });
    const gitFolder = path.join(folder, '.git');
    const { env, signal } = await createPrivateRepository(checkout, gitFolder, originSettings(request));
    // A build may ask `git describe`, which needs the tags.
    const refs = await checkout.git.run([
      'for-each-ref',
      '--format=%(objectname) %(refname)',
      'refs/heads',
      'refs/tags',
    ]);
    await writeFile(path.join(gitFolder, 'packed-refs'), refs && `${refs}\n`);
    await writeFile(path.join(gitFolder, 'HEAD'), `${checkout.head.id}\n`);
    const git = new Git(folder, { ...env, GIT_DIR: undefined, GIT_WORK_TREE: undefined }, signal);
    return new TrialTree(git, await findSubmodules(request));
  }

  /** Leaves nothing of the last build in the source, where it could change this commit's verdict. */
  async switchTo(commit: string): Promise<void> {
    const { git, submodules } = this;
    await git.run(['checkout', '--quiet', '--force', '--no-recurse-submodules', '--detach', commit]);
    await git.run(['clean', '-ffdxq']);
    if (!submodules) return;
    const update = [
      'submodule',
      '--quiet',
      'update',
      '--init',
      '--recursive',
      '--force',
      '--checkout',
      '--',
      ...submodules.leftOut,
    ];
    await git.run(['submodule', '--quiet', 'sync', '--recursive']);
    await git.run(update, { env: withSettings(git.env, submodules.fromCheckout) }).catch((error: unknown) => {
      if (error instanceof GitError) return git.run(update);
      throw error;
    });
    await git.run(['submodule', '--quiet', 'foreach', '--recursive', 'git clean -ffdxq']);
  }
}

function originSettings({ checkout: { settings }, login }: TreeRequest): Setting[] {
  const url = settings.find(({ key }) => key === 'remote.origin.url')?.value;
  if (!url) return [];
  const isPartial = isOn(settings, 'remote.origin.promisor') || valueOf(settings, 'extensions.partialclone');
  return [
    ...(isPartial ? remoteSettings('origin', url) : [['remote.origin.url', url] as const]),
    ...(login && url.startsWith(`${login.server}/`) ? credentialSettings(url, login.token, settings) : []),
  ];
}

async function findSubmodules({ checkout, wantsSubmodules }: TreeRequest): Promise<Submodules | undefined> {
  const git = new Git(checkout.root, checkout.git.env, checkout.git.signal);
  const describe =
    'printf "%s\\0%s\\0" "$(git config remote.origin.url)" "$(git rev-parse --absolute-git-dir)"';
  const { stdout } = await git.attempt(['submodule', '--quiet', 'foreach', '--recursive', describe]);
  const copies = Array.from(stdout.matchAll(/([^\0]*)\0([^\0]*)\0/g), ([, url = '', folder = '']) => ({
    url,
    folder,
  }));
  if (copies.length === 0 && !wantsSubmodules) return undefined;
  const status = wantsSubmodules ? '' : (await git.attempt(['submodule', 'status'])).stdout;
  return {
    fromCheckout: [
      ['protocol.file.allow', 'always'],
      ...copies.filter(({ url }) => url).map(({ url, folder }): Setting => [`url.${folder}.insteadOf`, url]),
    ],
    leftOut: Array.from(status.matchAll(/^-\w+ (.+)$/gm), ([, name = '']) => `:(exclude,literal)${name}`),
  };
}
