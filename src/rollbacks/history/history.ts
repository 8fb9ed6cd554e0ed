import { shortId } from '../../git/short-id.js';

/** How far a commit's date may be off, since it comes from its author's clock. */
export const CLOCK_MARGIN_MS: number = 2 * 24 * 3600 * 1000;

export interface LandedCommit {
  readonly sha: string;
  readonly message: string;
  /** When it was committed, in milliseconds since 1970. */
  readonly time: number;
  /** The author's login, where it is known. */
  readonly author?: string;
}

export interface LandedPull {
  readonly number: number;
  readonly title: string;
  /** The pull request's title and description, or the message of the commit that landed it. */
  readonly message: string;
  /** No later than when it landed, in milliseconds since 1970. */
  readonly time: number;
  readonly author?: string;
  readonly assignees?: readonly string[];
  readonly locked?: boolean;
  /** The commit that landed it, where a clone shows one. */
  readonly landedIn?: string;
}

/** What has landed, as a clone or GitHub's API tells it. Each lookup is on behalf of a later commit, `from`. */
export interface HistoryReader {
  commit(id: string, from: LandedCommit): Promise<LandedCommit | undefined>;
  /** The latest commit before `from` that has this title or review id. */
  commitKnownAs(alias: string, from: LandedCommit): Promise<LandedCommit | undefined>;
  pull(number: number, from: LandedCommit): Promise<LandedPull | undefined>;
  /** The pull request that brought a commit. */
  pullOf(commit: LandedCommit): Promise<LandedPull | undefined>;
}

/** What gets an issue: a pull request, or a commit that came without one. */
export type LandedChange = LandedPull | LandedCommit;

/** A rollback that undid only `lines` of the change's `of`. */
export interface Part {
  readonly lines: number;
  readonly of: number;
}

export function isPull(change: LandedChange): change is LandedPull {
  return 'number' in change;
}

/** A change's name in issues' markers: `#12`, or a commit's full id. */
export function keyOf(change: LandedChange): string {
  return isPull(change) ? `#${change.number}` : change.sha;
}

export function shortName(change: LandedChange): string {
  return isPull(change) ? keyOf(change) : shortId(change.sha);
}

export function titleOf(change: LandedChange): string {
  return isPull(change) ? change.title : (change.message.trimStart().split(/[\r\n]/, 1)[0] ?? '');
}

export function urlOf(change: LandedChange, repositoryUrl: string): string {
  return `${repositoryUrl}/${isPull(change) ? `pull/${change.number}` : `commit/${change.sha}`}`;
}
