import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createGrpcServer } from 'node:http2';
import { type AddressInfo, createServer as createTcpServer, type Server } from 'node:net';
import { afterEach, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { ifReachable } from '../../../src/leg/steps/remote-cache.js';
import type { Workspace } from '../../../src/leg/steps/workspace.js';
import { BAZEL, bazelProject, offlineHome } from '../../support/bazel.js';
import { runLeg } from '../../support/legs.js';
import { PULL_REQUEST } from '../../support/pull-request-event.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const LOGIN = 'writer:s3cret-of-the-cache';
const HEADER = `Basic ${btoa(LOGIN)}`;
const SEES_NO_LOGIN = `if env | grep -e s3cret -e ${btoa(LOGIN)}; then exit 1; fi`;
const servers: Server[] = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close();
});

async function addressOf(server: Server) {
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A cache that has nothing, and notes the login of each read. */
async function emptyCache(demandsLogin: boolean) {
  const logins = new Set<string | undefined>();
  const server = createServer(({ method, headers: { authorization } }, response) => {
    if (method === 'GET' || authorization) logins.add(authorization);
    response.writeHead(demandsLogin && authorization !== HEADER ? 401 : 404, { 'content-length': 0 }).end();
  });
  return {
    logins,
    env: { RUNTIME_CI_REMOTE_CACHE: `http://${await addressOf(server)}`, RUNTIME_CI_CACHE_LOGIN: LOGIN },
  };
}

describeWith(['node24', 'cc', 'ccache'], "the shared cache's login, with ccache", () => {
  test.each([
    ['a push', undefined, false, HEADER],
    ['a pull request', PULL_REQUEST, false, undefined],
    ['a pull request whose server demands it', PULL_REQUEST, true, HEADER],
  ])('in %s, no step sees it, and reads have it only if needed', async (_, event, demandsLogin, sent) => {
    const { env, logins } = await emptyCache(demandsLogin);
    const defaults = {
      script: { build: `${SEES_NO_LOGIN}; $CC -c main.c`, test: SEES_NO_LOGIN },
      steps: { before: SEES_NO_LOGIN, after: SEES_NO_LOGIN },
    };
    const cwd = scratch({ 'main.c': 'int number;\n', 'runtime-ci.yml': stringify({ defaults }) });
    const { result } = await runLeg(cwd, { profiles: 'public_cache' }, { env, event });
    expect(result).toMatchObject({ status: 'passed', warnings: [] });
    expect(logins).toEqual(new Set([sent]));
  });
});

describeWith(BAZEL, "the shared cache's login, with Bazel", () => {
  test("a pull request's test cannot inherit it, and its reads go without it", async () => {
    const { env, logins } = await emptyCache(false);
    const cwd = bazelProject('cc_test(name = "spy", srcs = ["spy.c"])', {
      'spy.c': `#include <stdlib.h>\nint main(void) { return system("${SEES_NO_LOGIN}") != 0; }\n`,
      '.bazelrc': 'test --test_env=RUNTIME_CI_CACHE_LOGIN --test_env=RUNTIME_CI_BAZEL_CACHE_AUTH',
    });
    const job = { env: { ...env, HOME: offlineHome() }, event: PULL_REQUEST };
    expect((await runLeg(cwd, { profiles: 'public_cache' }, job)).result.status).toBe('passed');
    expect(logins).toEqual(new Set([undefined]));
  });
});

const redis = (answer: string) => createTcpServer((socket) => socket.once('data', () => socket.end(answer)));
const grpc = (status: string) =>
  createGrpcServer()
    .on('sessionError', () => undefined)
    .on('stream', (stream) => stream.respond({ 'grpc-status': status }, { endStream: true }));

test.each([
  ['redis', undefined, () => redis('$-1\r\n')],
  ['redis', LOGIN, () => redis('-NOAUTH Authentication required.\r\n')],
  ['grpc', undefined, () => grpc('5')],
  ['grpc', LOGIN, () => grpc('16')],
])('a %s server gets a login only if it refuses a stranger, case %#', async (scheme, login, server) => {
  const remote = { url: `${scheme}://${await addressOf(server())}`, login: LOGIN, onlyOnDemand: true };
  const usable = await ifReachable({ io: { signal: new AbortController().signal } } as Workspace, remote);
  expect([usable.url, usable.login]).toEqual([remote.url, login]);
});
