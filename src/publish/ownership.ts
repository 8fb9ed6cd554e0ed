// Decides whose a branch is, and whose each commit on it. Only our own commits may be overwritten, so every
// unclear case is settled against us. The functions are pure: examine.ts gathers the facts.
import { type Commit, subjectOf } from '../git/commits.js';
import { ancestry, byId, type CommitsById, sameChange } from './history.js';
import { markerIn, stampIn } from './markers.js';
import { type Proposal, proposedTip, type PublishPolicy } from './proposal.js';

/** Bots whose signed commits and pull requests look like those of an App that runs create-pull-request. */
const OTHER_TOOLS = new Set(['dependabot[bot]', 'renovate[bot]']);

export interface PullFacts {
  readonly title: string;
  readonly body: string | null;
  readonly user: { readonly login: string; readonly type: string } | null;
  readonly merged_at: string | null;
  readonly head: { readonly sha: string };
}

export interface BranchFacts {
  readonly branch: string;
  readonly tip: string;
  /** The commits that only the branch has. */
  readonly history: CommitsById;
  /** The stamped commits that still make the change that their stamp records. */
  readonly intact: readonly string[];
  readonly open: PullFacts | undefined;
  /** The open pull request, or else the newest that ever came from the branch. */
  readonly latest: PullFacts | undefined;
}

export interface OurBranch {
  /** Other people's commits, parents first. */
  readonly foreign: readonly Commit[];
  /** The commit that their work sits on. With no such work, the tip. */
  readonly ourTip: string;
  /** Our part of the branch is what we would push now. */
  readonly current: boolean;
  /** The branch has commits that neither the base nor the proposal has. */
  readonly ahead: boolean;
}

/** The facts, with how the running job makes its commits and pull requests. */
interface OwnershipEvidence extends BranchFacts {
  readonly proposal: Proposal;
  readonly policy: Pick<PublishPolicy, 'committer' | 'commitMessage' | 'reservedPrefix'>;
}

/**
 * Undefined when the branch was never ours. A commit is ours by any row below, and otherwise a person's.
 * | The commit                                         | Because                           |
 * | -------------------------------------------------- | --------------------------------- |
 * | is the pull request's recorded head, or under it   | we pushed it                      |
 * | went in when our pull request was merged           | the base has its change           |
 * | has this branch's stamp, with a digest that holds  | we wrote it and nobody amended it |
 * | is `adopted`, on a branch with no recorded head    | the job or its predecessor did    |
 * @limit Pull requests: A commit of ours that someone amended counts as theirs. "Update branch" does not, unless
 * conflicts were resolved in it.
 * @limit Pull requests: A branch of create-pull-request's is adopted if its pull request has the job's title or the
 * default body, or if its first commit has the job's committer or message and a bot made it or its pull request.
 * @limit Pull requests: In a shallow checkout, a branch that does not join its base within 4,096 commits is taken to
 * be someone else's.
 */
export function judgeOwnership(
  facts: BranchFacts,
  proposal: Proposal,
  policy: OwnershipEvidence['policy'],
): OurBranch | undefined {
  const evidence = { ...facts, proposal, policy };
  const { history, tip, latest, intact } = facts;
  const commits = [...history.values()];
  const settled = settledBy(latest);
  const pushed = ancestry(history, settled);
  // When nothing of ours is left on the branch, the recorded head is a commit of the base.
  const recorded = pushed.size > 0 || commits.some(({ parents }) => settled.includes(parents[0] ?? ''));
  const own = new Set([...pushed, ...intact, ...(recorded ? [] : adopted(evidence))]);
  if (!isOurBranch(evidence, own)) return undefined;

  let ourTip = tip;
  while (history.has(ourTip) && !own.has(ourTip)) ourTip = history.get(ourTip)?.parents[0] ?? '';
  return {
    foreign: commits.filter(({ id }) => !own.has(id)),
    ourTip,
    current: sameChange(byId([...commits, ...proposal.commits]), ourTip, proposedTip(proposal).id),
    ahead: commits.length > 0,
  };
}

/** What we last pushed and, once our pull request is merged, everything that went in with it. */
export function settledBy(pull: PullFacts | undefined): string[] {
  const marker = markerIn(pull?.body);
  if (!pull || !marker) return [];
  return [...(marker.head ? [marker.head] : []), ...(pull.merged_at ? [pull.head.sha] : [])];
}

/** The commits with this branch's stamp, amended or not. */
export function stampedOn({ history, branch }: Pick<BranchFacts, 'history' | 'branch'>): Commit[] {
  return [...history.values()].filter(({ message }) => stampIn(message)?.branch === branch);
}

/**
 * | The branch has    | It is ours if                                                                  |
 * | ----------------- | ------------------------------------------------------------------------------ |
 * | no commits        | its pull request vouches, its tip is the job's commit, or its name is reserved |
 * | commits           | one is ours or has our stamp, or its open pull request has our text            |
 * | commits, as above | or a bot opened that pull request and a commit has the job's subject           |
 */
function isOurBranch(evidence: OwnershipEvidence, own: ReadonlySet<string>): boolean {
  const { history, branch, tip, open, latest, proposal, policy } = evidence;
  if (history.size === 0) {
    const isJobsCommit = proposal.commits.some(({ id }) => id === tip);
    return vouches(latest, proposal) || isJobsCommit || branch.startsWith(policy.reservedPrefix);
  }
  if (own.size > 0 || stampedOn(evidence).length > 0 || hasOurText(open, proposal)) return true;
  // Bots also open pull requests for people's branches. An amended commit of ours still has its subject.
  return vouches(open, proposal) && [...history.values()].some(hasJobSubject(evidence));
}

/**
 * Our commits that bear no mark: create-pull-request's, and those that a job made itself. The candidates are
 * the first unbroken run by one of the job's identities, below any stamp. The first row that fits decides.
 *
 * | The run                                                                   | Ours                    |
 * | ------------------------------------------------------------------------- | ----------------------- |
 * | has the job's subject, and an unmarked pull request vouches               | it, and all under it    |
 * | does not start the branch                                                 | nothing                 |
 * | has the job's subject, lies under a stamp, or its pull request vouches    | it                      |
 * | starts with a bot's commit, and the branch has had a pull request         | it                      |
 * | has none of these signs                                                   | nothing                 |
 */
function adopted(evidence: OwnershipEvidence): string[] {
  const { history, latest, proposal } = evidence;
  const run = jobsRun(evidence);
  const [first] = run;
  if (!first) return [];
  const ids = run.map(({ id }) => id);
  const hasSubject = run.some(hasJobSubject(evidence));
  const vouched = vouches(latest, proposal);
  // Whatever lies under create-pull-request's commits is a base that has since been rewritten.
  if (hasSubject && vouched && !markerIn(latest?.body)) return [...ancestry(history, ids)];
  if (first.id !== history.keys().next().value) return [];
  if (hasSubject || vouched || stampedOn(evidence).length > 0) return ids;
  return latest && isByBot(first) ? ids : [];
}

/** The first unbroken run of commits by the job, less any at its end that a person of the same name may have added. */
function jobsRun(evidence: OwnershipEvidence): Commit[] {
  const { history, latest, proposal, policy } = evidence;
  const commits = [...history.values()];
  const marked = markerIn(latest?.body) !== undefined;
  const emails = new Set([policy, ...proposal.commits].map(({ committer }) => committer.email));
  // On a pull request of ours, a person's name on an unrecorded commit means that person.
  const byJob = (commit: Commit): boolean =>
    (emails.has(commit.committer.email) || isSignedForBot(commit)) && (!marked || isByBot(commit));
  const [stamped] = stampedOn(evidence);
  if (stamped) return firstRun(commits.slice(0, commits.indexOf(stamped)), byJob);

  const run = firstRun(commits, byJob);
  const last = run.findLastIndex(hasJobSubject(evidence));
  if (last !== -1) return run.slice(0, last + 1);
  // A job that commits under a person's name is taken to have made no more commits then than now.
  return run[0] && isByBot(run[0]) ? run : run.slice(0, Math.max(proposal.commits.length, 1));
}

/** Whether this action, or create-pull-request before it, opened the pull request. */
function vouches(pull: PullFacts | undefined, proposal: Proposal): boolean {
  return hasOurText(pull, proposal) || (pull?.user?.type === 'Bot' && !OTHER_TOOLS.has(pull.user.login));
}

function hasOurText(pull: PullFacts | undefined, proposal: Proposal): boolean {
  if (!pull) return false;
  const { title, body } = pull;
  return (
    markerIn(body) !== undefined ||
    title === proposal.title ||
    (body ?? '').includes('peter-evans/create-pull-request')
  );
}

function hasJobSubject({ policy, proposal }: OwnershipEvidence): (commit: Commit) => boolean {
  const messages = [policy.commitMessage, ...proposal.commits.map(({ message }) => message)];
  const subjects = new Set(messages.map(subjectOf));
  return ({ message }) => subjects.has(subjectOf(message));
}

function firstRun(commits: readonly Commit[], byJob: (commit: Commit) => boolean): Commit[] {
  const run: Commit[] = [];
  for (const commit of commits) {
    const otherBot = isSignedForBot(commit) && commit.author.name !== (run[0] ?? commit).author.name;
    if (byJob(commit) && !otherBot) run.push(commit);
    else if (run.length > 0) break;
  }
  return run;
}

function isSignedForBot({ author, committer }: Commit): boolean {
  return (
    author.name.endsWith('[bot]') &&
    !OTHER_TOOLS.has(author.name) &&
    /^GitHub( Enterprise)?$/.test(committer.name)
  );
}

function isByBot(commit: Commit): boolean {
  return commit.committer.name.endsWith('[bot]') || isSignedForBot(commit);
}
