import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { withTrailer } from '../../../src/git/commits.js';
import { digestChanges, markerIn, markerText, stampIn, withStamp } from '../../../src/publish/markers.js';
import { SEEDED } from '../../support/property.js';

const ID = '0123456789abcdef0123456789abcdef01234567';

test('version 1 of the trailer and of its digest stay readable', () => {
  const message = 'Update\n\nRuntime-CI: v1 baa052304cfcac64 deps/weekly';
  const digest = digestChanges([
    { mode: '100644', id: ID, path: 'größe.txt' },
    { mode: '000000', id: '0'.repeat(40), path: 'old.txt' },
  ]);
  expect(stampIn(message)).toEqual({ digest, branch: 'deps/weekly' });
  expect(withStamp('Update', { digest, branch: 'deps/weekly' })).toBe(message);
});

test('version 1 of the marker stays readable', () => {
  expect(markerIn(`Text\r\n\r\n<!-- runtime-ci:create-pr v1 head=${ID} -->\r\nA note`)).toEqual({ head: ID });
  expect(markerIn('<!-- runtime-ci:create-pr v1 -->')).toEqual({ head: undefined });
  expect(markerIn(null)).toBeUndefined();
});

test('whatever a message or body holds, the mark added last is the one that is read', () => {
  const pieces = [
    '\n',
    '\n\n',
    'x',
    'Key: value',
    `Runtime-CI: v1 ${'0'.repeat(16)} other`,
    markerText({ head: 'f'.repeat(40) }),
    '<!--',
  ];
  const texts = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
  const stamp = { digest: 'a'.repeat(16), branch: 'ours' };
  fc.assert(
    fc.property(texts, (text) => {
      expect(stampIn(withStamp(text, stamp))).toEqual(stamp);
      expect(markerIn(text + markerText({ head: ID }))).toEqual({ head: ID });
    }),
    SEEDED,
  );
});

test.each([
  ['fix: a subject', 'fix: a subject\n\nA: b'],
  ['Subject\n\nProse.', 'Subject\n\nProse.\n\nA: b'],
  ['Subject\n\nPiperOrigin-RevId: 1', 'Subject\n\nPiperOrigin-RevId: 1\nA: b'],
  ['Subject\n\nA: b', 'Subject\n\nA: b'],
])('a trailer joins only a block of trailers: %j', (message, expected) => {
  expect(withTrailer(message, 'A: b')).toBe(expected);
});
