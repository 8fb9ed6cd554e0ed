import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UserError } from '../../../src/errors/errors.js';
import { parsePlan } from '../../../src/matrix/plan-format.js';
import { runCommand } from '../../support/in-process.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';
import { hardware, result, SHA, verdict } from './results.js';

test('is green when every leg passed or built, and shows what each ran on', async () => {
  const emulated = {
    ...hardware,
    arch: 'aarch64',
    execution: 'emulated',
    emulatedCpus: ['cortex-a53', 'a64fx'],
  };
  const none = { passed: 0, failed: 0, skipped: 0, flaky: 0 };
  const run = await verdict(
    { legs: ['x86', 'arm', 'cuda'] },
    {
      a: result('x86'),
      b: result('arm', { hardware: emulated }),
      c: result('cuda', { status: 'built', counts: none, hardware: { ...hardware, execution: 'none' } }),
    },
    { 'job-result': 'success' },
  );
  expect(run).toMatchObject({ exitCode: 0, outputs: { status: 'passed' } });
  expect(run.summary).toContain('| `x86` | ✅ passed | x86_64: EPYC | native | 5 passed | 12.0 s |  |');
  expect(run.summary).toContain('| `arm` | ✅ passed | aarch64: cortex-a53, a64fx | emulated | 5 passed |');
  expect(run.summary).toContain('| `cuda` | 🔨 built | x86_64 |  | none |');
});

test('a change that needs no leg is green, though nothing was downloaded', async () => {
  const run = await verdict({ skipped: 3 }, {}, { 'job-result': 'skipped' });
  expect(run).toMatchObject({ exitCode: 0, outputs: { status: 'passed' } });
  expect(run.summary).toContain('no leg is needed');
});

const failedTest = { name: 'dot', cpu: 'a64fx', status: 'failed', seconds: 1, cause: 'SIGILL' };
const diagnostic = { file: 'a.c', line: 3, message: 'expected a semicolon' };

test.each([
  ['failed a test', result('b', { status: 'failed', tests: [failedTest] }), 'dot on a64fx: SIGILL'],
  [
    'did not compile',
    result('b', { status: 'failed', diagnostics: [diagnostic] }),
    'a.c:3: expected a semicolon',
  ],
  ['was cancelled', result('b', { status: 'error', message: 'Cancelled.' }), '| Cancelled. |'],
  ['built another commit', result('b', { commit: 'b'.repeat(40) }), 'It built bbbbbbb.'],
  ['names no commit', result('b', { commit: undefined }), 'reported for another commit: b.'],
  ['never reported', result('unplanned'), 'never reported: b.'],
  ['left half a file', result('b').slice(0, 50), 'It may have been cut short.'],
  ['is of a later release', result('b', { version: 2 }), 'Upgrade runtime-ci'],
])('is red when a leg %s', async (_, text, explanation) => {
  const run = await verdict({ legs: ['a', 'b'] }, { a: result('a'), b: text });
  expect(run).toMatchObject({ exitCode: 1, outputs: { status: 'failed' } });
  expect(run.summary).toContain(explanation);
  expect(run.summary).toContain('1 of 2 legs green');
});

test('gives the command that reproduces a red leg, and keeps its text as text', async () => {
  const run = await verdict(
    { legs: ['a'] },
    { a: result('a', { status: 'failed', message: '| <b> @all\n# x' }) },
  );
  expect(run.summary).toContain('```sh\nruntime-ci build --leg a\n```');
  expect(run.summary).not.toMatch(/<b>|@all|\n# x/);
});

test('a withheld leg is red and names the label, even if a result claims it', async () => {
  const results = { a: result('a'), gpu: result('gpu') };
  expect((await verdict({ legs: ['a'], withheld: ['gpu'] }, results)).error).toBe(
    '1 leg withheld from a fork: gpu. They start when someone with triage rights has read commit aaaaaaa and adds the label "go".',
  );
  expect((await verdict({ withheld: ['gpu'], labelInPlace: true }, {})).error).toContain('and adds it again');
});

test('after a rerun of the failed jobs, each leg is judged by its latest attempt', async () => {
  const first = { 'a-1': result('a'), 'b-1': result('b', { status: 'failed' }) };
  const plan = { legs: ['a', 'b'] };
  expect((await verdict(plan, { ...first, 'b-2': result('b', { attempt: 2 }) })).exitCode).toBe(0);
  const flipped = {
    'b-9': result('b', { attempt: 9 }),
    'b-10': result('b', { attempt: 10, status: 'failed' }),
  };
  expect((await verdict(plan, { ...first, ...flipped })).exitCode).toBe(1);
});

test('an earlier success does not cover for a rerun that died', async () => {
  expect((await verdict({ legs: ['a'], attempt: 2 }, { a: result('a') })).error).toContain('never reported');
  expect((await verdict({ legs: ['a'] }, { a: result('a') }, { 'job-result': 'cancelled' })).error).toContain(
    'ended in "cancelled"',
  );
});

test('of two results from one attempt, the worse counts', async () => {
  expect(
    (await verdict({ legs: ['a'] }, { a: result('a'), b: result('a', { status: 'failed' }) })).exitCode,
  ).toBe(1);
});

test.each([
  '.',
  'artifact',
  'artifact/runtime-ci-output/a',
  '1/2/3/4/5/6',
  '.hidden/größe [1]',
  'result.json',
])('finds a result in %s', async (folder) => {
  expect((await verdict({ legs: ['a'] }, { [folder]: result('a') })).exitCode).toBe(0);
});

test('a failure counts however deep it lies, and whatever lies above it', async () => {
  for (const folder of ['1/2/3/4/5', 'a/again']) {
    const results = { a: result('a'), [folder]: result('a', { status: 'failed' }) };
    expect((await verdict({ legs: ['a'] }, results)).error).toContain('did not pass');
  }
  expect((await verdict({ legs: ['a'] }, { other: '{}', 'other/a': result('a') })).exitCode).toBe(0);
});

test("a project's own result.json inside a leg's folder is passed over", async () => {
  const run = await verdict({ legs: ['a'] }, { a: result('a'), 'a/packages': '{}' });
  expect(run).toMatchObject({ exitCode: 0, warnings: [] });
});

test('follows links, also in a loop, and refuses a file in place of the folder', async () => {
  const cwd = scratch({ 'elsewhere/result.json': result('a'), 'results/notes.txt': '' });
  const links = { a: '../elsewhere', loop: '.', self: 'self', broken: 'nowhere' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(cwd, 'results', name));
  const plan = JSON.stringify({ version: 1, sha: SHA, legs: ['a'], withheld: [], skipped: 0, label: 'go' });
  expect((await runCommand('verdict', { plan, results: 'results' }, { cwd })).exitCode).toBe(0);
  expect(await runCommand('verdict', { plan, results: 'elsewhere/result.json' }, { cwd })).toMatchObject({
    outputs: { status: 'error' },
    error: expect.stringContaining('is a file. Set `results` to a folder'),
  });
});

test.each([
  ['', 'the plan job failed or was cancelled'],
  ['{"include": []}', 'That is not a plan'],
  ['{"version": 2}', 'format version 2'],
])('the plan %j is an error', async (plan, message) => {
  expect(await runCommand('verdict', { plan })).toMatchObject({
    exitCode: 2,
    outputs: { status: 'error' },
    error: expect.stringContaining(message),
  });
});

test('a run for an unrelated label, with no verdict to repeat, never passes', async () => {
  expect(await verdict({ unrelatedLabel: true }, {})).toMatchObject({
    exitCode: 2,
    outputs: { status: 'error' },
  });
});

test('version 1 of the plan stays readable', () => {
  const text =
    '{"version":1,"sha":"abc","attempt":1,"legs":["x86"],"withheld":["gpu"],"skipped":2,"label":"go","labelInPlace":true}';
  expect(parsePlan(text)).toEqual(JSON.parse(text));
});

test("any other text is refused as the user's mistake", () => {
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string()), (text) => {
      expect(() => parsePlan(text)).toThrow(UserError);
    }),
    SEEDED,
  );
});
