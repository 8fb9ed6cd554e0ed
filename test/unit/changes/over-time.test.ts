import { expect, test } from '@jest/globals';
import { verdictReport } from '../../../src/commands/verdict/report.js';
import { toPlainText } from '../../../src/document/plain-text.js';
import { Git } from '../../../src/git/git.js';
import { shardGroupOf } from '../../../src/leg/model/selection.js';
import { judgeRun, NO_JOBS } from '../../../src/matrix/verdict/verdict.js';
import { RecordedPast } from '../../../src/watch/history/past.js';
import { BareRepository } from '../../support/github/bare-repository.js';
import { resultOf } from '../../support/recorded-results.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';

const endings = (ending: string, amount: number, first = 0) =>
  Object.fromEntries(Array.from({ length: amount }, (_, at) => [`t${first + at}`, ending]));
const passing = (amount: number, first = 0) => endings('p', amount, first);
const legOf = (tests: object, fields = {}, leg = 'x') => resultOf(leg, { ...tests }, fields);

/** The leg's first test has this many cases. */
function withCases(passed: number, result = legOf(passing(1))) {
  const [first, ...others] = result.tests;
  const cases = { framework: 'doctest', passed, failed: 0, skipped: 0, list: [] };
  return { ...result, tests: [{ ...first, cases }, ...others] };
}

/** A branch with real commits, whose history is kept in memory. */
function newBranch() {
  const repository = new BareRepository(scratch(), 'main');
  const git = new Git(repository.gitDir, cleanEnvironment());
  const stored = new Map<string, string>();
  const line: string[] = [];
  const log = { warn() {} };
  const push = (file = 'src/a.c') => {
    line.push(repository.commit({ message: 'Change', files: { [file]: `${line.length}` } }));
    return line.at(-1);
  };
  /** Judges and records a commit that changes `file`. */
  const run = async (results: { leg: string }[], { file = undefined, env = {}, ...more } = {}) => {
    const base = line.at(-1);
    const sha = more['sha'] ?? push(file);
    const cwd = scratch();
    for (const result of results)
      writeFiles(cwd, { [`${result.leg}/result.json`]: JSON.stringify({ ...result, commit: sha }) });
    const plan = { sha, legs: results.map(({ leg }) => leg), withheld: [], skipped: 0, ...more };
    const past = new RecordedPast(
      (name) => Promise.resolve(stored.get(name)),
      { commit: sha, base, start: sha, openRepository: () => Promise.resolve(git) },
      {
        write: (name, text) => Promise.resolve(void stored.set(name, text)),
        position: (commit) => line.indexOf(commit),
        log,
      },
    );
    const verdict = await judgeRun(plan, { results: cwd }, NO_JOBS, (work) => work(past), { env, log });
    const text = toPlainText(verdictReport(verdict), { colour: false });
    return { error: verdict.faults.join(' '), text, id: sha.slice(0, 7) };
  };
  return { repository, line, push, run };
}

test('where the base has no run, the report names the ancestor, and its files count', async () => {
  const { push, run } = newBranch();
  const ancestor = await run([legOf(passing(20))]);
  push('tests/a.c');
  expect(await run([legOf(passing(2))])).toMatchObject({
    error: '',
    text: expect.stringMatching(
      new RegExp(`${ancestor.id}, the nearest ancestor.*Any commit since may have removed them`),
    ),
  });
});

test('a loss is red if the changed files cannot be known', async () => {
  const { repository, line, run } = newBranch();
  await run([legOf(passing(20))]);
  // Git has this commit but not its tree, as when a partial clone cannot fetch one.
  const person = 'a <a@example.com> 0 +0000';
  const input = `tree ${'1'.repeat(40)}\nparent ${line[0]}\nauthor ${person}\ncommitter ${person}\n\nChange\n`;
  const sha = repository.git(['hash-object', '-t', 'commit', '-w', '--stdin'], { input });
  expect((await run([legOf(passing(1))], { sha })).error).toMatch(
    /lost 19 of the 20 tests.*the files that have changed since are not known/,
  );
});

test.each([
  ['one new test does not end', { ...passing(9), ...passing(1, 100) }, expect.stringContaining('lost 11 of')],
  ['as many new tests end', { ...passing(9), ...passing(11, 100) }, ''],
  ['the tests that return end', passing(20), ''],
])('%s a loss', async (_, tests, error) => {
  const { run } = newBranch();
  await run([legOf(passing(20))]);
  expect((await run([legOf(passing(9))])).error).toContain('lost 11 of the 20');
  expect((await run([legOf(tests)])).error).toEqual(error);
});

test('the fix of a failing test does not excuse the loss that came with the failure', async () => {
  const { run } = newBranch();
  await run([legOf(passing(20))]);
  const bad = await run([legOf({ t0: 'p', t1: 'f' })]);
  expect((await run([legOf(passing(2))], { file: 'tests/t1.c' })).error).toMatch(
    new RegExp(`lost 18 of the 20 tests.*has lacked them since ${bad.id}`),
  );
});

test('a removal that was meant stays so, though a test failed with it', async () => {
  const { run } = newBranch();
  await run([legOf(passing(20))]);
  await run([legOf({ t0: 'p', t1: 'f' })], { file: 'CMakeLists.txt' });
  expect((await run([legOf(passing(2))])).error).toBe('');
});

test.each([
  [
    'vanish while another test fails',
    withCases(2, legOf({ ...passing(2), t2: 'f' })),
    withCases(2, legOf(passing(3))),
  ],
  ['fail, and are then skipped', legOf({ ...passing(3), t0: 'f' }), legOf({ ...passing(3), t0: 's' })],
])('a red run is no base for cases that %s', async (_, red, next) => {
  const { run } = newBranch();
  await run([withCases(100, legOf(passing(3)))]);
  await run([red]);
  expect((await run([next])).error).toMatch(/lost (98|100) of the 102 cases/);
});

test('a reused pass has the tests of the run that earned it', async () => {
  const { run } = newBranch();
  const earning = (cases: number, key: string) =>
    withCases(cases, legOf(passing(1), { key: key.repeat(32) }));
  const reusing = (key: string) => legOf({}, { key: key.repeat(32), reused: { tests: 1 } });
  await run([earning(20, 'a')]);
  expect((await run([earning(2, 'b')])).text).toContain('t0 passes 18 cases fewer');
  expect((await run([reusing('b')])).error).toContain('It lost 18 of the 20 cases');
  expect((await run([reusing('a')])).error).toBe('');
});

test('shards are joined, and a run that lacks one, or has other inputs, is not compared', async () => {
  const { run } = newBranch();
  const shards = (first: object, second: object, fields = {}) => [
    legOf(first, fields, 'x-1of2'),
    legOf(second, fields, 'x-2of2'),
  ];
  await run(shards(passing(5), passing(5, 5)));
  expect((await run(shards(passing(8, 2), passing(2)))).text).toContain('No test is lost');

  expect(await run([legOf(passing(1), {}, 'x-1of2')], { picked: true })).toMatchObject({
    error: '',
    text: expect.stringContaining('not all of the tests have a result'),
  });
  const invocation = { from: 'workflow', path: '.', profiles: [], overrides: ['tests'], uncommitted: [] };
  const env = { GITHUB_EVENT_NAME: 'workflow_dispatch' };
  expect((await run(shards(passing(1), passing(1, 1), { invocation }), { env })).error).toBe('');

  expect((await run(shards(passing(1), passing(1, 1)))).error).toMatch(
    /^2 legs did not pass.*lost 8 of the 10/,
  );
});

/** A shard that is written out by hand. */
function handShard(leg: string, index: number, tests: object, atLeast?: number) {
  const shard = { index, total: 2 };
  const settings = { tests: { 'at-least': atLeast, shard } };
  const group = shardGroupOf({ name: leg, settings, target: {} }, shard);
  return legOf(tests, { atLeast, shard: { ...shard, group, part: { count: 5, digest: `${index}` } } }, leg);
}

test('shards that are written out by hand trade tests, and the tests.at-least of one is for their sum', async () => {
  const { run } = newBranch();
  const shards = (first: object, second: object, atLeast?: number) => [
    handShard('a', 1, first),
    handShard('b', 2, second, atLeast),
  ];
  await run(shards(passing(5), passing(5, 5)));
  expect((await run(shards(passing(5, 5), passing(5)))).text).toContain('No test is lost');
  expect((await run(shards(passing(1), passing(1, 1)))).error).toContain('a, b: It lost 8 of the 10');
  expect((await run(shards(passing(1), passing(1, 1), 2))).error).toBe('');
  expect((await run(shards(passing(1), passing(1, 1), 3))).error).toContain('Only 2 tests passed');
});

test("the same shards on another runner do not cover for this one's", async () => {
  const { run } = newBranch();
  const shards = (ending: string) => [
    handShard('x86-a', 1, passing(5)),
    handShard('arm-a', 1, { ...endings(ending, 5), t0: 'p' }),
    handShard('x86-b', 2, passing(5, 5)),
    handShard('arm-b', 2, endings(ending, 5, 5)),
  ];
  await run(shards('p'));
  expect((await run(shards('s'))).error).toMatch(/^2 legs did not pass: arm-a, arm-b.*lost 9 of the 10/);
});

test('a run of all tests is compared with the last such run, and not with a narrowed one in between', async () => {
  const { run } = newBranch();
  const invocation = { from: 'workflow', path: '.', profiles: [], overrides: ['tests'], uncommitted: [] };
  await run([legOf(passing(20))]);
  expect((await run([legOf(passing(2), { invocation })])).error).toBe('');
  expect((await run([legOf(passing(2))])).error).toContain('lost 18 of the 20');
});
