import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { BAZEL, offlineHome } from '../../support/bazel.js';
import { ARMHF, CMAKE, cmakeProject, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const TARGETS = [
  [
    'riscv64',
    'rv64',
    'rv64,v=true',
    '.option arch, +v\\nvsetivli zero, 4, e8, m1',
    'the vector extension (V)',
  ],
  ['ppc64le', 'power8', 'power9', '.machine power9\\nmodsw 3, 3, 3', 'POWER9'],
  ['s390x', 'qemu,vxeh=off,vxeh2=off', 'qemu', '.machine z14\\nvfasb %v0, %v0, %v0', 'z14'],
  [
    's390x',
    'qemu,vx=off,vxeh=off,vxeh2=off',
    'qemu',
    '.machine z13\\nvzero %v0',
    'the vector facility of z13',
  ],
  ['i686', 'qemu32', 'Nehalem', 'pmulld %xmm0, %xmm1', 'SSE4.1'],
];
const COMPILERS = ['riscv64', 'powerpc64le', 's390x', 'i686', 'mipsel'].map(
  (name) => `${name}-linux-gnu-gcc`,
);
const MAIN = 'int main(void) { return 0; }';
const PLAIN = 'add_executable(app app.c)\nadd_test(NAME t COMMAND sh -c ./app)';
const BIG_ENDIAN = 'int main(void) { int one = 1; return *(char *)&one; }';

function withLibrary(instruction: string, config = {}) {
  return cmakeProject(
    `add_library(fast SHARED fast.c)
     add_executable(app app.c)
     target_link_libraries(app fast)
     install(TARGETS fast)
     install(FILES fast.h TYPE INCLUDE)
     add_test(NAME t COMMAND app)`,
    {
      'fast.c': `void fast(void) { __asm__ volatile("${instruction}"); }`,
      'fast.h': 'void fast(void);',
      'app.c': '#include "fast.h"\nint main(void) { fast(); }',
      LICENSE: '',
      'runtime-ci.yml': stringify({ defaults: config }),
    },
  );
}

describeWith([...ARMHF, ...COMPILERS, 'clang', 'meson'], 'other architectures', () => {
  test.each(TARGETS)(
    '%s tells %s from %s, and says why',
    async (arch, without, withIt, instruction, feature) => {
      const cwd = withLibrary(instruction, { target: { cpus: [without, withIt] } });
      const { result } = await runLeg(cwd, { profiles: `linux_${arch}` });
      const mnemonic = instruction.split('\\n').at(-1).split(' ')[0];
      expect(result.hardware).toMatchObject({ arch, execution: 'emulated', emulatedCpus: [without, withIt] });
      expect(result.tests).toMatchObject([
        {
          cause: `killed by ${without.includes('vx=off') ? 'SIGFPE' : 'SIGILL'}: \`${mnemonic}\` in \`fast\` (libfast.so) needs ${feature}, which ${without} lacks; passes on ${withIt}`,
        },
        { status: 'passed', ranOn: 'emulator' },
      ]);
    },
  );

  test('a big-endian library is packaged and checked', async () => {
    const { result } = await runLeg(withLibrary(''), { profiles: 'linux_s390x', package: 'library' });
    expect(result).toMatchObject({
      status: 'passed',
      artifacts: { 0: { path: 'libsample-cpu-linux-s390x.tar.gz' } },
    });
  });

  test('Meson is told the byte order', async () => {
    const cwd = scratch({
      'meson.build':
        "project('p', 'c')\nassert(host_machine.endian() == 'big')\ntest('t', executable('app', 'app.c'))",
      'app.c': BIG_ENDIAN,
    });
    expect((await runLeg(cwd, { profiles: 'linux_s390x' })).result.tests).toMatchObject([
      { status: 'passed' },
    ]);
  });

  test.each(['elinux_aarch64', 'elinux_armhf', 'linux_riscv64'])(
    'clang cross-compiles for %s',
    async (profiles) => {
      const cwd = cmakeProject(PLAIN, {
        'app.c': `#ifndef __clang__\n#error\n#endif\n${MAIN}`,
        'runtime-ci.yml': 'defaults: {toolchain: {cc: clang, cflags: -Werror}}',
      });
      expect((await runLeg(cwd, { profiles })).result.tests).toMatchObject([
        { status: 'passed', ranOn: 'emulator' },
      ]);
    },
  );

  const toolchainFile = (arch) => `set(CMAKE_SYSTEM_NAME Linux)\nset(CMAKE_C_COMPILER ${arch}-linux-gnu-gcc)`;
  const CROSS_FILE = `[binaries]\nc = 'mipsel-linux-gnu-gcc'\nexe_wrapper = 'qemu-mipsel'
[host_machine]\nsystem = 'linux'\ncpu_family = 'mips'\ncpu = 'mips'\nendian = 'little'`;

  test.each([
    ['mipsel', 'default', { cmake: { args: '--toolchain cross.cmake' } }],
    [
      'riscv64',
      'rv64,v=true',
      { cmake: { args: '-DCMAKE_TOOLCHAIN_FILE=cross.cmake' }, target: { cpus: 'rv64,v=true' } },
    ],
    ['mipsel', 'default', { driver: 'meson', meson: { args: '--cross-file cross.ini' } }],
    [
      's390x',
      'qemu',
      { toolchain: { cc: 's390x-linux-gnu-gcc' }, script: { build: 'make app', test: './app' } },
    ],
  ])("a leg with no platform is for its own toolchain's %s, as %s: %j", async (arch, cpu, defaults) => {
    const cwd = cmakeProject(PLAIN, {
      'app.c': MAIN,
      'cross.cmake': toolchainFile(arch),
      'cross.ini': CROSS_FILE,
      'meson.build': "project('p', 'c')\ntest('t', executable('app', 'app.c'))",
      'runtime-ci.yml': stringify({ defaults }),
    });
    expect((await runLeg(cwd)).result).toMatchObject({
      status: 'passed',
      warnings: [],
      hardware: { arch, execution: 'emulated', emulatedCpus: [cpu] },
    });
  });

  test.each([
    ['qemu-aarch64 -cpu neoverse-n1', {}, 'neoverse-n1'],
    ['qemu-aarch64', {}, 'default'],
    ['qemu-aarch64 -cpu neoverse-n1', { cpus: 'a64fx' }, 'a64fx'],
  ])("a toolchain file's emulator %s, with %j, tests on %s", async (emulator, target, cpu) => {
    const cwd = cmakeProject(PLAIN, {
      'app.c': `#include <sys/auxv.h>\nint main(void) { return !(getauxval(AT_HWCAP) & HWCAP_ATOMICS); }`,
      'cross.cmake': `${toolchainFile('aarch64')}\nset(CMAKE_CROSSCOMPILING_EMULATOR ${emulator})`,
      'runtime-ci.yml': stringify({ defaults: { cmake: { args: '--toolchain cross.cmake' }, target } }),
    });
    expect((await runLeg(cwd)).result).toMatchObject({
      status: 'passed',
      warnings: [],
      hardware: { emulatedCpus: [cpu] },
    });
  });

  describeWith(['clang'], 'a toolchain for another system', () => {
    test("is not reported as the host's", async () => {
      const defaults = { toolchain: { cc: 'clang --target=wasm32' }, script: { build: '$CC -c app.c' } };
      const cwd = cmakeProject(PLAIN, { 'app.c': MAIN, 'runtime-ci.yml': stringify({ defaults }) });
      const { result } = await runLeg(cwd, { profiles: 'build_only' });
      expect(result).toMatchObject({ status: 'built', hardware: { arch: expect.stringMatching(/^wasm32/) } });
    });
  });

  test("32-bit code that the host runs itself is not reported as the host's", async () => {
    const cwd = cmakeProject(PLAIN, {
      'app.c': MAIN,
      'runtime-ci.yml': 'defaults: {toolchain: {cc: i686-linux-gnu-gcc, ldflags: -static}}',
    });
    const { result } = await runLeg(cwd, { profiles: 'linux_x86,build_only' });
    expect(result).toMatchObject({ status: 'built', hardware: { arch: 'i686' } });
  });
});

describeWith([...CMAKE, ...BAZEL, ...COMPILERS, 'clang'], 'other architectures under Bazel', () => {
  test('s390x is built by clang, and emulated', async () => {
    const cwd = scratch({
      WORKSPACE: '',
      BUILD: 'cc_test(name = "t", srcs = ["t.cc"])',
      't.cc': `#include <string>\n${BIG_ENDIAN}`,
      'runtime-ci.yml': 'defaults: {toolchain: {cc: clang, cxx: clang++}}',
    });
    const { result } = await runLeg(cwd, { profiles: 'linux_s390x' }, { env: { HOME: offlineHome() } });
    expect(result).toMatchObject({ status: 'passed', tests: [{ ranOn: 'emulator' }] });
  });
});
