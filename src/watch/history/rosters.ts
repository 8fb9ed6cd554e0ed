// The format of the file that names the tests and cases which passed in a series' recent runs. Its first line lists the
// runs. Each other line holds all that passed in the same runs, so a name is stored once however often it passed.
// Fields are only ever added, and added as optional.
import * as z from 'zod';
import {
  passedCasesOf,
  passesIn,
  peerFormat,
  type Roster,
  rosterId,
  type RosterTest,
} from '../../result/roster.js';
import { digest } from '../../text/digest.js';
import type { Position } from './commit-line.js';
import { commitId, DamagedHistory, parseJson } from './state.js';

/**
 * @limit Lost tests: The history names the tests and cases of {count} runs of each leg, and of fewer once the names take
 * {count MAX_CHARACTERS} characters. A change whose base is older than those is compared with nothing.
 */
const MAX_RUNS = 50;
const MAX_CHARACTERS = 24_000_000;

const rosterRun = z.object({
  commit: commitId,
  id: z.string(),
  key: z.string().optional(),
  filtered: z.boolean().optional(),
  lost: z.boolean().optional(),
  peer: peerFormat.optional(),
});

/** Oldest commit first and, on one commit, in the order of recording. */
const header = z.object({ name: z.string(), runs: z.array(rosterRun) });

/** A test and its CPU model. With a number, it passed with so many unnamed cases. With names, those cases passed. */
const fact = z.tuple([z.string(), z.string(), z.union([z.number(), z.array(z.string())])]);
/** A digit for each run, which is 1 if the facts held in it. */
const group = z.tuple([z.string().regex(/^[01]*$/), z.array(fact)]);

export type RosterRun = z.output<typeof rosterRun>;
type Fact = z.output<typeof fact>;
type Group = z.output<typeof group>;

export interface Rosters extends z.output<typeof header> {
  readonly groups: readonly Group[];
}

export function rostersFileOf(series: string): string {
  return `tests-${digest(series)}.jsonl`;
}

export function emptyRosters(name: string): Rosters {
  return { name, runs: [], groups: [] };
}

export function parseRosters(name: string, text: string): Rosters {
  const file = rostersFileOf(name);
  const [first, ...lines] = text
    .trimEnd()
    .split('\n')
    .map((line) => parseJson(line, file));
  const { data } = header.safeParse(first);
  const groups = z.array(group).safeParse(lines).data;
  if (data?.name !== name || !groups?.every(([cells]) => cells.length === data.runs.length))
    throw new DamagedHistory(`The history of ${name} is damaged: ${file} has a wrong line.`);
  return { ...data, groups };
}

/** Forgets the oldest runs that do not fit. */
export function formatRosters(rosters: Rosters): string {
  const { name, runs, groups } = rosters;
  const spare = findSpareRun(runs);
  const withoutSpare = (): string =>
    formatRosters(
      keepRuns(
        rosters,
        [...runs.keys()].filter((at) => at !== spare),
      ),
    );
  if (runs.length > MAX_RUNS) return withoutSpare();
  const text = [{ name, runs }, ...groups].map((line) => `${JSON.stringify(line)}\n`).join('');
  return text.length > MAX_CHARACTERS && spare >= 0 ? withoutSpare() : text;
}

/** However long a loss lasts, the run before it and the one that began it must stay. */
function findSpareRun(runs: readonly RosterRun[]): number {
  const lastWhole = runs.findLastIndex(({ lost }) => !lost);
  return runs.findIndex((_, at) => ![lastWhole, lastWhole + 1, runs.length - 1].includes(at));
}

export function rosterAt({ runs, groups }: Rosters, run: RosterRun): Roster {
  const at = runs.indexOf(run);
  const roster: Roster = new Map();
  for (const [, facts] of groups.filter(([cells]) => cells[at] === '1')) {
    for (const [name, cpu, held] of facts) {
      const id = rosterId(name, cpu);
      const test = roster.get(id) ?? {
        name,
        cpu: cpu || undefined,
        status: 'passed',
        cases: new Map(),
        unnamed: 0,
      };
      roster.set(id, test);
      if (typeof held === 'number') test.unnamed = held;
      else for (const each of held) test.cases.set(each, 'passed');
    }
  }
  return roster;
}

/** A commit keeps its last whole run and, if a later one lost tests, the last of those. Filtered runs count apart. */
export function addRoster(rosters: Rosters, run: RosterRun, roster: Roster, position: Position): Rosters {
  const runs = [...rosters.runs, run];
  const isReplaced = (other: RosterRun): boolean =>
    other !== run &&
    other.commit === run.commit &&
    other.filtered === run.filtered &&
    (!run.lost || other.lost === true);
  const order = runs
    .flatMap((each, at) => (isReplaced(each) ? [] : { at, place: position(each.commit) }))
    .sort((left, right) => left.place - right.place)
    .map(({ at }) => at);
  return keepRuns({ ...rosters, runs, groups: splitGroups(rosters, roster) }, order);
}

/** The groups, with a further cell for a run that had `roster`. */
function splitGroups({ runs, groups }: Rosters, roster: Roster): Group[] {
  const unseen = new Map(
    passesIn(roster).map((test) => [
      rosterId(test.name, test.cpu),
      { test, isNew: true, cases: new Set(casesToStore(test)) },
    ]),
  );
  const split = groups.flatMap(([cells, facts]): Group[] => {
    const held: Fact[] = [];
    const ended: Fact[] = [];
    for (const each of facts) {
      const [name, cpu, value] = each;
      const now = unseen.get(rosterId(name, cpu));
      if (typeof value === 'number') {
        const holds = now?.test.unnamed === value;
        if (holds) now.isNew = false;
        (holds ? held : ended).push(each);
        continue;
      }
      const gone = value.filter((entry) => !now?.cases.has(entry));
      const kept = value.filter((entry) => now?.cases.delete(entry));
      if (kept.length > 0) held.push([name, cpu, kept]);
      if (gone.length > 0) ended.push([name, cpu, gone]);
    }
    return [
      [`${cells}1`, held],
      [`${cells}0`, ended],
    ];
  });
  const fresh: Fact[] = [];
  for (const { test, isNew, cases } of unseen.values()) {
    if (isNew) fresh.push([test.name, test.cpu ?? '', test.unnamed]);
    if (cases.size > 0) fresh.push([test.name, test.cpu ?? '', [...cases]]);
  }
  return [...split, [`${'0'.repeat(runs.length)}1`, fresh]];
}

/** A test with one case is that case, as with `gtest_discover_tests`, and its name would be stored twice. */
function casesToStore(test: RosterTest): string[] {
  const names = passedCasesOf(test);
  return names.length + test.unnamed > 1 ? names : [];
}

function keepRuns({ name, runs, groups }: Rosters, indexes: readonly number[]): Rosters {
  const merged = new Map<string, Fact[]>();
  for (const [cells, facts] of groups) {
    const kept = indexes.map((index) => cells.charAt(index)).join('');
    if (kept.includes('1') && facts.length > 0) merged.set(kept, (merged.get(kept) ?? []).concat(facts));
  }
  return { name, runs: indexes.flatMap((index) => runs[index] ?? []), groups: [...merged] };
}
