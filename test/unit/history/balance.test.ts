import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { balance } from '../../../src/leg/testing/shard.js';
import { chooseShard } from '../../../src/leg/testing/shard.js';
import { keyFor } from '../../../src/result/series.js';
import { parseSnapshot, snapshotOfLeg, weightsIn, wordsOf } from '../../../src/result/snapshot.js';
import { snapshotText } from '../../../src/watch/history/snapshot.js';
import { SEEDED } from '../../support/property.js';
import { Past } from './past.js';

const TARGET = 1.15;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const shardsOf = (tests, total: number, weightOf?) =>
  Array.from({ length: total }, (_, at) => chooseShard(tests, { index: at + 1, total }, weightOf));

/** The longest shard of the best split, by trying all. */
function bestPeak(weights: number[], loads: number[], best = Infinity) {
  const [weight, ...rest] = weights;
  if (weight === undefined) return Math.max(...loads);
  for (const load of new Set(loads))
    if (load + weight < best)
      best = Math.min(best, bestPeak(rest, loads.with(loads.indexOf(load), load + weight), best));
  return best;
}

function peakOf(weights: number[], total: number) {
  const owners = balance(weights, total);
  return Math.max(...owners.map((owner) => sum(weights.filter((_, at) => owners[at] === owner))));
}

test('a few long tests are split within the target of the best split', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 12, size: 'max' });
  fc.assert(
    fc.property(weights, fc.integer({ min: 2, max: 5 }), (some, total) => {
      const sorted = some.map((weight) => weight * 1000).sort((left, right) => right - left);
      expect(peakOf(sorted, total) / bestPeak(sorted, Array(total).fill(0))).toBeLessThanOrEqual(TARGET);
    }),
    SEEDED,
  );
});

test.each([2, 4, 16])("so is Graham's worst case for the greedy split, on %i shards", (total) => {
  const pairs = Array.from({ length: 2 * total }, (_, at) => 2 * total - 1 - (at >> 1));
  expect(peakOf([...pairs, total], total) / (3 * total)).toBeLessThanOrEqual(TARGET);
});

const SKEWS = {
  Pareto: (chance: number) => 0.05 / chance ** (1 / 1.2),
  'log-uniform': (chance: number) => 0.01 * 10_000 ** chance,
  'one in twenty slow': (chance: number) => (chance < 0.05 ? 60 + 600 * chance : 0.1),
};

test.each(
  Object.keys(SKEWS).flatMap((skew) => [
    [skew, 60, 4, 40_000],
    [skew, 4000, 16, 40_000],
    [skew, 1000, 8, 2000],
  ]),
)(
  'a %s suite of %i tests on %i shards meets it, from %i bytes of history',
  async (skew, size, total, mostBytes) => {
    const draws = fc.sample(fc.noBias(fc.integer({ min: 1, max: 9999 })), { ...SEEDED, numRuns: size });
    const seconds = new Map(draws.map((draw, at) => [`test ${at}`, SKEWS[skew](draw / 10_000)]));
    const leg = `x-1of${total}`;
    const tests = Object.fromEntries(Array.from(seconds, ([id, time]) => [id, `p ${time}`]));
    const { state } = await new Past().record(1, { [leg]: tests });
    const text = snapshotText(state, {
      legs: [leg],
      balanced: new Set(['x-*']),
      quarantine: false,
      mostBytes,
    });
    expect(JSON.stringify(text).length).toBeLessThanOrEqual(mostBytes);

    const weightOf = weightsIn(snapshotOfLeg(parseSnapshot(text), leg));
    const weights = new Map(Array.from(seconds.keys(), (id) => [id, weightOf(id)]));
    const listed = Array.from(seconds.keys(), (id) => ({ id, name: id }));
    const times = shardsOf(listed, total, (id) => weights.get(id)).map((own) =>
      sum(own.map(({ id }) => seconds.get(id))),
    );
    // No split can beat this.
    const bound = Math.max(sum(times) / total, ...seconds.values());
    expect(Math.max(...times) / bound).toBeLessThanOrEqual(TARGET);
  },
);

test("a test's weight is its time on all CPU models, and a new one gets the median", async () => {
  const tests = { 'a@old': 'p 3', 'a@new': 'p 4', 'b@old': 'p 2', 'c@old': 'p 1', 'cached@old': 'c 0' };
  const { state } = await new Past().record(1, { 'x-1of2': tests });
  const request = { legs: ['x-2of2'], balanced: new Set(['x-*']), quarantine: false, mostBytes: 1000 };
  const weightOf = weightsIn(snapshotOfLeg(parseSnapshot(snapshotText(state, request)), 'x-2of2'));
  expect(['a', 'c', 'new', 'cached'].map(weightOf)).toEqual([7000, 1000, 2000, 2000]);
});

test('whatever the weights say, each test has one shard, in any order of the list', () => {
  const ids = [...'abcdefghij'];
  const others = fc.subarray(ids, { maxLength: 1 });
  const shape = fc.record({ disabled: fc.boolean(), fixtures: others, runsAfter: others });
  const weight = fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.constant(NaN));
  const suites = fc.array(fc.tuple(shape, weight), { maxLength: ids.length, size: 'max' });
  fc.assert(
    fc.property(suites, fc.integer({ min: 1, max: 6 }), fc.maxSafeNat(), (suite, total, usual) => {
      const tests = suite.map(([fields], at) => ({ id: ids[at], name: ids[at], ...fields }));
      const weights = wordsOf(suite.map(([, value], at) => [keyFor(ids[at]), value]));
      const weightOf = weightsIn({ name: 'x-*', weights, usual: usual || 1 });
      const deal = (list) => shardsOf(list, total, weightOf).map((own) => own.map(({ id }) => id).sort());
      expect(deal(tests).flat().sort()).toEqual(ids.slice(0, tests.length));
      expect(deal(tests.toReversed())).toEqual(deal(tests));
    }),
    SEEDED,
  );
});
