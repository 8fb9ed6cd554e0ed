// What goes into `publish`, and what comes out.
import type { Commit, Identity, Tip } from '../git/commits.js';

export interface PullText {
  readonly title: string;
  readonly body: string;
}

/** A change, ready to publish. */
export interface Proposal extends PullText {
  /** The commit on the base that it starts from. */
  readonly start: Tip;
  /** Parents first. Empty when there is nothing to propose. */
  readonly commits: readonly Commit[];
}

export function proposedTip({ start, commits }: Pick<Proposal, 'start' | 'commits'>): Tip {
  return commits.at(-1) ?? start;
}

/** What a pull request is given besides its text. */
export interface Triage {
  readonly labels: readonly string[];
  readonly assignees: readonly string[];
  readonly reviewers: readonly string[];
  readonly teamReviewers: readonly string[];
  /** A milestone's number. Any other text sets none, with a warning. */
  readonly milestone?: string;
}

/** How a proposal is published. */
export interface PublishPolicy {
  readonly committer: Identity;
  /** The message of the job's own commits, by which those with no marker are recognised. */
  readonly commitMessage: string;
  /** A branch whose name starts so, and that has no commits of its own, is ours. */
  readonly reservedPrefix: string;
  readonly foreignCommits: 'keep' | 'fail' | 'overwrite';
  /** Adds to an open pull request's commits, in place of replacing them. */
  readonly append: boolean;
  /** Deletes the branch once there is nothing to propose. */
  readonly deleteBranch: boolean;
  /** Has GitHub sign the commits. */
  readonly signCommits: boolean;
  readonly draft: 'never' | 'when-opened' | 'when-moved';
  readonly maintainerCanModify: boolean;
  readonly triage: Triage;
  readonly dryRun: boolean;
}

/** These are create-pull-request's defaults, so that its branches and pull requests carry on as they are. */
export const DEFAULT_POLICY: PublishPolicy = {
  committer: { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' },
  commitMessage: '[create-pull-request] automated change',
  reservedPrefix: 'create-pull-request/patch',
  foreignCommits: 'keep',
  append: false,
  deleteBranch: false,
  signCommits: false,
  draft: 'never',
  maintainerCanModify: true,
  triage: { labels: [], assignees: [], reviewers: [], teamReviewers: [] },
  dryRun: false,
};

export interface Published {
  /** The base branch. */
  readonly target: string;
  /** The pull request's branch. */
  readonly branch: string;
  /** In a dry run, what it would be. */
  readonly status: 'created' | 'updated' | 'unchanged' | 'closed' | 'no-change';
  /** The open pull request, if there is one. */
  readonly number?: number;
  readonly url?: string;
  /** The branch's tip, and whether GitHub shows it as verified. */
  readonly sha?: string;
  readonly verified?: boolean;
  /** The files that conflict or, in a dry run, would change. */
  readonly files?: readonly string[];
  /** What went wrong, or is left for a person to do. */
  readonly message?: string;
}

export type TargetStatus =
  | Published['status']
  | 'already-applied'
  | 'already-proposed'
  | 'declined'
  | 'refused'
  | 'conflict'
  | 'error';

/** What happened for one base branch. The `results` output is an array of these. */
export interface TargetResult extends Omit<Published, 'status'> {
  /** `created`, `updated`, `unchanged`, `closed`, `no-change`, `conflict`, or one of a cherry-pick's. */
  readonly status: TargetStatus;
  /** Shell commands that finish a conflicting pick by hand. */
  readonly commands?: readonly string[];
}
