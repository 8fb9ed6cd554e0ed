// The timeline finds out whether a change is in its branch now, or rolled back.
//
// A transition is a commit that rolls a change back or lands it again. Each push starts a run, which sees only the
// transitions in that push, and runs may start late, overlap, or be run again. So before it writes to a change's
// issue, a run asks the timeline for the change's latest transition, and writes what that one calls for.
//
// For example, take this branch, where C is the change:
//
//   C ── R (reverts C) ── X ── L (lands C again) ── tip
//
// Say that the run for R is delayed until after the run for L. By its own push it would open an issue for a change
// that is already back. `latest(R)` reads on from R to the tip, and returns L instead. It finds L in one of two ways:
//
// 1. By its message, if L says that it relands C or reverts R. The search then goes on from L.
// 2. By its patch, if L says nothing, but brings back the lines that R removed.
//
// A reland may bring back only some of those lines. The last rollback then stays in force, and `latest` returns it
// until later commits have brought back the rest.
//
// The timeline reads through GitHub's API, since the job's checkout ends at the commit that was pushed.
import type { LoggedCommit } from '../git/history.js';
import type { GitHub } from '../github/client.js';
import { GitHubError } from '../github/errors.js';
import { PAGE_SIZE } from '../github/limits.js';
import type { Repository } from '../github/repository.js';
import type { Log } from '../io/io.js';
import type { ApiPatches } from './patch/api.js';
import { likeliest, MAX_CANDIDATES, type Removal, removalBy, returnAmong } from './patch/compare.js';
import { outstandingAfter } from './patch/outstanding.js';
import type { Patch } from './patch/patch.js';
import { CLOCK_MARGIN_MS, keyOf, type LandedCommit, shortName } from './history/history.js';
import { commitFrom } from './history/api.js';
import { mainLine, positionsOn } from './history/main-line.js';
import type { Transition, TransitionReader } from './history/transitions.js';

/** @limit Rollbacks: A late run reads on towards the branch's tip for 1,000 commits. */
const PAGES_AHEAD = 10;

export interface TimelineParts {
  readonly github: GitHub;
  readonly repository: Repository;
  readonly log: Log;
  readonly reader: TransitionReader;
  readonly patches: ApiPatches;
  /** Where to read on to. The first of these that holds the rollback counts. */
  readonly tips: readonly string[];
  /** The oldest rollback that a change's issue is open for. */
  readonly firstInForce: (key: string) => Promise<LandedCommit | undefined>;
}

export class Timeline {
  constructor(private readonly parts: TimelineParts) {}

  /** The change's last transition, from this one on. Each call asks GitHub anew. */
  async latest(transition: Transition): Promise<Transition> {
    // A reland does not look ahead for another rollback. That rollback has a run of its own, which brings the issue
    // up to date whether it comes before or after this one.
    if (transition.kind === 'reland') return this.unlessPartial(transition);
    const { reader } = this.parts;
    const { change } = transition;
    const later = await this.commitsAfter(transition);
    const { transitions } = await reader.latest(later, [transition]);
    const named = transitions.find((each) => keyOf(each.change) === keyOf(change));
    if (named && named !== transition) return this.latest(named);
    const steps = [...(transition.earlier ?? []), transition];
    const { rollbacks, back } = await outstandingAfter(steps, change, this.parts.patches);
    return this.unlessReturned(transition, rollbacks, later, back);
  }

  /** The reland, or the last rollback if the relands so far leave some of the change out. */
  private async unlessPartial(reland: Transition): Promise<Transition> {
    const steps = await this.stepsTo(reland);
    const { rollbacks, back } = await outstandingAfter(steps, reland.change, this.parts.patches);
    const last = rollbacks.at(-1);
    return last ? this.unlessReturned(last, rollbacks, await this.commitsAfter(last), back) : reland;
  }

  /** The transitions that end in `reland`, from the rollback of its open issue on. */
  private async stepsTo(reland: Transition): Promise<Transition[]> {
    if (!reland.earlier) return [];
    const key = keyOf(reland.change);
    const first = await this.parts.firstInForce(key);
    const since = first && (await this.commitsAfter({ ...reland, commit: first }, [reland.commit.sha]));
    const read = first && since?.length ? await this.parts.reader.latest([first, ...since]) : undefined;
    const last =
      read?.transitions.find(
        ({ change, commit }) => keyOf(change) === key && commit.sha === reland.commit.sha,
      ) ?? reland;
    return [...(last.earlier ?? []), last];
  }

  /** The rollback, or else a later commit whose patch brings back what the rollbacks in force removed. */
  private async unlessReturned(
    transition: Transition,
    inForce: readonly Transition[],
    later: readonly LoggedCommit[],
    back: Patch,
  ): Promise<Transition> {
    const { patches } = this.parts;
    const { change } = transition;
    const rollbacks = inForce.map(({ commit }) => commit.sha);
    const removal = await removalBy(rollbacks, change, patches);
    const commit = await returnAmong(
      await this.candidates(later, transition, removal),
      removal,
      patches,
      back,
    );
    if (commit) return { kind: 'reland', change, commit, reason: '', rollbacks: [] };
    return { ...transition, part: removal.part, files: removal.files };
  }

  /** The later commits whose patches are worth fetching: all if they are few, or else those that touch a removed file. */
  private async candidates(
    later: readonly LoggedCommit[],
    { commit, change }: Transition,
    { files: [file] }: Removal,
  ): Promise<LoggedCommit[]> {
    const tip = later.at(-1)?.sha;
    if (!tip || !file) return [];
    const line = mainLine(later, tip);
    if (line.length <= MAX_CANDIDATES) return line;
    const since = Math.max(commit.time - CLOCK_MARGIN_MS, 0);
    const positions = positionsOn(line, later);
    const touching = await this.parts.patches.touching(file, tip, since);
    const wanted = new Set(touching.map((sha) => positions.get(sha)));
    return likeliest(
      line.filter((_, position) => wanted.has(position)),
      change,
    );
  }

  private async commitsAfter(
    { commit, change }: Transition,
    tips: readonly string[] = this.parts.tips,
  ): Promise<LoggedCommit[]> {
    try {
      for (const tip of tips) {
        const commits = tip === commit.sha ? [] : await this.between(commit.sha, tip);
        if (commits) return commits;
      }
    } catch (error) {
      // After an unclear failure, a rerun can still get it right.
      if (!(error instanceof GitHubError) || error.unclear) throw error;
      this.parts.log.warn(`Cannot tell whether ${shortName(change)} has landed again. ${error.message}`);
    }
    return [];
  }

  /** Oldest first. Undefined when `tip` does not hold `base`. */
  private async between(base: string, tip: string): Promise<LoggedCommit[] | undefined> {
    const { github, repository, log } = this.parts;
    const commits: LoggedCommit[] = [];
    for (let page = 1; page <= PAGES_AHEAD; page++) {
      const where = { ...repository, basehead: `${base}...${tip}`, page, per_page: PAGE_SIZE };
      const { data } = await github.rest.repos.compareCommitsWithBasehead(where);
      if (data.behind_by > 0) return undefined;
      commits.push(
        ...data.commits.map((each) => ({ ...commitFrom(each), parents: each.parents.map(({ sha }) => sha) })),
      );
      if (data.commits.length === 0 || commits.length >= data.total_commits) return commits;
    }
    log.info(`Only the first ${commits.length} commits after ${base} are searched for a reland.`);
    return commits;
  }
}
