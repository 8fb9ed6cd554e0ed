import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { fileOf } from '../../../src/watch/history/series.js';
import { rostersFileOf } from '../../../src/watch/history/rosters.js';
import { searchInputsOf } from '../../../src/watch/issues/search-request.js';
import { manualEvent, pushEvent, tagEvent } from '../../support/events.js';
import { runCommand } from '../../support/in-process.js';
import { resultOf } from '../../support/recorded-results.js';
import { writeFiles } from '../../support/scratch.js';
import { hardware } from '../../unit/matrix/results.js';
import { REF, useProject } from '../history/project.js';
import { legOutput } from '../release/legs.js';
import { cloneOf } from '../split/machines.js';

const project = useProject();

const passing = (amount: number, first = 0) =>
  Object.fromEntries(Array.from({ length: amount }, (_, at) => [`t${first + at}`, 'p']));
const legOf = (amount: number, fields = {}, leg = 'x') => resultOf(leg, passing(amount), fields);

async function start(results: { leg: string }[], event = project.push(), inputs = {}) {
  const run = await project.start(event, inputs);
  for (const result of results) run.upload(result);
  return { run, id: run.sha.slice(0, 7) };
}

/** Gives a run these results, and has it judged. */
async function judge(...given: Parameters<typeof start>) {
  const started = await start(...given);
  return { ...(await runCommand('verdict', started.run.inputs, started.run)), ...started };
}

/** Gives a run these results, and has it recorded. */
async function record(...given: Parameters<typeof start>) {
  const started = await start(...given);
  expect((await started.run.record()).error).toBeUndefined();
  return started;
}

/** Has a run judged and then recorded. */
async function finish(...given: Parameters<typeof start>) {
  const judged = await judge(...given);
  expect((await judged.run.record()).error).toBeUndefined();
  return judged;
}

test('19 of 20 tests vanish: the leg is red everywhere, until the project accepts it', async () => {
  const good = await finish([legOf(20)]);
  expect(good.text).toContain("The tests were not compared with the base's, as nothing is recorded yet.");

  const bad = await finish([legOf(1)]);
  expect(bad.error).toBe(
    `1 leg did not pass: x. x: It lost 19 of the 20 tests that passed at ${good.id}, although no build file, test or ` +
      'configuration has changed since. If that is meant, give the leg tests.at-least: 1.',
  );
  expect(bad.text).toMatch(new RegExp(`These passed at ${good.id}, the base[^]*t19 is gone`));
  expect(project.issues()).toEqual([`open: x: tests are missing since ${bad.id}`]);
  expect(project.repository.plainIssues[0].body).toMatch(/Missing tests[^]*t19 is gone/);
  expect(searchInputsOf(project.state().breakages[0])).toBeUndefined();

  // In a terminal, the history is read for this even without --base.
  const { counts, tests } = legOf(1);
  const cwd = cloneOf(project.repository.gitDir);
  writeFiles(
    cwd,
    legOutput('x', { 'a.tar.gz': 'a' }, { stagedAt: `${cwd}/results/x`, commit: bad.run.sha, counts, tests }),
  );
  const marking = { ...bad.run.inputs, 'mark-complete': 'true' };
  expect((await runCommand('verdict', marking, { cwd, host: 'terminal' })).error).toContain(
    'lost 19 of the 20',
  );
  expect(existsSync(`${cwd}/results/x/complete-${bad.run.sha}.json`)).toBe(false);

  const tagged = await project.start(tagEvent(project.repository, 'v1'));
  const release = await runCommand('release', { ...tagged.upload(legOf(1)).inputs, tag: 'v1' }, tagged);
  expect(release.error).toMatch(/^Nothing is released.*lost 19 of the 20/);

  // Neither a failing test nor a change to a build file ends it.
  await record([resultOf('x', { t0: 'f' })]);
  const later = await finish([legOf(1)], project.push('Other', { 'CMakeLists.txt': '' }));
  expect(later.error).toContain(`the branch has lacked them since ${bad.id}`);
  expect(project.issues()[0]).toBe(`open: x: tests are missing since ${bad.id}`);

  expect((await finish([legOf(1, { atLeast: 1 })])).exitCode).toBe(0);
  expect(project.issues().filter((issue) => issue.startsWith('open'))).toEqual([]);
  expect((await judge([legOf(1, { atLeast: 1 })])).text).toContain('No test is lost');
});

test('a pull request is compared with its own base, and may remove tests with their files', async () => {
  const base = await record([legOf(20)]);
  const event = project.propose({ 'src/b.c': '', 'tests/CMakeLists.txt': '' });
  await record([legOf(30)]);
  const pull = await judge([legOf(2)], event);
  expect(pull).toMatchObject({
    exitCode: 0,
    warnings: [expect.stringMatching(/lost 18 of the 20.*tests\/CMakeLists.txt has changed/)],
  });
  expect(pull.text).toContain(`These passed at ${base.id}, the base.`);
  expect(pull.text).not.toContain('t25');

  expect(await judge([legOf(1)], manualEvent(project.repository), { profiles: 'asan' })).toMatchObject({
    exitCode: 0,
    text: expect.stringContaining('the run adds profiles'),
  });
});

test('a nightly run that skips what the same commit passed is red, and the next one mends it', async () => {
  await record([legOf(3)]);
  const nightly = () => manualEvent(project.repository, {}, 'schedule');
  const skipping = await finish([resultOf('x', { t0: 'p', t1: 's', t2: 's' })], nightly());
  expect(skipping).toMatchObject({ exitCode: 1, text: expect.stringContaining('t2 is skipped') });
  expect((await finish([legOf(3)], nightly())).exitCode).toBe(0);
  expect(project.issues()).toEqual([expect.stringMatching(/^closed: x: tests are missing/)]);
});

test('a cross leg stays red in a run without the native leg', async () => {
  project.config = 'matrix: [{name: x, paths: x86}, {name: arm}]';
  const native = legOf(20, { hardware, testOptions: 'same' });
  const cross = legOf(1, { hardware: { ...hardware, arch: 'aarch64' }, testOptions: 'same' }, 'arm');
  expect((await finish([native, cross], project.push('Change', { 'x86/a.c': '' }))).exitCode).toBe(1);
  const alone = await finish([cross]);
  expect([alone.run.legs, alone.error]).toEqual([
    ['arm'],
    expect.stringContaining('"x" when that last passed'),
  ]);
  expect(project.issues()).toEqual([expect.stringMatching(/^open: arm: tests are missing/)]);
});

test('a history without the names of cases still has the tests, and a damaged one compares nothing', async () => {
  await record([legOf(20)]);
  const stored = (file: string) => `${project.repository.git(['show', `${REF}:${file}`])}\n`;
  const files = { 'state.json': stored('state.json'), [fileOf('x')]: stored(fileOf('x')) };
  project.store(files);
  expect((await judge([legOf(1)])).error).toContain('It lost 19 of the 20 tests');

  project.store({ ...files, [rostersFileOf('x')]: 'nonsense' });
  expect(await finish([legOf(1)], pushEvent(project.repository))).toMatchObject({
    exitCode: 0,
    warnings: [expect.stringContaining('compared with nothing')],
    text: expect.stringContaining('as the history cannot be read'),
  });
});

test("the verdict has one list of a push's new warnings, with their legs", async () => {
  project.config = 'matrix: [{name: x}, {name: arm}]';
  project.push('Old', { 'src/a.c': 'old\n', 'src/m.h': 'macro\n' });
  const warning = (message: string, ...places: string[]) => ({ message, places });
  const old = warning('old', 'src/a.c:1:1');
  const warned = (leg: string, list: object[], cutFiles = []) =>
    legOf(1, { compilerWarnings: { list, cutFiles } }, leg);
  const { exitCode, annotations, text } = await judge(
    [
      warned('x', [old, warning('both', 'src/a.c:2:1')], ['src/m.h']),
      warned(
        'arm',
        [old, warning('both', 'src/a.c:2:7'), warning('narrow', 'src/m.h:1:1', 'src/a.c:3:1')],
        ['src/a.c'],
      ),
    ],
    project.push('New', { 'src/a.c': 'old\nnew\nuse\n' }),
  );
  expect([exitCode, annotations]).toMatchObject([
    0,
    [
      { level: 'warning', file: 'src/a.c', line: 2, message: 'both', title: 'Warning in x, arm' },
      {
        level: 'warning',
        file: 'src/a.c',
        line: 3,
        message: 'narrow, at src/m.h:1',
        title: 'Warning in arm',
      },
    ],
  ]);
  expect(text).toMatch(/src\/a.c:2: both \(x, arm\)[^]*There may be new warnings in src\/a.c, where/);
});
