// A pull request's labels, milestone, assignees and reviewers. They are added, and never taken away.
import { hasWriteAccess } from '../github/access.js';
import { type GitHubError, isRefusal, unlessMissing } from '../github/errors.js';
import { MAX_ASSIGNEES, PAGE_SIZE } from '../github/limits.js';
import type { Io } from '../io/io.js';
import { TransientError, withRetries } from '../net/retry.js';
import { quoted } from '../text/clip.js';
import type { HostedRepository } from './connection.js';
import type { Triage } from './proposal.js';
import type { Pull } from './remote-branch.js';

const SECONDS_BEFORE_RETRIES = [1, 2];

/** When the branch has not moved, `complete` finishes what an earlier run left undone, and asks nobody twice. */
export type TriageMode = 'ask' | 'complete';

/**
 * @limit Pull requests: Someone who has reviewed is asked again only when the branch moves. A person, a team or a
 * label that GitHub refuses is a warning.
 */
export async function triage(
  upstream: HostedRepository,
  pull: Pull,
  triaged: Triage,
  mode: TriageMode,
  io: Io,
): Promise<void> {
  await addLabels(upstream, pull, triaged, io);
  await assign(upstream, pull, triaged, mode, io);
  await requestReviews(upstream, pull, triaged, mode, io);
  await setMilestone(upstream, pull, triaged, io);
}

/** Those of `wanted` that are not in `present`, once each. GitHub ignores letter case in all these names. */
function lacking(wanted: readonly string[], present: readonly (string | undefined)[]): string[] {
  const seen = new Set(present.map((name) => name?.toLowerCase()));
  return wanted.filter((name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()));
}

function listLogins(users: readonly ({ login: string } | null)[] | null | undefined): (string | undefined)[] {
  return (users ?? []).map((user) => user?.login);
}

/** For a second or two, GitHub may not find a pull request that it has just opened. */
function write<Value>({ github }: HostedRepository, io: Io, call: () => Promise<Value>): Promise<Value> {
  return withRetries(SECONDS_BEFORE_RETRIES, io, async (retry) => {
    try {
      return await github.repeatable(call);
    } catch (error) {
      const early = isRefusal(error, 422) && error.reason.includes('Could not resolve to a node');
      throw early && retry < SECONDS_BEFORE_RETRIES.length ? new TransientError(error.message) : error;
    }
  });
}

/** Adding a label that the repository lacks creates it, which `pull-requests: write` does not allow. */
async function addLabels(upstream: HostedRepository, pull: Pull, triaged: Triage, io: Io): Promise<void> {
  const present = (pull.labels ?? []).map(({ name }) => name);
  const send = (labels: readonly string[]): Promise<unknown> => {
    const request = { ...upstream.repository, issue_number: pull.number, labels: [...labels] };
    return write(upstream, io, () => upstream.github.rest.issues.addLabels(request));
  };
  const cannotCreate = ({ reason }: GitHubError): boolean => /permission to create labels/i.test(reason);
  for (const [label] of await sendAll(lacking(triaged.labels, present), send, cannotCreate)) {
    io.log.warn(
      `Could not add the label ${quoted(label)}, which does not exist yet. Create it in the repository, or ` +
        'give the token `issues: write`.',
    );
  }
}

async function setMilestone(upstream: HostedRepository, pull: Pull, triaged: Triage, io: Io): Promise<void> {
  const milestone = Number(triaged.milestone ?? 0);
  if (!Number.isInteger(milestone) || milestone < 0) {
    io.log.warn(
      `No milestone was set. Give its number, as in its address, in place of ${triaged.milestone ?? ''}.`,
    );
  } else if (milestone > 0 && milestone !== pull.milestone?.number) {
    const request = { ...upstream.repository, issue_number: pull.number, milestone };
    await write(upstream, io, () => upstream.github.rest.issues.update(request));
  }
}

/** GitHub refuses a whole list for one bad name, so after a refusal each is sent alone. Returns the refusals. */
async function sendAll<Item>(
  items: readonly Item[],
  send: (items: readonly Item[]) => Promise<unknown>,
  isAboutAnItem: (refusal: GitHubError) => boolean = () => true,
): Promise<[Item, string][]> {
  if (items.length === 0) return [];
  try {
    await send(items);
    return [];
  } catch (error) {
    if (!isRefusal(error, 403, 404, 422) || !isAboutAnItem(error)) throw error;
    if (items.length === 1) return items.map((item) => [item, error.reason]);
    const refusals: [Item, string][] = [];
    for (const item of items) refusals.push(...(await sendAll([item], send, isAboutAnItem)));
    return refusals;
  }
}

async function filterAsync(
  names: readonly string[],
  passes: (name: string) => Promise<boolean>,
): Promise<string[]> {
  const kept: string[] = [];
  for (const name of names) if (await passes(name)) kept.push(name);
  return kept;
}

async function assign(
  upstream: HostedRepository,
  pull: Pull,
  triaged: Triage,
  mode: TriageMode,
  io: Io,
): Promise<void> {
  const { github, repository } = upstream;
  let present = listLogins(pull.assignees);
  const isAssignable = async (assignee: string): Promise<boolean> =>
    mode === 'ask' ||
    (await unlessMissing(
      github.rest.issues.checkUserCanBeAssigned({ ...repository, assignee }).then(() => ({ data: true })),
    )) === true;
  const wanted = await filterAsync(lacking(triaged.assignees, present), isAssignable);
  await sendAll(wanted.slice(0, Math.max(MAX_ASSIGNEES - present.length, 0)), async (logins) => {
    const request = { ...repository, issue_number: pull.number, assignees: [...logins] };
    present = listLogins(
      (await write(upstream, io, () => github.rest.issues.addAssignees(request))).data.assignees,
    );
  });
  // GitHub may also skip a login without a word.
  const missed = lacking(triaged.assignees, present);
  if (missed.length === 0) return;
  io.log.warn(
    `Could not assign ${missed.join(', ')}. GitHub takes up to ${MAX_ASSIGNEES} people with access to the repository.`,
  );
}

interface Reviewer {
  readonly name: string;
  readonly kind: 'person' | 'team';
}

async function requestReviews(
  upstream: HostedRepository,
  pull: Pull,
  triaged: Triage,
  mode: TriageMode,
  io: Io,
): Promise<void> {
  const slugs = (pull.requested_teams ?? []).map(({ slug }) => slug);
  const wanted: Reviewer[] = [
    ...lacking(triaged.reviewers, listLogins(pull.requested_reviewers)).map((name) => ({
      name,
      kind: 'person' as const,
    })),
    ...lacking(triaged.teamReviewers, slugs).map((name) => ({ name, kind: 'team' as const })),
  ];
  const due = mode === 'ask' || wanted.length === 0 ? wanted : await neverAsked(upstream, pull, wanted);
  const refusals = await sendAll(due, (reviewers) => {
    const named = (kind: Reviewer['kind']): string[] =>
      reviewers.filter((one) => one.kind === kind).map(({ name }) => name);
    const request = { pull_number: pull.number, reviewers: named('person'), team_reviewers: named('team') };
    return write(upstream, io, () =>
      upstream.github.rest.pulls.requestReviewers({ ...upstream.repository, ...request }),
    );
  });
  for (const [{ name, kind }, reason] of refusals) {
    const hint =
      kind === 'team'
        ? " Asking a team takes an App's or a personal token that can read the organization."
        : '';
    io.log.warn(`Could not ask ${name} for a review: ${reason.replace(/\.$/, '')}.${hint}`);
  }
}

/** A review request disappears once it is answered, and a team's as soon as a member is picked. */
async function neverAsked(
  { github, repository }: HostedRepository,
  pull: Pull,
  wanted: readonly Reviewer[],
): Promise<Reviewer[]> {
  const query = { ...repository, pull_number: pull.number, per_page: PAGE_SIZE };
  const reviews = await github.paginate(github.rest.pulls.listReviews, query);
  const untouched = [reviews, pull.requested_reviewers, pull.requested_teams].every((list) => !list?.length);
  const people = wanted.filter(({ kind }) => kind === 'person').map(({ name }) => name);
  const writers = await filterAsync(
    lacking(people, listLogins([pull.user, ...reviews.map(({ user }) => user)])),
    (username) => hasWriteAccess(github, { ...repository, username }, 403),
  );
  return wanted.filter(({ name, kind }) => (kind === 'team' ? untouched : writers.includes(name)));
}
