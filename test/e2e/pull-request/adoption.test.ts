// Branches that create-pull-request left behind.
import { expect, test } from '@jest/globals';
import { BOT, Project } from './project.js';

const project = Project.forEachTest();
const MESSAGE = '[create-pull-request] automated change';
const PERSON = { name: 'maintainer', email: 'maintainer@example.com' };

const push = (files, branch: string) =>
  project.repository.commit({ branch, author: 'reviewer-1', message: 'Mine', files });
const advance = (count: number) =>
  project.repository.commits(
    Array.from({ length: count }, (_, n) => ({ message: 'Advance', files: { 'b.txt': `${n}\n` } })),
  );

function leave(
  committer: { name: string; email: string },
  message: string,
  authorName = 'maintainer',
  files: Record<string, string> = { 'a.txt': 'old\n' },
) {
  const draft = project.repository.commit({ branch: 'deps', message, files });
  const env = {
    GIT_AUTHOR_NAME: authorName,
    GIT_AUTHOR_EMAIL: 'author@example.com',
    GIT_COMMITTER_NAME: committer.name,
    GIT_COMMITTER_EMAIL: committer.email,
  };
  const id = project.repository.git(['commit-tree', `${draft}^{tree}`, '-p', `${draft}^`, '-m', message], {
    env,
  });
  project.repository.git(['update-ref', 'refs/heads/deps', id]);
}

test.each([
  ['its default message and no pull request', BOT, MESSAGE, undefined],
  ["a dated message and a personal token's pull request", BOT, 'Update of 1 May', 'maintainer'],
  ["an App's signed commit", { name: 'GitHub', email: 'noreply@github.com' }, 'Update of 1 May', 'app[bot]'],
])('is adopted with %s, and what a person added is kept', async (_, committer, message, opener) => {
  leave(committer, message, opener);
  if (opener) project.repository.addPull({ head: 'deps', author: opener });
  push({ 'mine.txt': '' }, 'deps');
  advance(20);
  const run = await project.run({ 'a.txt': 'new\n' }, { branch: 'deps' });
  expect(run.operation).toBe(opener ? 'updated' : 'created');
  expect(project.subjects('deps')).toEqual([MESSAGE, 'Mine']);
  expect(project.pulls).toHaveLength(1);
});

test('does not bring back what a rewritten base dropped', async () => {
  const root = project.tip('main');
  project.repository.commit({ message: 'Dropped later', files: { 'dropped.txt': '' } });
  leave(BOT, MESSAGE);
  project.repository.addPull({ head: 'deps', author: BOT.name });
  project.repository.git(['update-ref', 'refs/heads/main', root]);
  await project.run({ 'a.txt': 'new\n' }, { branch: 'deps' });
  expect(project.diff('deps')).toEqual({ 'a.txt': 'new\n' });
});

test("a person's amendment survives under a formatter's commit", async () => {
  leave(PERSON, MESSAGE, 'maintainer', { 'a.txt': 'new\n', 'mine.txt': '' });
  leave(BOT, 'Format', BOT.name, { 'formatted.txt': '' });
  project.repository.addPull({ head: 'deps', author: BOT.name });
  expect((await project.run({ 'a.txt': 'new\n', 'c.txt': '' }, { branch: 'deps' })).operation).toBe(
    'updated',
  );
  expect(project.diff('deps')).toMatchObject({ 'c.txt': '', 'mine.txt': '' });
});

test('a later commit survives when the job commits under the same name, with a dated message', async () => {
  leave(PERSON, 'Update of 1 May');
  leave(PERSON, 'Mine', 'maintainer', { 'mine.txt': '' });
  project.repository.addPull({ head: 'deps', author: BOT.name });
  const inputs = {
    branch: 'deps',
    committer: `${PERSON.name} <${PERSON.email}>`,
    'commit-message': 'Update of 2 May',
  };
  await project.run({ 'a.txt': 'new\n' }, inputs);
  expect(project.subjects('deps')).toEqual(['Update of 2 May', 'Mine']);
});

test.each(['dependabot[bot]', 'renovate[bot]'])("%s's branch is not taken for one", async (bot) => {
  leave({ name: 'GitHub', email: 'noreply@github.com' }, 'Bump a', bot);
  project.repository.addPull({ head: 'deps', author: bot });
  const run = await project.run({ 'c.txt': '' }, { branch: 'deps' });
  expect([run.errors, project.writes]).toEqual([
    [expect.stringContaining('was not made by this action')],
    [],
  ]);
});
