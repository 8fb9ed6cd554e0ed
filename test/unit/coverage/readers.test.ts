import { expect, test } from '@jest/globals';
import { gcovVersionIn } from '../../../src/leg/monitors/coverage/readers.js';

test.each([
  ['gcov (Debian 12.2.0-14+deb12u1) 12.2.0', '12.2'],
  ['gcov (GCC) 14.10.1 20240912 (Red Hat 14.10.1-3)', '14.10'],
  ['gcov (GCC) 12-posix', '12.0'],
  ['gcov (GCC) 10-win32 20220113', '10.0'],
  ['Debian LLVM version 14.0.6', undefined],
])('"%s" is version %s', (banner, version) => {
  expect(gcovVersionIn(banner)).toBe(version);
});
