import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judge, judgeTests } from '../../../src/leg/testing/judge.js';
import { SEEDED } from '../../support/property.js';

const policy = { noTestsAdvice: 'Add some.', inOtherShards: 0 };
const results = (statuses, cpu = undefined) =>
  statuses.map((status) => ({ name: 't', seconds: 0, status, cpu }));
const statuses = fc.array(fc.constantFrom('passed', 'failed', 'skipped'), { maxLength: 5 });

test('a whole suite is green only if a test passed and none failed', () => {
  fc.assert(
    fc.property(statuses, (all) => {
      expect(judge(results(all), [], policy).status === 'passed').toBe(
        all.includes('passed') && !all.includes('failed'),
      );
    }),
    SEEDED,
  );
});

test('a shard leaves the need for a pass to the others, and never a failure', () => {
  fc.assert(
    fc.property(statuses, (all) => {
      expect(judge(results(all), [], { ...policy, inOtherShards: 2 }).status === 'passed').toBe(
        !all.includes('failed'),
      );
    }),
    SEEDED,
  );
});

test.each([
  [[], 0, 'No tests were found. Add some. To compile only, add the profile build_only.'],
  [['skipped', 'skipped'], 0, 'No test ran: all 2 were skipped.'],
  [['failed', 'passed', 'skipped'], 0, '1 of 3 tests failed.'],
  [[], 2, 'This shard has no test. Other shards hold 2 tests.'],
])('%j with %i in other shards says why', (all, inOtherShards, message) => {
  expect(judge(results(all), [], { ...policy, inOtherShards }).message).toBe(message);
});

test('a device that asks for evidence must get some', () => {
  const onDevice = { ...policy, requirement: { action: 'ran on the card', advice: 'Look.' } };
  const verdictWith = (evidence) => judge(results(['passed']), evidence, onDevice);
  expect(verdictWith([])).toMatchObject({
    status: 'failed',
    message: 'The tests passed, but none of them ran on the card. Look.',
  });
  expect(verdictWith([{ kind: 'device-missed', reason: 'No driver.' }]).message).toMatch(
    /card\. No driver\.$/,
  );
  expect(verdictWith([{ kind: 'device-used' }]).status).toBe('passed');
});

test('a variant on which every test skipped is red, unless other shards may have tested there', () => {
  const tests = [...results(['passed'], 'a'), ...results(['skipped'], 'b')];
  expect(judge(tests, [], { ...policy, variants: ['a', 'b'] })).toMatchObject({
    status: 'failed',
    message: expect.stringMatching(/^Every test was skipped on b/),
  });
  expect(judge(tests, [], { ...policy, variants: ['a', 'b'], inOtherShards: 1 })).toMatchObject({
    status: 'passed',
    warnings: [expect.stringContaining('skipped on b')],
  });
});

test('no evidence makes a failed test or a red leg green', () => {
  const evidence = fc.array(
    fc.record({
      kind: fc.constantFrom(
        'ran-on',
        'rejection',
        'findings',
        'detail',
        'device-used',
        'failure',
        'error',
        'warning',
      ),
      id: fc.constantFrom('t0', 't1', 't2'),
      findings: fc.constant([]),
      message: fc.constant('Said.'),
    }),
  );
  fc.assert(
    fc.property(statuses, evidence, (all, seen) => {
      const tests = results(all).map((result, at) => ({ ...result, id: `t${at}` }));
      const isRejected = ({ id }) => seen.some((item) => item.kind === 'rejection' && item.id === id);
      const judged = judgeTests(tests, seen);
      expect(judged.map(({ status }) => status)).toEqual(
        tests.map((each) => (isRejected(each) ? 'failed' : each.status)),
      );
      const mayPass = all.includes('passed') && !all.includes('failed') && !tests.some(isRejected);
      const isClean = seen.every(({ kind }) => kind !== 'failure' && kind !== 'error');
      expect(judge(judged, seen, policy).status === 'passed').toBe(mayPass && isClean);
    }),
    SEEDED,
  );
});

test("a fixture's pass is not a test's", () => {
  const tests = results(['passed', 'skipped']).map((result, at) => ({ ...result, id: `t${at}` }));
  expect(judge(tests, [], { ...policy, fixtures: new Set(['t0']) })).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('only fixtures passed'),
  });
});
