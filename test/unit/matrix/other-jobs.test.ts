import { describe, expect, test } from '@jest/globals';
import { result, verdict } from './results.js';

describe('needs', () => {
  const judged = (results: Record<string, string>, inputs = {}, legs = ['a']) => {
    const jobs = Object.entries({ plan: 'success', legs: 'success', ...results });
    const needs = JSON.stringify(
      Object.fromEntries(jobs.map(([id, result]) => [id, { result, outputs: {} }])),
      null,
      2,
    );
    return verdict({ legs }, { a: result('a') }, { needs, ...inputs });
  };

  test('shows the other jobs that count', async () => {
    const run = await judged({ macos: 'success', docs: 'skipped' }, { 'may-skip': 'Docs' });
    expect(run.outputs.status).toBe('passed');
    expect(run.summary).toContain('| `macos` | ✅ success |\n| `docs` | ➖ skipped |');
  });

  test.each([
    [{ macos: 'failure' }, {}, 'The job "macos" ended in "failure".'],
    [{ macos: 'cancelled' }, {}, 'The job "macos" ended in "cancelled".'],
    [{ macos: 'skipped' }, {}, 'The job "macos" was skipped.'],
    [{ macos: 'failure' }, { 'may-skip': 'macos' }, 'ended in "failure"'],
    [{ plan: 'failure' }, {}, 'The job "plan" ended in "failure".'],
    [{ legs: 'failure' }, { 'job-result': 'success' }, 'a leg\'s job ended in "failure"'],
    [{ legs: 'skipped' }, { 'may-skip': 'legs' }, 'a leg\'s job ended in "skipped"'],
  ])('%j with %j is red', async (results, inputs, message) => {
    expect(await judged(results, inputs)).toMatchObject({
      exitCode: 1,
      error: expect.stringContaining(message),
    });
  });

  test('with no leg to run, the other jobs still count', async () => {
    expect((await judged({ legs: 'skipped', macos: 'success' }, {}, [])).exitCode).toBe(0);
    expect((await judged({ legs: 'skipped', macos: 'failure' }, {}, [])).exitCode).toBe(1);
  });

  test.each([
    [{ needs: 'Object' }, 'Pass ${{ toJSON(needs) }}'],
    [{ needs: '{"a": {}}' }, 'Pass ${{ toJSON(needs) }}'],
    [{ 'may-skip': 'macs' }, 'The nearest is "macos"'],
  ])('%j is an error', async (inputs, message) => {
    expect(await judged({ macos: 'success' }, inputs)).toMatchObject({
      exitCode: 2,
      error: expect.stringContaining(message),
    });
  });
});

describe('allow-failure', () => {
  const plan = { legs: ['a', 'b'], mayFail: ['b'] };
  const failed = result('b', { status: 'failed' });

  test('is green, and shows the failure', async () => {
    const run = await verdict(plan, { a: result('a'), b: failed }, { 'job-result': 'success' });
    expect(run).toMatchObject({ exitCode: 0, warnings: [expect.stringContaining('"b" did not pass')] });
    expect(run.summary).toContain('1 of 2 legs green, 1 allowed to fail');
    expect(run.summary).toContain('| `b` | ⚠️ failed, allowed |');
  });

  test.each([
    ['another leg', { a: result('a', { status: 'failed' }), b: failed }, 'success', '1 leg did not pass: a.'],
    ['a missing result', { a: result('a') }, 'failure', 'artifact storage quota'],
    ['another commit', { a: result('a'), b: result('b', { commit: 'b' }) }, 'success', 'another commit'],
    ['a cancelled run', { a: result('a'), b: failed }, 'cancelled', 'ended in "cancelled"'],
    ['a job that failed', { a: result('a'), b: failed }, 'failure', 'init --update'],
  ])('does not excuse %s', async (_, results, jobResult, message) => {
    expect((await verdict(plan, results, { 'job-result': jobResult })).error).toContain(message);
  });
});

test.each([
  ['built', [expect.stringContaining('No leg ran a test')]],
  ['passed', []],
])('a leg that only compiles, beside one that is %s, gets the warnings %j', async (status, warnings) => {
  const run = await verdict(
    { legs: ['a', 'b'] },
    { a: result('a', { status: 'built' }), b: result('b', { status }) },
  );
  expect(run).toMatchObject({ exitCode: 0, warnings });
  expect(run.summary.includes('No leg ran a test')).toBe(warnings.length > 0);
});

test('a leg that ran a chosen few of its tests is named', async () => {
  const invocation = { from: 'workflow', path: '.', profiles: [], overrides: ['tests'], uncommitted: [] };
  const narrowed = result('a', { invocation });
  const run = await verdict({ legs: ['a', 'b'] }, { a: narrowed, b: result('b') });
  expect(run.warnings).toEqual([expect.stringContaining('"a" ran only the tests that')]);
});
