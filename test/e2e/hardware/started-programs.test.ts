import { expect, test } from '@jest/globals';
import { AARCH64, cmakeProject, runArmLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

// Prints whether its CPU has LSE, or starts its arguments.
const PROBE = `
  #include <stdio.h>
  #include <stdlib.h>
  #include <sys/auxv.h>
  #include <sys/wait.h>
  #include <unistd.h>
  int main(int argc, char **argv) {
    int status;
    if (argc == 1) return printf("lse=%d\\n", !!(getauxval(AT_HWCAP) & HWCAP_ATOMICS)) < 0;
    if (argv[1][0] == 's') return system("./probe | cat") != 0;
    if (fork() == 0) _exit(execve(argv[1], (char *[]){"probe", 0}, (char *[]){0}));
    return wait(&status) < 0 || status != 0;
  }`;

const external = (name, more = '') => `
  include(ExternalProject)
  ExternalProject_Add(${name} SOURCE_DIR \${CMAKE_SOURCE_DIR}/${name} BINARY_DIR ${name} INSTALL_COMMAND "" ${more})`;
const subproject = (lists) => `cmake_minimum_required(VERSION 3.22)\nproject(sub C)\n${lists}`;

describeWith([...AARCH64, 'ccache'], 'programs that others start', () => {
  test("a test's children run on its model, and a death test cannot pass for want of one", async () => {
    const cwd = cmakeProject(
      `add_executable(probe probe.c)
       add_test(NAME shell COMMAND probe system)
       add_test(NAME bare COMMAND probe ./probe)
       add_test(NAME self COMMAND probe /proc/self/exe)
       set_tests_properties(shell bare self PROPERTIES PASS_REGULAR_EXPRESSION "lse=1")
       add_executable(death death.c)
       add_test(NAME death COMMAND death)`,
      {
        'probe.c': PROBE,
        // As GoogleTest's threadsafe style: any failure of the restarted program counts as the expected death.
        'death.c': `#include <sys/wait.h>
          #include <unistd.h>
          int main(int argc, char **argv) {
            int status;
            if (argc > 1) return 0;
            if (fork() == 0) _exit(execl(argv[0], argv[0], "survive", NULL));
            return wait(&status) < 0 || status == 0;
          }`,
      },
    );
    const { result } = await runArmLeg(cwd, { cpus: 'cortex-a53, neoverse-n1' });
    expect(result.tests.filter(({ status }) => status === 'passed').map(({ id }) => id)).toEqual(
      ['shell', 'bare', 'self'].map((name) => `${name}@neoverse-n1`),
    );
    expect(result.tests.map(({ output }) => output).slice(0, 3)).toEqual(['lse=0', 'lse=0', 'lse=0']);
  });

  test("a just-built generator runs on the first model, and a host's tool gets the host's compiler", async () => {
    const cwd = cmakeProject(
      `add_executable(probe probe.c)
       ${external('tool')}
       add_custom_command(OUTPUT made COMMAND \${CMAKE_BINARY_DIR}/probe >made COMMAND tool/tool DEPENDS probe tool)
       add_custom_target(generate ALL DEPENDS made)
       add_test(NAME t COMMAND sh -c "./probe | cmp - made")`,
      {
        'probe.c': PROBE,
        'tool/CMakeLists.txt': subproject('add_executable(tool tool.c)'),
        'tool/tool.c':
          '#if !defined __x86_64__ || defined FOR_TARGET\n#error\n#endif\nint main(void) { return 0; }',
        'runtime-ci.yml': 'defaults: {toolchain: {cflags: -DFOR_TARGET}}',
      },
    );
    const kept = { profiles: 'disk_cache', 'cache-dir': scratch() };
    for (const cpus of ['cortex-a53', 'neoverse-n1'])
      expect((await runArmLeg(cwd, { cpus, ...kept })).result).toMatchObject({
        status: 'passed',
        warnings: [],
      });
  });

  test('a generator that starts another works with a compiler cache too', async () => {
    const cwd = cmakeProject(
      `add_executable(probe probe.c)
       add_custom_command(TARGET probe POST_BUILD COMMAND probe ./probe)
       add_test(NAME t COMMAND probe)`,
      { 'probe.c': PROBE },
    );
    const { result } = await runArmLeg(cwd, { profiles: 'disk_cache', 'cache-dir': scratch() });
    expect(result.status).toBe('passed');
  });

  test("an ExternalProject that the target links to still gets the target's compiler", async () => {
    const cwd = cmakeProject(
      `${external('dep', 'BUILD_BYPRODUCTS dep/libdep.a')}
       add_executable(app app.c)
       add_dependencies(app dep)
       target_link_libraries(app \${CMAKE_BINARY_DIR}/dep/libdep.a)
       add_test(NAME t COMMAND app)`,
      {
        'app.c': 'int zero(void);\nint main(void) { return zero(); }',
        'dep/CMakeLists.txt': subproject('add_library(dep STATIC dep.c)'),
        'dep/dep.c': 'int zero(void) { return 0; }',
      },
    );
    expect((await runArmLeg(cwd)).result).toMatchObject({
      status: 'passed',
      warnings: [expect.stringContaining('An ExternalProject was built for the host')],
    });
  });
});
