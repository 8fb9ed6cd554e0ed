import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { AARCH64, runArmLeg, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const project = (defaults, files = {}) => scratch({ 'runtime-ci.yml': stringify({ defaults }), ...files });
const junit = (cases) => `<testsuite>${cases}</testsuite>`;
const MAKE = { Makefile: 'check: app\n\t./app\n', 'app.c': 'int main(void) { return ANSWER - 42; }' };

describeWith([...AARCH64, 'make', 'meson', 'ccache'], 'the script driver', () => {
  const withMake = {
    script: { build: 'make app', test: 'make check' },
    toolchain: { cflags: '-DANSWER=42' },
  };

  test("make gets the leg's flags and compiler cache", async () => {
    const script = { build: 'make app.o app', test: 'make check' };
    const { result } = await runLeg(project({ ...withMake, script }, MAKE), { profiles: 'disk_cache' });
    expect(result).toMatchObject({ status: 'passed', counts: { passed: 1 }, cache: { misses: 1 } });
  });

  test("code with debug information, autoconf's default, hits the cache from a new build folder", async () => {
    const build = 'source="$PWD"; cd "$RUNTIME_CI_BUILD_DIR"; $CC -g -DANSWER=42 -c "$source/app.c"';
    const cwd = project({ script: { build } }, MAKE);
    const inputs = { profiles: 'disk_cache,build_only', 'cache-dir': scratch() };
    await runLeg(cwd, inputs);
    expect((await runLeg(cwd, inputs)).result.cache).toEqual({ hits: 1, misses: 0 });
  });

  test('an unchanged Makefile cross-compiles, and its programs are emulated on each model', async () => {
    const { result } = await runArmLeg(project(withMake, MAKE), { cpus: 'cortex-a53, a64fx' });
    expect(result.tests).toMatchObject([
      { cpu: 'cortex-a53', status: 'passed' },
      { cpu: 'a64fx', status: 'passed' },
    ]);
  });

  test("a host's program left in the source folder does not pass for ARM", async () => {
    const cwd = project(withMake, MAKE);
    await runLeg(cwd);
    expect((await runArmLeg(cwd)).result).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('none of them ran an aarch64 program'),
    });
  });

  test.each(['linux_x86', 'elinux_aarch64'])(
    "Meson's JUnit is read into the report on %s",
    async (profiles) => {
      const script = {
        build: [
          'meson setup $MESON_ARGS "$RUNTIME_CI_BUILD_DIR"',
          'meson compile -C "$RUNTIME_CI_BUILD_DIR"',
        ],
        test: 'meson test -C "$RUNTIME_CI_BUILD_DIR"',
        junit: 'meson-logs/*.junit.xml',
      };
      const cwd = project(
        { script },
        {
          'meson.build':
            "project('m', 'c')\napp = executable('app', 'app.c')\ntest('good', app)\ntest('bad', app, args: 'x')\n",
          'app.c':
            '#include <stdio.h>\nint main(int argc, char **argv) { puts("details here"); return argc - 1; }',
        },
      );
      const { result } = await runLeg(cwd, { profiles });
      expect(result.counts).toMatchObject({ passed: 1, failed: 1 });
      expect(result.tests.find(({ status }) => status === 'failed')).toMatchObject({
        name: expect.stringContaining('bad'),
        output: 'details here',
      });
    },
  );

  test.each([
    ['a JUnit file from before', 'true', /wrote no file that matches report\.xml/],
    ['a JUnit file with no cases', `echo '${junit('')}' >report.xml`, /No tests were found/],
    [
      'a JUnit file cut short',
      `echo '<testsuite><testcase name="a"/>' >report.xml`,
      /Cannot read the test results/,
    ],
    [
      'a failure that the command hides',
      `echo '${junit('<testcase name="a"><failure/></testcase>')}' >report.xml`,
      /1 of 1/,
    ],
    [
      'a crash after green JUnit',
      `echo '${junit('<testcase name="a"/>')}' >report.xml; kill -SEGV $$`,
      /1 of 2/,
    ],
    [
      'a failure early in a pipe',
      `false | cat; echo '${junit('<testcase name="a"/>')}' >report.xml`,
      /1 of 1/,
    ],
  ])('%s is not green', async (_, command, message) => {
    const cwd = project(
      { script: { test: command, junit: 'report.xml' } },
      { 'report.xml': junit('<testcase name="old"/>') },
    );
    expect((await runLeg(cwd)).result).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(message),
    });
  });

  test('retries that each fail a different test are not green', async () => {
    const report = (failing) =>
      junit(
        ['a', 'b']
          .map((name) => `<testcase name="${name}">${name === failing ? '<failure/>' : ''}</testcase>`)
          .join(''),
      );
    const script = {
      test: 'mkdir "$HOME/tried" && cp first report.xml || cp second report.xml; false',
      junit: 'report.xml',
    };
    const cwd = project({ script, tests: { retries: 1 } }, { first: report('a'), second: report('b') });
    expect((await runLeg(cwd)).result.tests).toMatchObject([
      { name: 'a', status: 'passed', flaky: true },
      { name: 'b', status: 'failed' },
    ]);
  });

  test('a step that cannot be started ends the leg', async () => {
    const cwd = project(
      { script: { build: 'true' } },
      { 'runtime-ci.yml': `defaults: {script: {build: [&a ${'a'.repeat(70_000)}, *a]}}` },
    );
    expect((await runLeg(cwd)).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('E2BIG'),
    });
  });

  test('a command times out, and passes as flaky on a retry', async () => {
    const cwd = project({
      script: { test: '[ -e $HOME/tried ] || { touch $HOME/tried; sleep 600; }' },
      tests: { timeout: 3, retries: 1 },
    });
    expect((await runLeg(cwd)).result.tests).toMatchObject([
      { status: 'passed', flaky: true, cause: 'timeout after 3.0 s' },
    ]);
  });

  test("commands can write to /dev/stderr, and see none of the runner's command files", async () => {
    const cwd = project({
      script: { test: 'echo said >/dev/stderr; test -z "$GITHUB_OUTPUT$GITHUB_ENV$INPUT_PATH"' },
    });
    const { result, output } = await runLeg(cwd);
    expect([result.status, output('build.log')]).toEqual(['passed', expect.stringMatching(/^said$/m)]);
  });
});
