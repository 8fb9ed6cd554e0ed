import { expect, test } from '@jest/globals';
import { describeEnd, readEnd } from '../../../src/result/test-end.js';

test.each([
  ['skipped', 'disabled', { kind: 'disabled' }],
  ['skipped', 'the test asked to be skipped', { kind: 'skipped' }],
  ['failed', 'it failed to build', { kind: 'not-built' }],
  ['failed', 'it has no result: the test run ended without it', { kind: 'no-result' }],
  ['failed', 'timeout after 2.0 s', { kind: 'timed-out' }],
  [
    'failed',
    'killed by SIGILL: `sdot` in `dot` needs dotprod, which cortex-a53 lacks',
    { kind: 'killed', signal: 'SIGILL', instruction: '`sdot` in `dot` needs dotprod' },
  ],
])('a stored %s test with only the cause "%s" has its end', (status, cause, end) => {
  expect(readEnd({ status, cause })).toEqual(end);
});

test("a framework's own words cannot pose as an end", () => {
  const end = { kind: 'skipped', reason: 'disabled' };
  expect(readEnd({ status: 'skipped', end, cause: describeEnd(end) }).kind).toBe('skipped');
});
