import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Checkout } from './checkout.js';
import type { Commit } from './commits.js';
import type { Remote } from './remote.js';
import { valueOf, withSettings } from './settings.js';

/** Uploads the Git LFS files that `commits` add. Git leaves that to a hook, and no hook runs here. */
export async function uploadLargeFiles(
  checkout: Checkout,
  { git, name }: Remote,
  commits: readonly Commit[],
): Promise<void> {
  const storage = storageOf(checkout);
  if (commits.length === 0 || !existsSync(path.join(storage, 'objects'))) return;
  const input = commits.map(({ id }) => `${id}\n`).join('');
  const patch = await git.run(['diff-tree', '--stdin', '--patch', '-G^oid sha256:'], { input });
  const ids = Array.from(patch.matchAll(/^\+oid sha256:(\w{64})$/gm), ([, id = '']) => id).filter((id) =>
    existsSync(largeFileOf(checkout, id)),
  );
  if (ids.length > 0)
    await git.run(['lfs', 'push', '--object-id', name, ...ids], {
      env: withSettings(git.env, [['lfs.storage', storage]]),
    });
}

/** Where Git LFS keeps the content that has this id. */
export function largeFileOf(checkout: Checkout, id: string): string {
  return path.join(storageOf(checkout), 'objects', id.slice(0, 2), id.slice(2, 4), id);
}

function storageOf({ commonFolder, settings }: Checkout): string {
  return path.resolve(commonFolder, valueOf(settings, 'lfs.storage') ?? 'lfs');
}
