import type { GitHub } from './client.js';
import { unlessMissing } from './errors.js';
import type { Repository } from './repository.js';

/** `alsoNo` holds the statuses, besides 404, that count as no. */
export async function hasWriteAccess(
  github: GitHub,
  user: Repository & { readonly username: string },
  ...alsoNo: number[]
): Promise<boolean> {
  const rights = await unlessMissing(
    github.rest.repos.getCollaboratorPermissionLevel({ ...user }),
    ...alsoNo,
  );
  return rights?.permission === 'write' || rights?.permission === 'admin';
}
