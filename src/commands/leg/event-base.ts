// What the event says of the change that a leg tests.
import * as z from 'zod';
import type { WorkflowEvent } from '../../github/event.js';
import type { LegRequest } from '../../leg/index.js';
import { parseSnapshot, snapshotOfLeg } from '../../result/snapshot.js';

const commit = z.object({ sha: z.string() });

const changeFields = z.object({
  pull_request: z
    .object({ base: commit, head: commit, body: z.string().nullish() })
    .optional()
    .catch(undefined),
  merge_group: z.object({ base_sha: z.string() }).optional().catch(undefined),
  before: z.string().optional().catch(undefined),
  forced: z.boolean().optional().catch(undefined),
  ref: z.string().optional().catch(undefined),
  repository: z.object({ default_branch: z.string() }).optional().catch(undefined),
});

/** The plan also names each leg's base in its `history` output, for the workflows that pass only that. */
export function plannedBase({
  history = '',
  leg = '',
}: Pick<LegRequest, 'history' | 'leg'>): string | undefined {
  return snapshotOfLeg(parseSnapshot(history), leg)?.counts?.commit;
}

/** A workflow that passes no `base`, as an older or a handwritten one, gets that of its event. */
export function changeIn(
  event: WorkflowEvent | undefined,
  given: string | undefined,
): Pick<LegRequest, 'base' | 'pullRequest'> {
  const fields = changeFields.safeParse(event?.payload).data ?? {};
  const { pull_request: pull, merge_group: group } = fields;
  if (!pull)
    return { base: given ?? group?.base_sha ?? (event?.name === 'push' ? baseOfPush(fields) : undefined) };
  return {
    base: given ?? pull.base.sha,
    pullRequest: { description: pull.body ?? '', head: given === undefined ? pull.head.sha : undefined },
  };
}

/** A branch is compared with the default one, so that its next push does not forget what the last one cost. */
function baseOfPush({ before, forced, ref, repository }: z.output<typeof changeFields>): string | undefined {
  if (ref?.startsWith('refs/tags/')) return undefined;
  if (repository && ref !== `refs/heads/${repository.default_branch}`)
    return `origin/${repository.default_branch}`;
  return forced || /^0*$/.test(before ?? '') ? undefined : before;
}
