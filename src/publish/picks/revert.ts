import { bullets, paragraph, type Span } from '../../document/blocks.js';
import { toMarkdown } from '../../document/markdown.js';
import { UserError } from '../../errors/errors.js';
import { type Commit, subjectOf, type Tip } from '../../git/commits.js';
import { ConflictError, inverseOf, replay, squashed } from '../../git/replay.js';
import { shortId } from '../../git/short-id.js';
import { unlessMissing } from '../../github/errors.js';
import { BODY_LENGTH } from '../../github/limits.js';
import { fullName } from '../../github/repository.js';
import { usesFork } from '../connection.js';
import type { PullText, TargetResult } from '../proposal.js';
import { type Publisher, withSignoff } from '../publisher.js';
import type { RemoteBranch } from '../remote-branch.js';
import { chooseRoute } from '../route.js';
import type { Reference } from './references.js';
import { type Picked, resolvePicks } from './resolve.js';
import { andMore, nameBranch, type NewCommits, proposeOnto, type Wording } from './transplant.js';

/** The `body` is the reason for the revert, and follows the lines that name what is reverted. */
export interface RevertRequest extends Wording {
  readonly base: string;
  readonly references: readonly Reference[];
  /** Replaces the first line of each commit's message. */
  readonly message?: string;
  /** The pull request of a commit that is given by its id. A person's revert of that pull request does the same. */
  readonly broughtBy?: number;
}

export async function proposeRevert(publisher: Publisher, request: RevertRequest): Promise<TargetResult> {
  const { checkout, connection } = publisher;
  const { base, broughtBy } = request;
  const picks = await newestFirst(publisher, base, await resolvePicks(connection, request.references));
  const branch = request.branch ?? nameBranch(`revert-${base}`, picks);
  const route = await chooseRoute(checkout, { base, branch, isInFork: usesFork(connection) });
  const originals = picks.flatMap(({ commits }) => commits.toReversed());
  return proposeOnto(publisher, route, {
    ...writePullText(publisher, request, picks),
    verb: 'revert',
    hasCustomBranch: request.branch !== undefined,
    originals,
    provenance,
    isSameAs: (pull) =>
      picks.every((pick) => saysItReverts(publisher, pull, { ...pick, pull: pick.pull ?? broughtBy })),
    changes: ({ git }) =>
      Promise.all(
        picks.flatMap(({ commits }) => squashed(commits) ?? []).map((whole) => inverseOf(git, whole)),
      ),
    make: (remote, start) => undo(publisher, remote, originals, start, request.message),
  });
}

/** A later change may rest on an earlier one, so it goes first. One that the base never had is refused. */
async function newestFirst(
  { connection }: Publisher,
  base: string,
  picks: readonly Picked[],
): Promise<Picked[]> {
  const { github, repository } = connection.upstream;
  const ages = new Map<Picked, number>();
  for (const pick of picks) {
    const query = { ...repository, basehead: `${pick.id}...${base}`, per_page: 1 };
    const comparison = await unlessMissing(github.rest.repos.compareCommitsWithBasehead(query));
    if (comparison?.behind_by !== 0) {
      throw new UserError(
        `Cannot revert ${pick.pull ? `#${pick.pull}` : shortId(pick.id)}: it is not on the branch ${base}. ` +
          "Check `base`, or give the id of that branch's own commit.",
      );
    }
    ages.set(pick, comparison.ahead_by);
  }
  return picks.toSorted((left, right) => (ages.get(left) ?? 0) - (ages.get(right) ?? 0));
}

function provenance({ id }: Pick<Commit, 'id'>): string {
  return `This reverts commit ${id}`;
}

/**
 * These are the words of GitHub's revert button and of git, which `rollback-issue` reads however the revert is
 * merged.
 */
function writeClaim({ connection }: Publisher, pick: Picked): string {
  return pick.pull
    ? `Reverts ${fullName(connection.upstream.repository)}#${pick.pull}`
    : `${provenance(pick)}.`;
}

function writePullText(
  publisher: Publisher,
  { title, body: reason = '' }: Wording,
  picks: readonly Picked[],
): PullText {
  // A subject is code, so that its "fixes #1" closes nothing.
  const subjects = picks.length > 1 ? [bullets(picks.map(({ subject }): Span => ({ code: subject })))] : [];
  const claims = toMarkdown(
    [...picks.map((pick) => paragraph(writeClaim(publisher, pick))), ...subjects],
    BODY_LENGTH,
  );
  return {
    title: title ?? `Revert "${picks[0]?.subject ?? ''}"${andMore(picks)}`,
    body: `${claims.trimEnd()}\n\n${reason}`,
  };
}

function saysItReverts(publisher: Publisher, { title, body }: PullText, pick: Picked): boolean {
  const lines = body
    .toLowerCase()
    .split('\n')
    .map((line) => line.trim());
  const pull = pick.pull ?? (Number(/\(#(\d+)\)$/.exec(pick.subject)?.[1]) || undefined);
  const claims = [writeClaim(publisher, { ...pick, pull }), `${provenance(pick)}.`];
  return /^revert/i.test(title) && claims.some((claim) => lines.includes(claim.toLowerCase()));
}

async function undo(
  publisher: Publisher,
  { git }: RemoteBranch,
  originals: readonly Commit[],
  start: Tip,
  givenMessage: string | undefined,
): Promise<NewCommits> {
  const { author, writer } = publisher;
  const inverses = await Promise.all(originals.map((original) => inverseOf(git, original)));
  try {
    const commits = await replay(git, inverses, start, (original, tree, parent) => {
      const text = givenMessage ?? `Revert "${subjectOf(original.message)}"`;
      const message = withSignoff(publisher, `${text}\n\n${provenance(original)}.`);
      return writer.commit(parent, { tree, author, message });
    });
    return { commits };
  } catch (error) {
    if (!(error instanceof ConflictError)) throw error;
    throw new ConflictError(
      error.commit,
      error.files,
      `The revert of ${error.message} Later work changed the same lines.`,
    );
  }
}
