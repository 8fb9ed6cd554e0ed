import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { digestTestOptions } from '../../../src/leg/model/test-options.js';
import { decidesTests } from '../../../src/matrix/verdict/lost-tests/deciding-files.js';
import { compareRosters, isOverHalf } from '../../../src/matrix/verdict/lost-tests/loss.js';
import { listLostTests } from '../../../src/matrix/verdict/lost-tests/wording.js';
import { addToRoster, passedCasesOf, passesIn } from '../../../src/result/roster.js';
import {
  addRoster,
  emptyRosters,
  formatRosters,
  parseRosters,
  rosterAt,
} from '../../../src/watch/history/rosters.js';
import { SEEDED } from '../../support/property.js';
import { resultOf } from '../../support/recorded-results.js';
import { sha } from '../history/past.js';
import { hardware, result, verdict } from '../matrix/results.js';

const STATUSES = { '-': 'skipped', '!': 'failed' };

/** Words such as `a`, `b@max`, `-skipped` and `!failed`. `t:x,-y,3` has the cases x and y, and 3 with no name. */
function rosterOf(words: string) {
  const read = (word: string) => ({ name: word.replace(/^[-!]/, ''), status: STATUSES[word[0]] ?? 'passed' });
  const tests = words
    .split(' ')
    .filter(Boolean)
    .map((word) => {
      const [head, inside] = word.split(':');
      const { name: id, status } = read(head);
      const [name, cpu] = id.split('@');
      const entries = inside?.split(',') ?? [];
      const list = entries.filter((entry) => !Number(entry)).map(read);
      const amount = (wanted: string) => list.filter((each) => each.status === wanted).length;
      const passed = amount('passed') + Number(entries.find(Number) ?? 0);
      return {
        id,
        name,
        cpu,
        status,
        cases: inside && { list, passed, skipped: amount('skipped'), failed: amount('failed') },
      };
    });
  const roster = new Map();
  addToRoster(roster, tests);
  return roster;
}

test.each([
  ['nothing', 'a b', 'a b c', '', false],
  ['exactly half', 'a b c d', 'a -b c', 'b is skipped; d is gone', false],
  ['over half', 'a b c', 'a -b', 'b is skipped; c is gone', true],
  ['a failure', 'a b c', 'a !b !c', '', false],
  ['what did not pass before', 'a -b !c', 'a', '', false],
  ['renamed tests', 'a b c', 'x y z', 'a is gone; b is gone; c is gone', false],
  ['skips, beside new tests', 'a b c', 'a -b -c x y', 'b is skipped; c is skipped', true],
  ['one model', 'a@x a@y b@x b@y', 'a@x a@y b@x -b@y', 'b is skipped on y', false],
  ['every model', 'a@x a@y b@x b@y', 'a@x a@y', 'b is gone', false],
  ['removed models', 'a@x a@y a@z', 'a@x', '', false],
  ['an added model, which makes up for nothing', 'a@x b@x c@x', 'a@x a@y a@z', 'b is gone; c is gone', true],
  ['another model', 'a@x b@x c@x', 'a@y', 'b is gone; c is gone', true],
  ['cases', 't:x,y,z', 't:x,-y', 'y in t is skipped; z in t is gone', true],
  ['all cases but one', 't:x,y,z', 't:x', 'y in t is gone; z in t is gone', true],
  ['the last but one of two cases', 't:x,y', 't:x', 'y in t is gone', false],
  ['renamed cases', 't:x,y', 't:v,w', 'x in t is gone; y in t is gone', false],
  ['the cases of a failed test', 't:x,y,z', '!t:!x,y', '', false],
  ['counted cases', 't:20', 't:2', 't passes 18 cases fewer', true],
  ['cases that lose their names', 't:x,y,z', 't:3', '', false],
  ['cases that gain names', 't:3', 't:x,y,z', '', false],
  ['tests, beside one with many cases', 'a b t:100', 't:100', 'a is gone; b is gone', true],
  ['a test with most of the cases', 'a b t:100', 'a b', 't is gone', true],
])('the loss of %s', (_, before, now, names, isRed) => {
  const loss = compareRosters(rosterOf(before), rosterOf(now));
  expect(listLostTests(loss).replaceAll('\n', '; ')).toBe(names);
  expect([loss.tests, loss.cases].some(isOverHalf)).toBe(isRed);
});

test('a long list of lost tests is cut, and counts the rest', () => {
  const many = Array.from({ length: 130 }, (_, at) => `t${at}@x t${at}@y`).join(' ');
  const lines = listLostTests(compareRosters(rosterOf(`a@x a@y ${many}`), rosterOf('a@x a@y'))).split('\n');
  expect([lines.length, lines.at(-1)]).toEqual([101, 'and 30 others']);
});

test('the files that decide which tests there are', () => {
  const plan = { invocation: { path: 'tests/demo', config: 'matrix.yml', profiles: [] } };
  const deciding = `CMakeLists.txt cmake/Find.cmake a/meson.build a/BUILD.bazel defs.bzl .bazelrc Makefile.am configure.ac
    pyproject.toml runtime-ci.yml matrix.yml .github/workflows/a.yml ci/run.sh test/a.c a/sum_test.cc a/SumTests.cpp
    test_sum.py unittests/a.c tests/demo/tests/a.c`;
  const others = `src/a.c src/latest.c src/attestation.h docs/testing.md tests/README.md src/build.c tests/demo/src/a.c
    src/ci/a.c .github/CODEOWNERS`;
  expect(deciding.split(/\s+/).filter((file) => !decidesTests(file, plan))).toEqual([]);
  expect(others.split(/\s+/).filter((file) => decidesTests(file, plan))).toEqual([]);
});

test('legs have the same options if they differ only in their toolchain and machine', () => {
  const digestOf = (settings: object) =>
    digestTestOptions({ driver: 'cmake', settings, source: '/p', repository: '/p', compilers: {} });
  const alike = [
    { toolchain: { cc: ['clang'], cflags: ['-mcpu=native'] }, arm: { cpus: ['max'] }, jobs: 2 },
    { cmake: { args: ['--toolchain', 'a.cmake', '-DCMAKE_TOOLCHAIN_FILE=a.cmake'] }, env: {} },
    { meson: { args: ['--cross-file=a.ini'] }, tests: { shard: { index: 1, total: 2 }, labels: [] } },
  ];
  const unlike = [
    { cmake: { args: ['-DSLOW=OFF'] } },
    { tests: { exclude: 'slow' } },
    { tests: { include: 'slow' } },
    { env: { A: '1' } },
  ];
  expect(alike.map(digestOf)).toEqual(alike.map(() => digestOf({})));
  expect(new Set([{}, ...unlike].map(digestOf)).size).toBe(unlike.length + 1);
});

describe('the stored names', () => {
  const position = (commit: string) => Number(commit.slice(0, 4));
  const store = (rosters, commit: number, roster, notes = {}) =>
    parseRosters(
      'x',
      formatRosters(addRoster(rosters, { commit: sha(commit), id: `${commit}`, ...notes }, roster, position)),
    );
  const passesOf = (roster) =>
    passesIn(roster)
      .map((each) => JSON.stringify([each.name, each.cpu, each.unnamed, passedCasesOf(each).sort()]))
      .sort();

  test('give back what passed in each run, in whatever order the runs came', () => {
    const words = fc.subarray(['a', '-b', 'c@x', 'c@y', '!d']);
    const cases = fc.subarray(['x', '-y', 'z', 'w"', '7'], { minLength: 1 });
    const run = fc.tuple(fc.nat(5), words, cases);
    const property = fc.property(fc.array(run, { maxLength: 8 }), (runs) => {
      let rosters = emptyRosters('x');
      const expected = new Map();
      for (const [commit, tests, inside] of runs) {
        const roster = rosterOf(`${tests.join(' ')} t:${['u', 'v', ...inside].join()}`);
        rosters = store(rosters, commit, roster);
        expected.set(sha(commit), passesOf(roster));
      }
      expect(rosters.runs.map((each) => [each.commit, passesOf(rosterAt(rosters, each))])).toEqual(
        [...expected].sort(),
      );
    });
    fc.assert(property, SEEDED);
  });

  test('hold a name once, however many runs passed it', () => {
    const roster = rosterOf(`t:${Array.from({ length: 100_000 }, (_, at) => `Suite.case${at}`).join()}`);
    const once = store(emptyRosters('x'), 1, roster);
    const thrice = store(store(once, 2, roster), 3, roster);
    expect(formatRosters(once).length).toBeLessThan(1_800_000);
    expect(formatRosters(thrice).length - formatRosters(once).length).toBeLessThan(200);
  });

  test('keep the run before a loss, and the one that began it, however long it lasts', () => {
    let rosters = store(store(emptyRosters('x'), 1, rosterOf('a')), 2, rosterOf('a b c'));
    for (let commit = 3; commit < 70; commit++)
      rosters = store(rosters, commit, rosterOf('a'), { lost: true });
    expect(rosters.runs).toHaveLength(50);
    expect(rosters.runs.slice(0, 3).map(({ id }) => id)).toEqual(['2', '3', '22']);
  });

  test.each(['', '{}', '{"name":"y","runs":[]}', '{"name":"x","runs":[]}\n["1",[]]'])(
    '%j is damage',
    (text) => {
      expect(() => parseRosters('x', text)).toThrow(/damaged/);
    },
  );
});

describe('with no history', () => {
  const passing = (amount: number, cpus = [''], first = 0) =>
    Object.fromEntries(
      cpus.flatMap((cpu) =>
        Array.from({ length: amount }, (_, at) => [`t${first + at}${cpu && `@${cpu}`}`, 'p']),
      ),
    );
  const leg = (name: string, ending, fields = {}) => {
    const { tests, counts } = resultOf(name, ending);
    return result(name, { tests, counts, testOptions: 'same', ...fields });
  };
  const arm = { hardware: { ...hardware, arch: 'aarch64', execution: 'emulated' } };
  const windows = (os?: string) => ({
    hardware: { ...hardware, os: 'windows', host: { ...hardware.host, os } },
  });
  const judge = (cross: string, plan = {}) =>
    verdict({ legs: ['x86', 'arm'], ...plan }, { x86: leg('x86', passing(20)), arm: cross });

  test('a cross leg with 1 test against 20 is red, and the verdict names the others', async () => {
    const { exitCode, error, text } = await judge(leg('arm', passing(1), arm));
    expect([exitCode, error]).toEqual([
      1,
      '1 leg did not pass: arm. arm: Only 1 test passed, against 20 in the native leg "x86", which has the same options. If that is meant, give the leg tests.at-least: 1.',
    ]);
    expect(text).toMatch(/1 of 2 legs green[^]*These pass in the native leg[^]*t19 is gone/);
    expect(text).toContain("The tests were not compared with the base's");
  });

  test.each([
    ['half', passing(10), arm, 0],
    ['under half on each of three models', passing(9, ['a', 'b', 'c']), arm, 1],
    ['under half on one model', { ...passing(20, ['a']), ...passing(2, ['b']) }, arm, 1],
    ['other options', passing(1), { ...arm, testOptions: 'other' }, 0],
    ['tests.at-least', passing(1), { ...arm, atLeast: 1 }, 0],
    ['a native build', passing(1), {}, 0],
    ['a build for Windows on Linux', passing(1), windows(undefined), 1],
    ['a native build on Windows', passing(1), windows('windows'), 0],
  ])('a second leg with %s', async (_, tests, fields, exitCode) => {
    expect((await judge(leg('arm', tests, fields))).exitCode).toBe(exitCode);
  });

  test('a leg that was cross-compiled by another job is a cross leg on real hardware', async () => {
    const onArm = { ...hardware, arch: 'aarch64', host: { ...hardware.host, arch: 'aarch64' } };
    const results = {
      x86: leg('x86', passing(20)),
      arm: leg('arm', passing(1), { hardware: onArm, half: 'test' }),
      build: result('arm', {
        status: 'built',
        half: 'build',
        hardware: { ...arm.hardware, execution: 'none' },
      }),
    };
    expect((await verdict({ legs: ['x86', 'arm'] }, results)).error).toMatch(/against 20/);
  });

  test('allow-failure excuses it', async () => {
    expect(await judge(leg('arm', passing(1), arm), { mayFail: ['arm'] })).toMatchObject({
      exitCode: 0,
      text: expect.stringMatching(/1 allowed to fail[^]*against 20/),
    });
  });

  test.each([
    [5, {}, undefined],
    [6, {}, expect.stringContaining('x: Only 5 tests passed, and tests.at-least asks for 6.')],
    [6, { legs: ['x-1of2'], picked: true }, undefined],
  ])('tests.at-least: %d counts a test of two shards once (%j)', async (atLeast, plan, error) => {
    const shard = (index: number) => ({
      atLeast,
      shard: { index, total: 2, group: 'x', part: { count: 3, digest: `${index}` } },
    });
    const results = {
      a: leg('x-1of2', passing(3), shard(1)),
      b: leg('x-2of2', passing(3, [''], 2), shard(2)),
    };
    expect((await verdict({ legs: ['x-1of2', 'x-2of2'], ...plan }, results)).error).toEqual(error);
  });
});
