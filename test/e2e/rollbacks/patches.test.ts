// What the order of commits and their patches decide, for the action and for a clone's list.
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { runCli } from '../../support/run-cli.js';
import { scratch } from '../../support/scratch.js';
import { Project } from './project.js';

const project = new Project();
const lines = (name: string, amount = 20) =>
  Array.from({ length: amount }, (_, index) => `int ${name}_${index}(void);\n`).join('');
const KERNEL = { 'kernel.c': lines('kernel'), 'kernel.h': lines('header') };
const states = () => project.issues.map(({ state }) => state);
const list = async (...args) =>
  JSON.parse(
    (
      await runCli(['rollbacks', '--repo', 'acme/runtime', '--json', ...args], {
        cwd: project.repository.gitDir,
      })
    ).stdout,
  );
const filler = (amount: number) =>
  project.repository.commits(
    Array.from({ length: amount }, (_, index) => ({
      message: `Step ${index}`,
      files: { notes: `n${index}` },
    })),
  );

function addKernel() {
  const pull = project.repository.addPull({ title: 'Add a kernel' });
  const sha = project.commit(`Add a kernel (#${pull.number})`, { files: KERNEL });
  project.repository.markMerged(pull, [sha]);
  return sha;
}

function rollBack(files = { 'kernel.c': null, 'kernel.h': null }) {
  return project.commit(`Reverts ${addKernel()}`, { files });
}

describe('a change that lands again with no word of it', () => {
  test.each([
    [
      'with a fix and a new title',
      'Speed up the sum',
      { ...KERNEL, 'kernel.c': lines('kernel', 17) + lines('fix', 5) },
    ],
    ['half rewritten under its old title', 'Add a kernel (#9)', { ...KERNEL, 'kernel.h': lines('other') }],
  ])('%s closes its issue', async (_, message, files) => {
    await project.push(rollBack());
    const sha = project.commit(message, { files });
    expect((await project.push(sha)).warnings).toEqual([]);
    expect(project.issues).toMatchObject([
      { state: 'closed', comments: [{ body: expect.stringContaining(sha) }] },
    ]);
    expect(await project.writesDuring(() => project.push(sha))).toEqual([]);
    expect(await list()).toMatchObject([{ sha, kind: 'reland', changes: [{ pr: 1, stillOut: false }] }, {}]);
    expect(await list('--compare', '0')).toMatchObject([{ changes: [{ stillOut: true }] }]);
  });

  test('in several commits closes an issue that an earlier release opened', async () => {
    const before = rollBack();
    await project.push(before);
    project.issues[0].body = `<!-- runtime-ci:rollback v1 change=#1 commit=${before} -->\nText`;
    project.commit('Declare', { files: { 'kernel.h': KERNEL['kernel.h'] } });
    await project.push(project.commit('Define', { files: KERNEL }), { before });
    expect(states()).toEqual(['closed']);
  });

  test('closes a reopened issue', async () => {
    await project.push(rollBack({ 'kernel.c': null }));
    await project.push(project.commit('Once more', { files: KERNEL }));
    await project.push(project.commit('Revert #1', { files: { 'kernel.h': null } }));
    expect(states()).toEqual(['open']);
    await project.push(project.commit('And again', { files: KERNEL }));
    expect(states()).toEqual(['closed']);
  });
});

describe('the issue stays open', () => {
  test('after other lines under the old title', async () => {
    await project.push(rollBack());
    await project.push(project.commit('Add a kernel', { files: { 'kernel.c': lines('other') } }));
    expect(states()).toEqual(['open']);
    expect(await list()).toMatchObject([{ changes: [{ stillOut: true }] }]);
  });

  test("after a rerun of the change's own push, and its copy on another branch", async () => {
    const start = project.repository.resolve('main');
    const rollback = rollBack();
    await project.push(rollback);
    await project.push(project.repository.resolve(`${rollback}^`));
    const copy = project.commit('Add a kernel', { branch: 'r1', parents: [start], files: KERNEL });
    await project.push(copy, { ref: 'refs/heads/r1' });
    expect(states()).toEqual(['open']);
  });

  test('after the merge of a branch that took in main while the change was there', async () => {
    const side = project.commit('Work', { branch: 'topic', files: { work: 'work' } });
    const before = rollBack();
    await project.push(before);
    const parents = [side, project.repository.resolve(`${before}^`)];
    const update = project.commit('Update', { branch: 'topic', parents, files: KERNEL });
    await project.push(project.commit('Merge', { parents: [before, update], files: { work: 'work' } }));
    await project.push(before);
    expect(states()).toEqual(['open']);
    expect(await list()).toMatchObject([{ changes: [{ stillOut: true }] }]);
  });

  test('after a push to other files, which costs two calls', async () => {
    await project.push(rollBack());
    const earlier = project.github.requests.length;
    await project.push(filler(1)[0]);
    expect([project.github.requests.length - earlier, states()]).toEqual([2, ['open']]);
  });
});

describe("a rollback's run that comes late", () => {
  test("opens nothing after its reland's run", async () => {
    const { rollback } = project.rolledBack();
    await project.push(project.revert(rollback));
    expect((await project.push(rollback)).summary).toMatch(/relanded in .* none needed/);
    expect(project.github.writes).toEqual([]);
  });

  test('opens nothing when a merge, many commits later, brought the lines back', async () => {
    const rollback = rollBack();
    const side = project.commit('Speed up the sum', { branch: 'topic', files: KERNEL });
    const merge = project.commit('Merge', { parents: [filler(30).at(-1), side], files: KERNEL });
    expect((await project.push(rollback)).summary).toContain(`relanded in [${merge.slice(0, 7)}]`);
    expect(project.github.writes).toEqual([]);
  });

  test('tells of the newest rollback', async () => {
    const { rollback } = project.rolledBack();
    const again = project.revert(project.revert(rollback), 'Still wrong.');
    await project.push(rollback);
    expect(project.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('Still wrong.') }]);
    expect(await project.writesDuring(() => project.push(again))).toEqual([]);
  });

  test('closes its own issue when the reland ran just before it was opened', async () => {
    const { rollback } = project.rolledBack();
    project.github.inject('issues/create', { before: () => project.push(project.revert(rollback)) });
    await project.push(rollback);
    expect(states()).toEqual(['closed']);
  });
});

test('a revert of a few lines is called partial, and their return closes it', async () => {
  const { summary } = await project.push(rollBack({ 'kernel.c': lines('kernel', 18) }));
  expect(project.issues[0].title).toBe('Partially rolled back #1: Add a kernel');
  for (const text of [summary, project.issues[0].body, project.repository.pulls[0].comments[0].body])
    expect(text).toContain('partially rolled back (2 of 40 changed lines)');
  expect(await list()).toMatchObject([{ changes: [{ partial: { lines: 2, of: 40 } }] }]);
  await project.push(project.commit('Mend the kernel', { files: KERNEL }));
  expect(states()).toEqual(['closed']);
});

describe('a partial reland leaves the change out until the rest is back', () => {
  const kernel = (amount: number) => ({ files: { 'kernel.c': lines('kernel', amount) } });
  const stateAfter = async (sha: string) => {
    expect((await project.push(sha)).exitCode).toBe(0);
    return [...states(), (await list())[0].changes[0].stillOut];
  };

  test.each([15, 18])(
    'when only the second of two rollbacks is reverted, the first leaving %i',
    async (left) => {
      addKernel();
      const first = project.commit('Partially revert #1', kernel(left));
      await project.push(first);
      const second = project.commit('Partially revert #1', kernel(10));
      await project.push(second);
      expect(await stateAfter(project.commit(`Reverts ${second}`, kernel(left)))).toEqual(['open', true]);
      expect(await stateAfter(project.commit(`Reverts ${first}`, kernel(20)))).toEqual(['closed', false]);
    },
  );

  test('when it restores a few lines', async () => {
    await project.push(rollBack());
    expect(await stateAfter(project.commit('Partially reland #1', kernel(3)))).toEqual(['open', true]);
    expect(await stateAfter(project.commit('Reland #1', { files: KERNEL }))).toEqual(['closed', false]);
  });
});

test('an unannounced reland is listed in its place among commits of the same second', async () => {
  const date = new Date('2026-03-04T05:06:07Z');
  const kernel = addKernel();
  const other = project.squash('Other').sha;
  const shas = [
    project.commit(`Reverts ${kernel}`, { date, files: { 'kernel.c': null, 'kernel.h': null } }),
    project.commit('Once more', { date, files: KERNEL }),
    project.commit(`Reverts ${other}`, { date }),
  ];
  expect((await list()).map(({ sha }) => sha)).toEqual(shas.reverse());
});

test('a patch that GitHub will not show costs no issue', async () => {
  project.github.inject('pulls/list-files', { status: 422, body: { message: 'The diff is too large' } });
  const { warnings } = await project.push(rollBack());
  expect([warnings, states()]).toEqual([[expect.stringContaining('too large')], ['open']]);
});

test('a partial clone is read without fetching, and says what it lacks', async () => {
  rollBack();
  const cwd = scratch();
  await execa('git', ['clone', '--filter=blob:none', `file://${project.repository.gitDir}`, cwd]);
  const { stdout, stderr } = await runCli(['rollbacks', '--repo', 'acme/runtime'], { cwd });
  expect(stderr).toContain('not every patch was compared');
  expect(stdout).toContain('1 change is still out');
});

test('a merged change is measured without what main gained meanwhile', async () => {
  const side = project.commit('Add a kernel', { branch: 'topic', files: KERNEL });
  const parents = [project.commit('Other work', { files: { 'other.c': lines('other', 200) } }), side];
  project.commit('Merge pull request #7 from author/topic\n\nKernel', { parents, files: KERNEL });
  project.commit('Revert #7', { files: { 'kernel.c': null, 'kernel.h': null } });
  expect((await list())[0].changes).toEqual([{ pr: 7, commit: null, title: 'Kernel', stillOut: true }]);
});
