// Faults that an optimiser, or a sanitizer that starts too late, would hide.
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { BAZEL, bazelProject, offlineHome } from '../../support/bazel.js';
import { CMAKE, cmakeProject, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { HEAP, LEAK, outcomes, SOURCES } from './project.js';

const config = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const ASAN = { profiles: 'asan' };
const COMPILERS = [
  { cc: 'gcc', cxx: 'g++' },
  { cc: 'clang', cxx: 'clang++' },
];
const FILES = {
  ...SOURCES,
  'copy.c':
    '#include <stdlib.h>\n#include <string.h>\nint main(void) { char *to = malloc(4); strcpy(to, "abcd"); free(to); }\n',
  'throws.cc': 'extern "C" void throws() { try { throw 1; } catch (int) {} }\n',
  'call.py': 'import ctypes, sys\ngetattr(ctypes.CDLL(sys.argv[1]), sys.argv[2])()\n',
};
const COPY = expect.stringMatching(/^copy.c:3 AddressSanitizer: heap-buffer-overflow/);

describeWith([...CMAKE, 'meson', 'make', 'clang', 'python3'], 'asan', () => {
  test.each(COMPILERS)(
    'misses nothing in a CMake project that defaults to Release, with $cc',
    async (toolchain) => {
      const cwd = cmakeProject(
        `if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release)
      endif()
      enable_language(CXX)
      add_executable(copy copy.c)
      add_library(faults SHARED src/faults.c throws.cc)
      set(call python3 \${CMAKE_SOURCE_DIR}/call.py $<TARGET_FILE:faults>)
      add_test(NAME copy COMMAND copy)
      add_test(NAME heap COMMAND \${call} heap)
      add_test(NAME healthy COMMAND \${call} throws)
      add_test(NAME user COMMAND true)
      set_tests_properties(healthy PROPERTIES FIXTURES_SETUP loaded)
      set_tests_properties(user PROPERTIES FIXTURES_REQUIRED loaded)`,
        { ...FILES, ...config({ toolchain }) },
      );
      const { result } = await runLeg(cwd, ASAN);
      expect(outcomes(result)).toEqual({ copy: COPY, heap: HEAP, healthy: 'passed', user: 'passed' });
      expect([result.counts.flaky, result.findings]).toEqual([0, undefined]);
    },
  );

  test.each(COMPILERS)('misses nothing in a Meson project, with $cc', async (toolchain) => {
    const cwd = scratch({
      ...FILES,
      ...config({ toolchain }),
      'meson.build': `project('p', 'c', default_options: ['buildtype=release'])
        test('copy', executable('copy', 'copy.c'))
        test('heap', find_program('python3'), args: [files('call.py'), shared_library('f', 'src/faults.c'), 'heap'])`,
    });
    const { result } = await runLeg(cwd, ASAN);
    expect(outcomes(result)).toEqual({ copy: COPY, heap: HEAP });
  });

  test.each([
    ['python3 call.py ./faults.so overflow; ctest --version; ./main', 'passed'],
    ['python3 call.py ./faults.so heap || true', HEAP],
    ['python3 call.py ./faults.so overflow; ./main leak', LEAK],
  ])('judges the script `%s`', async (commands, outcome) => {
    const build = '$CC -shared -fPIC src/faults.c -o faults.so; $CC main.c src/faults.c -o main';
    const { result } = await runLeg(
      scratch({ ...FILES, ...config({ script: { build, test: commands } }) }),
      ASAN,
    );
    expect(outcomes(result)).toEqual({ 'script.test': outcome });
  });
});

describeWith([...BAZEL, 'python3'], 'asan under Bazel', () => {
  const HOME = offlineHome();

  test('reports an overflow in a library that Python loads', async () => {
    const calling = (name: string) =>
      `sh_test(name = "${name}", srcs = ["call.sh"], data = ["call.py", ":libfaults.so"], args = ["${name}"])`;
    const cwd = bazelProject(
      `cc_binary(name = "libfaults.so", srcs = ["src/faults.c"], linkshared = True)\n${calling('heap')}\n${calling('overflow')}`,
      { ...FILES, 'call.sh': '#!/bin/sh\nexec python3 call.py ./libfaults.so "$1"\n' },
    );
    const { result } = await runLeg(cwd, ASAN, { env: { HOME } });
    expect(outcomes(result)).toEqual({ '//:heap': HEAP, '//:overflow': 'passed' });
  });
});
