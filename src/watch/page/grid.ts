// How each leg stood on each commit, and which commits were green on all of them.
import { lastStandings, standingsOf } from '../history/broken-legs.js';
import type { Position } from '../history/commit-line.js';
import type { RecordedRun } from '../history/series.js';
import type { State } from '../history/state.js';
import type { Branch, CommitInfo } from './branch.js';

/** @limit History: The page's grid has the newest {count} commits that have results. */
const MAX_COMMITS = 30;

export type CellState = 'passed' | 'reused' | 'rerun' | 'built' | 'failed' | 'error' | 'missing' | 'none';

export interface Cell {
  readonly state: CellState;
  /** The id of the leg's last run on the commit. */
  readonly run?: string;
}

export interface GreenCommit extends CommitInfo {
  /** How many of the legs that must pass ran on it. */
  readonly legs: number;
  /** How many commits the branch has had since. */
  readonly behind: number;
}

interface Grid {
  readonly commits: CommitInfo[];
  readonly untested: number;
  readonly lastGreen?: GreenCommit;
  readonly lastPartlyGreen?: GreenCommit;
  /** By the series' name, one for each of `commits`. */
  readonly cells: Map<string, Cell[]>;
}

export const CELL_WORDS: Readonly<Record<CellState, string>> = {
  passed: 'passed',
  reused: 'pass reused',
  rerun: 'passed on a rerun',
  built: 'built, no test run',
  failed: 'failed',
  error: 'set-up error',
  missing: 'no result',
  none: 'no run recorded',
};

const NOT_RUN: Cell = { state: 'none' };

export function isRedCell({ state }: Cell): boolean {
  return state === 'failed' || state === 'error' || state === 'missing';
}

export function gridOf(
  state: State,
  runs: ReadonlyMap<string, readonly RecordedRun[]>,
  branch: Branch,
): Grid {
  const { position, mainLine } = branch;
  const byLeg = new Map(state.legs.map(({ name }) => [name, cellsByCommit(runs.get(name) ?? [])]));
  const recorded = [...new Set([...byLeg.values()].flatMap((cells) => [...cells.keys()]))]
    .sort((left, right) => position(left) - position(right))
    .reverse();
  const newerThan = (commit: string | undefined): number =>
    mainLine.filter((each) => position(each) > position(commit)).length;

  const required = state.legs.filter(({ mayFail }) => !mayFail).map(({ name }) => byLeg.get(name));
  const red = new Set([
    ...(state.unwatchedRed ?? []),
    // As in the verdict, allow-failure excuses no leg that left no result.
    ...[...runs.values()].flatMap(commitsWithoutResult),
  ]);
  const stretches = brokenStretches(state, position);
  const isBroken = (at: number): boolean => stretches.some(({ from, until }) => at >= from && at < until);
  const green = recorded
    .filter((commit) => position(commit) >= 0 && !red.has(commit) && !isBroken(position(commit)))
    .map((commit) => ({ commit, ran: required.flatMap((cells) => cells?.get(commit) ?? []) }))
    .filter(({ ran }) => ran.length > 0 && !ran.some(isRedCell));
  const whole = green.find(({ ran }) => ran.length === required.length);
  const describe = (found: typeof whole): GreenCommit | undefined =>
    found && { ...branch.describe(found.commit), legs: found.ran.length, behind: newerThan(found.commit) };

  const shown = recorded.slice(0, MAX_COMMITS);
  return {
    commits: shown.map((commit) => branch.describe(commit)),
    untested: newerThan(recorded[0]),
    lastGreen: describe(whole),
    lastPartlyGreen: green[0] === whole ? undefined : describe(green[0]),
    cells: new Map(
      Array.from(byLeg, ([name, cells]) => [name, shown.map((commit) => cells.get(commit) ?? NOT_RUN)]),
    ),
  };
}

/**
 * The positions of the breakages that the cells may not show: a leg may skip the test that broke, may have left, or may
 * now be allowed to fail.
 */
function brokenStretches({ breakages, legs }: State, position: Position): { from: number; until: number }[] {
  const watched = new Set(legs.flatMap(({ name, mayFail }) => (mayFail ? [] : name)));
  return breakages.flatMap(({ parts, mendedAt, isUnwatched }) => {
    if (mendedAt && !isUnwatched && parts.every(({ series }) => watched.has(series))) return [];
    // A forced push may have taken the first red commit away, and left the last good one.
    const starts = parts.map(({ good, bad }) => (position(bad) < 0 ? position(good) + 1 : position(bad)));
    return { from: Math.min(...starts), until: mendedAt ? position(mendedAt) : Infinity };
  });
}

function commitsWithoutResult(runs: readonly RecordedRun[]): string[] {
  return [...lastStandings(runs)].flatMap(([commit, shards]) => (shards.includes('missing') ? commit : []));
}

/** The last run on a commit stands. */
function cellsByCommit(runs: readonly RecordedRun[]): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  const failedOn = new Set<string>();
  const standings = standingsOf(runs);
  for (const [at, { commit, id, legs }] of runs.entries()) {
    let state = worstOf(standings[at] ?? []);
    if (state === 'failed') failedOn.add(commit);
    if (!isRedCell({ state }) && failedOn.has(commit)) state = 'rerun';
    else if (state === 'passed' && legs.some(({ reused }) => reused)) state = 'reused';
    cells.set(commit, { state, run: id });
  }
  return cells;
}

/** Any ending that is not named here, such as that of a leg which lost its tests, is a failure. */
function worstOf(shards: readonly string[]): CellState {
  const worstFirst = ['error', 'missing', 'built', 'passed'] as const;
  if (shards.some((status) => !worstFirst.some((known) => known === status))) return 'failed';
  return worstFirst.find((status) => shards.includes(status)) ?? 'missing';
}
