import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { UserError } from '../../../src/errors/errors.js';
import { GitHub } from '../../../src/github/client.js';
import { unlessMissing } from '../../../src/github/errors.js';
import {
  badGateway,
  landedButBadGateway,
  primaryRateLimit,
  secondaryRateLimit,
} from '../../support/github/faults.js';
import { LocalGitHub } from '../../support/github/server.js';

const where = { owner: 'acme', repo: 'runtime' };
let github;
let repository;
let sleeps;
let client;

const surroundings = (signal = new AbortController().signal, log = { info() {} }) => ({
  env: github.env(),
  log,
  signal,
});
const clientWith = (token) => new GitHub(token, surroundings(), async (seconds) => void sleeps.push(seconds));
const create = (on = client) => on.rest.issues.create({ ...where, title: 'New' });

beforeEach(async () => {
  github = await LocalGitHub.start();
  repository = github.addRepository();
  sleeps = [];
  client = clientWith(github.addToken());
});
afterEach(() => github.stop());

test('every page of a listing pins the API version', async () => {
  for (let index = 0; index < 31; index++) repository.addIssue();
  await client.paginate(client.rest.issues.listForRepo, where);
  expect(github.requests.map(({ headers }) => headers['x-github-api-version'])).toEqual([
    '2022-11-28',
    '2022-11-28',
  ]);
});

describe('unclear failures', () => {
  test.each([badGateway, { hangUp: 'at once' }, { hangUp: 'midway' }])(
    'a read is retried after %j',
    async (fault) => {
      github.inject('repos/get', { ...fault, times: 3 });
      expect((await client.rest.repos.get(where)).data.name).toBe('runtime');
      expect(sleeps).toEqual([1, 3, 9]);
    },
  );

  test('a read is given up after four tries', async () => {
    github.inject('repos/get', { ...badGateway, times: 9 });
    await expect(client.rest.repos.get(where)).rejects.toThrow(
      'GitHub answered 502 to GET /repos/acme/runtime',
    );
    expect(github.requests).toHaveLength(4);
  });

  test('a bare write is never retried', async () => {
    github.inject('issues/create', landedButBadGateway);
    await expect(create()).rejects.toMatchObject({ unclear: true });
    expect(github.requests).toHaveLength(1);
  });

  test.each([
    [landedButBadGateway, 1],
    [{ hangUp: 'at once', landed: true }, 1],
    [badGateway, 2],
  ])('writeOnce makes one issue after %j, in %i calls', async (fault, calls) => {
    github.inject('issues/create', fault);
    const find = async () => (await client.rest.issues.listForRepo(where)).data[0];
    expect((await client.writeOnce(async () => (await create()).data, find)).number).toBe(1);
    expect(repository.issues).toHaveLength(1);
    expect(github.writes).toHaveLength(calls);
  });
});

describe('rate limits', () => {
  test.each([
    ['retry-after', () => secondaryRateLimit(30), [30, 30]],
    ['the reset time', () => primaryRateLimit(100), [101, 101]],
    ['a minute, doubling', () => secondaryRateLimit(), [60, 120]],
    ['a minute, for a bare 429', () => ({ status: 429 }), [60, 120]],
  ])('the wait is %s', async (_, fault, waits) => {
    github.inject('issues/create', { ...fault(), times: 2 });
    await create();
    expect(sleeps).toEqual(waits);
    expect(repository.issues).toHaveLength(1);
  });

  test('a wait past the bound fails at once, is not taken for a refusal, and stops later calls', async () => {
    github.inject('repos/get', primaryRateLimit(3000));
    await expect(unlessMissing(client.rest.repos.get(where), 403)).rejects.toThrow('another 50 min 1 s');
    await expect(create()).rejects.toThrow('rate limit');
    expect([sleeps, github.writes]).toEqual([[], []]);
  });

  test('a limit that never lifts ends too', async () => {
    github.inject('repos/get', { ...secondaryRateLimit(0), times: Infinity });
    await expect(client.rest.repos.get(where)).rejects.toThrow('at most 15 minutes');
  });

  test('cancelling ends the wait', async () => {
    const controller = new AbortController();
    github.inject('repos/get', secondaryRateLimit(600));
    const waiting = new GitHub(
      github.addToken(),
      surroundings(controller.signal, { info: () => controller.abort() }),
    );
    await expect(waiting.rest.repos.get(where)).rejects.toThrow('aborted');
  });

  test('writes after the twentieth go a second apart', async () => {
    for (let index = 0; index < 22; index++) await create();
    expect(sleeps).toEqual([1, 1]);
  });
});

describe('refusals name the setting', () => {
  test.each([
    [() => github.addToken({ permissions: {} }), 'Add `issues: write` under `permissions`'],
    [() => github.addToken({ login: 'author', permissions: {} }), 'Grant the token `issues: write`'],
    [() => 'ghp_unknown', 'wrong or has expired'],
  ])('of the token: %#', async (token, advice) => {
    const error = await create(clientWith(token())).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toContain(advice);
  });

  test.each([
    [{ hasIssues: false }, 'Settings > General > Features'],
    [{ archived: true }, 'Unarchive'],
  ])('of the repository: %j', async (settings, advice) => {
    Object.assign(repository.settings, settings);
    await expect(create()).rejects.toThrow(advice);
  });

  test.each([
    [403, 'The `acme` organization has an IP allow list enabled', 'Authentication security'],
    [403, 'The `acme` organization has enabled OAuth App access restrictions', 'OAuth app policy'],
    [403, '`acme` forbids access via a personal access token (classic)', 'Personal access tokens'],
    [403, 'Must have admin rights to Repository.', 'the Write role'],
    [403, 'You do not have permission to create labels on this repository.', '`issues: write`'],
    [422, 'Interactions on this repository have been restricted to collaborators only', 'Interaction limits'],
    [422, 'Repository rule violations found', 'bypass list'],
    [403, 'Words that we have never seen', 'needs `issues: write`'],
    [404, 'Not Found', 'lacks `issues: write`'],
  ])('of %i %s', async (status, message, advice) => {
    github.inject('issues/create', { status, body: { message } });
    await expect(create()).rejects.toThrow(advice);
  });

  test('when GitHub sends no list of permissions, for a classic token, and in GraphQL', async () => {
    const message = 'Resource not accessible by integration';
    github.inject('actions/create-workflow-dispatch', { status: 403, body: { message } });
    github.routes['actions/create-workflow-dispatch'] ??= () => ({ status: 204 });
    const dispatch = client.rest.actions.createWorkflowDispatch({
      ...where,
      workflow_id: 'ci.yml',
      ref: 'main',
    });
    await expect(dispatch).rejects.toThrow('Add `actions: write`');
    github.inject('issues/create', { status: 404, headers: { 'x-oauth-scopes': 'gist' } });
    await expect(create()).rejects.toThrow('the scope `repo`');
    github.routes.graphql = () => ({ status: 200, body: { errors: [{ type: 'FORBIDDEN', message }] } });
    await expect(client.graphql('mutation {}')).rejects.toThrow('Add `pull-requests: write`');
  });

  test('a retired API version is not taken for disabled issues', async () => {
    github.inject('issues/create', {
      status: 410,
      body: { message: 'This API version is no longer supported' },
    });
    await expect(create()).rejects.toThrow('Update runtime-ci');
  });

  test('a missing token or a bad address is refused before any call', () => {
    expect(() => clientWith(undefined)).toThrow('There is no token');
    expect(() => new GitHub('t', { ...surroundings(), env: { GITHUB_API_URL: 'github' } })).toThrow(
      'GITHUB_API_URL',
    );
  });
});

test("no issue or comment gets a text that has a credential's shape", async () => {
  const text = `Got ghp_${'aB3dE6gH9jK2'.repeat(3)} from https://me:password@host.test`;
  const hidden = 'Got *** from https://me:***@host.test';
  const { data: issue } = await client.rest.issues.create({ ...where, title: text, body: text });
  const comment = await client.rest.issues.createComment({
    ...where,
    issue_number: issue.number,
    body: text,
  });
  expect([issue.title, issue.body, comment.data.body]).toEqual([hidden, hidden, hidden]);
});
