import { beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { BAZEL, bazelProject, offlineHome } from '../../support/bazel.js';
import { AARCH64, CMAKE, cmakeProject, runArmLeg, runLeg } from '../../support/legs.js';
import { compilersWithDefault, newerLibraries } from '../../support/newer-toolchain.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const V3 = '-march=x86-64-v3';
const LIBRARY = { package: 'library' };
const FILES = {
  'k.h': 'float scale(float x);\n',
  'k.c': '#include <stdlib.h>\nfloat scale(float x) { return x * x + (getenv("K") != 0); }\n',
};
const COUNTS_BITS = 'int bits(long x) { return __builtin_popcountl(x); }\n';
const DISPATCHES = `__attribute__((target("avx2"))) static float fast(float x) { return x * x; }
  float scale(float x) { return __builtin_cpu_supports("avx2") ? fast(x) : x * x; }\n`;
const RULES = `add_library(k SHARED k.c)
  install(TARGETS k)
  install(FILES k.h DESTINATION include)
  add_test(NAME passes COMMAND true)`;

const config = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const cmake = (start = '', files = {}) => cmakeProject(`${start}\n${RULES}`, { ...FILES, ...files });
const meson = (start = '') =>
  scratch({
    ...FILES,
    'meson.build': `project('k', 'c')\n${start}\nshared_library('k', 'k.c', install: true)
      install_headers('k.h')\ntest('passes', find_program('true'))\n`,
  });
const make = (start = '', files = {}, settings = {}) =>
  scratch({
    ...FILES,
    Makefile: `${start}\nlibk.so: k.c\n\t$(CC) $(CFLAGS) -O2 -shared -fPIC k.c -o $@
install:\n\tinstall -D -t $(DESTDIR)/usr/lib libk.so\n\tinstall -D -t $(DESTDIR)/usr/include k.h\n`,
    ...config({ script: { build: 'make', test: 'true', install: 'make install' }, ...settings }),
    ...files,
  });

/** How a program for the baseline ends on a CPU of 2006, once it has called the package's library. */
async function endingOnConroe({ outputs }, library = 'lib/libk.so') {
  const cwd = scratch({ 'main.c': 'float scale(float);\nint main(void) { return scale(3) != 9; }\n' });
  const [file] = outputs.artifacts.split('\n');
  const unpack = file.endsWith('.whl') ? 'python3 -m zipfile -e "$0" .' : 'tar -xf "$0"';
  await execa('sh', ['-ec', `${unpack}; cc main.c "$PWD"/${library} -Wl,-rpath,"$PWD/lib" -o main`, file], {
    cwd,
  });
  const { exitCode, signal } = await execa('qemu-x86_64', ['-cpu', 'Conroe', './main'], {
    cwd,
    reject: false,
  });
  return signal ?? exitCode;
}

describeWith([...CMAKE, 'make', 'meson', 'qemu-x86_64'], 'a compiler whose default is x86-64-v3', () => {
  const run = (cwd, flags = V3) => runLeg(cwd, LIBRARY, { env: compilersWithDefault(flags) });

  test.each([
    ['CMake', () => cmake()],
    [
      'CMake, with a preset that replaces the compiler and its flags',
      () =>
        cmake('', {
          'CMakePresets.json': JSON.stringify({
            version: 3,
            configurePresets: [
              { name: 'own', cacheVariables: { CMAKE_C_COMPILER: 'gcc', CMAKE_C_FLAGS: '-Wall' } },
            ],
          }),
          ...config({ cmake: { preset: 'own' } }),
        }),
    ],
    ['Meson', () => meson()],
    ['make', () => make()],
  ])('%s gives an archive for the baseline', async (_, project) => {
    const leg = await run(project());
    expect(leg.result).toMatchObject({ status: 'passed', warnings: [] });
    expect(leg.result.artifacts[0].needs).toEqual({ cpu: 'x86-64', glibc: '2.2.5' });
    expect(leg.summary).toContain('x86-64; glibc 2.2.5');
    expect(await endingOnConroe(leg)).toBe(0);
  });

  test.each([
    ["CMake's flags", () => cmake('set(CMAKE_C_FLAGS "-march=haswell ${CMAKE_C_FLAGS}")')],
    ["Meson's arguments", () => meson("add_project_arguments('-march=haswell', language: 'c')")],
    ["the leg's flags", () => make('', {}, { toolchain: { cflags: V3 } })],
    ["the leg's compiler", () => make('', {}, { toolchain: { cc: `gcc ${V3}` } })],
  ])('%s may ask for more, and the result says so', async (_, project) => {
    const leg = await run(project());
    expect(leg.result).toMatchObject({ status: 'passed', artifacts: [{ needs: { cpu: 'x86-64-v3' } }, {}] });
    expect(await endingOnConroe(leg)).toBe('SIGILL');
  });

  test('code that is chosen at run time is not said to be needed', async () => {
    const leg = await run(make('', { 'k.c': DISPATCHES }));
    expect(leg.result.artifacts[0].needs).toEqual({ dispatchesUpTo: 'x86-64-v3' });
    expect(await endingOnConroe(leg)).toBe(0);
  });

  test("a build that ignores the leg's compiler makes no package", async () => {
    expect((await run(make('CC = gcc'))).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining(
        'lib/libk.so needs AVX, which neither the project nor the leg asks for',
      ),
      artifacts: [],
    });
  });

  test('a compiler that no -march brings down is refused', async () => {
    expect((await run(make(), '-mavx2')).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('cc makes code for newer CPUs than x86-64, even with -march=x86-64'),
    });
  });

  let libraries;
  beforeAll(async () => {
    libraries = `${V3} ${await newerLibraries()}`;
  });
  const withProgram = (settings) =>
    make(
      '',
      { 'tool.c': 'int main(void) { return 0; }\n' },
      {
        script: {
          build: 'make libk.so tool',
          test: 'true',
          install: 'make install; install -D -t "$DESTDIR/usr/bin" tool',
        },
        ...settings,
      },
    );

  test.each([
    [
      'its static libraries',
      () => make('', { 'k.c': DISPATCHES + COUNTS_BITS }),
      "lib/libk.so needs POPCNT in __popcountdi2, which comes from the toolchain's static libraries.",
    ],
    [
      'its start files',
      () => withProgram({}),
      "bin/tool needs x86-64-v3, as the toolchain's start files do.",
    ],
  ])('the toolchain is blamed for what %s bring into a package', async (_, project, message) => {
    expect((await run(project(), libraries)).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining(message),
      artifacts: [],
    });
  });

  test.each([
    ['takes nothing from them', () => make(), 'x86-64'],
    ['is meant for such CPUs', () => withProgram({ toolchain: { cflags: V3 } }), 'x86-64-v3'],
  ])('such libraries do no harm to a package that %s', async (_, project, cpu) => {
    const { result } = await run(project(), libraries);
    expect(result).toMatchObject({ status: 'passed', artifacts: [{ needs: { cpu } }, {}] });
  });

  test('objects that hold no instructions yet give no finding', async () => {
    const install = 'install -D -t "$DESTDIR/lib" libk.a; install -D -t "$DESTDIR/include" k.h';
    const build = '$CC -flto -c k.c; $CC -c plain.c; gcc-ar rcs libk.a k.o plain.o';
    const cwd = make('', { 'plain.c': COUNTS_BITS }, { script: { build, test: 'true', install } });
    const { result } = await runLeg(cwd, LIBRARY);
    expect(result.status).toBe('passed');
    expect(result.artifacts[0].needs).toBeUndefined();
  });
});

describeWith([...BAZEL, 'qemu-x86_64'], 'Bazel with such a compiler', () => {
  test.each([
    ['is for the baseline', '', 'x86-64', 0],
    ['is for what .bazelrc asks', 'build --copt=-march=haswell', 'x86-64-v3', 'SIGILL'],
  ])('gives an archive that %s', async (_, rc, cpu, ending) => {
    const cwd = bazelProject('cc_library(name = "library", srcs = ["k.c"], hdrs = ["k.h"])', {
      ...FILES,
      '.bazelrc': rc,
    });
    const env = { ...compilersWithDefault(V3), HOME: offlineHome() };
    const leg = await runLeg(cwd, { ...LIBRARY, profiles: 'build_only' }, { env });
    expect(leg.result).toMatchObject({ status: 'built', artifacts: [{ needs: { cpu } }, {}] });
    expect(await endingOnConroe(leg, 'lib/liblibrary.so')).toBe(ending);
  });
});

describeWith([...CMAKE, 'python3.12', 'qemu-x86_64'], 'a wheel from such a compiler', () => {
  test('is for the baseline', async () => {
    const cwd = scratch({
      ...FILES,
      'setup.py':
        'from setuptools import *\nsetup(name="k", version="1", ext_modules=[Extension("k", ["k.c"])])',
      ...config({ script: { build: 'true', test: 'true' }, wheel: { repair: false, import: false } }),
    });
    const env = { ...compilersWithDefault(V3), PIP_NO_BUILD_ISOLATION: '0', PIP_NO_INDEX: '1' };
    const leg = await runLeg(cwd, { profiles: 'py312', package: 'wheel' }, { env });
    expect(leg.result).toMatchObject({ status: 'passed', artifacts: [{ needs: { cpu: 'x86-64' } }, {}] });
    expect(await endingOnConroe(leg, 'k.*.so')).toBe(0);
  });
});

describeWith(AARCH64, 'a cross compiler whose default is ARMv8.2', () => {
  test('gives an archive for ARMv8.0', async () => {
    const cwd = cmake('add_compile_options(-mno-outline-atomics)');
    writeFiles(cwd, { 'k.c': 'int count; int next(void) { return __atomic_fetch_add(&count, 1, 0); }\n' });
    const env = compilersWithDefault('-march=armv8.2-a', ['aarch64-linux-gnu-gcc']);
    const { result } = await runArmLeg(cwd, { ...LIBRARY, profiles: 'build_only' }, { env });
    expect(result).toMatchObject({ status: 'built', artifacts: [{ needs: { cpu: 'armv8-a' } }, {}] });
  });
});
