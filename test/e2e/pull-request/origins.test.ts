import path from 'node:path';
import { expect, test } from '@jest/globals';
import { mergePull } from '../../support/github/pull-rules.js';
import { scratch } from '../../support/scratch.js';
import { BRANCH, Project } from './project.js';

const project = Project.forEachTest();

test.each([
  ['an address with .git', () => `${project.repository.url}.git`],
  ['a path', () => project.repository.gitDir],
  ['a relative path', (folder: string) => path.relative(folder, project.repository.gitDir)],
  ['a file: address', () => `file://${project.repository.gitDir}`],
])("origin may be %s, to keep a person's commit, sign and pick", async (_, origin) => {
  const { repository } = project;
  const run = async (files, inputs = {}) => {
    const workspace = await project.checkout(files);
    await workspace.git('remote', 'set-url', 'origin', origin(workspace.folder));
    return (await workspace.run(inputs, { env: { GITHUB_REPOSITORY: repository.fullName } })).operation;
  };
  repository.git(['branch', 'r1', 'main']);
  expect(await run({ 'a.txt': '1\n' })).toBe('created');
  repository.commits([
    { branch: BRANCH, author: 'reviewer-1', message: 'Mine', files: { 'mine.txt': '' } },
    { message: 'Advance', files: { 'b.txt': 'moved on\n' } },
  ]);
  expect(await run({ 'a.txt': '2\n' }, { 'sign-commits': 'true' })).toBe('updated');
  const id = mergePull(repository, project.pulls[0], 'rebase');
  expect(await run({}, { 'cherry-pick': '#1', 'target-branches': 'r1' })).toBe('created');
  expect(project.diff(`r1-${id.slice(0, 7)}`, 'r1')).toEqual({ 'a.txt': '2\n', 'mine.txt': '' });
});

test('of several addresses for origin, the first counts, as it does for git fetch', async () => {
  const workspace = await project.checkout({ 'a.txt': '1\n' });
  await workspace.git('remote', 'set-url', '--add', 'origin', path.join(scratch(), 'mirror.git'));
  expect((await workspace.run()).operation).toBe('created');
});
