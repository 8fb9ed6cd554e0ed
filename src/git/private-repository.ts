import { existsSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from './checkout.js';
import { Git } from './git.js';
import { type Setting, withSettings } from './settings.js';

/** The checkout's own settings that say how to connect, sign and merge. Its headers stay behind. */
const CARRIED =
  /^((http|url|credential|ssh|protocol|gpg|merge|lfs|filter)\.|core\.sshcommand$|user\.signingkey$|remote\.origin\.(proxy|pushurl)$)/;

const PLAIN: readonly Setting[] = [
  ['fetch.recurseSubmodules', 'false'],
  ['fetch.writeCommitGraph', 'false'],
  ['push.recurseSubmodules', 'no'],
  ['i18n.commitEncoding', 'UTF-8'],
];

/**
 * Makes a repository in `folder` that borrows the checkout's objects. Whatever is fetched or made lands in
 * it, so the checkout's refs, shallow edge and objects stay as they are, however the run ends.
 */
export async function createPrivateRepository(
  checkout: Checkout,
  folder: string,
  settings: readonly Setting[],
): Promise<Git> {
  const place = (name: string): string => path.join(folder, name);
  await mkdir(place('objects/info'), { recursive: true });
  await mkdir(place('refs'));
  await writeFile(place('objects/info/alternates'), `${path.join(checkout.commonFolder, 'objects')}\n`);
  await writeFile(place('HEAD'), 'ref: refs/heads/unused\n');
  await writeFile(
    place('config'),
    `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${checkout.objectFormat}\n`,
  );
  if (isShallow(checkout)) await copyFile(shallowFile(checkout), place('shallow'));

  const carried = checkout.settings
    .filter(({ scope }) => scope === 'local' || scope === 'worktree')
    .filter(({ key }) => CARRIED.test(key) && !key.endsWith('.extraheader'))
    .map(({ key, value }): Setting => [key, value]);
  const env = {
    ...checkout.git.env,
    GIT_DIR: folder,
    GIT_COMMON_DIR: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_OBJECT_DIRECTORY: undefined,
    // Merges read .gitattributes from here. No command that we run writes to it.
    GIT_WORK_TREE: checkout.root,
  };
  return new Git(checkout.root, withSettings(env, [...carried, ...PLAIN, ...settings]), checkout.git.signal);
}

export function isShallow(checkout: Checkout): boolean {
  return existsSync(shallowFile(checkout));
}

export function shallowFile(checkout: Checkout): string {
  return path.join(checkout.commonFolder, 'shallow');
}
