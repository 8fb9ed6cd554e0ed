import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { BAZEL, bazelProject, offlineHome } from '../../support/bazel.js';
import { CMAKE, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import {
  BARE_OVERFLOW,
  cmakeLists,
  described,
  HEAP,
  LEAK,
  outcomes,
  OVERFLOW,
  RACE,
  SOURCES,
  STALE,
} from './project.js';

const config = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const CLANG = { cc: 'clang', cxx: 'clang++' };

describeWith([...CMAKE, 'clang'], 'sanitizers under CMake', () => {
  test.each([
    ['gcc', 'g++', BARE_OVERFLOW],
    ['clang', 'clang++', OVERFLOW],
  ])(
    'with a preset that names %s and its flags, each report fails its test',
    async (cc, cxx, hiddenOverflow) => {
      const cacheVariables = {
        CMAKE_C_COMPILER: cc,
        CMAKE_CXX_COMPILER: cxx,
        CMAKE_C_FLAGS: '-Wall',
        CMAKE_CXX_FLAGS: '',
      };
      const cwd = scratch({
        ...SOURCES,
        ...config({ cmake: { preset: 'own' }, tests: { retries: 1, 'expected-reports': '^meant$' } }),
        'CMakePresets.json': JSON.stringify({
          version: 3,
          configurePresets: [{ name: 'own', cacheVariables, environment: { ASAN_OPTIONS: 'exitcode=0' } }],
        }),
        'CMakeLists.txt': cmakeLists(
          {
            clean: 'P',
            heap: 'P heap',
            stale: 'X stale',
            overflow: 'P overflow',
            leak: 'P leak',

            hidden: 'hide.sh P heap',
            'hidden-overflow': 'hide.sh X overflow',
            once: 'once.sh P overflow',
            'own-log': 'hide.sh P heap',
            'own-options': 'own-options.sh P overflow',
            'will-fail': 'P overflow',
            meant: 'P heap',
            'no-leak-check': 'P leak',
          },
          `set_tests_properties(own-log PROPERTIES ENVIRONMENT "ASAN_OPTIONS=log_path=/dev/null;LSAN_OPTIONS=;UBSAN_OPTIONS=")
        set_tests_properties(no-leak-check PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
        set_tests_properties(will-fail PROPERTIES WILL_FAIL ON)
        set_tests_properties(meant PROPERTIES PASS_REGULAR_EXPRESSION heap-buffer-overflow)`,
        ),
      });
      const { result, summary, testNamed, output } = await runLeg(cwd, { profiles: 'asan,ubsan' });
      expect(outcomes(result)).toEqual({
        clean: 'passed',
        heap: HEAP,
        stale: STALE,
        overflow: OVERFLOW,
        leak: LEAK,

        hidden: HEAP,
        'hidden-overflow': hiddenOverflow,
        once: OVERFLOW,
        'own-log': HEAP,
        'own-options': OVERFLOW,
        'will-fail': OVERFLOW,
        meant: 'passed',
        'no-leak-check': 'passed',
      });
      expect(result).toMatchObject({ status: 'failed', counts: { flaky: 0 } });
      expect(result.findings).toBeUndefined();
      expect(testNamed('hidden').cause).toMatch(/^it passed, but a sanitizer .* tests.expected-reports$/);
      expect(summary).toMatch(
        /WRITE of size 1.*\n +heap at src\/faults.c:7\n +main at main.c:\d+\n[^]*allocated by/,
      );
      expect(summary).not.toMatch(/Shadow byte|fa fa/);
      expect(output('build.log')).toContain('ERROR: LeakSanitizer');
    },
  );

  test("a project's own asan profile, with only cflags, checks C++ too", async () => {
    const cwd = scratch({
      ...SOURCES,
      'runtime-ci.yml': stringify({ profiles: { asan: { toolchain: { cflags: '-fsanitize=address' } } } }),
      'CMakeLists.txt': cmakeLists({ stale: 'X stale' }),
    });
    expect(outcomes((await runLeg(cwd, { profiles: 'asan' })).result)).toEqual({ stale: STALE });
  });

  test("the project's own flags need no profile, and a report that no test can be told from is the leg's", async () => {
    const flags = '-fsanitize=undefined';
    const cwd = scratch({
      ...SOURCES,
      ...config({ toolchain: { cflags: flags, ldflags: flags }, env: { UBSAN_OPTIONS: 'log_path=stderr' } }),
      'CMakeLists.txt': cmakeLists(
        { clean: 'P' },
        `if(AFTERWARDS)
           add_test(NAME second COMMAND in_c)
           file(WRITE \${CMAKE_BINARY_DIR}/CTestCustom.cmake "set(CTEST_CUSTOM_POST_TEST \\"./in_c overflow\\")")
         else()
           add_test(NAME recovers COMMAND sh \${CMAKE_SOURCE_DIR}/hide.sh $<TARGET_FILE:in_c> overflow)
         endif()`,
      ),
    });
    expect(outcomes((await runLeg(cwd)).result)).toEqual({ clean: 'passed', recovers: OVERFLOW });
    const { result, summary } = await runLeg(cwd, { 'cmake-args': '-DAFTERWARDS=ON' });
    expect(result).toMatchObject({
      status: 'failed',
      counts: { passed: 2 },
      message: expect.stringMatching(/^No test failed, but/),
    });
    expect(described(result.findings)).toBe(OVERFLOW);
    expect(summary).toContain('src/faults.c:8');
  });
});

describeWith(['node24', 'meson', 'ninja', 'clang'], 'sanitizers under Meson', () => {
  const project = (tests, toolchain = {}) =>
    scratch({
      ...SOURCES,
      ...config({ toolchain, meson: { args: '-Dc_args=-Wall' }, tests: { 'expected-reports': 'meant' } }),
      'meson.build': `project('sample', 'c', 'cpp')
faults = shared_library('faults', 'src/faults.c')
program = executable('program', 'main.cc', link_with: faults)
hide = find_program('hide.sh')
add_test_setup('own', is_default: true, env: ['ASAN_OPTIONS=detect_leaks=0'])
test('clean', program, args: 'leak')
${tests}`,
    });

  test("clang's asan keeps the options of the setup and of a test", async () => {
    const tests = `test('hidden', hide, args: [program, 'heap'], env: ['ASAN_OPTIONS=log_path=/dev/null'])
test('should-fail', program, args: 'stale', should_fail: true)
test('meant', program, args: 'stale', should_fail: true)`;
    const { result } = await runLeg(project(tests, CLANG), { profiles: 'asan' });
    expect(outcomes(result)).toEqual({
      clean: 'passed',
      hidden: HEAP,
      'should-fail': STALE,
      meant: 'passed',
    });
  });

  test('tsan gives both accesses of a race', async () => {
    const { result, testNamed } = await runLeg(project("test('race', hide, args: [program, 'race'])"), {
      profiles: 'tsan',
    });
    expect(outcomes(result)).toEqual({ clean: 'passed', race: expect.stringMatching(RACE) });
    expect(testNamed('race').findings[0].details).toMatch(
      /^\w+ of size 4.*\n +bump at src\/faults.c:10\n\nPrevious \w+ of size 4.*\n +bump at/,
    );
  });
});

describeWith(['node24', 'autoreconf', 'automake', 'make', 'cc', 'clang'], 'sanitizers in a script', () => {
  const scripted = (script, more = {}) =>
    scratch({
      ...SOURCES,
      Makefile: 'CFLAGS = -O2\nmain: main.o src/faults.o\n',
      ...config({ script, ...more }),
    });

  test("a Makefile's own CFLAGS do not replace them, and a clean run is green", async () => {
    const cwd = scripted({ build: 'make', test: './hide.sh ./main "$FAULT"' });
    const run = async (FAULT) => (await runLeg(cwd, { profiles: 'asan' }, { env: { FAULT } })).result;
    expect(await run('none')).toMatchObject({ status: 'passed', warnings: [] });
    expect(outcomes(await run('heap'))).toEqual({ 'script.test': HEAP });
  });

  test.each([
    ['asan', 'make CC=gcc', {}],
    ...['asan', 'ubsan', 'tsan'].flatMap((profile) =>
      [{}, CLANG].map((toolchain) => [
        profile,
        '$CC -fno-sanitize=all -c main.c src/faults.c && $CC *.o -o main',
        toolchain,
      ]),
    ),
  ])('%s is not green after `%s`, with %j', async (profiles, build, toolchain) => {
    const { result } = await runLeg(scripted({ build, test: './main heap' }, { toolchain }), { profiles });
    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringMatching(/^Nothing in the build was compiled with -fsanitize=/),
    });
  });

  test.each([{}, CLANG])('one command that compiles and links counts, with %j', async (toolchain) => {
    const cwd = scripted({ build: '$CC main.c src/faults.c -o main', test: './main' }, { toolchain });
    expect((await runLeg(cwd, { profiles: 'tsan,ubsan' })).result.status).toBe('passed');
  });

  test("automake's tests each get their own reports", async () => {
    const sh = (line) => `#!/bin/sh\n${line}\n`;
    const cwd = scratch({
      ...SOURCES,
      ...config({
        script: { build: 'autoreconf -i && ./configure', test: 'make check', harness: 'automake' },
        tests: { 'expected-reports': 'meant' },
      }),
      'configure.ac':
        'AC_INIT([sample], [1])\nAC_CONFIG_AUX_DIR([.])\nAM_INIT_AUTOMAKE([foreign subdir-objects no-dependencies])\nAC_PROG_CC\nAC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n',
      'Makefile.am':
        'check_PROGRAMS = main\nmain_SOURCES = main.c src/faults.c\nTESTS = main hidden.test own.test meant.test\n',
      'hidden.test': sh('./hide.sh ./main overflow'),
      'own.test': sh('./own-options.sh ./main overflow'),
      'meant.test': sh('./main overflow 2>&1 | grep "runtime error"'),
    });
    const { result } = await runLeg(cwd, { profiles: 'ubsan' });
    expect(outcomes(result)).toEqual({ main: 'passed', hidden: OVERFLOW, own: OVERFLOW, meant: 'passed' });
  });
});

describeWith(BAZEL, 'sanitizers under Bazel', () => {
  const HOME = offlineHome();
  const project = (flags, tests, defaults = {}) =>
    bazelProject(
      `cc_binary(name = "program", srcs = ["main.cc", "src/faults.c"], copts = [${flags}], linkopts = [${flags}])
${Object.entries(tests)
  .map(
    ([name, [script, fault, more = '']]) =>
      `sh_test(name = "${name}", srcs = ["${script}"], data = [":program"], args = ["./program", "${fault}"], ${more})`,
  )
  .join('\n')}`,
      { ...SOURCES, 'run.sh': '#!/bin/sh\nexec "$@"\n', ...config(defaults) },
    );

  test('neither the sandbox nor the cache hides a report', async () => {
    const cwd = project(
      '',
      {
        clean: ['run.sh', 'none'],
        stale: ['run.sh', 'stale'],
        overflow: ['run.sh', 'overflow'],
        hidden: ['hide.sh', 'heap', 'env = {"ASAN_OPTIONS": "log_path=/dev/null"}'],
        own: ['own-options.sh', 'overflow'],
        meant: ['hide.sh', 'heap'],
      },
      { tests: { retries: 1, 'expected-reports': ':meant' } },
    );
    const inputs = { profiles: 'asan,ubsan,disk_cache', 'cache-dir': scratch() };
    for (const cached of [undefined, true]) {
      const { result, testNamed } = await runLeg(cwd, inputs, { env: { HOME } });
      expect(outcomes(result)).toEqual({
        '//:clean': 'passed',
        '//:stale': STALE,
        '//:overflow': OVERFLOW,
        '//:hidden': HEAP,
        '//:own': OVERFLOW,
        '//:meant': 'passed',
      });
      expect([testNamed('//:clean').cached, testNamed('//:own').cached]).toEqual([cached, cached]);
    }
  });

  test('a sanitizer that only a BUILD file names is found', async () => {
    const cwd = project('"-fsanitize=undefined"', { hidden: ['hide.sh', 'overflow'] });
    expect(outcomes((await runLeg(cwd, {}, { env: { HOME } })).result)).toEqual({ '//:hidden': OVERFLOW });
  });
});
