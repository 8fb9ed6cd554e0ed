// Whole legs whose projects ignore what the leg asked for. binaries.test.ts has the finer cases.
import { execSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { BAZEL, bazelProject, offlineHome } from '../../support/bazel.js';
import { AARCH64, CMAKE, cmakeProject, runArmLeg, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith, NVCC } from '../../support/tools.js';

const config = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const CLANG = { cc: 'clang', cxx: 'clang++' };
const SOURCES = {
  'main.c': 'int get(int *);\nint main(void) { int zero = 0; return get(&zero); }\n',
  'lib.c': 'int get(int *from) { return *from; }\n',
  'alone.c': 'int main(void) { return 0; }\n',
};
const ending = ({ result }) => `${result.status}: ${result.message}`;

describeWith([...CMAKE, 'make', 'meson', 'clang', 'ccache'], 'the compiler that a leg asks for', () => {
  test('CC = gcc in a Makefile is an error, also once make finds everything up to date', async () => {
    const cwd = scratch({
      ...SOURCES,
      Makefile: 'CC = gcc\nmain: main.o lib.o\n',
      ...config({ toolchain: CLANG, script: { build: 'make', test: './main' } }),
    });
    const expected =
      /^error: The leg asks for clang \(clang [\d.]+\), but GCC [\d.]+ compiled lib.c \(in lib.o\), main.c/;
    expect(ending(await runLeg(cwd))).toMatch(expected);
    expect(ending(await runLeg(cwd))).toMatch(expected);
  });

  test('and when make links in what a build by hand has left', async () => {
    const Makefile = 'main: main.o libget.a\nlibget.a: lib.o\n\tar rc $@ $^\n';
    const cwd = scratch({
      ...SOURCES,
      Makefile,
      ...config({ toolchain: CLANG, script: { build: 'make', test: './main' } }),
    });
    execSync('git init -q && git add . && make CC=gcc && rm main main.o', { cwd });
    expect(ending(await runLeg(cwd))).toMatch(
      /but GCC [\d.]+ compiled lib.c [^]* Clean the source folder first\.$/,
    );
    execSync('git clean -qf && gcc -c alone.c', { cwd });
    expect(ending(await runLeg(cwd))).toMatch(/^passed/);
  });

  test('and once the tests have removed what it compiled', async () => {
    const script = { build: 'gcc alone.c -o alone', test: './alone && rm alone' };
    const cwd = scratch({ ...SOURCES, ...config({ toolchain: CLANG, script }) });
    expect(ending(await runLeg(cwd))).toMatch(/^error: The leg asks for clang .* but GCC/);
  });

  test('so is a compiler in CMakeLists.txt, before any test runs, unless the leg names none', async () => {
    const lists = `cmake_minimum_required(VERSION 3.22)
      set(CMAKE_C_COMPILER clang)
      project(sample C)
      enable_testing()
      add_executable(alone alone.c)
      add_test(NAME alone COMMAND alone)`;
    const files = { ...SOURCES, 'CMakeLists.txt': lists };
    const asking = await runLeg(scratch({ ...files, ...config({ toolchain: { cc: 'gcc' } }) }));
    expect(ending(asking)).toMatch(/^error: The leg asks for gcc .* but clang [\d.]+ compiled alone.c/);
    expect(asking.result.tests).toEqual([]);
    expect(ending(await runLeg(scratch(files), {}, { env: { CC: 'gcc' } }))).toBe('passed: 1 passed.');
  });

  test('a prebuilt library, an opt-out and what a test compiles are fine, from the cache too', async () => {
    const cwd = cmakeProject(
      `file(COPY_FILE \${CMAKE_SOURCE_DIR}/libold.a \${CMAKE_BINARY_DIR}/libold.a)
       add_executable(main main.c)
       target_link_libraries(main \${CMAKE_BINARY_DIR}/libold.a)
       add_library(fast fast.c)
       target_compile_options(fast PRIVATE -fno-sanitize=address)
       add_test(NAME main COMMAND main)
       add_test(NAME user COMMAND gcc \${CMAKE_SOURCE_DIR}/alone.c)`,
      { ...SOURCES, 'fast.c': 'int fast;\n', ...config({ toolchain: CLANG }) },
    );
    execSync('gcc -c lib.c && ar rc libold.a lib.o && rm lib.o', { cwd });
    const inputs = { profiles: 'asan,disk_cache', 'cache-dir': scratch() };
    expect((await runLeg(cwd, inputs)).result).toMatchObject({ status: 'passed', warnings: [] });
    expect((await runLeg(cwd, inputs)).result).toMatchObject({ status: 'passed', cache: { hits: 2 } });
  });

  test("under asan, a library of Meson's whose rule ignores the leg's flags is an error", async () => {
    const cwd = scratch({
      ...SOURCES,
      'meson.build': `project('p', 'c')
        object = custom_target(input: 'lib.c', output: 'lib.o', command: ['gcc', '-c', '@INPUT@', '-o', '@OUTPUT@'])
        static_library('fast', 'alone.c', c_args: ['-fno-sanitize=address', '-g0'])
        test('main', executable('main', 'main.c', object))`,
    });
    expect(ending(await runLeg(cwd, { profiles: 'asan' }))).toMatch(
      /^error: Some code was compiled without -fsanitize=address, so its faults would pass: lib.c \(in lib.o\)\. Have/,
    );
  });
});

describeWith([...BAZEL, 'clang'], 'the compiler under Bazel', () => {
  test('an rc file that replaces it is an error', async () => {
    const cwd = bazelProject('cc_test(name = "alone", srcs = ["alone.c"])', {
      ...SOURCES,
      '.bazelrc': 'build --repo_env=CC=gcc',
      ...config({ toolchain: CLANG }),
    });
    expect(ending(await runLeg(cwd, {}, { env: { HOME: offlineHome() } }))).toMatch(
      /^error: The leg asks for clang .* but GCC [\d.]+ compiled alone.c/,
    );
  });
});

describeWith([...CMAKE, NVCC], 'the capabilities of a CUDA leg', () => {
  const inputs = { profiles: 'linux_x86_cuda,build_only', 'cuda-capabilities': 'sm_90' };
  const job = { env: { CUDACXX: NVCC } };

  test('a project that sets its own is an error, and the result has what was compiled', async () => {
    const cwd = cmakeProject('enable_language(CUDA)\nset(CMAKE_CUDA_ARCHITECTURES 75)\nadd_library(k k.cu)', {
      'k.cu': '__global__ void k() {}\n',
    });
    const leg = await runLeg(cwd, inputs, job);
    expect(ending(leg)).toMatch(/^error: The leg asks for sm_90, but the build compiled only .*sm_75/);
    expect(leg.result.hardware.cudaCapabilities).toEqual(['compute_75']);
  });

  test('a leg that only compiles is an error if the CUDA option is off', async () => {
    const leg = await runLeg(cmakeProject('add_library(lib lib.c)', SOURCES), inputs, job);
    expect(ending(leg)).toMatch(/^error: This CUDA leg compiled no CUDA code/);
    expect(leg.result.hardware.cudaCapabilities).toEqual([]);
  });
});

describeWith([...AARCH64, 'make', 'meson'], "the host's programs in a cross leg", () => {
  const statuses = ({ result }) => Object.fromEntries(result.tests.map(({ name, status }) => [name, status]));

  test("a test that an ExternalProject built for the host is no pass, but the host's tools are fine", async () => {
    const cwd = cmakeProject(
      `include(ExternalProject)
       ExternalProject_Add(sub SOURCE_DIR \${CMAKE_SOURCE_DIR}/sub BINARY_DIR sub INSTALL_COMMAND "")
       add_executable(alone alone.c)
       add_test(NAME target COMMAND alone)
       add_test(NAME direct COMMAND \${CMAKE_BINARY_DIR}/sub/inner)
       add_test(NAME wrapped COMMAND \${CMAKE_COMMAND} -E env A=b sh -c "cd sub && ./inner")
       add_test(NAME suite COMMAND \${CMAKE_CTEST_COMMAND} --test-dir sub)
       add_test(NAME compare COMMAND \${CMAKE_COMMAND} -E compare_files sub/inner sub/inner)
       add_test(NAME script COMMAND sh \${CMAKE_SOURCE_DIR}/exists.sh sub/inner)`,
      {
        ...SOURCES,
        'exists.sh': 'test -f "$1"\n',
        'sub/inner.c': SOURCES['alone.c'],
        'sub/CMakeLists.txt': `cmake_minimum_required(VERSION 3.22)
          project(sub C)
          enable_testing()
          add_executable(inner inner.c)
          add_test(NAME inner COMMAND inner)`,
      },
    );
    const leg = await runArmLeg(cwd);
    expect(statuses(leg)).toEqual({
      target: 'passed',
      direct: 'failed',
      wrapped: 'failed',
      suite: 'failed',
      compare: 'passed',
      script: 'passed',
    });
    expect(leg.testNamed('direct').cause).toMatch(/^its program `inner` was compiled for the host/);
  });

  test('with Meson, a test that asks to be native is fine', async () => {
    const cwd = scratch({
      ...SOURCES,
      'meson.build': `project('p', 'c')
        test('target', executable('target', 'alone.c'))
        test('native', executable('native', 'alone.c', native: true))
        custom = custom_target(input: 'alone.c', output: 'custom', command: ['gcc', '@INPUT@', '-o', '@OUTPUT@'])
        test('custom', find_program('env'), args: custom.full_path(), depends: custom)`,
    });
    expect(statuses(await runArmLeg(cwd))).toEqual({ target: 'passed', native: 'passed', custom: 'failed' });
  });

  test('a leg that only compiles is an error if all its code is for the host', async () => {
    const cwd = scratch({
      ...SOURCES,
      Makefile: 'CC = gcc\nalone:\n',
      ...config({ script: { build: 'make' } }),
    });
    expect(ending(await runArmLeg(cwd, { profiles: 'build_only' }))).toMatch(
      /^error: Nothing in the build was compiled for aarch64. The host's compiler compiled alone.c \(in alone\)/,
    );
  });
});
