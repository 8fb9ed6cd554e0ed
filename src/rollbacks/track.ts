// Keeps the issue of each change that some commits roll back or reland.
import { UserError } from '../errors/errors.js';
import type { GitHub } from '../github/client.js';
import { GitHubError } from '../github/errors.js';
import { type Repository, webUrl } from '../github/repository.js';
import type { Io, Log } from '../io/io.js';
import { count } from '../text/quantities.js';
import { ApiHistory } from './history/api.js';
import { keyOf, type LandedCommit } from './history/history.js';
import { Timeline } from './timeline.js';
import { failureOf, type Transition, TransitionReader, type Unresolved } from './history/transitions.js';
import { Assignees } from './issue/assignees.js';
import { IssueFinder, type MarkerFormat } from '../github/issue-finder.js';
import { LabelLock } from '../github/label-lock.js';
import { ROLLBACK_MARKERS } from './issue/marker.js';
import { firstInForce, type ReturnReaders, unnamedRelands } from './issue/returns.js';
import { IssueTexts, type Templates } from './issue/texts.js';
import { RollbackIssueWriter, type WriteProgress } from './issue/writer.js';
import { type MessageRules, readMessage } from './message/read.js';
import { ApiPatches } from './patch/api.js';

export interface TrackingRequest {
  readonly repository: Repository;
  /** The commits to read, oldest first. */
  readonly commits: readonly LandedCommit[];
  /** The branch that they are on. Default: the repository's default branch. */
  readonly branch: string | undefined;
  readonly rules: MessageRules;
  readonly templates: Templates;
  readonly labels: readonly string[];
  /** The markers of the issues that blame a commit for a breakage. Such an issue becomes that of its rollback. */
  readonly blameMarkers: MarkerFormat<string>;
  readonly maxRollbacks: number;
  readonly dryRun: boolean;
}

export interface TrackedChange extends WriteProgress {
  transition: Transition;
  error?: string;
}

export interface Tracking {
  readonly tracked: readonly TrackedChange[];
  readonly unresolved: readonly Unresolved[];
}

export async function trackRollbacks(github: GitHub, request: TrackingRequest, io: Io): Promise<Tracking> {
  const { repository, commits, rules, labels, maxRollbacks } = request;
  refuseFlood(claimedRollbacks(request), maxRollbacks);
  const history = new ApiHistory(github, repository);
  const reader = new TransitionReader(history, rules);
  const { transitions, unresolved } = await reader.latest(commits);
  refuseFlood(transitions.filter(({ kind }) => kind === 'rollback').length, maxRollbacks);

  const finder = new IssueFinder(github, repository, labels, ROLLBACK_MARKERS);
  const patches = new ApiPatches(github, repository, io.log);
  const readers = { finder, history, patches };
  const unnamed = await relandsByPatch(commits, transitions, readers, io.log);
  const tips = [request.branch ?? 'HEAD', ...commits.slice(-1).map(({ sha }) => sha)];
  const timeline = new Timeline({
    github,
    repository,
    reader,
    patches,
    tips,
    log: io.log,
    firstInForce: (key) => firstInForce(key, readers),
  });
  const writer = new RollbackIssueWriter({
    github,
    repository,
    history,
    labels,
    log: io.log,
    dryRun: request.dryRun,
    finder,
    blames: new IssueFinder(github, repository, [], request.blameMarkers),
    assignees: new Assignees(github, repository, io.log),
    lock: new LabelLock(github, repository, io.log),
    texts: new IssueTexts(request.templates, webUrl(repository, io.env)),
  });
  const tracked: TrackedChange[] = [];
  for (const transition of [...transitions, ...unnamed]) {
    const entry: TrackedChange = { transition, action: 'unchanged', assigned: [] };
    tracked.push(entry);
    entry.error = await failureOf(settle(entry, timeline, writer));
    io.signal.throwIfAborted();
  }
  const explained = new Set(unnamed.map(({ commit }) => commit.sha));
  return {
    tracked,
    unresolved: unresolved.filter(({ commit, error }) => error ?? !explained.has(commit.sha)),
  };
}

async function settle(entry: TrackedChange, timeline: Timeline, writer: RollbackIssueWriter): Promise<void> {
  entry.transition = await timeline.latest(entry.transition);
  await writer.apply(entry.transition, entry);
  if (entry.action === 'unchanged') return;
  // The run of a reland that was pushed meanwhile may have found no issue to close.
  const latest = await timeline.latest(entry.transition);
  if (latest.commit.sha === entry.transition.commit.sha) return;
  entry.transition = latest;
  await writer.apply(latest, entry);
}

/** Every push comes here, and must not turn red where issues are off or cannot be listed. */
async function relandsByPatch(
  commits: readonly LandedCommit[],
  named: readonly Transition[],
  readers: ReturnReaders,
  log: Log,
): Promise<Transition[]> {
  try {
    return await unnamedRelands(commits, new Set(named.map(({ change }) => keyOf(change))), readers);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (error.status !== 410) log.warn(`Cannot look for changes that landed again. ${error.message}`);
    return [];
  }
}

/** How many changes the messages say they roll back. A pull request and a commit in one are usually the same. */
function claimedRollbacks({ commits, rules }: TrackingRequest): number {
  return commits
    .map(({ message }) => readMessage(message, rules))
    .filter((parsed) => parsed?.kind === 'rollback')
    .reduce(
      (sum, parsed) => sum + Math.max(1, parsed?.undoes.prs.length ?? 0, parsed?.undoes.commits.length ?? 0),
      0,
    );
}

/** Importing a long history in one push must not open an issue for every rollback in it. */
function refuseFlood(rollbacks: number, limit: number): void {
  if (rollbacks <= limit) return;
  throw new UserError(
    `These commits hold ${count(rollbacks, 'rollback')}, and max-rollbacks is ${limit}, ` +
      'so nothing was written. Raise it, or set `commits` to a shorter range.',
  );
}
