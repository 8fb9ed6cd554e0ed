import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { labelEvent, pullEvent, testMerge } from '../../support/events.js';
import { runCommand } from '../../support/in-process.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { useProject } from './project.js';

const project = useProject();
const onMain = (files: Record<string, string | null>) =>
  project.repository.commit({ message: 'Move on', files });
const headOf = (event) => event.payload.pull_request.head.sha;

/** Runs a command in a checkout of one commit, as a workflow's is. */
async function runAt(commit: string, event, { command = 'plan', edits = {} } = {}) {
  const cwd = scratch();
  const fetch = ['fetch', '--depth=1', `file://${project.repository.gitDir}`, commit];
  for (const args of [['init'], fetch, ['checkout', 'FETCH_HEAD']]) execaSync('git', args, { cwd });
  writeFiles(cwd, edits);
  const run = await runCommand(
    command,
    { token: project.github.addToken() },
    { cwd, env: project.variables(event) },
  );
  return { ...run, legs: JSON.parse(run.outputs.plan ?? '{}').legs };
}

test("the plan is of the merge's file and paths, whichever commit its job checked out", async () => {
  onMain({ 'old/a.c': 'one\ntwo\nthree\n' });
  const pull = project.openPull('branch', { 'old/a.c': 'one\ntwo\nthree\nfour\n' });
  const config = 'matrix: [{name: moved, paths: new}, {name: stale, paths: old}, {name: idle, paths: src}]';
  const base = onMain({ 'runtime-ci.yml': config, 'old/a.c': null, 'new/a.c': 'one\ntwo\nthree\n' });
  const event = pullEvent(project.repository, pull);
  onMain({ 'src/later.c': '' });
  for (const commit of [event.sha, headOf(event)]) {
    const run = await runAt(commit, event);
    expect(run).toMatchObject({ legs: ['moved', 'stale'], outputs: { sha: event.sha }, warnings: [] });
    expect(run.text).toContain(`the merge of ${headOf(event).slice(0, 7)} into ${base.slice(0, 7)}`);
  }
});

test("a pull request that is older than the file gets the merge's, and a job's own file stands", async () => {
  onMain({ 'runtime-ci.yml': null });
  const pull = project.openPull('branch', { 'a.c': '' });
  onMain({ 'runtime-ci.yaml': 'matrix: [{name: new}]' });
  const event = pullEvent(project.repository, pull);
  expect((await runAt(headOf(event), event)).legs).toEqual(['new']);
  const edits = { 'runtime-ci.yml': 'matrix: [{name: generated}]' };
  expect((await runAt(headOf(event), event, { edits })).legs).toEqual(['generated']);
});

test('a merge into the base from before an edit is refused, in either direction', async () => {
  const { repository } = project;
  repository.commit({ message: 'Release', branch: 'r2.9', files: { 'r.c': '' } });
  const pull = project.openPull('branch', { 'a.c': '' }, 'r2.9');
  const event = pullEvent(repository, pull, 'edited');
  event.payload.changes = { base: { ref: { from: 'main' } } };
  expect((await project.plan(event)).exitCode).toBe(0);
  for (const old of [repository.resolve('main'), onMain({ 'b.c': '' })]) {
    const stale = { ...event, sha: testMerge(repository, old, headOf(event)) };
    expect((await project.plan(stale)).error).toContain('and not into "r2.9"');
  }
});

test('a closed pull request, whose run is of the base branch, is built at its head', async () => {
  const pull = project.openPull('branch', { 'a.c': '' });
  const event = labelEvent(project.repository, pull, 'writer');
  event.payload.pull_request.state = 'closed';
  event.sha = onMain({ 'runtime-ci.yml': 'matrix: [{name: later}]' });
  expect(await runAt(event.sha, event)).toMatchObject({
    legs: ['x86', 'arm64', 'gpu'],
    outputs: { sha: headOf(event) },
  });
});

test('presubmit checks the files that the merge changes, under the names that they have there', async () => {
  const config = "presubmit: [{name: words, files: '*.c', run: 'sh -c \"! grep -H bad $0\"'}]";
  onMain({ 'runtime-ci.yml': config, 'old.c': 'one\ntwo\nthree\n' });
  const pull = project.openPull('branch', { 'old.c': 'one\ntwo\nthree\nbad\n' });
  onMain({ 'old.c': null, 'new.c': 'one\ntwo\nthree\n' });
  const event = pullEvent(project.repository, pull);
  expect(await runAt(event.sha, event, { command: 'presubmit' })).toMatchObject({
    exitCode: 1,
    text: expect.stringContaining('new.c:bad'),
  });
});
