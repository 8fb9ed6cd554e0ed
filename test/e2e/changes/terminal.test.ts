import { expect, test } from '@jest/globals';
import { BAZEL, bazelProject, offlineHome } from '../../support/bazel.js';
import { CMAKE, cmakeProject, runLeg, scriptedTests } from '../../support/legs.js';
import { runCli } from '../../support/run-cli.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { cloneOf, commit, git, saveBuild } from '../split/machines.js';

const OLD = 'int old(void) { int stale; return 0; }\n';
const MAIN = '#include "lib.h"\nint main(void) {\n  return 0;\n}\n';
const HEADER = '#define NARROW(x) do { int unused_##x; } while (0)\n';

/** A clone of `project` whose origin has it on the branch main, and a way to run the CLI there. */
function terminalIn(project: string) {
  commit(project, { '.gitignore': 'runtime-ci-output\n' });
  git(project, 'branch', '--move', 'main');
  const cwd = cloneOf(project);
  const env = { HOME: scratch(), RUNTIME_CI_STATE_DIR: scratch() };
  const cli = (...args: string[]) => runCli(args, { cwd, env });
  /** Builds the legs, and gives the arguments that name the run. */
  const run = async (...legs: string[]) => {
    const { plan } = JSON.parse((await cli('plan', '--json')).stdout);
    for (const leg of legs) await cli('build', '--leg', leg);
    return ['runtime-ci-output', '--plan', plan];
  };
  return { cwd, cli, run };
}

const placesIn = ({ result }) => result.compilerWarnings?.list.map(({ places }) => places.join(' '));

describeWith([...CMAKE, 'clang', 'ccache'], 'in a terminal', () => {
  test('a change that adds warnings and makes its tests skip', async () => {
    const lists = `add_compile_options(-Wall -fdiagnostics-color=always)
      add_executable(main src/main.c src/old.c)
      foreach(name a b c)
        add_test(NAME \${name} COMMAND main \${name})
        set_tests_properties(\${name} PROPERTIES SKIP_RETURN_CODE 77)
      endforeach()`;
    const { cwd, cli, run } = terminalIn(
      cmakeProject(lists, {
        'runtime-ci.yml':
          'matrix: [{name: gcc, profiles: disk_cache}, {name: clang, toolchain: {cc: clang}}]',
        'src/main.c': MAIN,
        'src/old.c': OLD,
        'src/lib.h': HEADER,
      }),
    );
    expect((await cli('record', ...(await run('gcc')))).stdout).toContain('Recorded');

    git(cwd, 'switch', '--quiet', '--create', 'topic');
    commit(cwd, {
      'src/old.c': `${OLD}int fresh(void) { int added; return 0; }\n`,
      'src/main.c':
        '#include "lib.h"\nint main(int n, char **v) {\n  NARROW(y);\n  return *v[1] == 97 ? 0 : 77;\n}\n',
    });
    const cold = await cli('build', '--leg', 'gcc', '--base', 'main');
    expect([cold.exitCode, cold.stdout]).toEqual([
      0,
      expect.stringContaining("src/old.c:2: unused variable 'added'"),
    ]);

    // The leg with GCC is now warm.
    const verdict = await cli('verdict', ...(await run('gcc', 'clang')), '--base', 'main');
    expect([verdict.exitCode, verdict.stderr]).toEqual([
      1,
      expect.stringContaining('gcc: It lost 2 of the 3 tests'),
    ]);
    expect(verdict.stdout).toMatch(/, the base\.[^]*b is skipped[^]*c is skipped/);
    expect(verdict.stdout).toContain("src/old.c:2: unused variable 'added' [-Wunused-variable] (gcc, clang)");
    expect(verdict.stdout).toMatch(/src\/main.c:3: unused variable 'unused_y'.*\(gcc, clang\)/);
    expect(verdict.stdout).not.toContain('stale');
  });

  test('a leg enforces tests.at-least, unless it runs only a part of its tests', async () => {
    const cwd = scriptedTests('add_test(a true)\nadd_test(b true)', {
      'runtime-ci.yml': 'defaults: {tests: {at-least: 3}}',
    });
    expect((await runLeg(cwd)).result).toMatchObject({
      status: 'failed',
      message: 'Only 2 tests passed, and tests.at-least asks for 3.',
    });
    expect((await runLeg(cwd, { tests: 'a' })).result.status).toBe('passed');
  });

  test('a search finds the commit that leaves too few tests, and says so', async () => {
    const cwd = scriptedTests('add_test(a true)\ninclude(more.cmake)', {
      'runtime-ci.yml': 'defaults: {tests: {at-least: 2}, cache: {disk: false}}',
    });
    commit(cwd, { 'more.cmake': 'add_test(b true)' });
    const guilty = commit(cwd, { 'more.cmake': '' });
    const env = { HOME: scratch(), RUNTIME_CI_STATE_DIR: scratch() };
    expect((await runCli(['culprit', '--good', 'HEAD~'], { cwd, env })).stdout).toMatch(
      new RegExp(`The culprit is ${guilty.slice(0, 7)}[^]*Only 1 test passed, and tests.at-least asks for 2`),
    );
  });

  test('the half that tests a saved build has its warnings', async () => {
    const lists = 'add_compile_options(-Wall)\nadd_library(old src/old.c)\nadd_test(t true)';
    const built = await saveBuild(cmakeProject(lists, { 'src/old.c': OLD }));
    expect([placesIn(built), placesIn(await built.test())]).toEqual([['src/old.c:1:21'], ['src/old.c:1:21']]);
  });
});

describeWith(BAZEL, 'under Bazel', () => {
  test("a warm leg has a cold one's warnings, also in a header that Bazel links elsewhere", async () => {
    const build = `cc_library(name = "lib", hdrs = ["include/lib.h"], strip_include_prefix = "include")
cc_binary(name = "main", srcs = ["main.c"], deps = [":lib"], copts = ["-Wall"])`;
    const cwd = bazelProject(build, { 'include/lib.h': OLD, 'main.c': MAIN });
    const inputs = { profiles: 'disk_cache, build_only', 'cache-dir': scratch() };
    const job = { env: { HOME: offlineHome() } };
    const cold = await runLeg(cwd, inputs, job);
    const warm = await runLeg(cwd, inputs, job);
    expect(warm.result.cache.hits).toBeGreaterThan(0);
    expect([placesIn(cold), placesIn(warm)]).toEqual([['include/lib.h:1:21'], ['include/lib.h:1:21']]);
  });
});
