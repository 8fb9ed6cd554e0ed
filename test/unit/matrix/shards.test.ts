import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { checkShards } from '../../../src/result/shards.js';
import { isSameTally, sumOf, tallyOf } from '../../../src/result/tally.js';
import { SEEDED } from '../../support/property.js';
import { result, verdict } from './results.js';

/** The reports of shards that ran these parts of `whole`. Each letter is a test. */
function shards(whole: string | undefined, parts: string[], fields = {}) {
  return parts.map((part, at) => ({
    leg: `x86-${at + 1}of${parts.length}`,
    counts: { passed: part.length, failed: 0, skipped: 0, flaky: 0 },
    shard: {
      index: at + 1,
      total: parts.length,
      group: 'x86',
      whole: whole === undefined ? undefined : tallyOf(whole),
      part: tallyOf(part),
      ...fields,
    },
  }));
}
const check = (reports, partial = false) => checkShards(reports, { partial });
const CLEAN = { faults: [], warnings: [] };

test('the tallies of any division add up to the whole, and do not once a test is swapped for another', () => {
  const placed = fc.uniqueArray(fc.tuple(fc.string(), fc.nat(3)), { minLength: 1, selector: ([id]) => id });
  fc.assert(
    fc.property(placed, (tests) => {
      const ids = tests.map(([id]) => id);
      const parts = [3, 2, 1, 0].map((n) => tallyOf(tests.filter(([, at]) => at === n).map(([id]) => id)));
      expect(isSameTally(sumOf(parts), tallyOf(ids))).toBe(true);
      expect(isSameTally(sumOf(parts), tallyOf([`${ids[0]}'`, ...ids.slice(1)]))).toBe(false);
    }),
    SEEDED,
  );
});

test('the digest stays the same from release to release', () => {
  // The first half of SHA-256's published value for "abc".
  expect(tallyOf(['abc'])).toEqual({ count: 1, digest: 'ba7816bf8f01cfea414140de5dae2223' });
});

test.each([
  ['each test once', shards('abc', ['ac', 'b'])],
  ['an empty shard of a whole that passed', shards('ab', ['a', 'b', ''])],
  ['a script that cannot list its tests', shards(undefined, ['a', 'b'])],
  ['two lists', [...shards('ab', ['a', 'b']), ...shards('xyz', ['x', 'y', 'z'], { group: 'arm' })]],
  ['legs that are no shards', [{ leg: 'a', counts: { passed: 0 } }]],
])('%s adds up', (_, reports) => {
  expect(check(reports)).toEqual(CLEAN);
});

test.each([
  ['a missed test', shards('abc', ['a', 'b']), 'the 2 tests that they ran are not the 3'],
  ['a repeated test', shards('ab', ['ab', 'b']), 'the 3 tests that they ran are not the 2'],
  ['one missed and one repeated', shards('abc', ['ab', 'b']), 'each once'],
  ['different lists', [shards('ab', ['a', 'b'])[0], shards('abc', ['a', 'b'])[1]], 'lists, of 2, 3 tests'],
  ['a list that only one has', [shards('ab', ['a', 'b'])[0], shards(undefined, ['a', 'b'])[1]], 'lists'],
  ['a missing shard', shards('abc', ['a', 'b', 'c']).slice(1), 'only 2 of 3 shards'],
  ['no test at all', shards('', ['', '']), 'no test passed'],
  ['no program of the target', shards('ab', ['a', 'b'], { ranTarget: false }), "the target's architecture"],
])('%s is a fault', (_, reports, reason) => {
  expect(check(reports).faults).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ['picked shards', shards('abc', ['a', 'b', 'c']).slice(1), true, 'Only 2 of 3 shards ran'],
  ['a lone tests.shard', shards('abc', ['a', 'b', 'c']).slice(2), false, 'Only 1 of 3 shards ran'],
  ['a script that ignores its shard', shards(undefined, ['ab', 'ab']), false, 'RUNTIME_CI_SHARD'],
])('%s gets a warning', (_, reports, partial, text) => {
  expect(check(reports, partial)).toEqual({ faults: [], warnings: [expect.stringContaining(text)] });
});

describe('the verdict', () => {
  const judged = (reports, plan = {}) =>
    verdict(
      { legs: reports.map(({ leg }) => leg), ...plan },
      Object.fromEntries(reports.map((report) => [report.leg, result(report.leg, report)])),
    );

  test('is red when green shards do not cover their list', async () => {
    expect((await judged(shards('abc', ['ac', 'b']))).outputs.status).toBe('passed');
    expect(await judged(shards('abc', ['a', 'b']))).toMatchObject({
      outputs: { status: 'failed' },
      error: expect.stringContaining('The shards do not add up (x86-1of2, x86-2of2)'),
    });
  });

  test('lets shards be left out only when the legs were picked, and never all the tests', async () => {
    const two = shards('abc', ['a', 'b', 'c']).slice(1);
    expect((await judged(two)).outputs.status).toBe('failed');
    expect(await judged(two, { picked: true })).toMatchObject({
      outputs: { status: 'passed' },
      summary: expect.stringContaining('Only 2 of 3 shards ran'),
    });
    expect((await judged(shards('a', ['a', '']).slice(1), { picked: true })).outputs.status).toBe('failed');
  });

  test('blames a red shard, and not the gap that it leaves', async () => {
    const [first, second] = shards('abc', ['a', 'b']);
    expect((await judged([first, { ...second, status: 'failed' }])).error).toBe(
      '1 leg did not pass: x86-2of2.',
    );
  });
});

test('shards are red if only fixtures passed, or if one of them only compiled', () => {
  expect(check(shards('ab', ['a', 'b'], { passed: 0 })).faults).toEqual([
    expect.stringContaining('no test passed'),
  ]);
  const [first, second] = shards('ab', ['a', 'b']);
  expect(check([first, { ...second, shard: undefined }]).faults).toEqual([
    expect.stringContaining('only 1 of 2'),
  ]);
});

test('a CPU model on which no shard passed a test is a fault', () => {
  const [first, second] = shards('ab', ['a', 'b'], { idleCpus: ['old'] });
  expect(check([first, second]).faults).toEqual([expect.stringContaining('every test was skipped on old')]);
  expect(check([first, { ...second, shard: { ...second.shard, idleCpus: ['new'] } }])).toEqual(CLEAN);
});
