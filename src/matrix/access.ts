// Who may use the project's own runners. The plan and the runner's hook both ask here, so they cannot disagree.
import { GitHub } from '../github/client.js';
import { unlessMissing } from '../github/errors.js';
import { findRepository } from '../github/repository.js';
import type { Trigger } from '../github/trigger.js';
import type { Io } from '../io/io.js';

export type Access =
  /** The code comes from someone who can push to the repository. */
  | { readonly kind: 'trusted' }
  /** This event is the label being added, by someone who may. */
  | { readonly kind: 'forced'; readonly by: string }
  | { readonly kind: 'fork'; readonly refusedLabeller?: string };

export type MayApprove = (login: string) => Promise<boolean>;

export function sameLabel(left: string, right: string): boolean {
  return left.toLowerCase() === right.toLowerCase();
}

/** Only the event that adds the label counts. One that is still in place says nothing of later commits. */
export async function decideAccess(
  { pull }: Trigger,
  label: string,
  mayApprove: MayApprove,
): Promise<Access> {
  const by = pull?.labelled && sameLabel(pull.labelled.label, label) ? pull.labelled.by : undefined;
  if (!pull?.fromFork) return by ? { kind: 'forced', by } : { kind: 'trusted' };
  return by && (await mayApprove(by)) ? { kind: 'forced', by } : { kind: 'fork', refusedLabeller: by };
}

export function hasTriageRights(token: string | undefined, io: Io): MayApprove {
  return async (username) => {
    const { repos } = new GitHub(token, io).rest;
    const repository = await findRepository(undefined, io);
    const rights = await unlessMissing(repos.getCollaboratorPermissionLevel({ ...repository, username }));
    if (!rights) return false;
    // `permission` shows triage as read, and `role_name` may be a custom role's.
    return (
      ['admin', 'write'].includes(rights.permission) ||
      rights.role_name === 'triage' ||
      rights.user?.permissions?.triage === true
    );
  };
}
