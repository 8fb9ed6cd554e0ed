import { expect, test } from '@jest/globals';
import { dryRun } from '../../support/dry-run.js';

const workspace = (settings = '{}', rc = '') => ({
  'MODULE.bazel': '',
  'runtime-ci.yml': `defaults: ${settings}`,
  '.bazelrc': rc,
});
const containing = (...words: string[]) => expect.arrayContaining(words);

test.each(['MODULE.bazel', 'WORKSPACE', 'WORKSPACE.bazel', 'REPO.bazel'])(
  '%s marks a workspace',
  async (marker) => {
    const { words } = await dryRun({ [marker]: '' }, {});
    expect([words[2], ...words.slice(-2)]).toEqual(['test', '--', '//...']);
  },
);

test.each([
  ['{}', {}, false],
  ['{}', { driver: 'Bazel' }, true],
  ['{}', { 'bazel-args': '-k' }, true],
  ['{bazel: {configs: a}}', {}, true],
  ['{bazel: {configs: a}, cmake: {preset: b}}', {}, false],
  ['{bazel: {configs: a}}', { driver: 'cmake' }, false],
])('beside a CMakeLists.txt, %s and %j choose Bazel: %s', async (settings, inputs, chosen) => {
  const { commands, exitCode } = await dryRun({ ...workspace(settings), 'CMakeLists.txt': '' }, inputs);
  expect([exitCode, commands.length > 0]).toEqual([0, chosen]);
});

test('settings become options', async () => {
  const settings = `{jobs: 3, bazel: {targets: "//a/... -//a/b", configs: [x], args: -k, startup-args: --batch},
    toolchain: {cflags: -O1}, tests: {labels: fast, exclude-labels: gpu, retries: 2, timeout: 1m, jobs: 2}}`;
  const { words } = await dryRun(workspace(settings), { profiles: 'py310' });
  expect(words[1]).toBe('--batch');
  expect(words.slice(-3)).toEqual(['--', '//a/...', '-//a/b']);
  expect(words).toEqual(
    containing(
      '--config=x',
      '-k',
      '--jobs=3',
      '--conlyopt=-O1',
      '--repo_env=HERMETIC_PYTHON_VERSION=3.10',

      '--test_tag_filters=fast,-gpu',
      '--flaky_test_attempts=1',
      '--test_timeout=60',
      '--local_test_jobs=2',
    ),
  );
});

test.each([
  ['test:ci -- //a/... -//a/b', false],
  ['build:ci --config=inner\nbuild:inner //a:b', false],
  ['test:ci --run_under //tools:wrap --platforms=//p', true],
  ['test:other -- //a/...', true],
])('with the rc file %j, the default targets apply: %s', async (rc, applies) => {
  const { words } = await dryRun(workspace('{bazel: {configs: ci}}', rc), {});
  expect(words.includes('//...')).toBe(applies);
});

test.each([
  ['', '--platforms=//runtime_ci:platform'],
  ['build --platforms=//p:host', '--platforms=//runtime_ci:platform'],
  ['build:elinux_aarch64 --cpu=aarch64', '--config=elinux_aarch64'],
  ['build --platforms=//p:arm64', undefined],
])('a cross build under %j adds %s', async (rc, added) => {
  const { words } = await dryRun(workspace('{}', rc), { profiles: 'elinux_aarch64,build_only' });
  expect(words[2]).toBe('build');
  expect(words.filter((word) => /^--(platforms|config)/.test(word))).toEqual(added ? [added] : []);
});

test("CUDA capabilities come from the input, or else the project's rc file", async () => {
  const files = {
    ...workspace('{}', 'build:cuda --repo_env HERMETIC_CUDA_COMPUTE_CAPABILITIES="sm_60,compute_90"'),
    'MODULE.bazel': 'bazel_dep(name = "rules_cuda")',
  };
  const profiles = 'linux_x86_cuda';
  expect((await dryRun(files, { profiles })).words).toEqual(
    containing('--config=cuda', '--repo_env=TF_CUDA_COMPUTE_CAPABILITIES=sm_60,compute_90'),
  );
  expect((await dryRun(files, { profiles, 'cuda-capabilities': 'sm_75,8.0' })).words).toEqual(
    containing(
      '--repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=sm_75,compute_80',
      '--@rules_cuda//cuda:archs=compute_75:sm_75;compute_80:compute_80,sm_80',
    ),
  );
});

test.each([
  [{ 'CMakeLists.txt': '' }, { driver: 'bazel' }, /is not a Bazel workspace: it has none of MODULE.bazel/],
  [workspace(), { driver: 'basel' }, /Did you mean "bazel"/],
  [workspace(), { 'bazel-args': '-- //a' }, /List the targets in bazel.targets/],
  [workspace('{tests: {include: "("}}'), {}, /tests.include is not a regular expression/],
])('mistake %# is named before anything runs', async (files, inputs, message) => {
  expect((await dryRun(files, inputs)).error).toMatch(message);
});
