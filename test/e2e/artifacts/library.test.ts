import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { AARCH64, cmakeProject, copyOfExample, runArmLeg, runLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const LIBRARY = { package: 'library' };
const PASSES = 'add_test(NAME passes COMMAND true)';
const ONE = {
  'one.c': 'const char* one(void) { return __FILE__; }\n',
  'one.h': 'const char* one(void);\n',
  COPYING: '',
};

async function listing({ outputs }) {
  return (await execa('tar', ['-tzf', outputs.artifacts.split('\n')[0]])).stdout.split('\n');
}

describeWith([...AARCH64, 'make', 'meson'], 'package: library', () => {
  test('the example gives an archive and its checksum, with no configuration', async () => {
    const leg = await runLeg(copyOfExample(), LIBRARY);
    const [archive, checksum] = leg.outputs.artifacts.split('\n');
    expect(leg.result).toMatchObject({ status: 'passed', warnings: [] });
    expect(path.basename(archive)).toBe('libtensor_runtime-cpu-linux-x86_64.tar.gz');
    expect(await listing(leg)).toEqual([
      'LICENSE',
      'include/',
      'include/tensor_runtime.h',
      'lib/',
      'lib/libtensor_runtime.so',
    ]);
    const { stdout } = await execa('sha256sum', ['--check', checksum], { cwd: path.dirname(archive) });
    expect(stdout).toBe(`${path.basename(archive)}: OK`);
  });

  test("an aarch64 archive is named so, and the project's program runs against it under qemu", async () => {
    const cwd = copyOfExample();
    writeFiles(cwd, { 'runtime-ci.yml': 'defaults: {library: {check: tests/api_test.c}}' });
    const { result, output } = await runArmLeg(cwd, LIBRARY);
    expect(result).toMatchObject({
      status: 'passed',
      artifacts: [{ path: 'libtensor_runtime-cpu-linux-arm64.tar.gz' }, {}],
    });
    expect(output('build.log')).toMatch(/api_test\.c[^]*\$ qemu-aarch64 \S+link-check/);
  });

  test('the bytes are the same from another folder, umask and build tree, with __FILE__, debug data and run paths', async () => {
    const cwd = cmakeProject(
      `include(GNUInstallDirs)
       add_library(one SHARED one.c)
       set_target_properties(one PROPERTIES VERSION 1.2 SOVERSION 1)
       configure_file(one.c generated.c)
       add_library(two SHARED \${CMAKE_BINARY_DIR}/generated.c)
       target_link_libraries(two one)
       add_library(three STATIC one.c)
       install(TARGETS one two three DESTINATION \${CMAKE_INSTALL_FULL_LIBDIR})
       install(FILES one.h DESTINATION include)
       ${PASSES}`,
      ONE,
    );
    const other = path.join(scratch(), 'a much longer/work space');
    cpSync(cwd, other, { recursive: true });
    const inputs = { ...LIBRARY, 'cmake-args': '-DCMAKE_BUILD_TYPE=RelWithDebInfo' };
    const first = await runLeg(cwd, inputs);
    const wrapper = ['bash', '-c', 'umask 077; exec "$@"', 'bash'];
    const second = await runLeg(other, inputs, {
      wrapper,
      env: { TMPDIR: scratch(), RUNNER_TEMP: other + '/..' },
    });
    expect(await listing(first)).toEqual(
      expect.arrayContaining(['COPYING', 'lib/libone.so.1', 'lib/libthree.a']),
    );
    expect(second.result.artifacts).toEqual(first.result.artifacts);
  });

  test("a script's installation is packaged, with no header if the leg says so", async () => {
    const files = {
      ...ONE,
      Makefile:
        'libone.a: one.o\n\tar rcs $@ $^\ninstall:\n\tinstall -D -t $(DESTDIR)/usr/local/lib libone.a\n',
      'runtime-ci.yml':
        'defaults: {script: {build: make, test: "true", install: make install}, library: {headers: false}}',
    };
    const leg = await runLeg(scratch(files), LIBRARY);
    expect(leg.result.artifacts[0].path).toBe('libone-cpu-linux-x86_64.tar.gz');
    expect(await listing(leg)).toEqual(['COPYING', 'lib/', 'lib/libone.a']);
  });

  test('headers may be C++20, sit in a folder of their own, or need what this machine lacks', async () => {
    const files = {
      COPYING: '',
      'api/sample-2/sample/all.h': '#include <sample/part.h>\n',
      'api/sample-2/sample/part.h': 'template <class T> concept Any = true;\n',
      'api/sample-2/sample/win.h': '#include <windows.h>\n',
    };
    const { result, output } = await runLeg(
      cmakeProject(`install(DIRECTORY api/ DESTINATION include)\n${PASSES}`, files),
      LIBRARY,
    );
    expect(result).toMatchObject({ status: 'passed', warnings: [] });
    expect(output('build.log')).toContain(
      'sample/win.h does not compile on its own here: it needs windows.h',
    );
    expect(output('build.log')).toMatch(/-std=gnu\+\+20 -idirafter \S+sample-2\/ .*header-0\.cc/);
  });

  test('includes for other systems and the lack of a licence get no warning, and edits do', async () => {
    const lists = `add_library(one SHARED one.c)
      install(TARGETS one)
      install(FILES one.h DESTINATION include)
      ${PASSES}`;
    const header = '#include <glob.h>\n#ifdef _WIN32\n#include "more.h"\n#endif\n';
    const cwd = cmakeProject(lists, { 'one.c': ONE['one.c'], 'one.h': '', 'own/glob.h': '', 'more.h': '' });
    await execa(
      'sh',
      ['-c', 'git init -q; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a'],
      { cwd },
    );
    writeFiles(cwd, { 'one.h': header });
    expect((await runLeg(cwd, LIBRARY)).result).toMatchObject({
      status: 'passed',
      warnings: ['The packages are not those of the commit: one.h had uncommitted changes.'],
    });
  });

  const OUTSIDE = { ...ONE, 'k.conf': 'key = 1\n' };
  test.each([
    [
      'CMake',
      () =>
        cmakeProject(
          `install(FILES one.h DESTINATION include)
           install(FILES k.conf DESTINATION /etc/k)
           install(DIRECTORY DESTINATION /var/lib/k)
           ${PASSES}`,
          OUTSIDE,
        ),
    ],
    [
      'Meson',
      () =>
        scratch({
          ...OUTSIDE,
          'meson.build': `project('k')
            install_headers('one.h')
            install_data('k.conf', install_dir: '/etc/k')
            install_emptydir('/var/lib/k')
            test('passes', find_program('true'))`,
        }),
    ],
    [
      'a script',
      () =>
        scratch({
          ...OUTSIDE,
          'install.sh': `install -D -t "$DESTDIR/usr/local/include" one.h
            install -D -t "$DESTDIR/etc/k" k.conf
            mkdir -p "$DESTDIR/var/lib/k"`,
          'runtime-ci.yml': 'defaults: {script: {build: "true", test: "true", install: sh install.sh}}',
        }),
    ],
  ])('what %s installs outside the prefix is in the archive', async (_, project) => {
    const leg = await runLeg(project(), LIBRARY);
    expect(leg.result).toMatchObject({ status: 'passed', warnings: [] });
    expect(await listing(leg)).toEqual([
      'COPYING',
      'etc/',
      'etc/k/',
      'etc/k/k.conf',
      'include/',
      'include/one.h',
      'var/',
      'var/lib/',
      'var/lib/k/',
    ]);
  });

  test("the machine's own copy does not make up for a header that the archive lacks", async () => {
    const files = { ...ONE, 'all.h': '#include <one.h>\n' };
    const cwd = cmakeProject(`install(FILES all.h DESTINATION include)\n${PASSES}`, files);
    const { result } = await runLeg(cwd, LIBRARY, {
      env: { C_INCLUDE_PATH: scratch(ONE), CPLUS_INCLUDE_PATH: scratch(ONE) },
    });
    expect(result).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(/^include\/all.h needs one.h, which the archive lacks/),
    });
  });

  const foreign = (command: string) =>
    `execute_process(COMMAND sh -c "${command}" WORKING_DIRECTORY \${CMAKE_SOURCE_DIR})`;
  test.each([
    ['no install rules', '', /installed no library and no header/],
    [
      'a shared library for another processor',
      `${foreign('aarch64-linux-gnu-gcc -shared one.c -o libarm.so')}\ninstall(FILES libarm.so DESTINATION lib)`,
      /lib\/libarm.so is for aarch64, but this leg is for x86_64/,
    ],
    [
      'a static library for another processor',
      `${foreign('aarch64-linux-gnu-gcc -c one.c && ar rcs libarm.a one.o')}\ninstall(FILES libarm.a DESTINATION lib)`,
      /lib\/libarm.a is for AArch64/,
    ],
    ...['SHARED', 'STATIC'].map((kind) => [
      `a ${kind.toLowerCase()} library whose own dependency is not installed`,
      `add_library(one ${kind} one.c)\nadd_library(two ${kind} two.c)\ntarget_link_libraries(two one)\ninstall(TARGETS two)\ninstall(FILES one.h DESTINATION include)`,
      /does not link against the archive/,
    ]),
    [
      'a library with no header',
      'add_library(one one.c)\ninstall(TARGETS one)',
      /^The archive has no header/,
    ],
    [
      "a header that needs another of the project's, which is not installed",
      'install(FILES all.h DESTINATION include)',
      /^include\/all.h needs one.h, which the archive lacks/,
    ],
    [
      'such a header, among some that include each other',
      'install(FILES ping.h pong.h empty.h DESTINATION include)',
      /^include\/ping.h needs one.h/,
    ],
    [
      'a header that reaches into the source folder',
      'configure_file(reach.in reach.h)\ninstall(FILES ${CMAKE_BINARY_DIR}/reach.h DESTINATION include)',
      /^include\/reach.h needs one.h/,
    ],
    [
      'a library that is built and not installed',
      'add_library(one one.c)\ninstall(FILES one.h DESTINATION include)',
      /^The build made libone.a, and installed no library/,
    ],
    [
      'a thin static library',
      `${foreign('cc -c one.c && ar rcT libthin.a $PWD/one.o')}\ninstall(FILES libthin.a DESTINATION lib)\ninstall(FILES one.h DESTINATION include)`,
      /^lib\/libthin.a is a thin archive/,
    ],
    [
      'a shared library that hides all its symbols',
      'set(CMAKE_C_VISIBILITY_PRESET hidden)\nadd_library(one SHARED one.c)\ninstall(TARGETS one)\ninstall(FILES one.h DESTINATION include)',
      /^lib\/libone.so exports no symbol/,
    ],
    [
      'a header that does not compile',
      'install(FILES broken.h DESTINATION include)',
      /^No program compiles with include\/broken.h/,
    ],
    [
      "the library's own header that does not compile, beside one that does",
      'add_library(broken one.c)\ninstall(TARGETS broken)\ninstall(FILES broken.h one.h DESTINATION include)',
      /^No program compiles with include\/broken.h/,
    ],
    [
      'a header that needs one which the build made, and did not install',
      'configure_file(one.h made.h)\ninstall(FILES uses.h empty.h DESTINATION include)',
      /^include\/uses.h needs made.h/,
    ],
    [
      'a header that lacks another only in C++',
      'install(FILES both.h DESTINATION include)',
      /^include\/both.h needs one.h/,
    ],
    [
      'a shared library that -l cannot find',
      'add_library(one SHARED one.c)\nset_target_properties(one PROPERTIES SOVERSION 1)\ninstall(TARGETS one LIBRARY NAMELINK_SKIP)\ninstall(FILES one.h DESTINATION include)',
      /lacks the link lib\/libone.so\./,
    ],
    [
      'a link that leaves the archive',
      `${foreign('ln -s ../../secret out.h')}\ninstall(FILES out.h DESTINATION include)`,
      /include\/out.h points to \.\.\/\.\.\/secret/,
    ],
    [
      'a failing test',
      'install(FILES one.h DESTINATION include)\nadd_test(NAME fails COMMAND false)',
      /1 of 2 tests failed/,
    ],
  ])('%s fails the leg, and nothing is kept or staged', async (_, lists, message) => {
    const cwd = cmakeProject(`${lists}\n${PASSES}`, {
      ...ONE,
      'all.h': '#include "one.h"\n',
      'ping.h': '#pragma once\n#include "pong.h"\n#include "one.h"\n',
      'pong.h': '#pragma once\n#include "ping.h"\n',
      'empty.h': '',
      'uses.h': '#include "made.h"\n',
      'both.h': '#ifdef __cplusplus\n#include "one.h"\n#endif\n',
      'reach.in': '#include "@CMAKE_SOURCE_DIR@/one.h"\n',
      'broken.h': 'unknown_t one(void);\n',
      'two.c': '#include "one.h"\nvoid two(void) { one(); }\n',
    });
    const staged = scratch();
    const { result, outputs } = await runLeg(cwd, { ...LIBRARY, 'stage-to': staged });
    expect(result).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(message),
      artifacts: [],
    });
    expect(readdirSync(path.dirname(outputs['result-file'])).sort()).toEqual([
      'build.log',
      'junit.xml',
      'result.json',
    ]);
    expect(readdirSync(staged)).toEqual([]);
  });
});
