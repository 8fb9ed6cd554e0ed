// What an event asks to be checked: which commit, on which branch, and against what.
import * as z from 'zod';
import type { EventName } from '../config/matrix.js';
import { UserError } from '../errors/errors.js';
import type { Environment } from '../os/environment.js';
import { acceptedIn } from '../result/accepted-growth.js';
import { quoted } from '../text/clip.js';
import type { WorkflowEvent } from './event.js';
import { trustOf } from './trust.js';

export interface PullRequest {
  readonly number: number;
  readonly fromFork: boolean;
  readonly labels: readonly string[];
  /** Set when adding a label is what started the run. */
  readonly labelled?: { readonly label: string; readonly by: string };
  /** An edit that kept the base, and the growth that the description accepts, is what started the run. */
  readonly reworded?: boolean;
  /** An edit that changed the base is what started the run. */
  readonly retargeted?: boolean;
  /** The commit that GitHub offers as its merge. Nothing is known of it until `asMerged` has looked. */
  readonly merge?: string;
}

export interface Trigger {
  readonly event: EventName;
  /** For a pull request, its head: the commit that a reviewer saw. `asMerged` puts the merge in its place. */
  readonly sha: string;
  /** The pull request's head, when `sha` is its merge. `base` is then the merge's first parent. */
  readonly head?: string;
  /** The branch that was pushed, or that the change merges into. A tag has none. */
  readonly branch?: string;
  /** The commit whose merge base with `sha` starts the change. Without one, the change cannot be measured. */
  readonly base?: string;
  readonly deleted?: boolean;
  readonly pull?: PullRequest;
  /** In a merge queue, the number of the pull request that `sha` adds to `base`. */
  readonly queued?: number;
}

const commitId = z.string().regex(/^[0-9a-f]{40,64}$/);

const pushPayload = z.object({
  ref: z.string().optional(),
  before: commitId.optional(),
  after: commitId.optional(),
  forced: z.boolean().optional(),
  deleted: z.boolean().optional(),
});

const pullPayload = z.object({
  action: z.string().optional(),
  label: z.object({ name: z.string() }).nullish(),
  changes: z
    .object({ base: z.unknown().optional(), body: z.object({ from: z.string().nullish() }).optional() })
    .nullish(),
  sender: z.object({ login: z.string() }).nullish(),
  pull_request: z.object({
    number: z.number(),
    state: z.string().optional(),
    body: z.string().nullish(),
    head: z.object({ sha: commitId }),
    base: z.object({ sha: commitId.optional(), ref: z.string() }),
    labels: z.array(z.object({ name: z.string() })).nullish(),
  }),
});

const mergeGroupPayload = z.object({
  merge_group: z.object({
    head_sha: commitId,
    base_sha: commitId.optional(),
    base_ref: z.string(),
    head_ref: z.string().optional(),
  }),
});

/** The event's trigger. An event that names no change, or may carry a fork's code unannounced, has none. */
export function triggerOf(event: WorkflowEvent, env: Environment): Trigger | undefined {
  switch (event.name) {
    case 'push':
      return ofPush(read(pushPayload, event), env);
    case 'pull_request':
      return ofPullRequest(event, env);
    case 'merge_group': {
      const group = read(mergeGroupPayload, event).merge_group;
      return {
        event: event.name,
        sha: group.head_sha,
        branch: branchIn(group.base_ref),
        base: group.base_sha,
        queued: Number(/\/pr-(\d+)-[\da-f]+$/.exec(group.head_ref ?? '')?.[1]) || undefined,
      };
    }
    case 'schedule':
    case 'workflow_dispatch':
      return { event: event.name, sha: runCommit(env), branch: branchIn(env.GITHUB_REF) };
    default:
      return undefined;
  }
}

/** A tag is pushed, or a manual run is started on it. */
export function isForTag({ event, branch }: Trigger): boolean {
  return branch === undefined && (event === 'push' || event === 'workflow_dispatch');
}

function ofPush(push: z.output<typeof pushPayload>, env: Environment): Trigger {
  const isNone = (id: string | undefined): boolean => /^0+$/.test(id ?? '');
  const isTag = (push.ref ?? env.GITHUB_REF)?.startsWith('refs/tags/');
  return {
    event: 'push',
    // For an annotated tag, `after` is the tag's own id.
    sha: env.GITHUB_SHA || (push.after ?? runCommit(env)),
    branch: branchIn(push.ref ?? env.GITHUB_REF),
    // A forced push also undoes commits, which no merge base shows. A tag is for the whole project.
    base: isTag || push.forced || isNone(push.before) ? undefined : push.before,
    deleted: push.deleted === true || isNone(push.after),
  };
}

function ofPullRequest(event: WorkflowEvent, env: Environment): Trigger {
  const payload = read(pullPayload, event);
  const { number, state, head, base, labels } = payload.pull_request;
  const labelled = { label: payload.label?.name ?? '', by: payload.sender?.login ?? '' };
  // A closed pull request has no merge to test, and its runs get a commit of the base branch.
  const hasMerge = state !== 'closed' && env.GITHUB_SHA !== head.sha;
  return {
    event: 'pull_request',
    sha: head.sha,
    branch: base.ref,
    base: base.sha,
    pull: {
      number,
      fromFork: trustOf(event).fork !== undefined,
      labels: labels?.map(({ name }) => name) ?? [],
      labelled: payload.action === 'labeled' ? labelled : undefined,
      reworded:
        (payload.action === 'edited' && !payload.changes?.base && !changesAcceptedGrowth(payload)) ||
        undefined,
      retargeted: (payload.action === 'edited' && Boolean(payload.changes?.base)) || undefined,
      merge: (hasMerge && env.GITHUB_SHA) || undefined,
    },
  };
}

/** The commit's verdict went by the lines that the description had, so it cannot be repeated. */
function changesAcceptedGrowth({ changes, pull_request: { body } }: z.output<typeof pullPayload>): boolean {
  const listed = (text: string | null | undefined): string =>
    acceptedIn(text ?? '')
      .sort()
      .join();
  return changes?.body !== undefined && listed(changes.body.from) !== listed(body);
}

function read<Payload>(format: z.ZodType<Payload>, { name, payload }: WorkflowEvent): Payload {
  const parsed = format.safeParse(payload);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.') ?? '';
  throw new UserError(`The ${name} event in GITHUB_EVENT_PATH has no usable ${quoted(field || 'payload')}.`);
}

function runCommit(env: Environment): string {
  if (env.GITHUB_SHA) return env.GITHUB_SHA;
  throw new UserError('GITHUB_EVENT_NAME is set and GITHUB_SHA is not. Set both, or neither.');
}

function branchIn(ref: string | undefined): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref ?? '')?.[1];
}
