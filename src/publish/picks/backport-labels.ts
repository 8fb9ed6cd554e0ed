// Finds the labels that ask for a backport now, and who added each.
import * as z from 'zod';
import { UserError } from '../../errors/errors.js';
import type { WorkflowEvent } from '../../github/event.js';
import { PAGE_SIZE } from '../../github/limits.js';
import type { GitHubConnection } from '../connection.js';
import { findMergeCommit } from './resolve.js';

export interface LabelTarget {
  readonly target: string;
  /** The label may mean something else, as `backport-needed` does, so it counts only if the branch exists. */
  readonly isAmbiguous: boolean;
}

export interface BackportLabel extends LabelTarget {
  readonly pull: number;
  readonly label: string;
  /** Undefined when GitHub does not say who added the label. */
  readonly by: string | undefined;
}

const pushPayload = z.object({
  ref: z.string(),
  after: z.string(),
  commits: z.array(z.object({ id: z.string() })).default([]),
});

const pullPayload = z.object({
  action: z.string(),
  label: z.object({ name: z.string() }).nullish(),
  sender: z.object({ login: z.string() }).nullish(),
  pull_request: z.object({ number: z.number() }),
});

/**
 * @limit Cherry-picks: A push is matched against the branch's 100 most recently updated closed pull requests.
 * @limit Cherry-picks: Changing your workflow's trigger to `pull_request_target` lets a label on a fork's merged pull
 * request work, and runs none of its code. A public repository must first allow that event.
 */
export async function findBackportLabels(
  connection: GitHubConnection,
  event: WorkflowEvent | undefined,
  word: string,
): Promise<BackportLabel[]> {
  const push = event?.name === 'push' ? pushPayload.safeParse(event.payload).data : undefined;
  if (push) return findInPush(connection, push, word);
  const payload = event?.name.startsWith('pull_request')
    ? pullPayload.safeParse(event.payload).data
    : undefined;
  if (payload) return findInPull(connection, payload, word);
  throw new UserError(
    '`backport-label` needs the event of a push or a pull request. Otherwise, give `cherry-pick` and `target-branches`.',
  );
}

/** One call shows whether any recent pull request has a label, so most pushes cost no more. */
async function findInPush(
  connection: GitHubConnection,
  push: z.output<typeof pushPayload>,
  word: string,
): Promise<BackportLabel[]> {
  const { github, repository } = connection.upstream;
  const base = /^refs\/heads\/(.+)/.exec(push.ref)?.[1];
  if (!base) return [];
  const query = { base, state: 'closed', sort: 'updated', direction: 'desc', per_page: PAGE_SIZE } as const;
  const { data: recent } = await github.rest.pulls.list({ ...repository, ...query });
  const pushed = new Set([push.after, ...push.commits.map(({ id }) => id)]);
  const requests: BackportLabel[] = [];
  for (const { number, labels, merged_at: merged, merge_commit_sha: id } of recent.toReversed()) {
    const names = labels.map(({ name }) => name).filter((name) => parseBackportLabel(name, word));
    if (merged && names.length > 0 && pushed.has(id ?? (await findMergeCommit(connection, number))))
      requests.push(...(await withLabellers(connection, number, names, word)));
  }
  return requests;
}

/** The labels are read afresh, since a rerun has its old event. */
async function findInPull(
  connection: GitHubConnection,
  payload: z.output<typeof pullPayload>,
  word: string,
): Promise<BackportLabel[]> {
  const { github, repository } = connection.upstream;
  const { action, label, sender } = payload;
  if (!['closed', 'labeled'].includes(action)) return [];
  const { data: pull } = await github.rest.pulls.get({
    ...repository,
    pull_number: payload.pull_request.number,
  });
  const names = pull.merged_at
    ? pull.labels.map(({ name }) => name).filter((name) => parseBackportLabel(name, word))
    : [];
  if (action === 'closed') return withLabellers(connection, pull.number, names, word);
  // Each label has its own event, so that two runs never push one branch.
  return names
    .filter((name) => name === label?.name)
    .flatMap((name) => toBackportLabels(pull.number, name, sender?.login, word));
}

async function withLabellers(
  { upstream }: GitHubConnection,
  pull: number,
  labels: readonly string[],
  word: string,
): Promise<BackportLabel[]> {
  if (labels.length === 0) return [];
  const { github, repository } = upstream;
  const query = { ...repository, issue_number: pull, per_page: PAGE_SIZE };
  const events = await github.paginate(github.rest.issues.listEvents, query);
  return labels.flatMap((label) => {
    const added = events.findLast(
      (item) => item.event === 'labeled' && 'label' in item && item.label.name === label,
    );
    // A deleted account is null, which the client's types leave out.
    const actor = added?.actor as { login: string } | null | undefined;
    return toBackportLabels(pull, label, actor?.login, word);
  });
}

function toBackportLabels(
  pull: number,
  label: string,
  by: string | undefined,
  word: string,
): BackportLabel[] {
  const parsed = parseBackportLabel(label, word);
  return parsed
    ? parsed.target.split(/\s*,\s*/).map((target) => ({ ...parsed, target, pull, label, by }))
    : [];
}

/**
 * Finds the branch that a label such as `backport r2.20` asks for, where `word` is its start.
 * @limit Cherry-picks: `backport: r2.20`, `backport to r2.20` and `backport r2.19, r2.20` work too. `backport-r2.20`
 * and `backport/r2.20` need that branch to exist, so `backport-needed` starts nothing.
 */
export function parseBackportLabel(label: string, word: string): LabelTarget | undefined {
  if (!label.toLowerCase().startsWith(word.toLowerCase())) return undefined;
  const rest = label.slice(word.length).trimEnd();
  const [, separator = '', target] = /^([\s:/_-]*)(?:to[\s:/_-]+)?(\S.*)$/i.exec(rest) ?? [];
  const endsInSeparator = /[:/_-]$/.test(word);
  if (!target || !(separator || endsInSeparator)) return undefined;
  return { target, isAmbiguous: !endsInSeparator && !/[\s:]/.test(separator) };
}
