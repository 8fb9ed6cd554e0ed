import { expect, test } from '@jest/globals';
import { manualEvent } from '../../support/events.js';
import { landedButBadGateway } from '../../support/github/faults.js';
import { REF, useProject } from './project.js';

const project = useProject();
const GREEN = { x: { t: 'p' } };
const RED = { x: { t: 'f' } };
const states = () => project.repository.plainIssues.map(({ state }) => state);

test('a breakage gets one issue, with its cause and suspects, and one search, and closes on green', async () => {
  const { repository, github } = project;
  const workflow = 'on: {workflow_dispatch: {inputs: {leg: {}, good: {}, bad: {}, tests: {}, breakage: {}}}}';
  project.push('Search', { '.github/workflows/runtime-ci-culprit.yml': workflow });
  const good = await project.record({ x: { 'a.b': 'p' } });
  const unrun = project.push('Fixes #7 for @reviewer');
  const bad = await project.record({ x: { 'a.b': 'f' } });
  const [{ body }] = repository.plainIssues;
  expect(project.issues()).toEqual([`open: x: a.b fails since ${bad.sha.slice(0, 7)}`]);
  expect(bad.text).toContain('Started 1 search');
  for (const part of ['exit code 1', 'a.b printed this', 'runtime-ci build --leg x', '2 commits in'])
    expect(body).toContain(part);
  expect(body).toContain(`${unrun.sha}) \`Fixes #7 for @reviewer\``);

  const writes = github.writes.length;
  await project.record({ x: { 'a.b': 'f' } });
  expect(github.writes).toHaveLength(writes);
  expect(repository.settings.dispatches).toMatchObject([
    { ref: 'main', inputs: { leg: 'x', good: good.sha, bad: bad.sha, tests: '^(a\\.b)$' } },
  ]);

  const mended = await project.record({ x: { 'a.b': 'p' } });
  expect(repository.plainIssues).toMatchObject([
    {
      state: 'closed',
      stateReason: 'completed',
      body: expect.stringMatching(`no longer broken.*${mended.sha}`),
    },
  ]);
  await project.record({ x: 'broken' });
  expect(states()).toEqual(['closed', 'open']);
  expect(repository.issue(2).body).toContain('expected a type');
  expect(repository.labels).toEqual([]);
});

test('a rerun that passes turns the breakage into a flaky test, which the verdict names', async () => {
  const run = (await project.start()).end(RED);
  await run.record();
  expect(await run.end(GREEN, 2).verdict()).toMatchObject({
    exitCode: 0,
    text: expect.stringMatching(/Flaky tests[^]*t +x +It passed after 1 failure/),
  });
  await run.record();
  expect(project.issues()).toEqual([expect.stringMatching(/^closed: x: t fails/), 'open: Flaky test: t']);
  expect(project.repository.issue(2).body).toContain('It runs again, in quarantine');
});

test("a flaky test's issue closes when it recovers, and opens again if it relapses", async () => {
  const run = (await project.start()).end({ x: { t: 'fp' } });
  await run.record();
  for (let attempt = 2; attempt <= 21; attempt++) run.end(GREEN, attempt);
  await run.record();
  const next = await project.start();
  expect([states(), next.outputs.history]).toEqual([['closed'], '']);
  await next.end({ x: { t: 'fp' } }).record();
  expect(states()).toEqual(['open']);
});

test('neither a lost answer, a pasted marker nor a lost history opens a second issue', async () => {
  const { repository, github } = project;
  github.inject('issues/create', landedButBadGateway);
  const run = (await project.start()).end(RED);
  await run.record();
  repository.addIssue({ author: 'outsider', body: repository.issue(1).body });
  repository.git(['update-ref', '-d', REF]);
  await run.record();
  await project.record(GREEN);
  expect(states()).toEqual(['closed', 'open']);
});

test('a breakage that is mended while its issue is being opened leaves none open', async () => {
  project.github.inject('issues/create', { before: () => project.record(GREEN) });
  await project.record(RED);
  expect(states()).toEqual(['closed']);
});

test('an issue that someone closed and renamed stays so while its text follows the news', async () => {
  project.config = 'matrix: [{name: x}]';
  await project.record(GREEN);
  const late = (await project.start()).end(GREEN);
  await project.record(RED);
  const issue = Object.assign(project.repository.issue(1), { state: 'closed', title: 'Known' });
  await late.record();
  expect([project.issues(), issue.body]).toEqual([['closed: Known'], expect.stringContaining('1 commit in')]);
});

test('what a token may not do is done by the first run that may', async () => {
  const token = project.github.addToken({ permissions: { contents: 'write', issues: 'read' } });
  expect(await (await project.start()).end(RED).record({ token })).toMatchObject({
    exitCode: 0,
    warnings: [expect.stringContaining('The results are recorded, but')],
  });
  expect(states()).toEqual([]);
  await project.record(RED, manualEvent(project.repository, {}, 'schedule'));
  expect(states()).toEqual(['open']);
});

test("a test's name stays text", async () => {
  await project.record({ x: { '<img src=x> `|\n# [a](b) #1': 'fp' } });
  const [{ title, body }] = project.repository.plainIssues;
  expect(title).not.toContain('\n');
  expect(body).not.toMatch(/<img|^#|\[a\]\(/m);
});

test('a token in a result reaches neither the issue nor the history', async () => {
  const body = 'aB3dE6gH9jK2'.repeat(3);
  await project.record({ x: { [`with ghp_${body}`]: 'f' } });
  expect(project.repository.issue(1).body).toContain('with *** printed this');
  expect(project.repository.git(['log', '--patch', '--text', REF])).toContain('with ***');
  expect(project.repository.git(['log', '--patch', '--text', REF])).not.toContain(body);
});

test("a proxy's login page in place of the API is an error that says so", async () => {
  const run = (await project.start()).end(RED);
  const page = { status: 200, headers: { 'content-type': 'text/html' }, body: '<title>Sign in</title>' };
  project.github.inject('*', { ...page, times: Infinity });
  expect(await run.record()).toMatchObject({
    exitCode: 2,
    error: expect.stringMatching(/^The answer from .* is not one that GitHub's API gives/),
  });
});
