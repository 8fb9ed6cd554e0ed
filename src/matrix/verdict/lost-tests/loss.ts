// Compares two rosters. Everything here is a pure function.
import { passedCasesOf, passesIn, type Roster, rosterId, type RosterTest } from '../../../result/roster.js';

/** @limit Lost tests: The verdict names {count} lost tests and cases for a leg, and counts the rest. */
const MAX_NAMED = 100;

export interface LostTest {
  readonly test: string;
  /** The case inside it, or how many that have no name. Without this, the whole test is lost. */
  readonly inside?: string | number;
  readonly how: 'gone' | 'skipped';
  /** The CPU models on which it is lost, unless that is all of them. */
  readonly cpus: readonly string[];
}

/** Each counts once for each CPU model. */
export interface Balance {
  /** How many passed before. */
  before: number;
  gone: number;
  skipped: number;
  /** How many pass now, and did not before. */
  added: number;
}

export interface Loss {
  readonly tests: Balance;
  /** The same, where a test with several cases counts as those. */
  readonly cases: Balance;
  readonly named: readonly LostTest[];
  /** How many more there are than `named` holds. */
  readonly omitted: number;
  /** The CPU models that the leg no longer has. Their tests count for nothing. */
  readonly removedCpus: readonly string[];
}

/** A test that is renamed is both gone and added, and so is no loss. */
export function netLoss({ gone, skipped, added }: Balance): number {
  return skipped + Math.max(gone - added, 0);
}

export function isOverHalf(balance: Balance): boolean {
  return netLoss(balance) * 2 > balance.before;
}

/** A test that fails is not lost. */
export function compareRosters(before: Roster, now: Roster): Loss {
  const earlier = cpusIn(before);
  const current = cpusIn(now);
  const shared = earlier.filter((cpu) => current.includes(cpu));
  const removedCpus = now.size > 0 ? earlier.filter((cpu) => cpu && !current.includes(cpu)) : [];
  const narrow = (roster: Roster): Roster =>
    shared.length > 0
      ? new Map([...roster].filter(([, { cpu = '' }]) => shared.includes(cpu)))
      : withoutCpus(roster);
  const ledger = new LossLedger();
  ledger.compare(narrow(before), narrow(now));
  const named = [...ledger.lost.values()].map((lost) =>
    lost.cpus.length < shared.filter(Boolean).length ? lost : { ...lost, cpus: [] },
  );
  return { tests: ledger.tests, cases: ledger.cases, named, omitted: ledger.omitted.size, removedCpus };
}

function cpusIn(roster: Roster): string[] {
  return [...new Set(Array.from(roster.values(), ({ cpu = '' }) => cpu))];
}

/** Runs that share no CPU model are compared by the best that each test did on any. */
function withoutCpus(roster: Roster): Roster {
  const merit = (test: RosterTest): number => (test.status === 'passed' ? weightOf(test) : 0);
  const best: Roster = new Map();
  for (const test of roster.values()) {
    const id = rosterId(test.name, undefined);
    const known = best.get(id);
    if (!known || merit(test) > merit(known)) best.set(id, { ...test, cpu: undefined });
  }
  return best;
}

/** A test with several cases counts as those. */
export function countPassedCases(roster: Roster): number {
  return passesIn(roster).reduce((sum, test) => sum + weightOf(test), 0);
}

function weightOf(test: RosterTest): number {
  return Math.max(passedCasesOf(test).length + test.unnamed, 1);
}

class LossLedger {
  readonly tests: Balance = { before: 0, gone: 0, skipped: 0, added: 0 };
  readonly cases: Balance = { before: 0, gone: 0, skipped: 0, added: 0 };
  readonly lost: Map<string, LostTest> = new Map();
  readonly omitted: Set<string> = new Set();

  compare(before: Roster, now: Roster): void {
    for (const test of passesIn(before)) this.follow(test, now.get(rosterId(test.name, test.cpu)));
    for (const test of passesIn(now)) {
      if (before.get(rosterId(test.name, test.cpu))?.status === 'passed') continue;
      this.tests.added++;
      this.cases.added += weightOf(test);
    }
  }

  private follow(before: RosterTest, now: RosterTest | undefined): void {
    const weight = weightOf(before);
    this.tests.before++;
    this.cases.before += weight;
    if (!now || now.status === 'skipped') {
      const how = now ? 'skipped' : 'gone';
      this.tests[how]++;
      this.cases[how] += weight;
      this.name(before, how);
    } else if (now.status === 'passed' && !now.hidesCases) {
      this.followCases(before, now);
    }
  }

  private followCases(before: RosterTest, now: RosterTest): void {
    let lost = 0;
    for (const name of passedCasesOf(before)) {
      const status = now.cases.get(name);
      // A case that has no entry may be among those that were only counted.
      if (status ? status !== 'skipped' : now.unnamed > 0) continue;
      const how = status ? 'skipped' : 'gone';
      lost++;
      this.cases[how]++;
      this.name(before, how, name);
    }
    const surplus = weightOf(now) - (weightOf(before) - lost);
    if (surplus >= 0) {
      this.cases.added += surplus;
      return;
    }
    this.cases.gone -= surplus;
    this.name(before, 'gone', -surplus);
  }

  private name({ name: test, cpu }: RosterTest, how: LostTest['how'], inside?: string | number): void {
    const key = JSON.stringify([test, inside, how]);
    const known = this.lost.get(key);
    if (!known && this.lost.size >= MAX_NAMED) this.omitted.add(key);
    else this.lost.set(key, { test, inside, how, cpus: [...(known?.cpus ?? []), ...(cpu ? [cpu] : [])] });
  }
}
