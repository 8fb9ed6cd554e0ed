// Options and labels that can do nothing are errors, and those that only this leg does not use are not.
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { BAZEL, offlineHome, shellTests } from '../../support/bazel.js';
import { CMAKE, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith, testOnLinux } from '../../support/tools.js';

const config = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });

describeWith(CMAKE, '-D options', () => {
  const project = (args: string[], files = {}, preset?: string) => {
    const fetched = scratch({ 'CMakeLists.txt': 'if(WIN32)\noption(DEP_WINSOCK "" ON)\nendif()' });
    const lists = `
      option(WITH_SIMD "Use SIMD, and not smid" OFF)
      include(FetchContent)
      FetchContent_Declare(dep SOURCE_DIR ${fetched})
      FetchContent_MakeAvailable(dep)
      string(CONCAT hidden SEC RET)
      set(value "\${\${hidden}}")
      if(WIN32)
        option(ONLY_WINDOWS "" OFF)
        option(\${PROJECT_NAME}_DOCS "" OFF)
        set(BENCHMARK_ENABLE_TESTING OFF CACHE INTERNAL "")
        find_package(Catch2)
        FetchContent_Declare(benchmark URL file:///absent)
        foreach(codec zstd lz4)
          string(TOUPPER \${codec} upper)
          option(WITH_\${upper} "" OFF)
        endforeach()
      endif()
      add_test(ok true)`;
    return scriptedTests(lists, { ...config({ cmake: { args, preset } }), ...files });
  };

  test('that are misspelt are each named with the nearest, whoever else passes them', async () => {
    const presets = { version: 3, configurePresets: [{ name: 'ci', cacheVariables: { ONLY_WINDOW: 'ON' } }] };
    const files = {
      'CMakePresets.json': JSON.stringify(presets),
      '.github/workflows/ci.yml': 'option: [WITH_SMID]',
      'ci.sh': 'cmake -DWITH_SMID=ON -D with_simd=ON',
    };
    const args = [
      '-DWITH_SMID:BOOL=ON',
      '-D',
      'with_simd=',
      '-Dcmake_install_prefix=Debug',
      '-DWITH_SIMD=ON',
    ];
    const { result } = await runLeg(project(args, files, 'ci'));
    expect(result.status).toBe('error');
    expect(
      Array.from(result.message.matchAll(/option "(\w+)".* mean "(\w+)"/g), (match) => match.slice(1)),
    ).toEqual([
      ['ONLY_WINDOW', 'ONLY_WINDOWS'],
      ['WITH_SMID', 'WITH_SIMD'],
      ['cmake_install_prefix', 'CMAKE_INSTALL_PREFIX'],
      ['with_simd', 'WITH_SIMD'],
    ]);
  });

  test('that this leg merely does not read are accepted in silence', async () => {
    const toolchain = scratch({ 'board.cmake': 'if(WIN32)\nset(flags ${BOARD_REVISION})\nendif()' });
    const names = `ONLY_WINDOWS sample_DOCS WITH_LZ4 SECRET DEP_WINSOCK BENCHMARK_ENABLE_LTO BOARD_REVISION
      OPENSSL_USE_STATIC_LIBS Foo_ROOT Bar_DIR BUILD_TESTING CMAKE_CXX_STANDARD IN_SUBMODULE
      CATCH_INSTALL_DOCS gtest_force_shared_crt`.split(/\s+/);
    const args = [...names.map((name) => `-D${name}=1`), `--toolchain=${toolchain}/board.cmake`];
    const { result } = await runLeg(
      project(args, { 'third_party/z/CMakeLists.txt': 'option(IN_SUBMODULE "")' }),
    );
    expect(result).toMatchObject({ status: 'passed', warnings: [] });
  });

  testOnLinux("of our own stay out of CMake's warning", async () => {
    const inputs = { profiles: 'disk_cache', 'cache-dir': scratch() };
    const { result, output } = await runLeg(scriptedTests('add_test(ok true)'), inputs);
    expect(result.status).toBe('passed');
    expect(output('build.log')).toContain('-DCMAKE_CXX_COMPILER_LAUNCHER=');
    expect(output('build.log')).not.toContain('CMake Warning');
  });
});

const SLIP = { status: 'error', message: expect.stringMatching(/the label "\w+".* Did you mean "slow"\?/) };
const HEALTHY = { status: 'passed', warnings: [] };
const CASES = [
  [{ labels: ['unit', 'slwo'] }, SLIP],
  [{ 'exclude-labels': ['Slow'] }, SLIP],
  [{ labels: ['unit', 'gpu'], 'exclude-labels': ['flaky'] }, HEALTHY],
];

describeWith(CMAKE, "CTest's labels", () => {
  const literal = `
    add_test(a true)
    add_test(slwo true)
    set_tests_properties(a PROPERTIES LABELS unit)
    set_tests_properties(slwo PROPERTIES LABELS slow)
    if(WIN32)
      set_tests_properties(a PROPERTIES LABELS "unit;gpu")
    endif()`;

  test.each(CASES)('%j', async (tests, expected) => {
    expect((await runLeg(scriptedTests(literal, config({ tests })))).result).toMatchObject(expected);
  });

  test('may come through a function', async () => {
    const lists = `
      function(check name label)
        add_test(\${name} true)
        set_tests_properties(\${name} PROPERTIES LABELS "\${label};on_\${label}")
      endfunction()
      check(a slow) # It is not slwo.
      if(WIN32)
        check(b gpu)
      endif()`;
    const run = async (labels) => (await runLeg(scriptedTests(lists, config({ tests: { labels } })))).result;
    expect(await run(['slow', 'gpu', 'on_gpu'])).toMatchObject(HEALTHY);
    expect(await run(['slow', 'slwo'])).toMatchObject(SLIP);
  });
});

describeWith(['node24', 'meson', 'ninja'], "Meson's suites", () => {
  const build = `project('top')
ok = find_program('true')
test('a', ok, suite: 'unit')
test('slwo', ok, suite: ['slow'])
if false
  test('c', ok, suite: 'gpu')
endif
`;

  test.each(CASES)('%j', async (tests, expected) => {
    expect((await runLeg(scratch({ 'meson.build': build, ...config({ tests }) }))).result).toMatchObject(
      expected,
    );
  });
});

describeWith(BAZEL, "Bazel's tags", () => {
  testOnLinux.each(CASES.slice(0, 2))('%j', async (tests, expected) => {
    const rules = { a: ['true', 'tags = ["unit"]'], b: ['true', 'tags = ["slow"]'] };
    const { result } = await runLeg(
      shellTests(rules, config({ tests })),
      {},
      { env: { HOME: offlineHome() } },
    );
    expect(result).toMatchObject(expected);
  });
});
