// Which commits an event asks the action to read.
import * as z from 'zod';
import { UserError } from '../../errors/errors.js';
import type { Environment } from '../../os/environment.js';
import type { LandedCommit } from '../../rollbacks/history/history.js';
import type { CommitLister } from '../../rollbacks/history/ranges.js';
import { readEvent } from '../framework/event.js';

/** A push's payload lists no more commits than this, and does not say when it left some out. */
const PAYLOAD_CAP = 2048;

const pushSchema = z.object({
  ref: z.string(),
  before: z.string().optional(),
  after: z.string(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  commits: z
    .array(
      z.object({
        id: z.string().regex(/^[0-9a-f]+$/),
        message: z.string(),
        timestamp: z.string().optional(),
        distinct: z.boolean().default(true),
      }),
    )
    .nullish(),
});

/** The branch that was pushed to, or that the workflow runs on. */
export async function readBranch(env: Environment): Promise<string | undefined> {
  const pushed = pushSchema.pick({ ref: true }).safeParse((await readEvent(env))?.payload).data?.ref;
  return /^refs\/heads\/(.+)/.exec(pushed ?? env.GITHUB_REF ?? '')?.[1];
}

/**
 * The event's commits, oldest first.
 * @limit Rollbacks: Tags and deleted branches are ignored, and a new branch is read for its new commits. A change has
 * one issue, whichever branch rolls it back.
 */
export async function listEventCommits(lister: CommitLister, env: Environment): Promise<LandedCommit[]> {
  const event = await readEvent(env);
  if (event?.name === 'workflow_dispatch' && env.GITHUB_SHA)
    return lister.inRanges([{ head: env.GITHUB_SHA }]);
  if (event?.name !== 'push') {
    throw new UserError(
      event
        ? `A ${event.name} event has no commits to read. Run this on push, or set the \`commits\` input.`
        : 'Name the commits to read: one commit, or a range such as v1.0..main.',
    );
  }
  const push = pushSchema.safeParse({
    ref: env.GITHUB_REF,
    after: env.GITHUB_SHA,
    ...(event.payload as object),
  });
  if (!push.success)
    throw new UserError(`The push's payload is not GitHub's. ${z.prettifyError(push.error)}`);
  return listPushedCommits(lister, push.data);
}

async function listPushedCommits(
  lister: CommitLister,
  { ref, before, after, commits, repository }: z.infer<typeof pushSchema>,
): Promise<LandedCommit[]> {
  const isNone = (id: string = ''): boolean => /^0+$/.test(id);
  if (isNone(after) || !ref.startsWith('refs/heads/')) return [];
  if (commits && commits.length < PAYLOAD_CAP) {
    // A new branch starts out with commits that were read when they first landed.
    return commits
      .filter(({ distinct }) => distinct || !isNone(before))
      .map(({ id, message, timestamp }) => ({ sha: id, message, time: Date.parse(timestamp ?? '') || 0 }));
  }
  if (!commits && before === undefined) return lister.inRanges([{ head: after }]);
  if (!isNone(before)) return lister.since(before, after);
  const trunk = repository?.default_branch;
  return lister.since(ref === `refs/heads/${trunk ?? ''}` ? undefined : trunk, after);
}
