import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readSelection } from '../../../src/leg/model/selection.js';
import { previewLeg } from '../../../src/leg/run/preview.js';
import { describeMachine } from '../../../src/os/machine.js';
import { armOptions } from '../../../src/commands/leg/options.js';
import { trustOf } from '../../../src/github/trust.js';
import { SEEDED } from '../../support/property.js';
import { resolve, X86 } from '../../support/resolve-leg.js';
import { scratch } from '../../support/scratch.js';

const GRAVITON = describeMachine(
  'aarch64',
  'Features\t: fp asimd atomics asimddp\nCPU implementer\t: 0x41\nCPU part\t: 0xd0c\n',
  4,
);

test('later layers override values and append to lists', async () => {
  const config = `
    defaults: {jobs: 1, cmake: {args: -Ddefaults}, arm: {cpus: a64fx}}
    profiles:
      base: {jobs: 2, cmake: {args: -Dbase}}
      mine: {extends: base, cmake: {args: -Dmine}}
      disk_cache: {cache: {max-size: 1K}}
      asked: {jobs: 4, extends: base, cmake: {args: -Dasked}}
    matrix:
      - {name: leg, profiles: mine disk_cache, jobs: 3, cmake: {args: -Dleg}}`;
  const { settings } = await resolve(
    { leg: 'LEG', profiles: 'Asked', 'cmake-args': '-Dinput', cpus: 'max' },
    { config, table: armOptions },
  );
  expect(settings).toMatchObject({
    jobs: 4,
    cache: { disk: true, 'max-size': 1024 },
    target: { cpus: ['max'] },
  });
  expect(settings.cmake.args).toEqual(['-Ddefaults', '-Dbase', '-Dmine', '-Dleg', '-Dasked', '-Dinput']);
});

test('the order of built-in profiles does not change the steps', async () => {
  const cwd = scratch({ 'CMakeLists.txt': '' });
  const names = ['py311', 'elinux_armhf', 'disk_cache', 'no_docker'];
  const stepsOf = async (profiles) => {
    const leg = await resolve({ profiles: profiles.join(',') }, { cwd });
    return [leg.env, (await previewLeg(leg, readSelection(leg.settings), { env: {} })).steps];
  };
  const expected = await stepsOf(names);
  const orders = fc.shuffledSubarray(names, { minLength: names.length });
  await fc.assert(
    fc.asyncProperty(orders, async (order) => expect(await stepsOf(order)).toEqual(expected)),
    { ...SEEDED, numRuns: 20 },
  );
});

test('an ARM host is recorded by its core and features', () => {
  expect(GRAVITON).toMatchObject({ cpu: 'Neoverse-N1', features: ['fp', 'asimd', 'atomics', 'asimddp'] });
});

test.each([
  [{}, GRAVITON, undefined, undefined],
  [{ profiles: 'elinux_aarch64' }, GRAVITON, undefined, undefined],
  [{ cpus: 'a64fx' }, GRAVITON, undefined, ['a64fx']],
  [{ arch: 'armhf' }, GRAVITON, 'arm-linux-gnueabihf', ['cortex-a7']],
  [{}, X86, 'aarch64-linux-gnu', ['cortex-a53']],
  [{ profiles: 'linux_arm64' }, X86, 'aarch64-linux-gnu', ['cortex-a53']],
  [{ profiles: 'elinux_armhf' }, X86, 'arm-linux-gnueabihf', ['cortex-a7']],
])(
  'arm-ci with %j compiles and emulates only what the host needs (%#)',
  async (inputs, host, triple, cpus) => {
    const { target, device, unmetRequirement } = await resolve(inputs, { host, table: armOptions });
    expect([target.crossTriple, device.emulation?.cpus, unmetRequirement]).toEqual([triple, cpus, undefined]);
  },
);

test("the job's compiler and flags reach a native build, and not a cross build", async () => {
  const job = {
    config: 'defaults: {toolchain: {cflags: ["-DA=b c"]}}',
    env: { CC: 'clang', CFLAGS: '-march=native', LDFLAGS: '-L/x' },
  };
  expect((await resolve({}, job)).env).toEqual({
    CC: 'clang',
    CFLAGS: "-march=native '-DA=b c'",
    LDFLAGS: '-L/x',
  });
  expect((await resolve({ profiles: 'elinux_aarch64' }, job)).env).toMatchObject({
    CC: 'aarch64-linux-gnu-gcc',
    CFLAGS: "'-DA=b c'",
    LDFLAGS: '',
  });
});

test('a leg that requires ARM hardware and names no platform does not run as x86', async () => {
  const leg = await resolve({}, { config: 'defaults: {arm: {require-hardware: true}}' });
  expect(leg.unmetRequirement).toContain('requires ARM hardware');
});

test.each([
  ['{arm: {cpus: a64fx}}', 'arm.cpus is not used, as the leg is for x86_64.'],
  [
    '{driver: cmake, script: {test: x, build: y}}',
    'script.build, script.test are not used, as the driver is cmake.',
  ],
  ['{cuda: {tests-per-gpu: 2}}', 'cuda.tests-per-gpu is not used, as the leg has no CUDA.'],
  ['{stage-to: /srv}', 'stage-to is not used, as the leg packages nothing.'],
  ['{tests: {run: false, shard: 1/2}}', 'tests.shard is not used, as the leg runs no tests.'],
])('the settings %s are named as unused', async (settings, warning) => {
  const config = `matrix: [{name: leg, ${settings.slice(1, -1)}}]`;
  expect((await resolve({ leg: 'leg' }, { config })).warnings).toEqual([warning]);
});

test.each([
  'defaults: {cmake: {args: -DA=1}, arm: {cpus: a64fx}, stage-to: /srv}\nmatrix: [{name: leg, script: {test: x}}]',
  'profiles: {ours: {cmake: {args: -DA=1}}}\nmatrix: [{name: leg, profiles: ours, script: {test: x}}]',
])('settings that other legs can share get no warning: %s', async (config) => {
  expect(await resolve({ leg: 'leg' }, { config })).toMatchObject({ driver: 'script', warnings: [] });
});

test('the defaults of a project with one leg are its own', async () => {
  expect((await resolve({}, { config: 'defaults: {driver: cmake, meson: {args: -Da=1}}' })).warnings).toEqual(
    ['meson.args is not used, as the driver is cmake.'],
  );
});

test('~ in a folder is the home folder', async () => {
  expect((await resolve({ 'cache-dir': '~/c' })).cacheDir).toBe('/home/ci/c');
});

const repository = { full_name: 'us/app' };
test.each([
  ['push', {}, false, undefined],
  ['merge_group', {}, true, undefined],
  ['push', { ref: 'refs/heads/gh-readonly-queue/main/pr-1-abc' }, true, undefined],
  [
    'workflow_run',
    {
      workflow_run: {
        event: 'push',
        head_branch: 'gh-readonly-queue/main/pr-1-abc',
        head_repository: repository,
      },
    },
    true,
    undefined,
  ],
  ['pull_request', { pull_request: { head: { repo: repository } } }, true, undefined],
  ['pull_request_target', { pull_request: { head: { repo: { full_name: 'them/app' } } } }, true, 'them/app'],
  ['pull_request', { pull_request: { head: { repo: null } } }, true, 'unknown'],
  [
    'workflow_run',
    { workflow_run: { event: 'pull_request', head_repository: { full_name: 'them/app' } } },
    true,
    'them/app',
  ],
  ['issue_comment', { issue: { number: 7, pull_request: {} } }, true, 'pull request 7'],
])('the trust of %s %j', (name, payload, pullRequest, fork) => {
  expect(trustOf({ name, payload: { repository, ...payload } })).toEqual({ pullRequest, fork });
});
