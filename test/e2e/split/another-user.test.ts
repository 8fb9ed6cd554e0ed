// Root may mount and may read everything, so these legs run as an ordinary user.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { CMAKE, scriptedTests } from '../../support/legs.js';
import { ROOT, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { commit, config, saveBuild, statusesOf } from './machines.js';

describeWith([...CMAKE, 'git', 'setpriv', 'unshare', 'root'], 'an ordinary user', () => {
  /** The tests' own folders are private to root. */
  let home: string;
  let places = 0;

  beforeAll(() => {
    home = mkdtempSync(path.join(tmpdir(), 'runtime-ci-user-'));
    for (const name of ['bin', 'dist', 'package.json'])
      cpSync(path.join(ROOT, name), path.join(home, name), { recursive: true });
    cpSync(process.execPath, `${home}/node`);
    mkdirSync(`${home}/builds`);
    execFileSync('chown', ['-R', 'nobody', home]);
    chmodSync(`${home}/builds`, 0o1777);
  });
  afterAll(() => rmSync(home, { recursive: true, force: true }));

  function give(source: string) {
    const copy = path.join(home, String(places++), path.basename(source));
    cpSync(source, copy, { recursive: true });
    execFileSync('chown', ['-R', 'nobody', path.dirname(copy)]);
    return copy;
  }

  async function runLeg(cwd: string, args: string[] = [], more = {}) {
    const output = path.join(home, `output-${places++}`);
    const command = [`${home}/node`, `${home}/bin/runtime-ci.js`, 'build', `--output-dir=${output}`, ...args];
    const env = {
      HOME: home,
      PATH: '/usr/bin',
      RUNTIME_CI_STATE_DIR: home,
      RUNTIME_CI_BUILD_ROOT: `${home}/builds`,
      ...more,
    };
    await execa('setpriv', ['--reuid=nobody', '--regid=nogroup', '--clear-groups', ...command], {
      cwd,
      env,
      extendEnv: false,
      reject: false,
    });
    return { result: JSON.parse(readFileSync(`${output}/result.json`, 'utf8')) };
  }

  test("tests root's build, in two shards at once, and is still that user in both", async () => {
    const waits = (own: string, other: string) =>
      `add_test(NAME ${own} COMMAND sh -c "id -un | grep nobody && mkdir taken && touch ${home}/${own} && until [ -e ${home}/${other} ]; do sleep 0.1; done")`;
    const files = config({ tests: { timeout: 60 } }, { matrix: [{ name: 'gpu', shards: 2 }] });
    const project = scriptedTests(`${waits('a', 'b')}\n${waits('b', 'a')}`, files);
    const built = await saveBuild(
      project,
      { leg: 'gpu' },
      { env: { RUNTIME_CI_BUILD_ROOT: `${home}/builds` } },
    );
    const file = give(built.file);
    const shards = await Promise.all(
      [1, 2].map((index) => runLeg(give(project), [`--leg=gpu-${index}of2`, `--use-build=${file}`])),
    );
    expect(shards.map(({ result }) => `${result.half}: ${result.message}`)).toEqual([
      'test: 1 passed.',
      'test: 1 passed.',
    ]);
  });

  test.each([
    ['a namespace', () => ({})],
    [
      "its rights, on GitHub's runners",
      () => ({
        RUNNER_ENVIRONMENT: 'github-hosted',
        PATH: `${give(scriptedTests('', { unshare: '#!/bin/sh\nexit 1' }))}:/usr/bin`,
      }),
    ],
  ])('has the checkout hidden from the tests by %s', async (_, variables) => {
    const project = scriptedTests('', { 'README.md': '', ...config({ tests: { data: [] } }) });
    const checkout = path.join(home, String(places), path.basename(project));
    const start = readFileSync(`${project}/CMakeLists.txt`, 'utf8');
    writeFiles(project, {
      'CMakeLists.txt': `${start}add_test(NAME blind COMMAND sh -c "! cat ${checkout}/README.md")`,
    });
    commit(project);
    const cwd = give(project);
    const { mode } = statSync(cwd);
    const env = variables();
    expect(statusesOf(await runLeg(cwd, [], env))).toEqual({ blind: 'passed' });
    expect((await runLeg(cwd, [], env)).result.reused).toMatchObject({ tests: 1 });
    expect([cwd, statSync(cwd).mode]).toEqual([checkout, mode]);
  });
});
