import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { filesOf } from '../../support/act/act.js';
import { runCommand } from '../../support/in-process.js';
import { cleanEnvironment, scratch } from '../../support/scratch.js';

const PROJECT = {
  'CMakeLists.txt': 'option(A_TESTS "")\nenable_testing()',
  '.clang-format': '',
  'a.c': '',
  'build/requirements.in': '',
  'build/requirements_lock_3_12.txt': '',
};
const init = (cwd: string, inputs = {}) => runCommand('init', inputs, { cwd, host: 'terminal' });
const workflowsIn = (cwd: string) => filesOf(`${cwd}/.github/workflows`, '*');

test('with no flag it writes only the build, says what it guessed, and offers the rest', async () => {
  const cwd = scratch(PROJECT);
  const { text } = await init(cwd, { uses: 'acme/ci@v1' });
  expect(Object.keys(workflowsIn(cwd))).toEqual(['runtime-ci.yml']);
  expect(filesOf(cwd, '*')['runtime-ci.yml']).not.toContain('presubmit');
  expect(text).toContain('The tests need A_TESTS turned on.');
  expect(text).toMatch(/--requirements: .* build\/requirements\.in/);
  expect(text).not.toMatch(/force-run|Settings/);
});

test.each([
  ['nightly', 'nightly', 'schedule:'],
  ['presubmit', 'presubmit', 'acme/ci/.github/workflows/presubmit.yml@v1.4'],
  ['rollbacks', 'rollbacks', 'acme/ci/.github/workflows/rollback-issue.yml@v1.4'],
  ['cherry-picks', 'cherry-pick', 'acme/ci/.github/workflows/cherry-pick.yml@v1.4'],
  ['requirements', 'requirements', 'requirements: build/requirements.in'],
  ['releases', 'release', 'acme/ci/.github/workflows/draft-release.yml@v1.4'],
])('--%s adds its one workflow, at once or later', async (flag, name, text) => {
  const atOnce = scratch(PROJECT);
  const later = scratch(PROJECT);
  await init(atOnce, { uses: 'acme/ci@v1.4', [flag]: 'true' });
  expect(workflowsIn(atOnce)).toEqual({
    'runtime-ci.yml': expect.any(String),
    [`runtime-ci-${name}.yml`]: expect.stringContaining(text),
  });
  await init(later, { uses: 'acme/ci@v1.4' });
  await init(later, { [flag]: 'true' });
  expect(filesOf(later, '**')).toEqual(filesOf(atOnce, '**'));
});

test("--presubmit adds its checks to the end of the user's file, with that file's line ends", async () => {
  const mine = '\uFEFF# Mine\r\nmatrix: [{name: a}]';
  const cwd = scratch({ ...PROJECT, 'runtime-ci.yml': mine });
  await init(cwd, { presubmit: 'true' });
  const text = filesOf(cwd, '*')['runtime-ci.yml'];
  expect(text.startsWith(mine)).toBe(true);
  expect(text).not.toMatch(/[^\r]\n/);
  expect(parse(text).presubmit).toMatchObject([{ name: 'clang-format' }]);
});

test.each([
  ['presubmit', { Makefile: '' }, 'found no configuration of pre-commit'],
  ['presubmit', { ...PROJECT, 'runtime-ci.yml': '{matrix: []}' }, 'name: clang-format'],
  ['presubmit', { Makefile: '', 'ruff.toml': '', 'a.c': '' }, 'with files to check'],
  ['requirements', { Makefile: '' }, 'found no requirements.in'],
  ['update', { Makefile: '' }, 'has no workflow that init wrote'],
])('--%s that cannot be honoured in %j writes nothing', async (flag, files, message) => {
  const cwd = scratch(files);
  expect((await init(cwd, { [flag]: 'true' })).error).toContain(message);
  expect(filesOf(cwd, '**')).toEqual(files);
});

test('--presubmit writes no linter for a kind of file that git tracks none of', async () => {
  const cwd = scratch({ ...PROJECT, 'ruff.toml': '', '.pylintrc': '', 'venv/site.py': '' });
  const git = (...args: string[]) => execa('git', args, { cwd, env: cleanEnvironment(), extendEnv: false });
  await git('init', '--quiet');
  await git('add', 'a.c');
  await init(cwd, { presubmit: 'true' });
  expect(parse(filesOf(cwd, '*')['runtime-ci.yml']).presubmit).toMatchObject([{ name: 'clang-format' }]);
});
