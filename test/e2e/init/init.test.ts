import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { filesOf } from '../../support/act/act.js';
import { runCli } from '../../support/run-cli.js';
import { cleanEnvironment, ROOT, scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const WORKFLOW = '.github/workflows/runtime-ci.yml';
const init = (cwd: string, ...flags: string[]) =>
  runCli(['init', '--uses', 'acme/ci@v1.2.0', ...flags], { cwd });
const git = (cwd: string, ...args: string[]) =>
  execa('git', args, { cwd, env: cleanEnvironment(), extendEnv: false });

test('overwrites nothing, follows no link, and changes nothing the second time', async () => {
  const mine = { Makefile: 'all:\n', 'runtime-ci.yaml': 'matrix: [{name: mine}]\n', [WORKFLOW]: 'mine' };
  const cwd = scratch(mine);
  symlinkSync(path.join(cwd, 'elsewhere'), path.join(cwd, '.github/workflows/runtime-ci-rollbacks.yml'));

  const flags = ['--rollbacks', '--cherry-picks'];
  expect((await init(cwd, ...flags)).stdout).toMatch(/runtime-ci\.yaml +kept as it is/);
  const written = filesOf(cwd, '**');
  expect(written).toEqual({
    ...mine,
    '.github/workflows/runtime-ci-cherry-pick.yml': expect.stringContaining('acme/ci/'),
  });
  expect((await init(cwd, ...flags)).stdout).toContain('Nothing to write');
  expect(filesOf(cwd, '**')).toEqual(written);
});

test("a project in a subfolder gets its workflows in the repository's root", async () => {
  const cwd = scratch({
    'lib/core/CMakeLists.txt': '',
    'tools/a.h': '',
    '.gitmodules': '[submodule "a"]',
    '.clang-format': '',
  });
  await git(cwd, 'init', '--quiet');
  await git(cwd, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  await init(cwd, 'lib/core', '--label', 'ci: run', '--presubmit');

  const files = filesOf(cwd, '**');
  const { on, jobs } = parse(files[WORKFLOW]);
  expect(on.push.branches).toEqual(expect.arrayContaining(['trunk', 'main', 'master', 'r[0-9]*']));
  expect(jobs.plan.steps[1]).toMatchObject({
    uses: 'acme/ci/actions/plan-matrix@v1.2.0',
    with: { path: 'lib/core', label: 'ci: run' },
  });
  expect(parse(files['lib/core/runtime-ci.yml']).checkout).toEqual({ submodules: true });
  expect(files['.github/workflows/runtime-ci-presubmit.yml']).toContain('path: lib/core');
});

test.each([
  ['a dry run', { Makefile: '' }, ['--dry-run'], 0, 'leg: ${{ matrix.name }}'],
  ['a folder with no project', { 'docs/Makefile': '' }, [], 2, 'has no CMakeLists.txt'],
  ['a mistake in the existing file', { 'runtime-ci.yml': 'matirx: []' }, [], 2, 'The nearest is "matrix"'],
  ['a label that holds an expression', { Makefile: '' }, ['--label', '${{ x }}'], 2, 'no double braces'],
])('%s writes nothing', async (_, files, flags, exitCode, text) => {
  const cwd = scratch(files);
  expect(await init(cwd, ...flags)).toMatchObject({ exitCode, all: expect.stringContaining(text) });
  expect(filesOf(cwd, '**')).toEqual(files);
  expect(existsSync(path.join(cwd, '.github'))).toBe(false);
});

test("without --uses it names its own clone's origin, never the project's, or says that it cannot", async () => {
  const cwd = scratch({ Makefile: '' });
  const installed = path.join(cwd, 'node_modules/runtime-ci');
  mkdirSync(installed, { recursive: true });
  for (const name of ['bin', 'dist', 'package.json'])
    cpSync(path.join(ROOT, name), path.join(installed, name), { recursive: true });
  const cloneOf = async (folder: string, url: string) => {
    await git(folder, 'init', '--quiet');
    await git(folder, 'remote', 'add', 'origin', url);
  };
  const dryRun = async () =>
    (await execa('node', [`${installed}/bin/runtime-ci.js`, 'init', '--dry-run'], { cwd })).stdout;

  await cloneOf(cwd, 'https://github.com/user/project');
  expect(await dryRun()).toContain('The workflows do not work yet: they say OWNER/runtime-ci');
  await cloneOf(installed, 'git@github.com:acme/runtime-ci.git');
  expect(await dryRun()).toContain('uses: acme/runtime-ci/actions/verdict@v1');
});

describeWith(['make', 'meson', 'cc', 'ccache'], 'the leg that init suggests', () => {
  test.each([
    ['make', { Makefile: 'a: a.c\ncheck: a\n\t./a\n' }],
    ['make, with a program for a target,', { Makefile: 'a: a.c\nunittest: a.c\n\t$(CC) -o $@ a.c\n' }],
    ['Meson', { 'meson.build': "project('a', 'c')\ntest('a', executable('a', 'a.c'))\n" }],
  ])('passes for a %s project', async (_, files) => {
    const cwd = scratch({ ...files, 'a.c': 'int main(void) { return 0; }\n' });
    const [, command] = /Try a leg here: runtime-ci (.+)/.exec((await init(cwd)).stdout);
    const { stdout } = await runCli([...command.split(' '), '--json'], { cwd });
    expect(JSON.parse(stdout)).toMatchObject({ status: 'passed', 'tests-passed': '1' });
  });

  test.each([
    [[], 'failed', true],
    [['--build-only'], 'built', false],
  ])(
    'for a Makefile with no known test target, after init with %j, has %s',
    async (flags, status, shouldAdvise) => {
      const cwd = scratch({ Makefile: 'all:\nexercise:\n\tfalse\n' });
      const advises = (await init(cwd, ...flags)).stdout.includes('as defaults.script.test');
      const { stdout } = await runCli(['build', '--leg', 'x86', '--json'], { cwd });
      expect([JSON.parse(stdout).status, advises]).toEqual([status, shouldAdvise]);
    },
  );
});

describeWith(['cmake', 'ninja', 'meson', 'cc', 'ccache'], "init's debug leg", () => {
  test.each([
    ['CMakeLists.txt', 'project(a C)\nenable_testing()\nadd_executable(a a.c)\nadd_test(a a)\n'],
    ['meson.build', "project('a', 'c')\ntest('a', executable('a', 'a.c'))\n"],
  ])('fails on a double free that an optimiser removes, with %s', async (name, text) => {
    const cwd = scratch({
      [name]: text,
      'a.c': '#include <stdlib.h>\nint main(void) { char *p = malloc(4); free(p); free(p); }\n',
    });
    await init(cwd);
    const { stdout } = await runCli(['build', '--leg', 'x86-debug', '--json'], { cwd });
    expect(JSON.parse(stdout)).toMatchObject({ status: 'failed', 'tests-failed': '1' });
  });
});
