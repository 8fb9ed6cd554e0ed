import { expect, test } from '@jest/globals';
import { keyFor } from '../../../src/result/series.js';
import { CMAKE, cmakeProject, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { useProject } from './project.js';

const project = useProject();

/** Runs a planned leg on the project in `cwd`, and hands in its result. */
async function build(run, cwd: string, leg: string, history = run.outputs.history) {
  writeFiles(cwd, { 'runtime-ci.yml': project.config });
  const { result } = await runLeg(cwd, { leg, history });
  run.upload(result);
  return result;
}

/** Its one test fails so many tries, and then passes. */
const failing = (tries: number) =>
  scriptedTests('add_test(t sh ${CMAKE_SOURCE_DIR}/t.sh)', {
    't.sh': `echo >>$HOME/tried; test "$(wc -l <$HOME/tried)" -gt ${tries}`,
  });

const forged = (...ids: string[]) =>
  JSON.stringify({
    version: 1,
    legs: [{ name: 'x', tries: ids.map((id) => `${keyFor(id)}zzzz`).join(' ') }],
  });

describeWith(CMAKE, 'quarantine', () => {
  test('mutes a flaky test, lists it, and lets it block once it is broken', async () => {
    const first = await project.start();
    expect((await build(first, failing(1), 'x')).status).toBe('failed');
    await first.end({ x: { t: 'p' } }, 2).record();

    const second = await project.start();
    expect((await build(second, failing(2), 'x')).tests).toMatchObject([{ status: 'passed', muted: true }]);
    expect(await second.verdict()).toMatchObject({
      exitCode: 0,
      text: expect.stringMatching(/Muted by quarantine[^]*t +x +It passed after 2 failures/),
    });
    await second.record();

    const third = await project.start();
    await build(third, failing(99), 'x');
    expect((await third.verdict()).exitCode).toBe(1);
    await third.record();
    expect(project.issues()).toEqual(['open: Flaky test: t', expect.stringMatching(/^open: x: t fails/)]);
    expect((await project.start()).outputs.history).toBe('');
  });

  test("runs a script's whole command again, and is red if another of its cases fails", async () => {
    const junit = (cases: string) => `echo '<testsuite>${cases}</testsuite>' >out.xml`;
    const [bad, good] = ['<failure/>', ''].map(
      (end) => (name) => `<testcase name="${name}">${end}</testcase>`,
    );
    const statusOf = async (script: object, id: string) => {
      project.config = JSON.stringify({ watch: { quarantine: true }, matrix: [{ name: 'x', script }] });
      return (await build(await project.start(), scratch(), 'x', forged(id))).status;
    };
    const second = (cases: string) => ({
      test: `if mkdir $HOME/tried; then ${junit(bad('t') + good('u'))}; exit 1; fi; ${junit(cases)}`,
      junit: 'out.xml',
    });
    expect(
      await statusOf({ test: 'test -e $HOME/tried || { touch $HOME/tried; exit 1; }' }, 'script.test'),
    ).toBe('passed');
    expect(await statusOf(second(good('t') + good('u')), 't')).toBe('passed');
    expect(await statusOf(second(good('t') + bad('u')), 't')).toBe('failed');
    expect(await statusOf(second(good('u')), 't')).toBe('failed');
  });

  test('is not turned on, nor stretched, by the input alone', async () => {
    const run = await project.start();
    const attempts = async (history) => {
      const { status, tests, warnings } = await build(run, failing(9), 'x', history);
      return [status, tests[0].attempts.length, warnings.length];
    };
    expect(await attempts(forged('t'))).toEqual(['failed', 9, 0]);
    expect(await attempts(forged('t').replace(':1', ':2'))).toEqual(['failed', 1, 1]);
    project.config = 'matrix: [{name: x}]';
    expect(await attempts(forged('t'))).toEqual(['failed', 1, 0]);
  });

  test("mutes no sanitizer's report, even one that the next try does not repeat", async () => {
    project.config = 'watch: {quarantine: true}\nmatrix: [{name: x, profiles: ubsan}]';
    const cwd = cmakeProject('add_executable(overflow a.c)\nadd_test(t sh ${CMAKE_SOURCE_DIR}/once.sh)', {
      'a.c': 'volatile int big = 2147483647;\nint main(void) { big += 1; return 0; }\n',
      'once.sh': 'test -e $HOME/tried && exit 0\ntouch $HOME/tried\n./overflow >/dev/null 2>&1\nexit 1\n',
    });
    const { status, tests } = await build(await project.start(), cwd, 'x', forged('t'));
    expect([status, tests[0].muted]).toEqual(['failed', undefined]);
    expect(tests[0].findings[0].kind).toBe('sanitizer');
  });
});

describeWith(CMAKE, 'balanced shards', () => {
  test('give a long test its own shard, and are red if they were given different histories', async () => {
    project.config = 'matrix: [{name: x, shards: 2}]';
    await project.record({ 'x-1of2': { a: 'p', c: 'p' }, 'x-2of2': { b: 'p 60', gone: 'p' } });
    const cwd = scriptedTests('foreach(name a b c new)\nadd_test(${name} true)\nendforeach()');
    const run = await project.start();
    const results = [await build(run, cwd, 'x-1of2'), await build(run, cwd, 'x-2of2')];
    expect(results.map(({ tests }) => tests.map(({ id }) => id))).toEqual([['b'], ['a', 'c', 'new']]);
    expect((await run.verdict()).exitCode).toBe(0);

    // Without the history the shard has other tests, so the command names the whole leg.
    expect(results[0].reproduce).toMatch(/--leg x$/);
    expect((await runLeg(cwd, { leg: 'x' })).result.counts.passed).toBe(4);

    await build(run, cwd, 'x-2of2', '');
    expect((await run.verdict()).error).toContain('Every shard must get the same `history`');
  });
});
