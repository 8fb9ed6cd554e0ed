// The tests and cases of a leg's run, by name, and what the history offers to compare them with.
import * as z from 'zod';
import type { Case, Result, TestResult } from './result.js';
import { storedId } from './series.js';
import { distinctName } from './wording.js';

export interface RosterTest {
  readonly name: string;
  readonly cpu?: string;
  readonly status: TestResult['status'];
  /** The cases that have a name. */
  readonly cases: Map<string, Case['status']>;
  /** How many more cases passed, which were only counted. */
  unnamed: number;
  /** The build tool reused its result, and kept no output to read cases from. */
  readonly hidesCases?: boolean;
}

/** By each test's id. The history keeps only what passed. */
export type Roster = Map<string, RosterTest>;

/** The native leg whose number of tests a cross leg is held to. */
export const peerFormat = z.object({ series: z.string(), passes: z.number(), testOptions: z.string() });

export type Peer = z.output<typeof peerFormat>;

/** What the history notes of a run besides its roster. */
export interface RosterNotes {
  /** The key under which its pass may be reused. */
  readonly key?: string;
  /** The workflow chose among its tests. */
  readonly filtered?: boolean;
  /** It was red for the tests that it lost, so nothing is compared with it. */
  readonly lost?: boolean;
  readonly peer?: Peer;
}

/** The recorded run that a leg is compared with. */
export interface Baseline extends Omit<RosterNotes, 'lost' | 'key'> {
  readonly commit: string;
  readonly roster: Roster;
  /** The later commit of the branch that is red for losing these tests, if there is one. */
  readonly lostAt?: string;
}

/** What the history has of one series, among the ancestors of the commit that is judged. */
export interface SeriesPast {
  readonly baseline?: Baseline;
  /** The roster of the run whose pass has this key. */
  rosterOf(key: string): Roster | undefined;
  /** Present while a run is being recorded. */
  readonly remember?: (roster: Roster, notes: RosterNotes) => Promise<void>;
}

export interface Past {
  /** The commit that the change starts from, if it has one. */
  readonly base?: string;
  /** A run that the `tests` input narrows is compared with another such run, and a whole one with a whole one. */
  of(series: string, isFiltered?: boolean): Promise<SeriesPast>;
  /** The paths that differ between a recorded commit and the one that is judged. */
  filesChangedSince(commit: string): Promise<readonly string[]>;
}

/** The history, or a clause that says why it is not at hand. */
export type History = Past | { readonly absent: string };

/** A result as the history takes it. */
export interface JudgedResult extends Result {
  /** Set if the leg passed, and the verdict fails it for the tests that it lacks. It names those that are known. */
  readonly lostTests?: string;
}

const SEVERITY = ['skipped', 'passed', 'failed'];

/** Several shards may report one fixture or one test command. It then has the cases of all. */
export function addToRoster(roster: Roster, tests: readonly TestResult[]): void {
  for (const test of tests) {
    const { cpu, cached } = test;
    const name = storedId(distinctName(test));
    const id = rosterId(name, cpu);
    const known = roster.get(id);
    const cases = known?.cases ?? new Map<string, Case['status']>();
    let unnamed = known?.unnamed ?? 0;
    if (test.cases) {
      const { list, passed } = test.cases;
      for (const each of list) if (cases.get(each.name) !== 'passed') cases.set(each.name, each.status);
      unnamed += Math.max(passed - list.filter(({ status }) => status === 'passed').length, 0);
    }
    const isMilder = known && SEVERITY.indexOf(test.status) < SEVERITY.indexOf(known.status);
    const status = isMilder ? known.status : test.status;
    roster.set(id, { name, cpu, status, cases, unnamed, hidesCases: cached && !test.cases });
  }
}

export function rosterId(name: string, cpu: string | undefined): string {
  return `${name}\n${cpu ?? ''}`;
}

export function passedCasesOf({ cases }: RosterTest): string[] {
  return [...cases].flatMap(([name, status]) => (status === 'passed' ? name : []));
}

export function passesIn(roster: Roster): RosterTest[] {
  return [...roster.values()].filter(({ status }) => status === 'passed');
}
