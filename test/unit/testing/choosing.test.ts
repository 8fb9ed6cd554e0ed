import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { idAllocator, repeatedAmong } from '../../../src/leg/model/test-identity.js';
import { selectTests, withFixtures } from '../../../src/leg/testing/select.js';
import { chooseShard } from '../../../src/leg/testing/shard.js';
import { SEEDED } from '../../support/property.js';

const idsOf = (tests) => tests.map(({ id }) => id);
const listed = (id, more = {}) => ({ id, name: id, labels: [], ...more });
const anyId = fc.constantFrom(...'abcdefghij');
const suites = fc.uniqueArray(
  fc.record({
    id: anyId,
    disabled: fc.boolean(),
    fixtures: fc.array(anyId, { maxLength: 1 }),
    runsAfter: fc.array(anyId, { maxLength: 1 }),
  }),
  { selector: ({ id }) => id },
);
const shardsOf = (tests, total) =>
  Array.from({ length: total }, (_, at) => chooseShard(tests, { index: at + 1, total }));

test('each test belongs to exactly one shard, whatever the order of the list', () => {
  fc.assert(
    fc.property(suites, fc.integer({ min: 1, max: 12 }), (tests, total) => {
      const shards = shardsOf(tests, total).map((shard) => idsOf(shard).sort());
      expect(shards.flat().sort()).toEqual(idsOf(tests).sort());
      expect(shardsOf(tests.toReversed(), total).map((shard) => idsOf(shard).sort())).toEqual(shards);
    }),
    SEEDED,
  );
});

test('tests that run after one another share a shard, and disabled ones do not unbalance them', () => {
  const tests = [
    listed('a', { disabled: true }),
    listed('b'),
    listed('c'),
    listed('d', { runsAfter: ['b'] }),
  ];
  expect(shardsOf(tests, 4).map(idsOf)).toEqual([['b', 'd'], ['c'], ['a'], []]);
});

test('a fixture runs in every shard that needs it, and belongs to the first', () => {
  const tests = [listed('up'), listed('a', { fixtures: ['up'] }), listed('b', { fixtures: ['up'] })];
  const shards = shardsOf(tests, 2);
  expect(shards.map(idsOf)).toEqual([['up', 'a'], ['b']]);
  expect(idsOf(withFixtures(shards[1], tests))).toEqual(['up', 'b']);
});

test.each([
  [{}, 'up add mul big'],
  [{ include: '^(add|big)$' }, 'up add big'],
  [{ include: 'u', exclude: '^up' }, 'mul'],
  [{ labels: ['math'] }, 'up add mul'],
  [{ labels: ['math'], excludedLabels: ['slow'] }, 'up add'],
  [{ labels: ['mat'] }, ''],
])('the selection %j runs "%s"', (selection, expected) => {
  const tests = [
    listed('up'),
    listed('add', { labels: ['math'], fixtures: ['up'] }),
    listed('mul', { labels: ['math', 'slow'] }),
    listed('big'),
  ];
  expect(idsOf(selectTests(tests, { labels: [], excludedLabels: [], ...selection })).join(' ')).toBe(
    expected,
  );
});

test('ids differ even where names imitate them, and a name that stands alone is its own id', () => {
  const names = fc.constantFrom('a', 'a (x)', 'a (x) #2', 'b');
  fc.assert(
    fc.property(fc.array(fc.tuple(names, fc.constantFrom('x', 'y'))), (tests) => {
      const idOf = idAllocator(repeatedAmong(tests.map(([name]) => name)));
      const ids = tests.map(([name, place]) => idOf(name, place));
      expect(new Set(ids).size).toBe(tests.length);
      expect(ids.includes('b')).toBe(tests.filter(([name]) => name === 'b').length === 1);
    }),
    SEEDED,
  );
});
