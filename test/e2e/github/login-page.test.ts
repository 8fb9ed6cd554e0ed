// A proxy that wants a login answers in place of GitHub, S3 or Google.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { GitHub } from '../../../src/github/client.js';
import { unlessMissing } from '../../../src/github/errors.js';
import { GoogleStore } from '../../../src/storage/google.js';
import { S3Store } from '../../../src/storage/s3.js';
import { withTextFile } from '../../../src/storage/text-file.js';
import { Project } from '../pull-request/project.js';

const PAGE = '<!DOCTYPE html><title>Sign in</title>';
const HTML = { 'content-type': 'text/html' };
const JSON_TYPE = { 'content-type': 'application/json' };
const FOREIGN = /^The answer from 127\.0\.0\.1:\d+ \(HTTP \d+\) is not one that .* gives\. A proxy/;
const ANSWERS = {
  'a page': [200, HTML, PAGE],
  'a page that is called JSON': [200, JSON_TYPE, PAGE],
  'a redirect to a page': [302, { location: '/login' }, ''],
  'no body': [200, {}, ''],
  'other JSON': [200, JSON_TYPE, '{"message": "Sign in"}'],
  null: [200, JSON_TYPE, 'null'],
};
let answer;
let url;

const server = createServer((request, response) => {
  const [status, headers, body] = request.url === '/login' ? ANSWERS['a page'] : answer;
  request.resume().on('end', () => response.writeHead(status, headers).end(body));
});
const ioWith = (env) => ({ env, log: { info() {} }, signal: new AbortController().signal });
const client = () => new GitHub('token', ioWith({ GITHUB_API_URL: url }));
const where = { owner: 'acme', repo: 'runtime' };

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
afterAll(() => {
  server.close().closeAllConnections();
});

test.each(Object.keys(ANSWERS))('%s is no answer to any call or upload', async (name) => {
  answer = ANSWERS[name];
  const github = client();
  const bucket = { bucket: 'packages', prefix: '' };
  const s3 = new S3Store(
    bucket,
    ioWith({ AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'key', AWS_ENDPOINT_URL: url }),
  );
  const google = await GoogleStore.open(bucket, ioWith({ STORAGE_EMULATOR_HOST: url }));
  await withTextFile('a.txt', 'text', async (upload) => {
    for (const call of [
      () => github.rest.repos.get(where),
      () => github.rest.users.getAuthenticated(),
      () => github.paginate(github.rest.issues.listForRepo, where),
      () => github.rest.issues.checkUserCanBeAssigned({ ...where, assignee: 'author' }),
      () => github.rest.pulls.create({ ...where, head: 'topic', base: 'main' }),
      () => github.rest.actions.createWorkflowDispatch({ ...where, workflow_id: 'ci.yml', ref: 'main' }),
      () => github.graphql('mutation {}'),
      () => github.upload(new URL(`${url}/repos/acme/runtime/releases/1/assets?name=a.txt`), upload),
      () => s3.create(upload),
      () => google.create(upload),
    ])
      await expect(call()).rejects.toThrow(FOREIGN);
  });
});

test("a proxy's 404 does not show that a thing is missing", async () => {
  answer = [404, HTML, PAGE];
  await expect(unlessMissing(client().rest.repos.get(where))).rejects.toThrow(FOREIGN);
});

describe('create-pr', () => {
  const project = Project.forEachTest();

  test('does not say that it opened a pull request', async () => {
    project.github.inject('pulls/create', { status: 200, headers: HTML, body: PAGE });
    const run = await project.run({ 'a.txt': 'changed\n' });
    expect(run).toMatchObject({ exitCode: 2, errors: [expect.stringMatching(FOREIGN)] });
    expect(run.log).not.toContain('Opened');
  });
});
