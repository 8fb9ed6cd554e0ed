import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { GitHub } from '../../../src/github/client.js';
import { landedButBadGateway } from '../../support/github/faults.js';
import { ok } from '../../support/github/route.js';
import { LocalGitHub } from '../../support/github/server.js';
import { cleanEnvironment, scratch } from '../../support/scratch.js';

const where = { owner: 'acme', repo: 'runtime' };
let github;
let repository;
let first;

beforeEach(async () => {
  github = await LocalGitHub.start();
  repository = github.addRepository('acme/runtime', { private: true, roles: { author: 'triage' } });
  first = repository.commit({ message: 'Start', files: { 'a.txt': 'a\n' } });
});
afterEach(() => github.stop());

const client = (token = github.addToken()) =>
  new GitHub(
    token,
    { env: github.env(), log: console, signal: new AbortController().signal },
    async () => {},
  );

function git(cwd, tokens, ...args) {
  const headers = tokens.flatMap((token) => [
    '-c',
    `http.extraheader=Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
  ]);
  const env = cleanEnvironment({ GIT_TERMINAL_PROMPT: '0' });
  return execa('git', [...headers, ...args], { cwd, env, extendEnv: false, reject: false });
}

test('git clones partially, fetches blobs lazily and pushes', async () => {
  const folder = scratch();
  const token = github.addToken();
  await git(folder, [token], 'clone', '--filter=blob:none', '--no-checkout', repository.url, '.');
  expect((await git(folder, [], 'show', 'HEAD:a.txt')).exitCode).not.toBe(0);
  expect((await git(folder, [token], 'show', 'HEAD:a.txt')).stdout).toBe('a');
  await git(folder, [token], 'push', 'origin', 'HEAD:refs/heads/topic');
  expect(repository.resolve('topic')).toBe(first);
  expect(github.gitRequests.at(-1)).toMatchObject({
    operation: 'git-push',
    authorizations: [expect.any(String)],
  });

  github.inject('git-push', landedButBadGateway);
  expect((await git(folder, [token], 'push', 'origin', 'HEAD:refs/heads/other')).stderr).toContain('502');
  expect(repository.resolve('other')).toBe(first);
});

test('git is refused two credentials, and a push without permission', async () => {
  const folder = scratch();
  const reader = github.addToken({ permissions: { contents: 'read' } });
  expect((await git(folder, [reader, reader], 'ls-remote', repository.url)).stderr).toContain('400');
  await git(folder, [reader], 'clone', `${repository.url}.git`, '.');
  expect((await git(folder, [reader], 'push', 'origin', 'HEAD:refs/heads/x')).stderr).toContain('denied to');
});

test('issues and pull requests share their numbers, and lists are paged', async () => {
  for (let index = 0; index < 120; index++) repository.addIssue();
  repository.addPull();
  const { rest, paginate } = client();
  expect((await rest.issues.create({ ...where, title: 'New' })).data.number).toBe(122);
  expect((await rest.issues.listForRepo(where)).data).toHaveLength(30);
  const all = await paginate(rest.issues.listForRepo, { ...where, per_page: 500 });
  expect(all).toHaveLength(122);
  expect(all.filter((issue) => issue.pull_request).map((issue) => issue.number)).toEqual([121]);
  expect(github.callsTo('issues/list-for-repo')).toHaveLength(3);
});

test('commits, comparisons and pull requests come from the real repository', async () => {
  const sha = repository.commit({
    message: 'Move',
    branch: 'topic',
    files: { 'a.txt': null, 'b.txt': 'a\n' },
  });
  const pull = repository.addPull({ head: 'topic', labels: ['ready'], requestedTeams: ['kernels'] });
  const { rest } = client();
  const { data } = await rest.repos.compareCommitsWithBasehead({ ...where, basehead: 'main...topic' });
  expect(data).toMatchObject({
    status: 'ahead',
    commits: [{ sha, author: { login: 'author' } }],
    files: [{ status: 'renamed', filename: 'b.txt', previous_filename: 'a.txt' }],
  });
  expect((await rest.pulls.get({ ...where, pull_number: 1 })).data).toMatchObject({
    head: { sha },
    commits: 1,
  });
  expect((await rest.pulls.listCommits({ ...where, pull_number: 1 })).data).toMatchObject([{ sha }]);
  await rest.issues.removeLabel({ ...where, issue_number: 1, name: 'ready' });
  await rest.issues.addLabels({ ...where, issue_number: 1, labels: ['done'] });
  repository.markMerged(pull, [sha]);
  expect((await rest.issues.listEvents({ ...where, issue_number: 1 })).data).toMatchObject([
    { event: 'unlabeled' },
    { event: 'labeled', label: { name: 'done' } },
    { event: 'merged', commit_id: sha },
  ]);
});

test('accounts, forks and roles are shown as GitHub shows them', async () => {
  github.addRepository('author/runtime', { parent: repository });
  const { rest } = client(github.addToken({ login: 'author' }));
  expect((await rest.users.getAuthenticated()).data.login).toBe('author');
  expect((await rest.repos.get({ ...where, owner: 'author' })).data.parent.full_name).toBe('acme/runtime');
  const { data } = await rest.repos.getCollaboratorPermissionLevel({ ...where, username: 'author' });
  expect(data).toMatchObject({ permission: 'read', role_name: 'triage' });
  await expect(client(github.addToken({ login: 'stranger' })).rest.repos.get(where)).rejects.toThrow('404');
});

test.each([
  ['a title over 256 characters', { title: 'x'.repeat(257) }],
  ['a body over 65,536 characters', { title: 'x', body: 'x'.repeat(65_537) }],
  ['one login that cannot be assigned', { title: 'x', assignees: ['author', 'stranger'] }],
])('%s is refused with 422', async (_, fields) => {
  await expect(client().rest.issues.create({ ...where, ...fields })).rejects.toMatchObject({ status: 422 });
  expect(repository.issues).toEqual([]);
});

test("traffic that breaks GitHub's description is reported", async () => {
  const { rest } = client();
  await rest.issues.listForRepo({ ...where, state: 'any', colour: 'red' });
  github.routes['repos/get'] = () => ok({ private: 'yes' });
  await rest.repos.get(where);
  github.routes['repos/get'] = () => ok({ invented: true });
  await expect(rest.repos.get(where)).rejects.toThrow('no field named invented');
  expect(github.violations.splice(0)).toEqual([
    'issues/list-for-repo: colour is not declared',
    expect.stringContaining('params/state must be equal to one of'),
    'repos/get: reply/private must be boolean',
    expect.stringContaining('no field named invented'),
  ]);
});
