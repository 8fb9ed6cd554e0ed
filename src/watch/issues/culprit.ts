// What GitHub knows of a culprit, and of our earlier reverts.
import { UserError } from '../../errors/errors.js';
import { shortId } from '../../git/short-id.js';
import { unlessMissing } from '../../github/errors.js';
import { PAGE_SIZE } from '../../github/limits.js';
import { fullName } from '../../github/repository.js';
import type { RevertFacts } from '../culprit/refusals.js';
import type { Breakage } from '../history/state.js';
import type { Tracker } from './sync.js';

const DAY_MS = 24 * 3600 * 1000;

/** A line of a revert's body. It is a stored format. */
const MARKER = /^<!-- runtime-ci:culprit v\d+ commit=([\da-f]{40,64})(?: [^>\n]*)? -->/m;

export function revertMarker(culprit: string): string {
  return `<!-- runtime-ci:culprit v1 commit=${culprit} -->`;
}

export interface Culprit {
  readonly id: string;
  readonly message: string;
  /** The login of a person to tell. */
  readonly author?: string;
  readonly pull?: RevertFacts['pull'] & { readonly number: number };
}

/** The finding comes from a job that ran the project's code, so a commit that is no suspect is refused. */
export async function readCulprit(tracker: Tracker, id: string, breakage: Breakage): Promise<Culprit> {
  const { github, repository } = tracker;
  const { repos } = github.rest;
  if (!(await isSuspect(tracker, id, breakage)))
    throw new UserError(
      `The finding blames ${shortId(id)}, which is no suspect of the breakage ${breakage.id}.`,
    );
  const { data: commit } = await repos.getCommit({ ...repository, ref: id, per_page: 1 });
  const where = { ...repository, commit_sha: id, per_page: PAGE_SIZE };
  const pull = (await github.paginate(repos.listPullRequestsAssociatedWithCommit, where)).find(
    ({ merged_at: merged, base }) => merged && isHome(tracker, base.repo),
  );
  const listing = pull && { ...repository, pull_number: pull.number, per_page: PAGE_SIZE };
  const commits = listing ? await github.paginate(github.rest.pulls.listCommits, listing) : [];
  const author = pull?.user?.login ?? (commit.author && 'login' in commit.author ? commit.author.login : '');
  return {
    id,
    message: commit.commit.message,
    author: /^[\w-]+$/.test(author) ? author : undefined,
    pull: pull && {
      number: pull.number,
      title: pull.title,
      body: pull.body ?? '',
      labels: pull.labels.map(({ name }) => name),
      messages: commits.map((each) => each.commit.message),
    },
  };
}

async function isSuspect({ github, repository }: Tracker, id: string, { parts }: Breakage): Promise<boolean> {
  const compare = async (base: string, head: string): Promise<string | undefined> => {
    const query = { ...repository, basehead: `${base}...${head}`, per_page: 1 };
    return (await unlessMissing(github.rest.repos.compareCommitsWithBasehead(query)))?.status;
  };
  for (const { good, bad } of parts) {
    if (good && (await compare(good, id)) === 'ahead' && (id === bad || (await compare(id, bad)) === 'ahead'))
      return true;
  }
  return false;
}

/** The culprits of the reverts that were opened in the last day, whatever became of them. */
export async function recentReverts(tracker: Tracker): Promise<string[]> {
  const { github, repository } = tracker;
  const query = {
    ...repository,
    state: 'all',
    sort: 'created',
    direction: 'desc',
    per_page: PAGE_SIZE,
  } as const;
  const culprits: string[] = [];
  for await (const { data } of github.paginate.iterator(github.rest.pulls.list, query)) {
    const recent = data.filter(({ created_at: created }) => Date.parse(created) > Date.now() - DAY_MS);
    // Anyone can paste a marker, but only a writer can make a branch here.
    for (const { body } of recent.filter(({ head }) => isHome(tracker, head.repo)))
      culprits.push(...(MARKER.exec(body ?? '')?.slice(1) ?? []));
    if (recent.length < data.length) break;
  }
  return culprits;
}

function isHome({ repository }: Tracker, other: { readonly full_name: string } | null): boolean {
  return other?.full_name.toLowerCase() === fullName(repository).toLowerCase();
}
