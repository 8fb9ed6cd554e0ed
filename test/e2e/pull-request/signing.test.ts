import { describe, expect, test } from '@jest/globals';
import { enforcePushRules, isSigned } from '../../support/github/pull-rules.js';
import { startAction } from '../../support/run-action.js';
import { scratch } from '../../support/scratch.js';
import { BRANCH, Project } from './project.js';

const project = Project.forEachTest();
const CHANGE = { 'a.txt': '1\n' };

describe('signing', () => {
  const inputs = { 'sign-commits': 'true' };
  const refs = () => project.repository.git(['for-each-ref', '--format=%(refname)']).split('\n');

  test('takes at most 8 calls for 200 files, passes a rule that wants signatures, and leaves no ref', async () => {
    enforcePushRules(project.repository, { requireSignatures: '*' });
    const files = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`new/${n}.txt`, `${n}\n`]));
    const all = { ...inputs, labels: 'x', assignees: 'reviewer-1', reviewers: 'reviewer-2', milestone: '1' };
    const signed = () => ({
      'pull-request-commits-verified': 'true',
      'pull-request-head-sha': project.tip(),
    });
    expect((await project.run(files, all)).outputs).toMatchObject(signed());
    expect(project.github.requests.length).toBeLessThanOrEqual(8);
    expect(Object.keys(project.diff())).toHaveLength(200);
    expect(refs()).toEqual([`refs/heads/${BRANCH}`, 'refs/heads/main']);

    project.forgetTraffic();
    expect((await project.run(files, all)).outputs).toMatchObject(signed());
    expect(project.writes).toEqual([]);
  });

  test("covers the job's commits, and leaves a person's commit theirs", async () => {
    await project.run(CHANGE, inputs);
    project.repository.commit({
      branch: BRANCH,
      author: 'reviewer-1',
      message: 'Mine',
      files: { 'mine.txt': '' },
    });
    const workspace = await project.checkout({ 'a.txt': '2\n' });
    await workspace.commit('Made in the job', { 'job.txt': '' });
    expect((await workspace.run(inputs)).outputs['pull-request-commits-verified']).toBe('false');
    expect(
      project.commits().map(({ sha, author }) => [author.name, isSigned(project.repository, sha)]),
    ).toEqual([
      ['github-actions[bot]', true],
      ['github-actions[bot]', true],
      ['reviewer-1', false],
    ]);
  });

  test('warns for a personal token, and cleans up after a refusal', async () => {
    project.github.inject('git/create-commit', { status: 403, body: { message: 'Forbidden' } });
    expect((await project.run(CHANGE, inputs)).exitCode).toBe(2);
    expect(refs()).toEqual(['refs/heads/main']);
    const run = await project.run(CHANGE, {
      ...inputs,
      'branch-token': project.github.addToken({ login: 'maintainer' }),
    });
    expect(run.warnings).toEqual([expect.stringContaining('GitHub did not sign')]);
    expect(run.outputs['pull-request-commits-verified']).toBe('false');
  });

  test('cleans up after a cancellation', async () => {
    const job = { cwd: (await project.checkout(CHANGE)).folder, env: project.github.env() };
    const { child, finished } = startAction('create-pr', { ...inputs, token: project.token }, job);
    project.github.inject('git/create-commit', {
      before: () => child.kill('SIGINT') && finished,
      hangUp: 'at once',
    });
    expect((await finished).errors).toEqual(['Cancelled.']);
    expect(refs()).toEqual(['refs/heads/main']);
  });

  test("uses the job's own key when git is set up to sign", async () => {
    const gpg = '#!/bin/sh\ncat >/dev/null\nprintf "\\n[GNUPG:] SIG_CREATED \\n" >&2\necho signature\n';
    const settings = ['-c', 'commit.gpgsign=true', '-c', `gpg.program=${scratch({ gpg })}/gpg`];
    const run = await (await project.checkout(CHANGE, settings)).run();
    expect(run.outputs['pull-request-commits-verified']).toBe('true');
  });
});

test('a commit that GitHub says nothing about counts as unverified', async () => {
  const inputs = { 'sign-commits': 'true' };
  await project.run({ 'a.txt': '1\n' }, inputs);
  project.github.inject('git/get-commit', { status: 200, body: { sha: project.tip() } });
  const { outputs } = await project.run({ 'a.txt': '1\n' }, inputs);
  expect(outputs['pull-request-commits-verified']).toBe('false');
});
