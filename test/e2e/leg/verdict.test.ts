import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { execa } from 'execa';
import { CMAKE, cmakeProject, copyOfExample, runLeg, scriptedTests } from '../../support/legs.js';
import { runCli } from '../../support/run-cli.js';
import { cleanEnvironment, ROOT } from '../../support/scratch.js';
import { describeWith, testOnLinux } from '../../support/tools.js';

describeWith(CMAKE, "a leg's verdict", () => {
  test('the example passes with no configuration, and the checkout stays clean', async () => {
    const cwd = copyOfExample();
    const git = execa({ cwd, env: cleanEnvironment(), extendEnv: false });
    await git`git init -q`;
    await git`git add -A`;
    await git`git -c user.name=a -c user.email=a@example.com commit -qm start`;
    const { exitCode, outputs, result, summary, output } = await runLeg(cwd);

    expect(exitCode).toBe(0);
    expect(outputs).toMatchObject({
      status: 'passed',
      'tests-passed': '3',
      'tests-failed': '0',
      'tests-skipped': '0',
    });
    expect(result).toMatchObject({
      commit: (await git`git rev-parse HEAD`).stdout,
      hardware: { execution: 'native' },
    });
    const schema = JSON.parse(readFileSync(path.join(ROOT, 'schemas/result.schema.json'), 'utf8'));
    expect(new Ajv().validate(schema, result)).toBe(true);
    expect(summary).toMatch(/\| Configure \|.*\n\| Build \|.*\n\| Test \|/);
    expect(output('junit.xml').match(/<testcase /g)).toHaveLength(3);
    expect(output('build.log')).toContain('scalar, 19x130 by 130x17');
    expect((await git`git status --porcelain`).stdout).toBe('');
  });

  test('each failure has its cause and the end of its output', async () => {
    const cwd = scriptedTests(
      `
      include(CTest)
      add_test(NAME fine COMMAND true)
      add_test(NAME exits COMMAND sh -c "seq 100000; exit 3")
      add_test(NAME crashes COMMAND sh -c "kill -SEGV $$")
      add_test(NAME aborts COMMAND sh -c "kill -ABRT $$")
      add_test(NAME hangs COMMAND sleep 600)
      add_test(NAME absent COMMAND ./no-such-program)
      add_test(NAME skips COMMAND sh -c "exit 77")
      set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 77)`,
      { 'runtime-ci.yml': 'defaults: {tests: {timeout: 3s}}' },
    );
    const { exitCode, outputs, testNamed, summary } = await runLeg(cwd);

    expect(exitCode).toBe(1);
    expect(outputs).toMatchObject({
      status: 'failed',
      'tests-passed': '1',
      'tests-failed': '5',
      'tests-skipped': '1',
    });
    expect(testNamed('exits')).toMatchObject({
      cause: 'exit code 3',
      output: expect.stringMatching(/\n99999\n100000$/),
    });
    expect(testNamed('crashes').cause).toBe('killed by SIGSEGV');
    expect(testNamed('aborts').cause).toBe('killed by SIGABRT');
    expect(testNamed('hangs').cause).toMatch(/^timeout after/);
    expect(testNamed('absent')).toMatchObject({ status: 'failed', cause: 'its program is missing' });
    expect(summary.indexOf('SIGSEGV')).toBeLessThan(summary.indexOf('runtime-ci build'));
  });

  test.each([
    ['no tests', '', /No tests were found.*build_only/],
    [
      'only skipped tests',
      'add_test(NAME t COMMAND true)\nset_tests_properties(t PROPERTIES DISABLED ON)',
      /skipped/,
    ],
  ])('%s is not green', async (_, lists, message) => {
    const { result, exitCode, output } = await runLeg(scriptedTests(lists));
    expect([exitCode, result.status, result.message]).toEqual([1, 'failed', expect.stringMatching(message)]);
    expect(output('junit.xml')).toContain('errors="1"');
  });

  test.each([
    [
      'build',
      'add_custom_target(die ALL COMMAND sh ${CMAKE_SOURCE_DIR}/kill.sh cmake)\nadd_test(NAME t COMMAND true)',
    ],
    ['test', 'add_test(NAME t COMMAND sh ${CMAKE_SOURCE_DIR}/kill.sh ctest)'],
  ])('a killed %s step is an error', async (stage, lists) => {
    const killAncestor =
      'p=$$; until [ "$(cat /proc/$p/comm)" = $1 ]; do p=$(cut -d" " -f4 /proc/$p/stat); done; kill -KILL $p';
    const { result } = await runLeg(scriptedTests(lists, { 'kill.sh': killAncestor }));
    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringContaining(`${stage} step was killed by SIGKILL`),
    });
  });

  test('build_only gives built, and runs no test', async () => {
    const { outputs, exitCode } = await runLeg(scriptedTests('add_test(NAME t COMMAND false)'), {
      profiles: 'build_only',
    });
    expect([exitCode, outputs.status, outputs['tests-failed']]).toEqual([0, 'built', '0']);
  });

  test("a compile error becomes an annotation, placed from the repository's root", async () => {
    const cwd = cmakeProject('', {
      'my lib/CMakeLists.txt':
        'cmake_minimum_required(VERSION 3.22)\nproject(lib C)\nadd_library(lib src/bad.c)',
      'my lib/src/bad.c': '\nint f(void) { return nothing; }',
    });
    const { commands, result } = await runLeg(cwd, { path: 'my lib' });
    expect(result).toMatchObject({ status: 'failed', reproduce: "runtime-ci build 'my lib'" });
    expect(commands).toContainEqual({
      name: 'error',
      properties: { file: 'my lib/src/bad.c', line: '2', col: '22' },
      message: expect.stringContaining('undeclared'),
    });
  });

  test("a configure error is annotated with CMake's message", async () => {
    const { result } = await runLeg(scriptedTests('message(FATAL_ERROR "zlib is needed")'));
    expect(result.diagnostics).toEqual([{ file: 'CMakeLists.txt', line: 4, message: 'zlib is needed' }]);
  });

  testOnLinux(
    'the printed command reproduces the leg in a terminal, with the exit code of its status',
    async () => {
      const cwd = scriptedTests('add_test(NAME t COMMAND test "${WORD}" != "it\'s, broken")');
      const { result } = await runLeg(cwd, { 'cmake-args': `"-DWORD=it's, broken"`, profiles: 'linux_x86' });
      const { stdout: words } = await execa('sh', ['-c', `printf '%s\\n' ${result.reproduce}`]);
      const again = await runCli(words.split('\n').slice(1), { cwd });

      expect([result.status, again.exitCode]).toEqual(['failed', 1]);
      expect(again.stderr).toMatch(/▸ Configure\n▸ Build\n▸ Test\n/);
      expect(again.stdout).toMatch(/linux_x86: failed[^]*exit code 1/);
      expect((await runCli(['build'], { cwd })).exitCode).toBe(0);
    },
  );
});
