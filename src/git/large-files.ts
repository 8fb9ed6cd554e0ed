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
  const storage = path.resolve(checkout.commonFolder, valueOf(checkout.settings, 'lfs.storage') ?? 'lfs');
  const objects = path.join(storage, 'objects');
  if (commits.length === 0 || !existsSync(objects)) return;
  const input = commits.map(({ id }) => `${id}\n`).join('');
  const patch = await git.run(['diff-tree', '--stdin', '--patch', '-G^oid sha256:'], { input });
  const ids = Array.from(patch.matchAll(/^\+oid sha256:(\w{64})$/gm), ([, id = '']) => id).filter((id) =>
    existsSync(path.join(objects, id.slice(0, 2), id.slice(2, 4), id)),
  );
  if (ids.length > 0)
    await git.run(['lfs', 'push', '--object-id', name, ...ids], {
      env: withSettings(git.env, [['lfs.storage', storage]]),
    });
}
