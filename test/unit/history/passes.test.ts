import { expect, test } from '@jest/globals';
import { updatePasses } from '../../../src/watch/history/passes.js';
import { resultOf } from '../../support/recorded-results.js';

const KEY = 'a'.repeat(32);
const EARLIER = [{ key: KEY, commit: 'old', tests: 2 }];
const shard = (index: number, tries: string, fields = {}) =>
  resultOf(`x-${index}of2`, { t: tries }, { key: KEY, ...fields });

test('the pass of all shards is kept', () => {
  expect(updatePasses([], 'new', [shard(1, 'p'), shard(2, 'p')])).toEqual([
    { key: KEY, commit: 'new', tests: 2 },
  ]);
});

test.each([
  ['a shard is missing', [shard(1, 'p')]],
  ['a shard has another key', [shard(1, 'p'), shard(2, 'p', { key: 'b'.repeat(32) })]],
  ['a shard has no key', [shard(1, 'p'), shard(2, 'p', { key: undefined })]],
  ['a shard was stopped', [shard(1, 'p'), shard(2, 'p', { status: 'error' })]],
  [
    'a shard was written out by hand',
    [resultOf('x', { t: 'p' }, { key: KEY, shard: { index: 1, total: 2 } })],
  ],
])('none is kept if %s, and the earlier one stays', (_, results) => {
  expect(updatePasses([], 'new', results)).toBeUndefined();
  expect(updatePasses(EARLIER, 'new', results)).toEqual(EARLIER);
});

test.each([
  ['fails', [shard(1, 'p'), shard(2, 'f')]],
  ['is flaky', [shard(1, 'p'), shard(2, 'fp')]],
  ['passes only on a rerun', [shard(1, 'p'), shard(2, 'f'), shard(2, 'p')]],
])('the earlier pass goes if a shard %s', (_, results) => {
  expect(updatePasses(EARLIER, 'new', results)).toBeUndefined();
});

test('a reused pass keeps the commit at which its tests ran', () => {
  const reused = resultOf('x', {}, { key: KEY, reused: { commit: 'old', tests: 2 } });
  expect(updatePasses(EARLIER, 'new', [reused])).toEqual(EARLIER);
});
