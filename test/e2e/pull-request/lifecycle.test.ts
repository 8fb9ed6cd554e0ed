import { describe, expect, test } from '@jest/globals';
import { mergePull } from '../../support/github/pull-rules.js';
import { BRANCH, Project } from './project.js';

const project = Project.forEachTest();
const MESSAGE = '[create-pull-request] automated change';

describe.each(['main', 'other'])('with %s checked out and main as the base', (checkedOut) => {
  async function checkout(files = {}) {
    if (checkedOut !== 'main') {
      const parents = [project.tip('main')];
      project.repository.commit({
        branch: checkedOut,
        parents,
        message: 'Elsewhere',
        files: { 'other.txt': '' },
      });
    }
    return project.checkout(files, ['--depth=1', `--branch=${checkedOut}`]);
  }
  const run = async (files, inputs = {}) => (await checkout(files)).run({ base: 'main', ...inputs });
  const advance = (files) => project.repository.commit({ message: 'Advance', files });

  test('a pull request follows the change from its first run to its last', async () => {
    const idle = await run({});
    expect(idle.outputs).toMatchObject({
      'pull-request-operation': 'none',
      'pull-request-branch': BRANCH,
      'pull-request-head-sha': project.tip('main'),
    });
    expect(idle.outputs['pull-request-number']).toBeUndefined();
    expect(project.writes).toEqual([]);

    expect((await run({ 'a.txt': 'edited\n' })).operation).toBe('created');
    expect(project.diff()).toEqual({ 'a.txt': 'edited\n' });

    const updated = await run({ 'new.txt': 'untracked\n' });
    expect(updated.outputs).toMatchObject({
      'pull-request-operation': 'updated',
      'pull-request-number': '1',
      'pull-request-url': `${project.repository.url}/pull/1`,
      'pull-request-head-sha': project.tip(),
      'pull-request-commits-verified': 'false',
    });
    expect(project.diff()).toEqual({ 'new.txt': 'untracked\n' });

    project.forgetTraffic();
    const rerun = await run({ 'new.txt': 'untracked\n' }, { 'commit-message': 'Reworded' });
    expect(rerun.outputs).toMatchObject({
      'pull-request-operation': 'none',
      'pull-request-number': '1',
      'pull-request-head-sha': project.tip(),
    });
    expect(project.writes).toEqual([]);

    const base = advance({ 'b.txt': 'moved on\n' });
    expect((await run({ 'new.txt': 'untracked\n' })).operation).toBe('updated');
    expect(project.commits().map(({ parents }) => parents)).toEqual([[base]]);

    expect((await run({})).operation).toBe('none');
    expect(project.tip()).toBe(base);
    expect(project.pulls.map(({ state }) => state)).toEqual(['closed']);

    expect((await run({}, { 'delete-branch': 'true' })).operation).toBe('closed');
    expect(project.tip()).toBeUndefined();
  });

  test('the base gains part of the change, then all of it', async () => {
    const files = { 'a.txt': '1\n', 'b.txt': '2\n' };
    await run(files);
    advance({ 'a.txt': '1\n' });
    expect((await run(files)).operation).toBe('updated');
    expect(project.diff()).toEqual({ 'b.txt': '2\n' });
    advance({ 'b.txt': '2\n' });
    expect((await run(files)).results[0].status).toBe('no-change');
    expect(project.tip()).toBe(project.tip('main'));
  });

  test('a branch left by a squash merge is used again, and follows a rewritten base', async () => {
    const root = project.tip('main');
    await run({ 'a.txt': '1\n' });
    mergePull(project.repository, project.pulls[0], 'squash');
    expect((await run({ 'a.txt': '2\n' })).outputs).toMatchObject({
      'pull-request-operation': 'created',
      'pull-request-number': '2',
    });
    expect(project.subjects()).toEqual([MESSAGE]);

    project.repository.commit({ message: 'Rewritten', parents: [root], files: { 'c.txt': '' } });
    expect((await run({ 'a.txt': '2\n' })).operation).toBe('updated');
    expect(project.subjects()).toEqual([MESSAGE]);
  });

  test("the job's own commits are proposed, with any uncommitted changes after them", async () => {
    const job = async (files) => {
      const workspace = await checkout(files);
      await workspace.commit('First', { '1.txt': '1\n' });
      await workspace.commit('Second', { '2.txt': '2\n' });
      return workspace.run({ base: 'main' });
    };
    expect((await job({})).operation).toBe('created');
    expect(project.subjects()).toEqual(['First', 'Second']);
    expect((await job({})).operation).toBe('none');

    advance({ 'b.txt': 'moved on\n' });
    expect((await job({ 'a.txt': 'edited\n' })).operation).toBe('updated');
    expect(project.subjects()).toEqual(['First', 'Second', MESSAGE]);
    expect(project.diff()).toEqual({ '1.txt': '1\n', '2.txt': '2\n', 'a.txt': 'edited\n' });

    await run({});
    expect(project.tip()).toBe(project.tip('main'));
  });

  test('the branch can live in a fork that is behind', async () => {
    const fork = project.github.addRepository('machine/runtime', { parent: project.repository });
    advance({ 'b.txt': 'one\n' });
    advance({ 'b.txt': 'two\n' });
    const inputs = {
      'push-to-fork': 'machine/runtime',
      'branch-token': project.github.addToken({ login: 'machine' }),
    };
    expect((await run({ 'a.txt': '1\n' }, inputs)).operation).toBe('created');
    expect((await run({ 'a.txt': '2\n' }, inputs)).operation).toBe('updated');
    expect(fork.git(['show', `${BRANCH}:a.txt`])).toBe('2');
    expect(fork.resolve(`${BRANCH}^`)).toBe(project.tip('main'));
    expect(project.pulls.map(({ pull }) => pull.headRepository.fullName)).toEqual(['machine/runtime']);
    expect(project.tip()).toBeUndefined();
  });
});

test('a detached HEAD needs a base, and its commits are proposed', async () => {
  const workspace = await project.checkout({ 'a.txt': '1\n' });
  await workspace.git('checkout', '--detach');
  await workspace.git('update-ref', '-d', 'refs/remotes/origin/main');
  expect((await workspace.run()).errors).toEqual([expect.stringContaining('Set `base`')]);

  await workspace.commit('Made in the job', { 'job.txt': '' });
  expect((await workspace.run({ base: 'refs/heads/main' })).operation).toBe('created');
  const base = project.repository.commit({ message: 'Advance', files: { 'b.txt': 'moved on\n' } });
  expect((await workspace.run({ base: 'main' })).operation).toBe('updated');
  expect(project.subjects()).toEqual(['Made in the job', MESSAGE]);
  expect(project.commits()[0].parents).toEqual([base]);
});

test('a conflict with a different base names the files and opens nothing', async () => {
  project.repository.commit({ branch: 'r1', message: 'Fix', files: { 'a.txt': 'fixed\n' } });
  const run = await project.run({ 'a.txt': 'changed\n', 'b.txt': 'fine\n' }, { base: 'r1' });
  expect(run.exitCode).toBe(1);
  expect(run.errors).toEqual([expect.stringContaining('conflicts with r1 in a.txt.')]);
  expect(run.results).toMatchObject([{ status: 'conflict', files: ['a.txt'] }]);
  expect(project.writes).toEqual([]);
});

test("another branch's commits keep their ids, so that a promotion merges cleanly", async () => {
  const promote = async (message: string) => {
    const id = project.repository.commit({ branch: 'staging', message, files: { 'a.txt': message } });
    const workspace = await project.checkout();
    await workspace.git('fetch', 'origin', 'staging');
    await workspace.git('reset', '--hard', id);
    return { id, ...(await workspace.run({ branch: 'promotion' })) };
  };
  expect((await promote('One')).operation).toBe('created');
  const { id, operation } = await promote('Two');
  expect([operation, project.tip('promotion')]).toEqual(['updated', id]);
});

test('append adds a second edit to the first', async () => {
  await project.run({ 'a.txt': '1\n' }, { append: 'true' });
  const mine = project.repository.commit({ branch: BRANCH, message: 'Mine', files: { 'mine.txt': '' } });
  expect((await project.run({ 'b.txt': '2\n' }, { append: 'true' })).operation).toBe('updated');
  expect((await project.run({ 'b.txt': '2\n' }, { append: 'true' })).operation).toBe('none');
  expect(project.diff()).toEqual({ 'a.txt': '1\n', 'b.txt': '2\n', 'mine.txt': '' });
  expect(project.commits()[1].sha).toBe(mine);

  await project.run({ 'c.txt': '3\n' });
  expect(project.diff()).toEqual({ 'c.txt': '3\n', 'mine.txt': '' });
});
