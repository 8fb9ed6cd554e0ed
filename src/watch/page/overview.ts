// All that the page shows, as plain data. `history --json` prints it, so fields are only ever added.
import { unsharded } from '../../result/series.js';
import type { RecordedRun } from '../history/series.js';
import { isMuted, openBreakages, type State } from '../history/state.js';
import type { Branch, CommitInfo, Rollback } from './branch.js';
import { type Cell, gridOf, type GreenCommit } from './grid.js';
import { type Story, storiesOf } from './stories.js';
import type { Trend } from './trends.js';

const MAX_SLOW = 10;

export interface LegOverview {
  readonly leg: string;
  /** The newest commit that it ran on. */
  readonly commit: string;
  readonly runs: number;
  readonly tests: number;
  /** Its last run was green. */
  readonly green: boolean;
  /** A breakage of it is open, as when its last run skipped the test that fails. */
  readonly broken: boolean;
  readonly mayFail: boolean;
  /** Its last run left no result, which `mayFail` does not excuse. */
  readonly missing: boolean;
  readonly testedAt?: string;
  /** One for each of the overview's `commits`. */
  readonly cells: readonly Cell[];
}

interface RedPart {
  readonly leg: string;
  readonly kind: string;
  readonly cause: string;
  readonly good?: string;
  readonly bad: string;
  readonly failing: number;
  readonly tests: readonly string[];
  readonly issue?: number;
}

interface FlakyEntry {
  readonly leg: string;
  readonly test: string;
  readonly rate: number;
  readonly quarantined: boolean;
  readonly issue?: number;
}

interface TimedTest {
  readonly leg: string;
  readonly test: string;
  readonly seconds: number;
}

interface SlowedTest extends TimedTest {
  /** The seconds that it used to take. */
  readonly before: number;
  /** How many passes in a row were slow. */
  readonly runs: number;
  /** The commit of the first of them. */
  readonly since?: CommitInfo;
}

export interface Overview {
  readonly branch?: string;
  /** The repository's address on GitHub. */
  readonly url?: string;
  readonly madeAt: string;
  readonly legs: readonly LegOverview[];
  /** How many of the history's legs were not asked for. Nothing here speaks for them. */
  readonly legsLeftOut: number;
  /** The newest commits that have results, newest first. */
  readonly commits: readonly CommitInfo[];
  /** How many commits of the branch are newer than all results. */
  readonly untested: number;
  /** The newest commit on which every leg that must pass ran and was green. */
  readonly lastGreen?: GreenCommit;
  /** A still newer commit, on which those of them that ran were green. */
  readonly lastPartlyGreen?: GreenCommit;
  readonly red: readonly RedPart[];
  /** The open ones come first, and then the newest. */
  readonly breakages: readonly Story[];
  /** Absent if the branch's rollbacks could not be read. */
  readonly stillOut?: readonly Rollback[];
  readonly flaky: readonly FlakyEntry[];
  readonly slow: readonly TimedTest[];
  readonly slowed: readonly SlowedTest[];
  readonly instructions: readonly Trend[];
  readonly packages: readonly Trend[];
}

export interface OverviewSources extends Pick<
  Overview,
  'url' | 'madeAt' | 'legsLeftOut' | 'instructions' | 'packages'
> {
  readonly state: State;
  /** By the series' name. */
  readonly runs: ReadonlyMap<string, readonly RecordedRun[]>;
  readonly branch: Branch;
}

export function overviewOf(sources: OverviewSources): Overview {
  const { state, runs, branch, url, madeAt, legsLeftOut, instructions, packages } = sources;
  const { cells, ...grid } = gridOf(state, runs, branch);
  const broken = new Set(openBreakages(state).flatMap(({ parts }) => parts.map(({ series }) => series)));
  return {
    branch: state.branch,
    url,
    madeAt,
    legs: state.legs.map(({ name, commit, runs: recorded, tests, red, mayFail = false, testedAt }) => ({
      leg: unsharded(name),
      commit,
      runs: recorded,
      tests,
      green: red.length === 0,
      broken: broken.has(name),
      mayFail,
      missing: red.some(({ status }) => status === 'missing'),
      testedAt,
      cells: cells.get(name) ?? [],
    })),
    legsLeftOut,
    ...grid,
    red: redParts(state),
    breakages: storiesOf(state, branch),
    stillOut: branch.rollbacks?.filter(({ isStillOut }) => isStillOut),
    flaky: flakyEntries(state),
    slow: slowest(state),
    slowed: slowedTests(state, branch),
    instructions,
    packages,
  };
}

/** Whether the leg keeps the branch from being green. */
export function isRed({ green, broken, mayFail, missing }: LegOverview): boolean {
  return missing || (!mayFail && (broken || !green));
}

function redParts(state: State): RedPart[] {
  return openBreakages(state).flatMap(({ parts, issue }) =>
    parts.map(({ series, kind, cause, good, bad, count: failing, tests }) => ({
      leg: unsharded(series),
      kind,
      cause,
      good,
      bad,
      failing,
      tests: tests.map(({ id }) => id),
      issue: issue?.number,
    })),
  );
}

function flakyEntries(state: State): FlakyEntry[] {
  return state.flaky.flatMap(({ places, issue }) =>
    places.map((place) => ({
      leg: unsharded(place.series),
      test: place.id,
      rate: place.rate,
      quarantined: isMuted(place, state),
      issue: issue?.number,
    })),
  );
}

function slowest({ legs }: State): TimedTest[] {
  return legs
    .flatMap(({ name, slowest: tests }) =>
      tests.map(({ id, seconds }) => ({ leg: unsharded(name), test: id, seconds })),
    )
    .sort((left, right) => right.seconds - left.seconds)
    .slice(0, MAX_SLOW);
}

function slowedTests({ legs }: State, branch: Branch): SlowedTest[] {
  return legs
    .flatMap(({ name, slowed = [] }) =>
      slowed.map(({ id, seconds, before, runs, since }) => ({
        leg: unsharded(name),
        test: id,
        seconds,
        before,
        runs,
        since: since === undefined ? undefined : branch.describe(since),
      })),
    )
    .sort((left, right) => right.seconds - right.before - (left.seconds - left.before));
}
