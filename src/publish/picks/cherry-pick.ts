import { bullets, paragraph, type Span } from '../../document/blocks.js';
import { toMarkdown } from '../../document/markdown.js';
import { type Commit, formatIdentity, subjectOf, type Tip, withTrailer } from '../../git/commits.js';
import { ConflictError, isApplied, replay, squashed } from '../../git/replay.js';
import { shortId } from '../../git/short-id.js';
import { BODY_LENGTH } from '../../github/limits.js';
import { quoted } from '../../text/clip.js';
import type { PullText, TargetResult } from '../proposal.js';
import { type Publisher, withSignoff } from '../publisher.js';
import type { RemoteBranch } from '../remote-branch.js';
import { describePick, findEarlierBackports, provenance } from './earlier-backports.js';
import { compareWording } from './likeness.js';
import type { Picked } from './resolve.js';
import { andMore, nameBranch, type NewCommits, proposeOnto, type Wording } from './transplant.js';

export async function proposeCherryPicks(
  publisher: Publisher,
  picks: readonly Picked[],
  targets: readonly string[],
  wording: Wording,
): Promise<TargetResult[]> {
  const results: TargetResult[] = [];
  for (const base of new Set(targets)) {
    const route = { base, branch: wording.branch ?? nameBranch(base, picks) };
    const result = await proposeOnto(publisher, route, {
      ...writePullText(wording, base, picks),
      verb: 'cherry-pick',
      hasCustomBranch: wording.branch !== undefined,
      originals: picks.flatMap(({ commits }) => commits),
      provenance,
      isSameAs: ({ title, body }) =>
        picks.every(
          (pick) => compareWording(describePick(pick), base, title, `${title}\n${body}`) === 'same',
        ),
      changes: () => Promise.resolve(picks.flatMap(({ commits }) => squashed(commits) ?? [])),
      make: async (remote, start) =>
        applyAll(publisher, remote, await dropAppliedPicks(remote, picks, start), start),
    });
    results.push(result);
  }
  return results;
}

function writePullText(wording: Wording, target: string, picks: readonly Picked[]): PullText {
  const [first = ''] = picks.map(({ id, subject }) => `${shortId(id)} "${subject}"`);
  // GitHub links a bare id and a bare #123. A subject is code, so that its "fixes #1" closes nothing.
  const items = picks.map(({ id, subject, pull }): Span[] => [
    pull ? `#${pull}` : id,
    ' ',
    { code: subject },
  ]);
  const body = toMarkdown(
    [paragraph('Cherry-picks onto ', { code: target }, ':'), bullets(items)],
    BODY_LENGTH,
  );
  return {
    title: wording.title ?? `${target} cherry-pick: ${first}${andMore(picks)}`,
    body: wording.body ?? body,
  };
}

async function applyAll(
  publisher: Publisher,
  remote: RemoteBranch,
  picks: readonly Picked[],
  start: Tip,
): Promise<NewCommits> {
  const commits: Commit[] = [];
  const messages: string[] = [];
  for (const pick of picks) {
    const made = await apply(publisher, remote, pick, commits.at(-1) ?? start);
    commits.push(...made.commits);
    if (made.message) messages.push(made.message);
  }
  return { commits, message: messages.join(' ') || undefined };
}

async function apply(
  publisher: Publisher,
  remote: RemoteBranch,
  pick: Picked,
  start: Tip,
): Promise<NewCommits> {
  const commits: Commit[] = [];
  for (const original of pick.commits) {
    try {
      const picked = await replay(remote.git, [original], commits.at(-1) ?? start, (_, tree, parent) =>
        publisher.writer.commit(parent, {
          tree,
          author: original.author,
          message: writeMessage(publisher, original),
        }),
      );
      commits.push(...picked);
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      const { picked, same, similar } = await findEarlierBackports(remote, pick, original);
      if (picked) continue;
      if (same)
        return { commits: [], message: `${shortId(pick.id)} was backported by hand as ${shortId(same.id)}.` };
      if (!similar) throw error;
      const hint =
        `It may be there already, as ${shortId(similar.id)} ${quoted(subjectOf(similar.message))}, ` +
        'but the files do not show the whole change. Compare the two.';
      throw new ConflictError(error.commit, error.files, `${error.message} ${hint}`);
    }
  }
  return { commits };
}

/** Leaves out a pull request whose whole change the target has, since its steps could conflict with their outcome. */
async function dropAppliedPicks(
  { git }: RemoteBranch,
  picks: readonly Picked[],
  start: Tip,
): Promise<Picked[]> {
  for (const [index, { commits }] of picks.entries()) {
    const whole = commits.length > 1 && squashed(commits);
    // From the first pick that changes the target, the rest apply to what that one leaves.
    if (!whole || !(await isApplied(git, whole, start))) return picks.slice(index);
  }
  return [];
}

/** GitHub signs a commit only as its own bot, so the author is then kept as a co-author. */
function writeMessage(publisher: Publisher, original: Commit): string {
  const message = withSignoff(publisher, withTrailer(original.message, provenance(original)));
  if (!publisher.policy.signCommits) return message;
  return withTrailer(message, `Co-authored-by: ${formatIdentity(original.author)}`);
}
