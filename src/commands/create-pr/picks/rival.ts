// A person's open pull request that says it does what we were asked to do.
import { type Commit, readCommit } from '../../../git/commits.js';
import { type Presence, presenceOf } from '../../../git/presence.js';
import { PAGE_SIZE } from '../../../github/limits.js';
import { markerIn } from '../../../publish/markers.js';
import type { PullText } from '../../../publish/proposal.js';
import type { RemoteBranch } from '../../../publish/remote-branch.js';

export interface Rival {
  readonly number: number;
  /** If not, its lines differ from those of the changes, as they do when a person has adapted them. */
  readonly hasWholeChange: boolean;
}

export interface Wanted {
  /** Whether the words of a person's open pull request into the target say that it does the same. */
  isSameAs(pull: PullText): boolean;
  /** What the target should get, as one commit for each pick. */
  changes(remote: RemoteBranch): Promise<Commit[]>;
}

/** A stranger's pull request does not count, or anyone could hold a fix back. Nor does one that lacks a part. */
export async function findRival(remote: RemoteBranch, wanted: Wanted): Promise<Rival | undefined> {
  const { upstream, base, git } = remote;
  const { data } = await upstream.github.rest.pulls.list({
    ...upstream.repository,
    base,
    per_page: PAGE_SIZE,
  });
  const alike = data.filter(
    (pull) =>
      (pull.head.user?.login.toLowerCase() === upstream.repository.owner.toLowerCase() ||
        ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(pull.author_association)) &&
      !markerIn(pull.body) &&
      wanted.isSameAs({ title: pull.title, body: pull.body ?? '' }),
  );
  for (const { number, head } of alike) {
    await upstream.remote.fetch([head.sha], '--depth=1');
    const tip = await readCommit(git, head.sha);
    const found = new Set<Presence>();
    for (const change of await wanted.changes(remote)) found.add(await presenceOf(git, change, tip));
    if (!found.has('lacking')) return { number, hasWholeChange: !found.has('unclear') };
  }
  return undefined;
}
