import { mkdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { runCommand } from '../../support/in-process.js';
import { cleanEnvironment, scratch } from '../../support/scratch.js';

const plan = (config: string, inputs = {}) =>
  runCommand('plan', inputs, { cwd: scratch({ 'runtime-ci.yml': config }), host: 'terminal' });

test('a leg on Windows or macOS is planned, with one warning that names it', async () => {
  const { outputs, warnings } = await plan(`matrix:
  - {name: win, runs-on: windows-latest, shards: 2}
  - {name: mac, runs-on: [self-hosted, macOS]}
  - {name: linux, runs-on: [self-hosted, windowsill]}`);
  expect(outputs.count).toBe('4');
  expect(warnings).toEqual([
    expect.stringContaining('"win" runs on windows-latest, but runtime-ci builds only on Linux'),
    expect.stringContaining('"mac" runs on macOS'),
  ]);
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
