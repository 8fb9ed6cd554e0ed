import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, watch } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { ACCESS_TOKEN, REQUEST_TOKEN, startGoogleStorage } from '../../support/google-storage.js';
import { runLeg, startLeg } from '../../support/legs.js';
import { FORK_PULL_REQUEST, PULL_REQUEST } from '../../support/pull-request-event.js';
import { scratch } from '../../support/scratch.js';
import { startSeaweed } from '../../support/seaweedfs.js';
import { describeWith } from '../../support/tools.js';

const ARCHIVE = 'sample-cpu-linux-x86_64.tar.gz';
const TOOLS = ['node24', 'cc'];
const LARGE = 'head -c 30M /dev/urandom';

/** A project whose archive holds what `content` prints. */
function project(content = 'echo 1') {
  const install = `mkdir "$DESTDIR/include"; ${content} >"$DESTDIR/sample.bin"; : >"$DESTDIR/include/sample.h"`;
  const defaults = { package: 'library', library: { name: 'sample' }, script: { test: 'true', install } };
  return scratch({ 'runtime-ci.yml': stringify({ defaults }), LICENSE: '' });
}

const stage = (cwd: string, place: string, env = {}) => runLeg(cwd, { 'stage-to': place }, { env });
const built = ({ outputs }) => readFileSync(outputs.artifacts.split('\n')[0]);

async function expectNoReplacing(
  place: string,
  env: object,
  read: (name: string) => Buffer | Promise<Buffer>,
) {
  const first = await stage(project(), place, env);
  expect(first.result).toMatchObject({
    status: 'passed',
    artifacts: [{ url: `${place}/${ARCHIVE}` }, { url: `${place}/${ARCHIVE}.sha256` }],
  });
  const same = await stage(project(), `${place}/`, env);
  expect(same.result).toMatchObject({ status: 'passed', artifacts: first.result.artifacts });
  const other = await stage(project('echo 2'), place, env);
  expect(other.result).toMatchObject({
    status: 'error',
    message: expect.stringContaining('already exists with different bytes'),
  });
  expect(await read(ARCHIVE)).toEqual(built(first));
  expect(String(await read(`${ARCHIVE}.sha256`))).toBe(`${first.result.artifacts[0].sha256}  ${ARCHIVE}\n`);
}

describeWith(TOOLS, 'staging to a folder', () => {
  test('the same bytes again is a success, and different ones an error', async () => {
    const folder = path.join(scratch(), 'new folder');
    await expectNoReplacing(folder, {}, (name) => readFileSync(path.join(folder, name)));
    expect(readdirSync(folder)).toHaveLength(2);
  });

  test('a clash over any name stops the whole set', async () => {
    const folder = scratch({ [`${ARCHIVE}.sha256`]: 'other' });
    expect((await stage(project(), folder)).result.status).toBe('error');
    expect(readdirSync(folder)).toHaveLength(1);
  });

  test('a job killed at its first write leaves no partial file under a final name', async () => {
    const folder = scratch();
    const cwd = project(LARGE);
    const { child, finished } = startLeg(cwd, { 'stage-to': folder });
    const watcher = watch(folder, () => child.kill('SIGKILL'));
    await finished;
    watcher.close();
    const size = (file: string) => statSync(file).size;
    expect(readdirSync(folder)).not.toEqual([]);
    for (const name of readdirSync(folder).filter((entry) => !entry.endsWith('.partial')))
      expect(size(path.join(folder, name))).toBe(size(path.join(cwd, 'runtime-ci-output/host', name)));
  });

  test.each([
    ['no_upload', { profiles: 'no_upload,linux_x86' }, undefined],
    ['a fork', {}, FORK_PULL_REQUEST],
    ['a pull request', {}, PULL_REQUEST],
  ])('%s packages, and stages nothing', async (reason, inputs, event) => {
    const folder = scratch();
    const { result, log } = await runLeg(project(), { ...inputs, 'stage-to': folder }, { event });
    expect(result).toMatchObject({
      status: 'passed',
      artifacts: [{}, {}],
      warnings: [],
    });
    expect(log).toMatch(new RegExp(`Nothing is staged, because .*${reason}`));
    expect(readdirSync(folder)).toEqual([]);
  });

  test.each([
    ['s3://bucket', /needs AWS_ACCESS_KEY_ID/],
    ['gs://bucket', /needs credentials/],
  ])('%s with no credentials is an error before the build', async (place, message) => {
    const { result } = await stage(project(), place);
    expect(result).toMatchObject({ status: 'error', message: expect.stringMatching(message), stages: [] });
  });
});

describeWith([...TOOLS, 'weed'], 'staging to S3', () => {
  let s3;
  const read = async (key: string) => Buffer.from(await (await s3.request('GET', key)).arrayBuffer());
  beforeAll(async () => {
    s3 = await startSeaweed('releases');
  });
  afterAll(() => s3?.stop());

  /**
   * The server behind a relay. `onUpload` sees the start of each upload, and says whether to cut it short,
   * or gives the status and the body with which to refuse it.
   */
  async function throughRelay(onUpload: (start: string) => boolean | [number, string] | Promise<boolean>) {
    const relay = createServer(async (client) => {
      const upstream = connect(Number(new URL(s3.env.AWS_ENDPOINT_URL).port), '127.0.0.1');
      for (const socket of [client, upstream]) socket.on('error', () => client.destroy());
      const [start] = await once(client, 'data');
      client.pause();
      const fault = String(start).startsWith('PUT') && (await onUpload(String(start)));
      if (Array.isArray(fault)) {
        upstream.destroy();
        client
          .resume()
          .end(`HTTP/1.1 ${fault[0]} No\r\nContent-Length: ${fault[1].length}\r\n\r\n${fault[1]}`);
        return;
      }
      upstream.write(start);
      if (fault) upstream.end(() => client.destroy());
      else client.pipe(upstream).pipe(client);
    });
    await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
    return { ...s3.env, AWS_ENDPOINT_URL: `http://127.0.0.1:${(relay.address() as AddressInfo).port}` };
  }

  test('the same bytes again is a success, and different ones an error', async () => {
    await expectNoReplacing('s3://releases/v1+cpu (ü)', s3.env, (name) =>
      read(`/v1%2Bcpu%20%28%C3%BC%29/${name}`),
    );
  });

  test("a file that another job stages between our look and our upload stays that job's", async () => {
    const env = await throughRelay(async () => !(await s3.request('PUT', `/race/${ARCHIVE}`, 'theirs')).ok);
    expect((await stage(project(), 's3://releases/race', env)).result.message).toContain('different bytes');
    expect(String(await read(`/race/${ARCHIVE}`))).toBe('theirs');
  });

  test('an upload that is cut short leaves nothing, and is tried again', async () => {
    const found = [];
    const env = await throughRelay(
      async () => found.push((await s3.request('HEAD', `/cut/${ARCHIVE}`)).status) === 1,
    );
    const leg = await stage(project(LARGE), 's3://releases/cut', env);
    expect([leg.result.status, found]).toEqual(['passed', [404, 404, 200]]);
    expect((await read(`/cut/${ARCHIVE}`)).equals(built(leg))).toBe(true);
  });

  test("an upload has Object Lock's checksum unless the server refuses that, and a stalled one is tried again", async () => {
    const faults: [number, string][] = [
      [400, '<Error><Code>RequestTimeout</Code></Error>'],
      [501, '<Error><Code>NotImplemented</Code></Error>'],
    ];
    const checksums = [];
    const env = await throughRelay((start) => {
      checksums.push(/^x-amz-checksum-sha256: (\S+)/im.exec(start)?.[1]);
      return faults.shift() ?? false;
    });
    const { result } = await stage(project(), 's3://releases/locked', env);
    const [archive, sum] = result.artifacts.map(({ sha256 }) =>
      Buffer.from(sha256, 'hex').toString('base64'),
    );
    expect([result.status, checksums]).toEqual(['passed', [archive, archive, undefined, sum]]);
  });

  test('a wrong key is an error that does not show it', async () => {
    const { result, output } = await stage(project(), 's3://releases/x', {
      ...s3.env,
      AWS_SECRET_ACCESS_KEY: 'wrong-key',
    });
    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringMatching(/^Cannot upload s3:.*HTTP 403/),
    });
    expect(output('result.json')).not.toContain('wrong-key');
  });
});

describeWith(TOOLS, "staging to Google's storage", () => {
  let google;
  let env;
  beforeAll(async () => {
    google = await startGoogleStorage('releases');
    env = { STORAGE_EMULATOR_HOST: google.url, GOOGLE_OAUTH_ACCESS_TOKEN: ACCESS_TOKEN };
  });

  test("with a service account's key, the same bytes again is a success, and different ones an error", async () => {
    const key = path.join(scratch({ 'key.json': google.keyFile }), 'key.json');
    const account = {
      STORAGE_EMULATOR_HOST: google.url.replace('http://', ''),
      GOOGLE_APPLICATION_CREDENTIALS: key,
    };
    await expectNoReplacing('gs://releases/v1+cpu/a&b', account, (name) =>
      google.objects.get(`v1+cpu/a&b/${name}`),
    );
  });

  test("a file that another job stages between our look and our upload stays that job's", async () => {
    google.faults.push((_, name) => void google.objects.set(name, Buffer.from('theirs')));
    expect((await stage(project(), 'gs://releases/race', env)).result.message).toContain('different bytes');
    expect(String(google.objects.get(`race/${ARCHIVE}`))).toBe('theirs');
  });

  test('a lost connection, and then a lost answer, still give one whole file', async () => {
    google.faults.push(
      (request) => void request.destroy(),
      () => 503,
    );
    const leg = await stage(project(), 'gs://releases/lost', env);
    expect([leg.result.status, google.faults]).toEqual(['passed', []]);
    expect(google.objects.get(`lost/${ARCHIVE}`)).toEqual(built(leg));
  });

  test("a token that the build has outlasted is replaced from the workflow's identity", async () => {
    const withFile = (text: string, token = '') => ({
      ...env,
      GOOGLE_OAUTH_ACCESS_TOKEN: token,
      GOOGLE_APPLICATION_CREDENTIALS: path.join(scratch({ 'key.json': text }), 'key.json'),
    });
    const leg = await stage(project(), 'gs://releases/late', withFile(google.federationFile, 'expired'));
    expect(google.objects.get(`late/${ARCHIVE}`)).toEqual(built(leg));
    for (const token of [REQUEST_TOKEN, 'the.identity.token', 'the-federated-token', ACCESS_TOKEN])
      expect(leg.log).toContain(`::add-mask::${token}`);

    const denied = withFile(google.federationFile.replace(REQUEST_TOKEN, 'another-token'));
    expect((await stage(project(), 'gs://releases', denied)).result.message).toMatch(
      /id-token: write \(HTTP 403/,
    );
    expect(
      (await stage(project(), 'gs://releases', withFile('{"type": "external_account"}'))).result,
    ).toMatchObject({
      message: expect.stringContaining('is not the key file'),
      stages: [],
    });
  });

  test("a wrong bucket or token is an error with the service's reason", async () => {
    expect((await stage(project(), 'gs://other', env)).result.message).toMatch(
      /HTTP 404.*bucket does not exist/,
    );
    const expired = { ...env, GOOGLE_OAUTH_ACCESS_TOKEN: 'expired' };
    expect((await stage(project(), 'gs://releases', expired)).result.message).toMatch(
      /HTTP 401.*Invalid Credentials.*lasts an hour/,
    );
  });
});
