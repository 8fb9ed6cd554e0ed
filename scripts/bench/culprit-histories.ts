// Made-up histories with a known answer, for the test of the search and for its benchmark.
import type { LaterCommits } from '../../src/watch/culprit/later-mend.js';
import type { Observation, Probe } from '../../src/watch/culprit/observation.js';

/** Indexes are those of `line`, whose first commit is the good end. */
export interface History {
  readonly line: readonly string[];
  /** The first commit on which the test always fails. With none, the red run was a flake. */
  readonly culprit?: number;
  /** How often the test fails on good code. */
  readonly flakeRate: number;
  readonly unbuilt: ReadonlySet<number>;
  /** The first commit that has the test. */
  readonly born: number;
  /** The chance that an outage starts with a run. It lasts one to three runs. */
  readonly outageRate: number;
  /** What an outage does to a run. */
  readonly outage: 'tests-failed' | 'unbuilt' | 'error';
}

export const TEST = { id: 'kernel', name: 'kernel' } as const;
const OTHER_TEST = { id: 'other', name: 'other' } as const;

/** Mulberry32. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A history with `suspects` commits after its good end, and no trouble but what `traits` add. */
export function historyOf(suspects: number, traits: Partial<History> = {}): History {
  const line = Array.from({ length: suspects + 1 }, (_, at) => `c${at}`);
  return { line, flakeRate: 0, unbuilt: new Set(), born: 0, outageRate: 0, outage: 'error', ...traits };
}

export function randomHistory(random: () => number): History {
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  const suspects = upTo(256);
  const culprit = random() < 0.85 ? upTo(suspects) : undefined;
  // Half of the stretches that do not build lie near the culprit, where they matter.
  const start = culprit && random() < 0.5 ? culprit + upTo(9) - 7 : upTo(suspects);
  const stretch = Array.from({ length: random() < 0.3 ? upTo(6) : 0 }, (_, offset) => start + offset);
  return historyOf(suspects, {
    culprit,
    flakeRate: culprit && random() < 0.25 ? 0 : 0.3 * random(),
    unbuilt: new Set(stretch.filter((at) => at > 0 && at < suspects)),
    born: random() < 0.1 ? Math.min(upTo(suspects), culprit ?? suspects) : 0,
    outageRate: random() < 0.2 ? 0.05 : 0,
    outage: (['tests-failed', 'unbuilt', 'error'] as const)[upTo(3) - 1],
  });
}

/** A culprit can be found if it and its parent build. */
export function isFindable({ culprit, unbuilt }: History): boolean {
  return culprit !== undefined && !unbuilt.has(culprit) && !unbuilt.has(culprit - 1);
}

/** Stands in for the leg, on one history. Besides the test that breaks, it has one that only an outage fails. */
export function legOf(history: History, random: () => number): (probe: Omit<Probe, 'tests'>) => Observation {
  const { culprit = Infinity, flakeRate, unbuilt, born, outageRate, outage } = history;
  let runsDown = 0;
  return ({ commit, scope, tries }) => {
    const at = Number(commit.slice(1));
    if (runsDown === 0 && random() < outageRate) runsDown = 1 + Math.floor(random() * 3);
    const isDown = runsDown > 0;
    if (isDown) runsDown--;
    const run = { commit, scope, tests: [] };
    if (isDown && outage !== 'tests-failed') return { ...run, ending: outage };
    if (unbuilt.has(at)) return { ...run, ending: 'unbuilt', compileErrors: ['expected ;'] };
    if (at < born && scope !== 'whole') return { ...run, ending: 'no-tests' };
    if (at < born && !isDown) return { ...run, ending: 'passed' };
    let failures = 0;
    while (failures < tries && (isDown || at >= culprit || random() < flakeRate)) failures++;
    const test = at < born ? OTHER_TEST : TEST;
    return failures < tries
      ? { ...run, ending: 'passed', tests: [{ ...test, failures, state: 'passed' }] }
      : { ...run, ending: 'tests-failed', tests: [{ ...test, failures, state: 'failed' }] };
  };
}

/** No commit rests on another, so any commit with a suspect reverted behaves as the suspect's parent does. */
export const INDEPENDENT_COMMITS: LaterCommits = {
  rewritersOf: () => Promise.resolve([]),
  without: (suspect) => Promise.resolve(`r${Number(suspect.slice(1)) - 1}`),
};
