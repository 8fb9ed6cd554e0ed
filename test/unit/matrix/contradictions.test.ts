import { expect, test } from '@jest/globals';
import { tallyOf } from '../../../src/result/tally.js';
import { hardware, result, verdict } from './results.js';

const counts = (passed: number, others = {}) => ({ passed, failed: 0, skipped: 0, flaky: 0, ...others });
const passing = { name: 'dot', status: 'passed', seconds: 1 };
const tried = (...statuses: string[]) => ({
  ...passing,
  attempts: statuses.map((status) => ({ status, seconds: 1 })),
});
const shard = (total: number, part: string[]) => ({ index: 1, total, group: 'a', part: tallyOf(part) });

test.each([
  ['the test dot failed', { counts: counts(1), tests: [{ ...passing, status: 'failed' }] }],
  ['the test dot failed', { counts: counts(1), tests: [tried('failed', 'skipped')] }],
  ['it counts 1 failed test', { counts: counts(1, { failed: 1 }), tests: [passing] }],
  ['it counts 5 passed and lists 1 passed', { tests: [passing] }],
  ['it counts 5 passed and lists 0 passed', { tests: [] }],
  ['no test passed', { counts: counts(0) }],
  ['no test passed', { counts: counts(0, { skipped: 2 }) }],
  ['no test passed', { counts: counts(0), shard: shard(1, []) }],
  ['its shard counts tests', { counts: counts(0), shard: shard(2, ['dot']) }],
  ['it says that nothing was run', { hardware: { ...hardware, execution: 'none' } }],
  ['it lists 1 test', { status: 'built', counts: counts(1) }],
  ['the test failed 0 failed', { status: 'built', counts: counts(0, { failed: 1 }) }],
])('a green result is red when %s', async (explanation, fields) => {
  const run = await verdict({ legs: ['a'] }, { a: result('a', fields) });
  expect(run).toMatchObject({ exitCode: 1, text: expect.stringContaining(`, but ${explanation}`) });
});

test('a test that passed on its retry is no contradiction', async () => {
  const fields = { counts: counts(1, { flaky: 1 }), tests: [{ ...tried('failed', 'passed'), flaky: true }] };
  expect((await verdict({ legs: ['a'] }, { a: result('a', fields) })).exitCode).toBe(0);
});
