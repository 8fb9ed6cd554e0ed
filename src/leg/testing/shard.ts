import type { Shard } from '../../config/values.js';
import type { ListedTest } from '../contracts.js';

/**
 * The tests whose results one shard reports. Every test belongs to exactly one shard, whatever the order of the list.
 * Tests that run after one another stay together. A fixture belongs to the first shard that needs it, and runs
 * in the others too. With `weightOf` the shards get equal times, and otherwise equal numbers of tests.
 */
export function chooseShard(
  tests: readonly ListedTest[],
  { index, total }: Shard,
  weightOf?: (id: string) => number,
): ListedTest[] {
  const byId = new Map(tests.map((test) => [test.id, test]));
  const fixtures = new Set(tests.flatMap((test) => test.fixtures ?? []));
  const owners = new Map<string, number>();
  const groups = orderedGroups(tests.filter(({ id }) => !fixtures.has(id)));
  const dealt = weightOf
    ? byWeight(groups, total, weightOf)
    : groups.map((group, at) => ({ group, owner: at % total }));
  for (const { group, owner } of dealt) {
    const ids = new Set(group.map(({ id }) => id));
    for (const id of ids) {
      if (owners.has(id)) continue;
      owners.set(id, owner + 1);
      for (const fixture of byId.get(id)?.fixtures ?? []) ids.add(fixture);
    }
  }
  // Fixtures that only need each other have no owner yet.
  return tests.filter(({ id }) => (owners.get(id) ?? 1) === index);
}

function byWeight(
  groups: readonly ListedTest[][],
  total: number,
  weightOf: (id: string) => number,
): { group: ListedTest[]; owner: number }[] {
  const weighed = groups
    .map((group) => ({
      group,
      weight: group.reduce((sum, test) => sum + (test.disabled ? 0 : weightOf(test.id)), 0),
    }))
    .sort((left, right) => right.weight - left.weight);
  const owners = balance(
    weighed.map(({ weight }) => Math.max(weight, 1)),
    total,
  );
  return weighed.map(({ group }, at) => ({ group, owner: owners[at] ?? 0 }));
}

/** By id, and the disabled ones last, so that the tests which take time are dealt evenly. */
function orderedGroups(tests: readonly ListedTest[]): ListedTest[][] {
  const sorted = tests.toSorted((left, right) => (left.id < right.id ? -1 : 1));
  const ties = new Map(sorted.map((test) => [test.id, { test, others: [] as string[] }]));
  for (const { id, runsAfter = [] } of sorted) {
    for (const earlier of runsAfter.filter((other) => ties.has(other))) {
      ties.get(id)?.others.push(earlier);
      ties.get(earlier)?.others.push(id);
    }
  }
  const groups: ListedTest[][] = [];
  for (const first of ties.keys()) {
    const ids = new Set([first]);
    const group: ListedTest[] = [];
    for (const id of ids) {
      const tie = ties.get(id);
      if (!tie) continue;
      ties.delete(id);
      group.push(tie.test);
      for (const other of tie.others) ids.add(other);
    }
    groups.push(group);
  }
  const isDisabled = (group: ListedTest[]): number => Number(group.every(({ disabled }) => disabled));
  return groups.sort((left, right) => isDisabled(left) - isDisabled(right));
}

// Divides weights among shards so that the heaviest shard is light. It is the same on every machine: it uses whole
// numbers, and breaks each tie by position.

/** Only the heaviest weights are searched over. The lighter ones fill the gaps that those leave. */
const SEARCHED_PER_SHARD = 8;
const MAX_STEPS = 2_000_000;

/** The shard of each weight, from 0. `weights` are positive, and sorted from the heaviest. */
export function balance(weights: readonly number[], shards: number): number[] {
  const greedy = dealRest([], weights, shards);
  // The greedy split can be a third worse than the best, but only if its heaviest shard has few weights.
  const heaviest = weights.slice(0, SEARCHED_PER_SHARD * shards);
  const searched = dealRest(packTighter(heaviest, shards), weights, shards);
  return peakOf(searched, weights, shards) < peakOf(greedy, weights, shards) ? searched : greedy;
}

function loadsOf(owners: readonly number[], weights: readonly number[], shards: number): number[] {
  const loads = new Array<number>(shards).fill(0);
  for (const [at, owner] of owners.entries()) loads[owner] = (loads[owner] ?? 0) + (weights[at] ?? 0);
  return loads;
}

function peakOf(owners: readonly number[], weights: readonly number[], shards: number): number {
  return Math.max(...loadsOf(owners, weights, shards));
}

/** Gives each weight that has no owner yet to the lightest shard. */
function dealRest(given: readonly number[], weights: readonly number[], shards: number): number[] {
  const owners = [...given];
  const loads = loadsOf(given, weights, shards);
  for (const weight of weights.slice(given.length)) {
    const lightest = loads.reduce((best, load, at) => (load < (loads[best] ?? 0) ? at : best), 0);
    owners.push(lightest);
    loads[lightest] = (loads[lightest] ?? 0) + weight;
  }
  return owners;
}

/** Halves the gap between the best split so far and a limit that none was found for, until it is under 2%. */
function packTighter(weights: readonly number[], shards: number): number[] {
  let best = dealRest([], weights, shards);
  let high = peakOf(best, weights, shards);
  let low = Math.max(weights[0] ?? 0, Math.ceil(weights.reduce((sum, weight) => sum + weight, 0) / shards));
  while ((high - low) * 50 > high) {
    const limit = Math.floor((low + high) / 2);
    const packed = packWithin(limit, weights, shards);
    if (packed) {
      best = packed;
      high = peakOf(packed, weights, shards);
    } else {
      low = limit + 1;
    }
  }
  return best;
}

/** A split with no shard over `limit`, if a bounded search finds one. Its first try is first-fit decreasing. */
function packWithin(limit: number, weights: readonly number[], shards: number): number[] | undefined {
  const loads = new Array<number>(shards).fill(0);
  const owners: number[] = [];
  let steps = 0;
  const place = (at: number): boolean => {
    const weight = weights[at];
    if (weight === undefined) return true;
    const tried = new Set<number>();
    for (const [shard, load] of loads.entries()) {
      if (++steps > MAX_STEPS) return false;
      if (load + weight > limit || tried.has(load)) continue;
      tried.add(load);
      loads[shard] = load + weight;
      owners[at] = shard;
      if (place(at + 1)) return true;
      loads[shard] = load;
    }
    return false;
  };
  return place(0) ? owners : undefined;
}
