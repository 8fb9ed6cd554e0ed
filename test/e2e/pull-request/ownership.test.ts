import { describe, expect, test } from '@jest/globals';
import { mergePull } from '../../support/github/pull-rules.js';
import { BOT, BRANCH, Project } from './project.js';

const project = Project.forEachTest();
const MESSAGE = '[create-pull-request] automated change';

const push = (files, branch = BRANCH) =>
  project.repository.commit({ branch, author: 'reviewer-1', message: 'Mine', files });
const advance = (count: number) =>
  project.repository.commits(
    Array.from({ length: count }, (_, n) => ({ message: 'Advance', files: { 'b.txt': `${n}\n` } })),
  );

/** Lets a person work on the branch in a clone of their own. */
async function byHand(work, branch = BRANCH) {
  const clone = await project.checkout({}, [`--branch=${branch}`]);
  await work(clone);
  await clone.git('push', '--force', project.repository.gitDir, `HEAD:${branch}`);
}

describe("a person's commit", () => {
  test('is left alone by a rerun, and carried over a new change on a base that has run far ahead', async () => {
    await project.run({ 'a.txt': '1\n' });
    const mine = push({ 'mine.txt': 'mine\n' });
    project.forgetTraffic();
    expect((await project.run({ 'a.txt': '1\n' })).outputs['pull-request-head-sha']).toBe(mine);
    expect(project.writes).toEqual([]);

    for (const text of ['2\n', '3\n']) {
      advance(20);
      expect((await project.run({ 'a.txt': text })).operation).toBe('updated');
      expect(project.diff()).toEqual({ 'a.txt': text, 'mine.txt': 'mine\n' });
      expect(project.commits()).toMatchObject([{}, { message: 'Mine', author: { name: 'reviewer-1' } }]);
    }

    await project.run({}, { 'delete-branch': 'true' });
    expect(project.diff()).toEqual({ 'mine.txt': 'mine\n' });
    await project.run({ 'a.txt': '4\n' });
    expect(project.subjects()).toEqual([MESSAGE, 'Mine']);
  });

  test('stops the run when it conflicts or foreign-commits is fail, and goes only with overwrite', async () => {
    await project.run({ 'a.txt': '1\n' });
    const mine = push({ 'a.txt': 'mine\n' });
    project.forgetTraffic();
    const conflict = await project.run({ 'a.txt': '2\n' }, { 'sign-commits': 'true' });
    expect(conflict.errors).toEqual([
      expect.stringMatching(/conflicts with the new change in a\.txt[^]*"Mine" by reviewer-1/),
    ]);
    const refused = await project.run({ 'b.txt': '2\n' }, { 'foreign-commits': 'fail' });
    expect(refused.errors).toEqual([expect.stringContaining(`${mine.slice(0, 7)} "Mine"`)]);
    expect(project.writes).toEqual([]);

    const overwritten = await project.run({ 'a.txt': '1\n' }, { 'foreign-commits': 'overwrite' });
    expect(overwritten.warnings).toEqual([expect.stringContaining(mine)]);
    expect(project.diff()).toEqual({ 'a.txt': '1\n' });
  });

  test('survives when it amends ours, under the same name', async () => {
    const inputs = { committer: 'job <job@example.com>' };
    await project.run({ 'a.txt': '1\n' }, inputs);
    await byHand(async (clone) => {
      clone.write({ 'b.txt': 'amended\n' });
      await clone.git('commit', '--all', '--amend', '--no-edit');
    });
    await project.run({ 'a.txt': '1\n', 'c.txt': '' }, inputs);
    await project.run({ 'a.txt': '1\n', 'd.txt': '' }, inputs);
    expect(project.diff()).toEqual({ 'a.txt': '1\n', 'b.txt': 'amended\n', 'd.txt': '' });
  });

  test.each(['merge', 'rebase'])('is not what "Update branch" by %s makes', async (method) => {
    await project.run({ 'a.txt': '1\n' });
    advance(1);
    await byHand((clone) => clone.git(method, 'origin/main'));
    advance(20);
    expect((await project.run({ 'a.txt': '2\n' })).operation).toBe('updated');
    expect([project.subjects(), project.diff()]).toEqual([[MESSAGE], { 'a.txt': '2\n' }]);
  });

  test('survives inside a merge', async () => {
    await project.run({ 'a.txt': '1\n' });
    advance(1);
    await byHand(async (clone) => {
      await clone.git('merge', '--no-commit', 'origin/main');
      await clone.commit('Merge and mend', { 'mended.txt': '' });
    });
    await project.run({ 'a.txt': '2\n' });
    expect(project.diff()).toEqual({ 'a.txt': '2\n', 'mended.txt': '' });
  });

  test('is not proposed again once it has been merged', async () => {
    await project.run({ 'a.txt': '1\n' });
    push({ 'mine.txt': 'mine\n' });
    mergePull(project.repository, project.pulls[0], 'squash');
    project.repository.commit({ message: 'Remove it', files: { 'mine.txt': null } });
    await project.run({ 'a.txt': '2\n' });
    expect(project.diff()).toEqual({ 'a.txt': '2\n' });
  });

  test('that arrives during the push wins', async () => {
    await project.run({ 'a.txt': '1\n' });
    let mine;
    project.github.inject('pulls/list', { before: () => (mine = push({ 'mine.txt': '' })) });
    const run = await project.run({ 'a.txt': '2\n' });
    expect(run.errors).toEqual([expect.stringContaining('Someone pushed to it during this run')]);
    expect(project.tip()).toBe(mine);
  });
});

describe('a branch that was never ours', () => {
  test.each([
    ['has commits of its own', () => push({ 'fix.txt': '' }, 'r2.9')],
    ['has none', () => project.repository.git(['branch', 'r2.9', 'main^'])],
    [
      'has a pull request that a bot opened for it',
      () => {
        push({ 'fix.txt': '' }, 'r2.9');
        project.repository.addPull({ head: 'r2.9', author: BOT.name });
      },
    ],
    [
      "has a pull request that a bot opened for it, and a bot's commit on top",
      () => {
        push({ 'fix.txt': '' }, 'r2.9');
        project.repository.commit({
          branch: 'r2.9',
          author: BOT.name,
          message: 'Format',
          files: { 'x.txt': '' },
        });
        project.repository.addPull({ head: 'r2.9', author: BOT.name });
      },
    ],
    [
      "has a person's pull request, with a bot's commit on top",
      () => {
        push({ 'fix.txt': '' }, 'r2.9');
        project.repository.commit({
          branch: 'r2.9',
          author: BOT.name,
          message: MESSAGE,
          files: { 'x.txt': '' },
        });
        project.repository.addPull({ head: 'r2.9' });
      },
    ],
  ])('is neither reset nor deleted when it %s', async (_, make) => {
    make();
    const inputs = {
      branch: 'r2.9',
      'delete-branch': 'true',
      'foreign-commits': 'overwrite',
      committer: `${BOT.name} <${BOT.name}@example.com>`,
    };
    const changed = await project.run({ 'a.txt': '1\n' }, inputs);
    expect(changed.errors).toEqual([
      expect.stringContaining('"r2.9" exists and was not made by this action'),
    ]);
    const idle = await project.run({}, inputs);
    expect([idle.exitCode, idle.warnings]).toEqual([0, changed.errors]);
    expect(project.writes).toEqual([]);
  });
});
