import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { acceptedIn } from '../../../src/result/accepted-growth.js';
import { SEEDED } from '../../support/property.js';

test.each([
  ['Accept-Growth: matmul', ['matmul']],
  ['Fix it\r\n\r\naccept growth :  MatMul , `conv2d`.\r\nSigned-off-by: x', ['matmul', 'conv2d']],
  ['\uFEFFAccept-Growth: matmul', ['matmul']],
  ['* Accept-Growth: matmul (it now checks bounds, twice)', ['matmul']],
  ['Accept-Growth: crc-32 - the table, again', ['crc-32']],
  ['Accept-Growth: a; b\nAccept-Growth: c', ['a', 'c']],
  ['We do not Accept-Growth: matmul', []],
  ['> Accept-Growth: matmul', []],
  ['<!--\nAccept-Growth: matmul\n-->\nAccept-Growth: add', ['add']],
  ['```\nAccept-Growth: matmul\n```', []],
  ['Accept-Growth:\nmatmul', []],
])('%j accepts %j', (text, names) => {
  expect(acceptedIn(text)).toEqual(names);
});

test('a line of its own is read whatever plain text surrounds it', () => {
  const plain = fc.stringMatching(/^[\w .,:\n]*$/);
  const name = fc.stringMatching(/^[a-z][a-z\d_]*$/);
  fc.assert(
    fc.property(plain, name, plain, (before, own, after) => {
      expect(acceptedIn(`${before}\nAccept-Growth: ${own}\n${after}`)).toContain(own);
    }),
    SEEDED,
  );
});
