import { bullets, paragraph, type Span } from '../../../document/blocks.js';
import { toMarkdown } from '../../../document/markdown.js';
import { UserError } from '../../../errors/errors.js';
import { type Commit, subjectOf, type Tip } from '../../../git/commits.js';
import { ConflictError, inverseOf, replay, squashed } from '../../../git/replay.js';
import { shortId } from '../../../git/short-id.js';
import { unlessMissing } from '../../../github/errors.js';
import { BODY_LENGTH } from '../../../github/limits.js';
import { fullName } from '../../../github/repository.js';
import type { PullText } from '../../../publish/proposal.js';
import type { RemoteBranch } from '../../../publish/remote-branch.js';
import { andMore, branchFor } from '../picks/names.js';
import { type Made, proposeOnto } from '../picks/onto.js';
import { type Picked, resolvePicks } from '../picks/resolve.js';
import {
  authorOf,
  type Invocation,
  openPublisher,
  type Publisher,
  signedOff,
} from '../publishing/publisher.js';
import type { TargetResult } from '../publishing/result.js';
import { baseOf, chooseRoute } from '../workspace/propose.js';

/** `broughtBy` is the pull request of a commit that is given by its id. A person's revert of that does the same. */
export async function proposeRevert(invocation: Invocation, broughtBy?: number): Promise<TargetResult> {
  const { options } = invocation;
  const base = baseOf(invocation);
  const publisher = await openPublisher(invocation);
  const picks = await newestFirst(publisher, base, await resolvePicks(publisher.connection, options.revert));
  const route = await chooseRoute(invocation, options.branch ?? branchFor(`revert-${base}`, picks));
  const originals = picks.flatMap(({ commits }) => commits.toReversed());
  return proposeOnto(publisher, route, {
    ...textFor(publisher, picks),
    verb: 'revert',
    originals,
    provenance,
    isSameAs: (pull) =>
      picks.every((pick) => saysItReverts(publisher, pull, { ...pick, pull: pick.pull ?? broughtBy })),
    changes: ({ git }) =>
      Promise.all(
        picks.flatMap(({ commits }) => squashed(commits) ?? []).map((whole) => inverseOf(git, whole)),
      ),
    make: (remote, start) => undo(publisher, remote, originals, start),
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

/** The words of GitHub's revert button and of git, which `rollback-issue` reads however the revert is merged. */
function claimFor({ connection }: Publisher, pick: Picked): string {
  return pick.pull
    ? `Reverts ${fullName(connection.upstream.repository)}#${pick.pull}`
    : `${provenance(pick)}.`;
}

function textFor(publisher: Publisher, picks: readonly Picked[]): PullText {
  const { title, body: reason = '' } = publisher.options;
  // A subject is code, so that its "fixes #1" closes nothing.
  const subjects = picks.length > 1 ? [bullets(picks.map(({ subject }): Span => ({ code: subject })))] : [];
  const claims = toMarkdown(
    [...picks.map((pick) => paragraph(claimFor(publisher, pick))), ...subjects],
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
  const claims = [claimFor(publisher, { ...pick, pull }), `${provenance(pick)}.`];
  return /^revert/i.test(title) && claims.some((claim) => lines.includes(claim.toLowerCase()));
}

async function undo(
  publisher: Publisher,
  { git }: RemoteBranch,
  originals: readonly Commit[],
  start: Tip,
): Promise<Made> {
  const { options, writer } = publisher;
  const inverses = await Promise.all(originals.map((original) => inverseOf(git, original)));
  try {
    const commits = await replay(git, inverses, start, (original, tree, parent) => {
      const text = options['commit-message'] ?? `Revert "${subjectOf(original.message)}"`;
      const message = signedOff(options, `${text}\n\n${provenance(original)}.`);
      return writer.commit(parent, { tree, author: authorOf(publisher), message });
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
