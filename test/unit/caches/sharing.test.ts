import { readdirSync, utimesSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { trimCache } from '../../../src/leg/build-systems/bazel/server.js';
import { dryRun } from '../../support/dry-run.js';
import { runCommand } from '../../support/in-process.js';
import { PULL_REQUEST } from '../../support/pull-request-event.js';
import { scratch } from '../../support/scratch.js';

const REMOTES =
  'defaults: {cache: {remote: [grpcs://cache.test/, redis://cache.test], executor: grpcs://rbe.test}}';
const OWN = ['tf_public_cache', 'tf_public_cache_push']
  .map((name) => `build:${name} --remote_cache=https://own.test\n`)
  .join('');

async function remoteOptions(files: object, profiles: string, job = {}) {
  const { words, warnings } = await dryRun({ WORKSPACE: '', ...files }, { profiles }, job);
  return {
    options: words.filter((word) => /^--(config|remote_(cache|executor|upload))/.test(word)).join(' '),
    warnings,
  };
}

const READS = '--remote_upload_local_results=false';
const BANNED = `${READS} --remote_executor=`;

test.each([
  ['disk_cache', undefined, ''],
  ['public_cache', undefined, `--remote_cache=grpcs://cache.test ${READS}`],
  [
    'public_cache_push,public_cache',
    undefined,
    '--remote_cache=grpcs://cache.test --remote_upload_local_results=true',
  ],
  ['public_cache_push', PULL_REQUEST, `--remote_cache=grpcs://cache.test ${BANNED}`],
  ['no_upload,public_cache_push', undefined, `--remote_cache=grpcs://cache.test ${BANNED}`],
  ['rbe', undefined, '--remote_executor=grpcs://rbe.test'],
  ['rbe', PULL_REQUEST, BANNED],
  ['', PULL_REQUEST, BANNED],
])('%s with a configured remote, case %#', async (profiles, event, options) => {
  expect((await remoteOptions({ 'runtime-ci.yml': REMOTES }, profiles, { event })).options).toBe(options);
});

test.each([
  ['public_cache', undefined, `--config=tf_public_cache ${READS}`],
  ['public_cache_push', undefined, '--config=tf_public_cache_push'],
  ['public_cache_push', PULL_REQUEST, `--config=tf_public_cache ${BANNED}`],
  ['linux_x86,rbe,public_cache_push', undefined, '--config=rbe_linux_cpu'],
])("%s with the project's own configs, case %#", async (profiles, event, options) => {
  const rc = `${OWN}build:rbe_linux_cpu --remote_executor=grpcs://own.test`;
  expect(await remoteOptions({ '.bazelrc': rc }, profiles, { event })).toEqual({ options, warnings: [] });
});

test('with nothing configured, each profile is a warning', async () => {
  expect(
    (await remoteOptions({ '.bazelrc': '# build:rbe_linux_cpu' }, 'public_cache_push,rbe')).warnings,
  ).toEqual([
    expect.stringMatching(/^No shared cache is configured/),
    expect.stringMatching(/without rbe: no service is configured/),
  ]);
});

test('a later layer cannot undo no_upload', async () => {
  const files = { 'runtime-ci.yml': `${REMOTES}\nprofiles: {again: {upload: true}}` };
  expect((await remoteOptions(files, 'no_upload,again,public_cache_push')).options).toContain(READS);
});

test('a URL that ccache does not speak is a warning', async () => {
  const env = { RUNTIME_CI_REMOTE_CACHE: 'https://cache.test' };
  const { warnings } = await dryRun({ 'CMakeLists.txt': '' }, { profiles: 'public_cache' }, { env });
  expect(warnings).toEqual([expect.stringContaining('ccache speaks only http, redis')]);
});

test.each([
  'http://user:hunter2@cache.test',
  'ftp://user:hunter2@cache.test',
  'http://user:hunter2%@cache.test',
  'user:hunter2@cache',
])('neither a dry run nor an error shows the password in %s', async (url) => {
  const inputs = { profiles: 'public_cache', 'bazel-args': "--remote_header 'key=Bearer hunter3'" };
  const { text, error } = await dryRun({ WORKSPACE: '' }, inputs, { env: { RUNTIME_CI_REMOTE_CACHE: url } });
  expect(error ?? text).toMatch(/must be a plain URL|--credential_helper=cache.test=/);
  expect(`${text} ${error}`).not.toContain('hunter');
});

test('nor does the command that reproduces a leg show a header', async () => {
  const { summary } = await runCommand('build', { 'bazel-args': '--remote_header=key=hunter2' });
  expect(summary).toContain('--remote_header=key=***');
});

test('a cache over its cap loses the least recently used files', () => {
  const folder = scratch({ 'cas/old': '1234', 'cas/new': '1234', 'cas/middle': '1234' });
  for (const [time, name] of ['old', 'middle', 'new'].entries())
    utimesSync(`${folder}/cas/${name}`, time, time);
  trimCache(folder, 9);
  expect(readdirSync(`${folder}/cas`).sort()).toEqual(['middle', 'new']);
});
