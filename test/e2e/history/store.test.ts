import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { manualEvent, pushEvent, tagEvent } from '../../support/events.js';
import { landedButBadGateway } from '../../support/github/faults.js';
import { runCommand } from '../../support/in-process.js';
import { resultOf } from '../../support/recorded-results.js';
import { runAction } from '../../support/run-action.js';
import { runCli } from '../../support/run-cli.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';
import { REF, useProject } from './project.js';

const project = useProject();
const GREEN = { x: { t: 'p' } };
const RED = { x: { t: 'f' } };

test('runs that end together, in any order, are all kept in one commit, and open one issue', async () => {
  const runs = [];
  for (const legs of [GREEN, GREEN, RED, RED]) runs.push((await project.start()).end(legs));
  // Every writer has read the empty history before any may push.
  let release;
  const allThere = new Promise((resolve) => (release = resolve));
  let waiting = 0;
  const before = () => (++waiting === runs.length ? release() : allThere);
  project.github.inject('git-push', { before, times: runs.length });
  const ended = await Promise.all(
    runs.toReversed().map(({ inputs, cwd, env, event }) => runAction('record', inputs, { cwd, env, event })),
  );
  expect(ended).toMatchObject(runs.map(() => ({ exitCode: 0, outputs: { status: 'recorded' } })));
  expect(project.state()).toMatchObject({
    legs: [{ runs: 4, commit: runs[3].sha }],
    breakages: [{ parts: [{ good: runs[1].sha, bad: runs[2].sha }], issue: { number: 1 } }],
  });
  expect(project.issues()).toEqual([`open: x: t fails since ${runs[2].sha.slice(0, 7)}`]);
  expect(project.repository.git(['rev-list', '--count', REF])).toBe('1');
});

test('a push whose answer is lost, and a rerun of the job, count once', async () => {
  const run = (await project.start()).end(RED);
  project.github.inject('git-push', landedButBadGateway);
  expect((await run.record()).outputs.status).toBe('recorded');
  const state = project.state();
  const writes = project.github.writes.length;
  await run.record({ search: 'none' });
  expect(state.legs[0].runs).toBe(1);
  expect([project.state(), project.github.writes.length]).toEqual([state, writes]);
});

test('only results of the planned legs and commit are taken, and one that is damaged is no pass', async () => {
  const run = (await project.start()).end({ stranger: { t: 'p' } });
  writeFiles(run.cwd, {
    'results/cut/result.json': JSON.stringify(resultOf('x', GREEN.x, { commit: run.sha })).slice(0, -9),
    'results/stale/result.json': JSON.stringify(resultOf('x', GREEN.x, { commit: 'a'.repeat(40) })),
  });
  expect((await run.record()).warnings).toEqual([expect.stringContaining('not valid JSON')]);
  expect(project.state().legs).toMatchObject([{ name: 'x', red: [{ status: 'missing' }], tests: 0 }]);
});

const fork = () => project.github.addRepository('outsider/runtime', { parent: project.repository });

test.each([
  ["a fork's pull request", () => project.propose({ 'src/a.c': 'new' }, fork())],
  ['a pull request from a branch', () => project.propose({ 'src/a.c': 'new' })],
  ['a tag', () => tagEvent(project.repository, 'v1')],
  [
    'another branch at the same commit',
    () => (project.repository.git(['branch', 'r2']), pushEvent(project.repository, 'r2')),
  ],
])('%s is not recorded, even with a write token and a plan that asks for it', async (_, eventOf) => {
  const run = (await project.start(eventOf())).end(RED);
  const plan = JSON.stringify({ ...JSON.parse(run.outputs.plan), watch: { ref: REF } });
  expect([run.outputs.records, (await run.record({ plan })).outputs.status]).toEqual(['false', 'skipped']);
  expect([project.repository.resolve(REF), project.issues()]).toEqual([undefined, []]);
});

test('nor is a run with added profiles, or with watch.record off, or of a commit that was pushed away', async () => {
  const { repository } = project;
  const runs = [await project.start(manualEvent(repository), { profiles: 'ubsan' }), await project.start()];
  repository.git(['update-ref', 'refs/heads/main', 'main~']);
  project.config = 'watch: {record: false}\nmatrix: [{name: x}]\n';
  runs.push(await project.start(manualEvent(repository)));
  for (const run of runs) expect((await run.end(RED).record()).outputs.status).toBe('skipped');
  expect(repository.resolve(REF)).toBeUndefined();
});

test('a plan cannot name a branch as the history', async () => {
  const run = (await project.start()).end(GREEN);
  const plan = run.outputs.plan.replace(REF, 'refs/heads/main');
  expect((await run.record({ plan })).exitCode).toBe(2);
  expect(project.repository.resolve('main')).toBe(run.sha);
});

test('a token that may only read leaves the job green, with advice', async () => {
  const token = project.github.addToken({ permissions: { contents: 'read' } });
  expect(await (await project.start()).end(GREEN).record({ token })).toMatchObject({
    exitCode: 0,
    outputs: { status: 'skipped' },
    warnings: [expect.stringContaining('`contents: write`')],
  });
});

test('a server that refuses the name is answered with the branch that can serve instead', async () => {
  writeFiles(project.repository.gitDir, { 'hooks/pre-receive': '#!/bin/sh\ngrep -q " refs/heads/"\n' });
  expect((await project.record(GREEN)).error).toContain('set watch.ref to refs/heads/runtime-ci/history');
  project.config = 'watch: {ref: refs/heads/runtime-ci/history}\nmatrix: [{name: x, paths: src}]\n';
  await project.record(RED);
  expect((await project.start(project.push('Document', { README: '' }))).legs).toEqual(['x']);
  expect(project.repository.resolve('runtime-ci/history')).toBeDefined();
});

test.each([
  ['is not JSON', () => project.store({ 'state.json': '{"version":1,' })],
  ['has a wrong field', () => project.store({ 'state.json': '{"version":1,"legs":7}' })],
  ['has no state', () => project.store({ README: '' })],
  [
    'is no commit',
    ({ repository } = project) =>
      repository.git(['update-ref', REF, repository.git(['rev-parse', 'main:src/a.c'])]),
  ],
])('with a history that %s, every leg runs, nothing is muted, and it starts anew', async (_, damage) => {
  damage();
  const run = await project.start(project.push('Document', { README: '' }));
  expect(run).toMatchObject({
    legs: ['x'],
    outputs: { history: '' },
    warnings: [expect.stringMatching(/damaged/)],
  });
  expect((await run.end(GREEN).record()).warnings).toEqual([expect.stringContaining('starts anew')]);
  expect(project.state().legs).toMatchObject([{ runs: 1 }]);
});

test('a history of a later version is neither used nor replaced', async () => {
  project.store({ 'state.json': '{"version":2}' });
  const run = await project.start(project.push('Document', { README: '' }));
  expect(run).toMatchObject({ legs: ['x'], outputs: { history: '' } });
  expect((await run.end(GREEN).record()).error).toContain('format version 2. Upgrade');
  expect(project.state()).toEqual({ version: 2 });
});

test.each(['sha1', 'sha256'])('a terminal records and shows the history of a %s clone', async (format) => {
  const origin = scratch();
  const cwd = scratch({ 'lib/runtime-ci.yml': 'matrix: [{name: x}, {name: y}]\n' });
  const script = `git init -qb trunk --object-format=${format} --bare ${origin}
    git init -qb trunk --object-format=${format}; git remote add origin ${origin}; git add .
    git -c user.name=author -c user.email=author@example.com commit -qm Start; git push -q origin trunk`;
  await execa('sh', ['-ec', script], { cwd, env: cleanEnvironment(), extendEnv: false });
  const run = (name, inputs) => runCommand(name, inputs, { cwd, host: 'terminal' });
  expect((await run('history', { path: 'lib' })).text).toContain(`Nothing is recorded in ${REF}-lib yet.`);

  const { plan, sha: commit } = (await run('plan', { path: 'lib' })).outputs;
  writeFiles(cwd, {
    'out/x/result.json': JSON.stringify(resultOf('x', { bad: 'f', shaky: 'fp', long: 'p 90' }, { commit })),
    'out/y/result.json': JSON.stringify(resultOf('y', { fine: 'p' }, { commit })),
  });
  expect((await run('record', { plan, results: 'out' })).outputs.status).toBe('recorded');
  expect((await run('history', { path: 'lib' })).text).toMatch(
    /History of trunk: 1 of 2 legs green[^]*Red[^]*bad fails[^]*Flaky[^]*shaky[^]*Slow[^]*long/,
  );
  expect((await run('history', { path: 'lib', legs: 'z' })).error).toContain('no leg "z"');
  const { stdout } = await runCli(['history', 'lib', '--json', '--legs', 'X'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    legs: [{ leg: 'x', green: false, tests: 3 }],
    red: [{ tests: ['bad'], bad: commit }],
    flaky: [{ test: 'shaky', quarantined: false }],
    slow: [{ test: 'long', seconds: 90 }, {}, {}],
  });
});
