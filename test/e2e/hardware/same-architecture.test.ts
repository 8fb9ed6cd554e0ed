// The host could run these programs itself, and has every feature that they use.
import { expect, test } from '@jest/globals';
import { BAZEL, offlineHome, shellTests } from '../../support/bazel.js';
import { CMAKE, cmakeProject, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const WIDE =
  '__attribute__((noinline)) int wide(void) { __asm__ volatile("vpaddd %ymm0, %ymm1, %ymm2"); return 0; }';
const APP = `${WIDE}\nint main(void) { return wide(); }`;
const PARENT =
  '#include <unistd.h>\nint main(int argc, char **argv) { execve(argv[1], argv + 1, 0); return 9; }';
const NEEDS_AVX2 = '`vpaddd` in `wide` needs AVX2, which Nehalem lacks; passes on Haswell';
const cpus = 'nehalem, Haswell';

const outcomes = ({ result }, cpu) =>
  Object.fromEntries(
    result.tests
      .filter((each) => each.cpu === cpu)
      .map(({ name, status, ranOn }) => [name, `${status} ${ranOn}`]),
  );

describeWith(
  [...CMAKE, 'qemu-x86_64', 'python3.12', 'meson', 'automake'],
  "models of the host's architecture",
  () => {
    test('each keep the order of the tests when there is one job', async () => {
      const cwd = cmakeProject(
        `add_executable(app app.c)
        add_test(NAME writes COMMAND sh -c "./app && touch note")
        add_test(NAME removes COMMAND rm note)`,
        { 'app.c': 'int main(void) { return 0; }', 'runtime-ci.yml': 'defaults: {tests: {jobs: 1}}' },
      );
      const { result } = await runLeg(cwd, { cpus });
      expect(result).toMatchObject({ status: 'passed', counts: { passed: 4 } });
    });

    test('hold however a CTest test starts its program, and the result says where each test ran', async () => {
      const starts = {
        target: 'app',
        shell: 'sh -c "./app && true"',
        'no-preload': 'sh -c "LD_PRELOAD= ./app"',
        child: 'parent ./app',
        'static-child': 'static_parent /bin/sh -c ./app',
        copy: 'sh -c "cp app /dev/shm/app$$; /dev/shm/app$$; s=$?; rm /dev/shm/app$$; exit $s"',
        loader: '/lib64/ld-linux-x86-64.so.2 ./app',
        ctypes: `python3.12 -Sc "import ctypes; ctypes.CDLL('./libwide.so').wide()"`,
      };
      const cwd = cmakeProject(
        `add_executable(app app.c)
       add_library(wide SHARED app.c)
       add_executable(parent parent.c)
       add_executable(static_parent parent.c)
       target_link_options(static_parent PRIVATE -static)
       ${Object.entries(starts)
         .map(([name, command]) => `add_test(NAME ${name} COMMAND ${command})`)
         .join('\n')}
       add_test(NAME lint COMMAND test -f app)`,
        { 'app.c': APP, 'parent.c': PARENT },
      );
      const run = await runLeg(cwd, { cpus });
      const all = (outcome) => Object.fromEntries(Object.keys(starts).map((name) => [name, outcome]));
      expect(outcomes(run, 'Nehalem')).toEqual({ ...all('failed emulator'), lint: 'passed host' });
      expect(outcomes(run, 'Haswell')).toEqual({ ...all('passed emulator'), lint: 'passed host' });
      expect(run.testNamed('child', 'Nehalem').cause).toBe(`killed by SIGILL: ${NEEDS_AVX2}`);
      expect(run.testNamed('ctypes', 'Nehalem').cause).toContain('`wide` (libwide.so) needs AVX2');
      expect(run.summary).toContain('| `lint` | ✅ host | ✅ host |');
      expect(run.output('build.log')).not.toContain('TCG');
    });

    test("a host's tool that loads the project's code has escaped, even in a test that is to fail", async () => {
      const cwd = cmakeProject(
        `add_library(wide SHARED app.c)
       add_executable(app app.c)
       add_test(NAME app COMMAND app)
       add_test(NAME plugin COMMAND bash -c "enable -f ./libwide.so wide; true")
       add_test(NAME to-fail COMMAND bash -c "enable -f ./libwide.so wide; false")
       set_tests_properties(to-fail PROPERTIES WILL_FAIL ON)`,
        { 'app.c': APP },
      );
      const run = await runLeg(cwd, { cpus: 'Haswell' });
      expect(outcomes(run, 'Haswell')).toEqual({
        app: 'passed emulator',
        plugin: 'failed host',
        'to-fail': 'failed host',
      });
      expect(run.testNamed('to-fail').cause).toMatch(
        /left the emulator: `.*libwide.so` was loaded by .*bash on the real CPU/,
      );
    });

    test('a test is no pass if a missing feature killed its program, though it is if a trap did', async () => {
      const cwd = cmakeProject(
        `add_executable(app app.c)
         add_executable(trap trap.c)
         add_test(NAME pipeline COMMAND sh -c "./app | cat")
         add_test(NAME to-fail COMMAND sh -c "./app; exit $?")
         add_test(NAME trap COMMAND sh -c "./trap; exit $?")
         set_tests_properties(to-fail trap PROPERTIES WILL_FAIL ON)`,
        { 'app.c': APP, 'trap.c': 'int main(void) { __builtin_trap(); }' },
      );
      const run = await runLeg(cwd, { cpus: 'Nehalem' });
      expect(outcomes(run, 'Nehalem')).toEqual({
        pipeline: 'failed emulator',
        'to-fail': 'failed emulator',
        trap: 'passed emulator',
      });
      expect(run.testNamed('to-fail').cause).toMatch(/^it passed, but .* needs AVX2, which Nehalem lacks$/);
    });

    test.each([
      [{ build: 'make app', test: './app | cat' }, '1 of 2 tests failed.'],
      [
        { build: 'make app', test: 'test -e "$HOME/stamp" || ./app; touch "$HOME/stamp"' },
        expect.stringMatching(/^Tests passed as Nehalem, but none/),
      ],
    ])('the script %j is no pass for the second model', async (script, message) => {
      const cwd = scratch({ 'app.c': APP, 'runtime-ci.yml': JSON.stringify({ defaults: { script } }) });
      expect((await runLeg(cwd, { cpus: 'Haswell, Nehalem' })).result).toMatchObject({
        status: 'failed',
        message,
      });
    });

    test("a server that one model's tests left running does not answer the next model's", async () => {
      const serve = `#include <stdlib.h>
        #include <unistd.h>
        ${WIDE}
        int main(void) {
          if (daemon(1, 0)) return 1;
          for (;; usleep(10000)) if (!unlink("question")) wide(), system("touch answer");
        }`;
      const ask = `rm -f answer; test -e started || ./server; touch started question; ./idle
        for try in $(seq 100); do test -e answer && exit; sleep 0.02; done; false`;
      const cwd = scratch({
        'server.c': serve,
        'idle.c': 'int main(void) { return 0; }',
        'runtime-ci.yml': JSON.stringify({ defaults: { script: { build: 'make server idle', test: ask } } }),
      });
      expect((await runLeg(cwd, { cpus: 'Haswell, Nehalem' })).result.tests).toMatchObject([
        { status: 'passed' },
        { status: 'failed' },
      ]);
    });

    test("the project's own emulator does not pass for real hardware", async () => {
      const cwd = scriptedTests('add_test(NAME t COMMAND qemu-x86_64 -cpu Nehalem /bin/true)', {
        'runtime-ci.yml': 'defaults: {target: {require-hardware: true}}',
      });
      expect((await runLeg(cwd)).result).toMatchObject({
        status: 'error',
        message: expect.stringContaining('not on the real CPU'),
      });
    });

    test.each([
      ['Meson', { 'meson.build': "project('p', 'c')\ntest('app', executable('app', 'app.c'))" }],
      ['a script', { 'runtime-ci.yml': 'defaults: {script: {build: make app, test: ./app}}' }],
      [
        'automake',
        {
          'configure.ac':
            'AC_INIT([p], [1])\nAM_INIT_AUTOMAKE([foreign no-dependencies])\nAC_PROG_CC\nAC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n',
          'Makefile.am': 'check_PROGRAMS = app\nTESTS = hides\n',
          hides: '#!/bin/sh\n./app >/dev/null 2>&1 | cat',
          'runtime-ci.yml':
            'defaults: {script: {build: autoreconf -i && ./configure, test: make check, harness: automake}}',
        },
      ],
    ])('hold under %s', async (driver, files) => {
      const { result } = await runLeg(scratch({ 'app.c': APP, ...files }), { cpus });
      const ranOn = driver === 'a script' ? {} : { ranOn: 'emulator' };
      expect(result.tests).toMatchObject([
        { cpu: 'Nehalem', status: 'failed', cause: expect.stringContaining('`vpaddd` in `wide` needs AVX2') },
        { cpu: 'Haswell', status: 'passed', ...ranOn },
      ]);
    });

    test.each([
      [
        'Skylake-Server',
        /cannot be "Skylake-Server": it lacks that model's avx512f, .*Skylake-Server,avx512f=off/,
      ],
      ['haswell,+avx512f,check=off', /lacks that model's avx512f/],
      ['Haswel', /no CPU model "haswel"\. Did you mean "Haswell"\?/],
    ])('%s is refused before the build', async (model, message) => {
      const { result } = await runLeg(cmakeProject(''), { cpus: model });
      expect(result).toMatchObject({ status: 'error', message: expect.stringMatching(message), stages: [] });
    });

    test('an illegal instruction is explained on the real CPU too', async () => {
      // Only AMD's Bulldozer family had XOP.
      const cwd = cmakeProject(
        `add_library(wide SHARED wide.c)
       add_executable(app app.c)
       target_link_libraries(app wide)
       add_test(NAME xop COMMAND app)
       add_test(NAME trap COMMAND sh -c "./app trap; exit $?")`,
        {
          'wide.c': WIDE.replace('vpaddd %ymm0, %ymm1, %ymm2', 'vprotd $1, %xmm0, %xmm1'),
          'app.c':
            'int wide(void);\nint main(int argc, char **argv) { if (argc > 1) __builtin_trap(); return wide(); }',
        },
      );
      const { testNamed, result } = await runLeg(cwd);
      expect(testNamed('xop').cause).toBe(
        `killed by SIGILL: \`vprotd\` in \`wide\` (libwide.so) needs XOP, which ${result.hardware.host.cpu} lacks`,
      );
      expect(testNamed('trap').cause).toMatch(/`ud2` in `main.*` is a trap/);
    });
  },
);

describeWith([...BAZEL, 'qemu-x86_64'], "models of the host's architecture, under Bazel", () => {
  test('hold for a program that a script starts', async () => {
    const cwd = shellTests(
      { script: ['tool/app', 'data = ["//tool:app"]'] },
      {
        'tool/BUILD': 'cc_binary(name = "app", srcs = ["app.c"], visibility = ["//visibility:public"])',
        'tool/app.c': APP,
      },
    );
    const { result } = await runLeg(cwd, { cpus }, { env: { HOME: offlineHome() } });
    expect(result.tests).toMatchObject([
      { cpu: 'Nehalem', status: 'failed', cause: expect.stringContaining(NEEDS_AVX2) },
      { cpu: 'Haswell', status: 'passed', ranOn: 'emulator' },
    ]);
  });
});
