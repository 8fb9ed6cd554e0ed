import { randomBytes } from 'node:crypto';
import { linkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { entriesToEvict } from '../../../src/leg/steps/cache-store.js';
import { tryLock } from '../../../src/os/file-lock.js';
import { scratch } from '../../support/scratch.js';

const UNIT = 100_000;
/** Oldest first. */
const SIZES = { a: 1, b: 2, c: 8, d: 1 };

function cache() {
  const files = Object.entries(SIZES).map(([name, size]) => [
    `${name}/objects/file`,
    randomBytes((size * UNIT) / 2).toString('hex'),
  ]);
  const root = scratch(Object.fromEntries(files));
  const entries = Object.keys(SIZES).map((name, usedAt) => ({ folder: path.join(root, name), usedAt }));
  const evicted = (units: number) =>
    entriesToEvict(entries, units * UNIT).map(({ folder }) => path.basename(folder));
  return { root, evicted };
}

test.each([
  [0, []],
  [0.5, ['a']],
  [2.5, ['a', 'b']],
  [7, ['c']],
  [8.5, ['a', 'c']],
  [11.5, ['a', 'b', 'c', 'd']],
  [13, []],
])('a shortfall of %d takes the entries %j', (units, names) => {
  expect(cache().evicted(units)).toEqual(names);
});

test('an entry in use, or a file with a name elsewhere, frees nothing', () => {
  const { root, evicted } = cache();
  const lock = tryLock(`${root}/c.lock`, 'shared');
  expect([evicted(3.5), evicted(7)]).toEqual([['a', 'b', 'd'], []]);
  lock.release();
  linkSync(`${root}/c/objects/file`, `${root}/elsewhere`);
  expect(evicted(7)).toEqual([]);
});
