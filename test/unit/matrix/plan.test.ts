import { mkdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { runCommand } from '../../support/in-process.js';
import { cleanEnvironment, scratch } from '../../support/scratch.js';

const plan = (config: string, inputs = {}) =>
  runCommand('plan', inputs, { cwd: scratch({ 'runtime-ci.yml': config }), host: 'terminal' });

test('a leg whose runner has another system than its platform is planned, with one warning that names it', async () => {
  const { outputs, warnings } = await plan(`matrix:
  - {name: win, profiles: linux_x86, runs-on: windows-latest, shards: 2}
  - {name: mac, profiles: macos_arm64, runs-on: [self-hosted, Linux]}
  - {name: any, runs-on: [self-hosted, macOS]}
  - {name: linux, profiles: linux_x86, runs-on: [self-hosted, windowsill]}`);
  expect(outputs.count).toBe('5');
  expect(warnings).toEqual([
    expect.stringContaining('"win" runs on Windows, but linux_x86 needs a host with Linux'),
    expect.stringContaining('"mac" runs on Linux, but macos_arm64 needs a host with macOS'),
  ]);
});

test('legs for macOS and Windows get hosted runners of those systems, and no compiler cache', async () => {
  const { outputs, warnings } = await plan(`matrix:
  - {name: mac, profiles: [macos_arm64, disk_cache]}
  - {name: win, profiles: [windows_x86, disk_cache, py312]}`);
  expect(JSON.parse(outputs.matrix).include).toMatchObject([
    { 'runs-on': ['macos-15'], hosted: true, cache: 'off' },
    { 'runs-on': ['windows-2025'], hosted: true, cache: 'off', python: '3.12' },
  ]);
  expect(warnings).toEqual([]);
});

test('the plan says when its legs were picked', async () => {
  const config = 'matrix: [{name: a, shards: 2}]';
  expect(JSON.parse((await plan(config)).outputs.plan).picked).toBeUndefined();
  expect(JSON.parse((await plan(config, { legs: 'a-1of2' })).outputs.plan).picked).toBe(true);
});

test('the matrix, the plan and the summary all say which legs may fail', async () => {
  const { outputs, summary } = await plan('matrix: [{name: a}, {name: b, allow-failure: yes}]');
  expect(JSON.parse(outputs.matrix).include.map((job) => job['allow-failure'])).toEqual([false, true]);
  expect(JSON.parse(outputs.plan).mayFail).toEqual(['b']);
  expect(summary).toContain('| `b` | ✅ runs, may fail |');
});

test('a plan too long for toJSON(needs) is warned of', async () => {
  const { warnings } = await plan(`matrix: [{name: ${'é'.repeat(90)}, shards: 256}]`);
  expect(warnings).toEqual([expect.stringContaining('128 KiB')]);
});

test('a leg runs if its paths match no tracked file', async () => {
  const config = `matrix:
  - {name: typo, paths: [scr, src], shards: 2}
  - {name: spaced, paths: 'src third'}
  - {name: no-suffix, paths: '*.cu'}
  - {name: no-folder, paths: [src, 'lib/*.c']}
  - {name: all-ignored, paths: src, paths-ignore: '*.c'}
  - {name: in-braces, paths: ['{tset,src}/**']}
  - {name: sound, paths: ['*.c', 'src/a.{c,h}', '{src/a.c,src}', 'src/**/*.cc', src/, vendor/kern/src, '!gone']}`;
  const cwd = scratch({ 'runtime-ci.yml': config, 'src/a.c': '' });
  const env = cleanEnvironment();
  for (const line of [
    'init',
    'add runtime-ci.yml src',
    `update-index --add --cacheinfo 160000,${'a'.repeat(40)},vendor/kern`,
    '-c user.name=A -c user.email=a@example.com commit -m start',
  ])
    execaSync('git', line.split(' '), { cwd, env, extendEnv: false });
  mkdirSync(`${cwd}/vendor/kern`, { recursive: true });
  const { outputs, summary } = await runCommand('plan', { base: 'HEAD' }, { cwd, env, host: 'terminal' });
  expect(JSON.parse(outputs.plan).legs.join(' ')).toBe(
    'typo-1of2 typo-2of2 spaced no-suffix no-folder all-ignored in-braces',
  );
  expect(summary).toMatch(/"scr" .* spelling[^]*"src third" .* commas/);
});
