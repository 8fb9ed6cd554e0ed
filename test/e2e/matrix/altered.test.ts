// Real legs, whose builds are one line of shell, against the plan of their commit.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { globSync } from 'tinyglobby';
import { runCommand } from '../../support/in-process.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';

const CONFIG = "defaults: {script: {build: 'true', test: 'true'}}\nmatrix: [{name: host}]\n";
const PACKING = `
defaults:
  package: library
  library: {name: one}
  script:
    build: 'true'
    test: 'true'
    install: mkdir -p "$DESTDIR/include" && echo 'int one(void);' > "$DESTDIR/include/one.h"
matrix: [{name: first}, {name: second}]`;

async function planned(planInputs = {}) {
  const cwd = scratch({ 'runtime-ci.yml': CONFIG, 'other.yml': CONFIG, 'a.c': '', '.gitignore': '*.o' });
  for (const line of ['init', 'add .', '-c user.name=A -c user.email=a@example.com commit -m Start'])
    execaSync('git', line.split(' '), { cwd, env: cleanEnvironment(), extendEnv: false });
  const env = { RUNTIME_CI_STATE_DIR: scratch() };
  const { outputs } = await runCommand('plan', planInputs, { cwd, host: 'terminal' });
  writeFileSync(`${cwd}/plan.json`, JSON.stringify(outputs));
  const verdictAfter = async (inputs = {}, where = {}) => {
    const leg = { leg: 'host', 'output-dir': 'out/host', ...inputs };
    const built = await runCommand('build', leg, { cwd, env, host: 'terminal', ...where });
    expect(built.error).toBeUndefined();
    return runCommand('verdict', { plan: 'plan.json', results: 'out' }, { cwd, host: 'terminal' });
  };
  return { cwd, env, verdictAfter };
}

test("a terminal's leg counts beside ignored files, the saved plan and an earlier leg's output", async () => {
  const { cwd, verdictAfter } = await planned();
  writeFiles(cwd, { 'a.o': '' });
  expect((await verdictAfter()).exitCode).toBe(0);
  expect(await verdictAfter()).toMatchObject({ exitCode: 0, warnings: [] });
});

test.each([
  ['These files were not committed: a.c.', {}, { 'a.c': 'edited' }],
  ['These files were not committed: src/new.c.', {}, { 'src/new.c': '' }],
  ['`git status` fails', {}, { '.git/index': 'damaged' }],
  ['It ran with --profiles build_only, and was planned with no added', { profiles: 'build_only' }, {}],
  ['It ran with --tests.', { tests: 'script' }, {}],
  ['It ran with --driver, --cmake-args.', { driver: 'script', 'cmake-args': '-DA=1' }, {}],
  ['It is a leg of other.yml, and not of runtime-ci.yml.', { config: 'other.yml' }, {}],
  ['It ran without --leg.', { leg: undefined }, {}],
])("a terminal's leg is not the planned one: %s", async (explanation, inputs, files) => {
  const { cwd, verdictAfter } = await planned();
  writeFiles(cwd, files);
  expect(await verdictAfter(inputs)).toMatchObject({
    exitCode: 1,
    error: expect.stringContaining(explanation),
  });
});

test.each([
  ['a checksum beside it', 'src/new.c', { 'src/new.c.sha256': '' }],
  ["a checksum's name", 'src/vectors.sha256', {}],
  ["the merged coverage's name", 'src/merged-coverage.lcov', {}],
])('an untracked file counts although it has %s', async (_, name, others) => {
  const { cwd, verdictAfter } = await planned();
  writeFiles(cwd, { [name]: '', ...others });
  expect((await verdictAfter()).error).toContain(`These files were not committed: ${name}`);
});

test('an untracked file counts although it reads as a plan, or lies beside a result', async () => {
  const { cwd, verdictAfter } = await planned();
  await verdictAfter();
  writeFiles(cwd, {
    'data/input.json': readFileSync(`${cwd}/plan.json`, 'utf8'),
    'src/new.c': '',
    'src/result.json': readFileSync(`${cwd}/out/host/result.json`, 'utf8'),
  });
  expect((await verdictAfter()).error).toContain(
    'These files were not committed: data/input.json, src/new.c, src/result.json.',
  );
});

test('a plan that was saved over a tracked file is an edit of that file', async () => {
  const { cwd, verdictAfter } = await planned();
  writeFiles(cwd, { 'a.c': readFileSync(`${cwd}/plan.json`, 'utf8') });
  await verdictAfter();
  const { error } = await runCommand('verdict', { plan: 'a.c', results: 'out' }, { cwd, host: 'terminal' });
  expect(error).toContain('These files were not committed: a.c, plan.json.');
});

test("an output folder that already holds the user's files hides none of them from git", async () => {
  const { cwd, verdictAfter } = await planned();
  writeFiles(cwd, { 'out/host/new.c': '' });
  expect((await verdictAfter()).error).toContain('These files were not committed: out/host/new.c.');
  expect((await verdictAfter()).error).toContain('out/host/new.c');
  expect(existsSync(`${cwd}/out/host/.gitignore`)).toBe(false);
});

test("another leg's output, its cache and the verdict's merged coverage do not count", async () => {
  const { cwd, env, verdictAfter } = await planned();
  const other = { profiles: 'disk_cache', 'output-dir': 'other', 'cache-dir': 'cache' };
  await runCommand('build', other, { cwd, env, host: 'terminal' });
  writeFiles(cwd, { 'cache/entry': '', 'out/merged-coverage.lcov': '' });
  expect(await verdictAfter()).toMatchObject({ exitCode: 0, warnings: [] });
});

test('packages that one leg staged in the repository do not stop the next from staging', async () => {
  const { cwd, env } = await planned();
  rmSync(`${cwd}/plan.json`);
  const config = `${scratch({ 'packing.yml': PACKING })}/packing.yml`;
  for (const leg of ['first', 'second']) {
    const inputs = { config, leg, 'stage-to': 'staged/{commit}/{leg}' };
    expect((await runCommand('build', inputs, { cwd, env, host: 'terminal' })).error).toBeUndefined();
  }
  expect(globSync('staged/*/*/*.tar.gz', { cwd })).toHaveLength(2);
});

test.each(['--assume-unchanged', '--skip-worktree'])('an edit counts in a file marked %s', async (mark) => {
  const { cwd, verdictAfter } = await planned();
  execaSync('git', ['update-index', mark, 'a.c'], { cwd, env: cleanEnvironment(), extendEnv: false });
  expect((await verdictAfter()).exitCode).toBe(0);
  writeFiles(cwd, { 'a.c': 'edited' });
  expect((await verdictAfter()).error).toContain('These files were not committed: a.c.');
});

test('profiles and a file that the plan names are part of it', async () => {
  const inputs = { profiles: 'no_upload', config: 'other.yml' };
  const { verdictAfter } = await planned(inputs);
  expect((await verdictAfter(inputs)).exitCode).toBe(0);
  expect((await verdictAfter({ config: 'other.yml' })).exitCode).toBe(1);
});

test("a workflow's own inputs and steps are part of its legs, also through the CLI", async () => {
  const { cwd, env, verdictAfter } = await planned();
  writeFiles(cwd, { 'a.c': 'patched by a step' });
  const inputs = { profiles: 'no_upload', 'cmake-args': '-DA=1' };
  expect((await verdictAfter(inputs, { host: 'actions' })).exitCode).toBe(0);
  expect((await verdictAfter(inputs, { env: { ...env, GITHUB_ACTIONS: 'true' } })).exitCode).toBe(0);
});
