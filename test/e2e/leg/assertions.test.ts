import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CMAKE, cmakeProject, runLeg } from '../../support/legs.js';
import { runCli } from '../../support/run-cli.js';
import { scratch } from '../../support/scratch.js';
import { describeWith, NVCC, testOnLinux, testWithNinja } from '../../support/tools.js';

const MESON = ['node24', 'meson', 'ninja', 'cc'];

/** It always fails, so that the result keeps its word on how it was compiled. */
const TELL = `#include <stdio.h>
int main(void) {
#ifdef __OPTIMIZE__
  printf("<optimised");
#else
  printf("<plain");
#endif
#ifdef NDEBUG
  puts(" NDEBUG>");
#else
  puts(" asserts>");
#endif
  return 1;
}
`;
const TELLS = 'add_executable(tell tell.c)\nadd_test(NAME tell COMMAND tell)';
const DEFAULTS_TO = (type: string) =>
  `if(NOT CMAKE_BUILD_TYPE)\nset(CMAKE_BUILD_TYPE ${type} CACHE STRING "" FORCE)\nendif()`;
const STRICTER = /The project turns assertions off with NDEBUG.* set (cmake|meson).build-type/;

const settings = (defaults: object) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const presets = (preset: object) => ({
  'CMakePresets.json': JSON.stringify({ version: 3, configurePresets: [{ name: 'ci', ...preset }] }),
});

function told({ result }) {
  if (result.tests.length === 0) return `${result.message}\n${result.output}`;
  return Object.fromEntries(result.tests.map(({ name, output }) => [name, /<(.*)>/.exec(output)?.[1]]));
}

describeWith([...CMAKE, 'make', 'c++'], 'a CMake leg that names no build type', () => {
  test.each(['Ninja', 'Unix Makefiles', 'Ninja Multi-Config'])(
    'optimises the whole tree, keeps its assertions, and is no Release to the project, with %s',
    async (generator) => {
      const cwd = cmakeProject(
        `if(CMAKE_BUILD_TYPE STREQUAL Release)
          return()
        endif()
        add_compile_definitions($<$<CONFIG:Release>:NDEBUG>)
        ${TELLS}
        add_executable(own tell.c)
        target_compile_definitions(own PRIVATE NDEBUG)
        target_compile_options(own PRIVATE -O0)
        add_test(NAME own COMMAND own)
        include(FetchContent)
        FetchContent_Declare(part SOURCE_DIR \${CMAKE_SOURCE_DIR}/part)
        FetchContent_MakeAvailable(part)`,
        {
          'tell.c': TELL,
          'part/tell.cc': TELL,
          'part/CMakeLists.txt':
            'project(part CXX)\nadd_executable(part tell.cc)\nadd_test(NAME part COMMAND part)',
        },
      );
      const leg = await runLeg(cwd, { 'cmake-args': `-G "${generator}"` });
      expect(told(leg)).toEqual({
        tell: 'optimised asserts',
        part: 'optimised asserts',
        own: 'plain NDEBUG',
      });
      expect(leg.result).toMatchObject({ message: '3 of 3 tests failed.', warnings: [] });
    },
  );

  testWithNinja.each([
    [DEFAULTS_TO('Debug'), 'plain asserts', false],
    [DEFAULTS_TO('Release'), 'optimised asserts', true],
    ['set(CMAKE_C_FLAGS "-O0 -DNDEBUG")', 'plain asserts', true],
    ['add_definitions(-DNDEBUG)', 'optimised asserts', true],
    [
      `${DEFAULTS_TO('Release')}\nadd_library(own tell.c)\ntarget_compile_definitions(own PRIVATE NDEBUG)`,
      'optimised NDEBUG',
      false,
    ],
  ])('after %j is "%s"', async (lists, expected, isStricter) => {
    const leg = await runLeg(cmakeProject(`${lists}\n${TELLS}`, { 'tell.c': TELL }));
    expect(told(leg)).toEqual({ tell: expected });
    expect(STRICTER.test(leg.result.message)).toBe(isStricter);
  });

  test.each([
    ['a setting', settings({ cmake: { 'build-type': 'Release' } })],
    ['an argument', settings({ cmake: { args: '-D CMAKE_BUILD_TYPE:STRING=Release' } })],
    ['a variable', settings({ env: { CMAKE_BUILD_TYPE: 'Release' } })],
    ['the flags', settings({ toolchain: { cflags: '-DNDEBUG' } })],
    [
      'an initial cache',
      {
        ...settings({ cmake: { args: '-C c.cmake' } }),
        'c.cmake': 'set(CMAKE_BUILD_TYPE Release CACHE STRING "")',
      },
    ],
    [
      'a preset',
      {
        ...settings({ cmake: { preset: 'ci' } }),
        ...presets({ cacheVariables: { CMAKE_BUILD_TYPE: 'Release' } }),
      },
    ],
  ])('gives way to NDEBUG that %s asks for', async (_, files) => {
    const leg = await runLeg(cmakeProject(TELLS, { 'tell.c': TELL, ...files }));
    expect(told(leg)).toEqual({ tell: 'optimised NDEBUG' });
  });

  const INCLUDES = {
    CMAKE_PROJECT_INCLUDE: '${sourceDir}/after.cmake',
    CMAKE_PROJECT_INCLUDE_BEFORE: '${sourceDir}/before.cmake',
  };
  test.each([
    ['the command line', '-DCMAKE_PROJECT_INCLUDE=after.cmake -DCMAKE_PROJECT_INCLUDE_BEFORE=before.cmake'],
    ['a preset', '--preset ci'],
    ['a toolchain file', '--toolchain toolchain.cmake -DCMAKE_PROJECT_INCLUDE_BEFORE=before.cmake'],
  ])("still includes the user's files from %s", async (_, args) => {
    const cwd = cmakeProject('add_executable(tell tell.c)\nadd_test(NAME ${FIRST}-${SECOND} COMMAND tell)', {
      ...presets({ cacheVariables: INCLUDES }),
      'tell.c': TELL,
      'before.cmake': 'set(FIRST before)',
      'after.cmake': 'set(SECOND after)',
      'toolchain.cmake': 'set(CMAKE_PROJECT_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/after.cmake)',
    });
    expect(told(await runLeg(cwd, { 'cmake-args': args }))).toEqual({ 'before-after': 'optimised asserts' });
  });

  test('gives a struct with a member for debugging one layout, in a project that defaults to Release', async () => {
    const cwd = cmakeProject(
      `${DEFAULTS_TO('Release')}
      add_subdirectory(lib)
      add_executable(check check.c)
      target_link_libraries(check size)
      add_test(NAME check COMMAND check)`,
      {
        'lib/CMakeLists.txt': 'add_library(size size.c)',
        'lib/list.h': 'struct list {\n#ifndef NDEBUG\nlong owner;\n#endif\nint count; };\nint size(void);\n',
        'lib/size.c': '#include "list.h"\nint size(void) { return sizeof(struct list); }\n',
        'check.c': '#include "lib/list.h"\nint main(void) { return size() != sizeof(struct list); }\n',
      },
    );
    expect((await runLeg(cwd)).result).toMatchObject({ status: 'passed', warnings: [] });
  });
});

describeWith([...CMAKE, NVCC], 'CUDA code in a leg that names no build type', () => {
  testOnLinux('is optimised, and has assertions on the host and on the device', async () => {
    const cwd = cmakeProject(`${DEFAULTS_TO('Release')}\nenable_language(CUDA)\nadd_library(k k.cu)`, {
      'k.cu': '#if defined NDEBUG || !(defined __OPTIMIZE__ || defined __CUDA_ARCH__)\n#error\n#endif\n',
      ...settings({ cuda: { capabilities: 'sm_80' }, env: { CUDACXX: NVCC } }),
    });
    const { result } = await runLeg(cwd, { profiles: 'linux_x86_cuda,build_only' });
    expect(result).toMatchObject({ status: 'built' });
  });
});

describeWith(MESON, 'a Meson leg that names no build type', () => {
  const project = (defaults: string, lines: string, files = {}) =>
    scratch({
      'meson.build': `project('p', 'c', default_options: [${defaults}])\n${lines}\ntest('tell', executable('tell', 'tell.c'))\n`,
      'tell.c': TELL,
      ...files,
    });
  const ONLY_AS_BY_HAND = `if get_option('buildtype') != 'debug' or not get_option('debug') or get_option('optimization') != '0'
    subdir_done()
  endif`;

  test.each([
    ["'b_ndebug=if-release'", '', 'optimised asserts', false],
    ['', ONLY_AS_BY_HAND, 'optimised asserts', false],
    ["'buildtype=debug'", '', 'plain asserts', false],
    ["'buildtype=release', 'b_ndebug=if-release'", '', 'optimised asserts', true],
  ])('with the default options [%s] and %j is "%s"', async (defaults, lines, expected, isStricter) => {
    const leg = await runLeg(project(defaults, lines));
    expect(told(leg)).toEqual({ tell: expected });
    expect(STRICTER.test(leg.result.message)).toBe(isStricter);
  });

  testOnLinux("sees an overflow under asan although the project's own arguments optimise", async () => {
    const cwd = project('', "add_project_arguments('-O2', language: 'c')", {
      'tell.c': '#include <stdlib.h>\nint main(void) { char *p = malloc(4); p[4] = 1; free(p); }\n',
    });
    const { result } = await runLeg(cwd, { profiles: 'asan' });
    expect(result.tests[0].findings[0].message).toContain('heap-buffer-overflow');
  });

  test.each([
    [{ 'build-type': 'release' }],
    [{ args: '-Db_ndebug=true' }],
    [{ args: '--native-file release.ini' }],
  ])('gives way to %j', async (meson) => {
    const files = { ...settings({ meson }), 'release.ini': "[built-in options]\nbuildtype = 'release'\n" };
    const leg = await runLeg(project("'b_ndebug=if-release'", '', files));
    expect(told(leg)).toEqual({ tell: 'optimised NDEBUG' });
  });
});

describeWith([...CMAKE, ...MESON], 'a warning that only the optimiser gives', () => {
  const SOURCE =
    'int g(int);\nint f(int count) { int x; if (count > 5) x = g(count); g(0); return count > 4 ? x : 0; }\n';
  const BUILD_FILES = {
    cmake: { 'CMakeLists.txt': 'project(p C)\nadd_compile_options(-Wall -Werror)\nadd_library(f f.c)' },
    meson: { 'meson.build': "project('p', 'c', default_options: 'werror=true')\nstatic_library('f', 'f.c')" },
  };

  test.each([
    ['cmake', 'Debug'],
    ['meson', 'debug'],
  ])('is red with the setting that accepts it, with %s', async (driver, type) => {
    const build = async (files: object) =>
      (await runLeg(scratch({ ...BUILD_FILES[driver], 'f.c': SOURCE, ...files }), { profiles: 'build_only' }))
        .result;
    expect((await build({})).message).toMatch(
      new RegExp(`The leg optimised the code.* set ${driver}.build-type`),
    );
    expect((await build(settings({ [driver]: { 'build-type': type } }))).status).toBe('built');
    expect((await build({ 'f.c': '#error\n' })).message).toBe('The build step failed: exit code 1.');
  });
});

describeWith([...CMAKE, ...MESON], 'a leg that makes a package', () => {
  const BUILD_FILES = {
    cmake: {
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.22)
        project(one C)
        enable_testing()
        add_library(one SHARED one.c)
        install(TARGETS one)
        install(FILES one.h TYPE INCLUDE)
        add_executable(check check.c)
        add_test(NAME check COMMAND check)`,
    },
    meson: {
      'meson.build': `project('one', 'c')
        shared_library('one', 'one.c', install: true)
        install_headers('one.h')
        test('check', executable('check', 'check.c'))`,
    },
  };
  async function packaged(driver: string, body: string, defaults = {}) {
    const cwd = scratch({
      ...BUILD_FILES[driver],
      ...settings(defaults),
      COPYING: '',
      'one.h': 'int one(void);\n',
      'one.c': 'int one(void) { return 1; }\n',
      'check.c': `#include <assert.h>\n#include <stdio.h>\nint main(void) { ${body} }\n`,
    });
    const { result, outputs } = await runLeg(cwd, { package: 'library' });
    const archives = readdirSync(path.dirname(outputs['result-file'])).filter((name) => name.endsWith('.gz'));
    return { ...result, archives };
  }

  testOnLinux.each(['cmake', 'meson'])('says which of its two trees failed, with %s', async (driver) => {
    expect(await packaged(driver, 'assert(1 == 2);')).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('That was in the tree with assertions'),
      archives: [],
    });
    expect(await packaged(driver, 'int left = 1; assert(!--left); return left;')).toMatchObject({
      status: 'failed',
      message: expect.stringContaining("That was in the package's own tree"),
      archives: [],
    });
  });

  testOnLinux('runs steps.before once, and each tree starts with what that left', async () => {
    const steps = { before: 'mkdir once; touch "$RUNTIME_CI_BUILD_DIR/data"' };
    expect(await packaged('cmake', 'return remove("data");', { steps })).toMatchObject({
      status: 'passed',
      counts: { passed: 1 },
      warnings: [],
      archives: [expect.any(String)],
    });
  });

  testOnLinux('has one tree when it names a type', async () => {
    const named = await packaged('cmake', 'assert(1 == 2);', { cmake: { 'build-type': 'Release' } });
    expect(named.status).toBe('passed');
  });

  testOnLinux('shows both trees in a dry run', async () => {
    const cwd = scratch(BUILD_FILES.cmake);
    const { stdout } = await runCli(['build', '--package', 'library', '--dry-run'], { cwd });
    expect(stdout).toMatch(/DEFAULT_BUILD=optimized.*ctest .*CMAKE_BUILD_TYPE=Release.*ctest /s);
  });
});
