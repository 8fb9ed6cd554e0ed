// Legs on the portable host. `npm run test:portable` runs the whole of the CMake and Meson suites there.
import { readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { findProgram } from '../../../src/os/find-program.js';
import { CMAKE, cmakeProject, copyOfExample, runLeg, scriptedTests, startLeg } from '../../support/legs.js';
import { PYTHON_WITH_PYTEST, pythonEnv } from '../../support/python-index.js';
import { runCli } from '../../support/run-cli.js';
import { ROOT, scratch } from '../../support/scratch.js';
import { ON_A_MAC } from '../../support/stand-in-host.js';
import { describeWith } from '../../support/tools.js';
import { isRunning, linesOf, until } from '../../support/wait.js';
import { filler, historyOf } from '../culprit/histories.js';

const MAC = { ...ON_A_MAC, STAND_IN_ARCH: 'arm64' };
const MULTI_CONFIG = '-G "Ninja Multi-Config"';
const APP = { 'app.c': 'int main(void) { return 0; }\n' };
const APP_TEST = 'add_executable(app app.c)\nadd_test(NAME app COMMAND app)';

const onMac = (cwd: string, inputs = {}, env = {}) =>
  runLeg(cwd, { profiles: 'macos_arm64', ...inputs }, { env: { ...MAC, ...env } });
const settings = (defaults: object) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const endings = ({ tests }) =>
  Object.fromEntries(tests.map(({ name, cause, status }) => [name, cause ?? status]));

describeWith([...CMAKE, 'c++', 'clang', 'ps'], 'a CMake leg on the portable host', () => {
  test('the stand-in ends a process that uses /proc, a shell or flock', async () => {
    const uses = [
      "try { fs.readFileSync('/proc/cpuinfo') } catch {}",
      "child_process.spawn('/bin/sh', ['-c', ':'])",
      "child_process.spawnSync('flock', ['--version'])",
      '(function readElf() { fs.readSync(fs.openSync(process.execPath), Buffer.alloc(64)) })()',
    ];
    for (const use of uses)
      expect((await execa(process.execPath, ['-e', use], { env: MAC, reject: false })).exitCode).toBe(99);
  });

  test("the stand-in keeps its jobs' records apart from those of Linux", async () => {
    const env = { ...MAC, RUNTIME_CI_STATE_DIR: '' };
    const { stdout } = await execa(process.execPath, ['-p', 'process.env.RUNTIME_CI_STATE_DIR'], { env });
    expect(stdout).toContain('stand-in-macos');
  });

  test('the example passes with a multi-config generator, and the result names the system', async () => {
    const inputs = { profiles: 'macos_arm64,disk_cache', 'cmake-args': MULTI_CONFIG };
    const { result, summary, output } = await onMac(copyOfExample(), inputs);
    expect(result).toMatchObject({
      status: 'passed',
      hardware: { os: 'macos', arch: 'aarch64', execution: 'native', host: { os: 'macos' } },
      warnings: ['Left out on macOS, for want of Linux: the compiler cache.'],
    });
    expect(summary).toMatch(/Tests: aarch64, native on .*macos/);
    expect(output('build.log')).toContain('--build-config Debug');
    expect(output('build.log')).not.toContain('-g1');
  });

  test('failures get their cases, lines and retries, and a crash says why it has no stack', async () => {
    const files = {
      'cases.cc': `#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>\nTEST_CASE("good") {}\nTEST_CASE("bad") { CHECK(1 == 2); }\n`,
      'crash.c': 'int main(void) { return *(volatile int *)0; }\n',
      'asserts.c': '#include <assert.h>\nint main(void) { assert(1 == 2); }\n',
      ...settings({ tests: { retries: 1 }, toolchain: { cxxflags: '-O0' } }),
    };
    const once = path.join(scratch(), 'once');
    const lists = `enable_language(CXX)
      add_compile_definitions(NDEBUG)
      foreach(source cases.cc crash.c asserts.c)
        get_filename_component(name \${source} NAME_WE)
        add_executable(\${name} \${source})
        add_test(NAME \${name} COMMAND \${name})
      endforeach()
      add_test(NAME flaky COMMAND sh -c "test -e ${once} || ! touch ${once}")`;
    const { result, testNamed, commands } = await onMac(cmakeProject(lists, files), {
      'cmake-args': MULTI_CONFIG,
    });
    expect(endings(result)).toMatchObject({ crash: 'killed by SIGSEGV', asserts: 'killed by SIGABRT' });
    expect(testNamed('flaky')).toMatchObject({ status: 'passed', flaky: true });
    expect(testNamed('cases').cases.list).toMatchObject([
      { name: 'bad', status: 'failed' },
      { name: 'good', status: 'passed' },
    ]);
    expect(testNamed('asserts').findings).toMatchObject([{ file: 'asserts.c', line: 2 }]);
    expect(commands).toContainEqual(
      expect.objectContaining({ properties: expect.objectContaining({ file: 'cases.cc', line: '4' }) }),
    );
    expect(result.warnings).toContainEqual(expect.stringContaining('stacks need Linux'));
  });

  test('benchmarks among the defaults do not stop the leg, which says that it counted none', async () => {
    const benchmarks = [{ name: 'a', run: 'false' }];
    const config = stringify({ defaults: { benchmarks }, matrix: [{ name: 'mac' }] });
    const cwd = scriptedTests('add_test(a true)', { 'runtime-ci.yml': config });
    const { result } = await onMac(cwd, { leg: 'mac' });
    expect(result).toMatchObject({
      status: 'passed',
      message: expect.stringContaining('No benchmark was counted, as the leg is not for Linux.'),
      warnings: [],
    });
  });

  test("a compiler's error is annotated", async () => {
    const { result } = await onMac(cmakeProject(APP_TEST, { 'app.c': 'int main(void) { return b; }\n' }));
    expect(result).toMatchObject({ status: 'failed', diagnostics: [{ file: 'app.c', line: 1 }] });
  });

  test("shards divide the tests that a preset chooses, with this system's macros", async () => {
    const presets = {
      version: 3,
      configurePresets: [{ name: 'ci', binaryDir: 'out', generator: 'Ninja Multi-Config' }],
      testPresets: [
        {
          name: 'ci',
          configurePreset: 'ci',
          configuration: 'Release',
          environment: { WHERE: '${hostSystemName}-$penv{WHO}' },
          filter: { exclude: { name: 'd' } },
        },
      ],
    };
    const cwd = scriptedTests(
      'foreach(name a b c d)\nadd_test(NAME ${name} COMMAND sh -c "test $WHERE-$<CONFIG> = Darwin-me-Release")\nendforeach()',
      {
        'CMakePresets.json': JSON.stringify(presets),
        'runtime-ci.yml': 'matrix: [{name: mac, shards: 2, cmake: {preset: ci}, env: {WHO: me}}]',
      },
    );
    const first = await onMac(cwd, { leg: 'mac-1of2' });
    const second = await onMac(cwd, { leg: 'mac-2of2' });
    expect([first, second].map(({ result }) => endings(result))).toEqual([
      { a: 'passed', c: 'passed' },
      { b: 'passed' },
    ]);
  });

  test('a misspelt option is refused, and one that a file names is not', async () => {
    const cwd = scriptedTests('option(WITH_TESTS "" OFF)\nif(WIN32)\noption(WITH_DLL "" OFF)\nendif()');
    const { result } = await onMac(cwd, { 'cmake-args': '-DWITH_TSETS=ON -DWITH_DLL=ON' });
    expect(result.message).toMatch(/^CMake did not use the option "WITH_TSETS".*\nMend or remove it/);
  });

  test.each([
    ['macos_arm64', {}, 'macos_arm64 needs a host with macOS on aarch64, but this one has Linux on x86_64'],
    ['windows_x86', {}, 'windows_x86 needs a host with Windows on x86_64, but this one has Linux on x86_64'],
    ['linux_arm64', MAC, 'linux_arm64 needs a host with Linux, but this one has macOS on aarch64'],
    ['macos_arm64,asan', MAC, 'only a leg on Linux can have: sanitizers'],
  ])('%s is refused before the build on the wrong host', async (profiles, env, message) => {
    const { result } = await runLeg(cmakeProject(APP_TEST, APP), { profiles }, { env });
    expect(result).toMatchObject({ status: 'error', message: expect.stringContaining(message), stages: [] });
  });

  test('a compiler that makes code for another system is refused', async () => {
    const { result } = await onMac(cmakeProject(APP_TEST, APP), {}, { STAND_IN_SHOWS_ELF: '1' });
    expect(result).toMatchObject({ status: 'error', message: expect.stringContaining('for another system') });
  });

  test('a leg is refused if the build replaces the compiler that it names', async () => {
    const cwd = cmakeProject(APP_TEST, { ...APP, ...settings({ toolchain: { cc: 'clang' } }) });
    const { result } = await onMac(cwd, { 'cmake-args': '-DCMAKE_C_COMPILER=gcc' });
    expect(result.message).toMatch(/asks for the compiler clang, but the build would use \S+gcc/);
  });

  test('a cancel ends the step, and a daemon that has left it', async () => {
    const pids = path.join(scratch(), 'pids');
    const script = `(setsid sh -c 'echo $$ >>${pids}; exec sleep 600' >/dev/null 2>&1 &); echo $$ >>${pids}; exec env -i sleep 600`;
    const cwd = scriptedTests('add_test(NAME hangs COMMAND sh ${CMAKE_SOURCE_DIR}/hang.sh)', {
      'hang.sh': script,
    });
    const leg = startLeg(cwd, {}, { env: MAC });
    await until(() => linesOf(pids).length === 2);
    leg.child.kill('SIGTERM');
    expect((await leg.finished).result.message).toBe('The leg was cancelled.');
    expect(linesOf(pids).filter(isRunning)).toEqual([]);
  });

  test('the next leg clears the processes and the folder of one that was killed', async () => {
    const pids = path.join(scratch(), 'pids');
    const env = { ...MAC, RUNTIME_CI_STATE_DIR: scratch(), RUNNER_TEMP: scratch() };
    const hangs = settings({ steps: { before: `echo $$ >${pids}; exec sleep 600` } });
    const killed = startLeg(scriptedTests('', hangs), {}, { env });
    await until(() => linesOf(pids).length === 1);
    const next = () => runLeg(scriptedTests('add_test(a true)'), {}, { env });
    await next();
    expect(linesOf(pids).filter(isRunning)).toHaveLength(1);

    killed.child.kill('SIGKILL');
    await killed.child;
    await next();
    expect(linesOf(pids).filter(isRunning)).toEqual([]);
    expect(readdirSync(env.RUNNER_TEMP)).toEqual([]);
  });

  test('a search finds the culprit', async () => {
    const lists = (command: string) => ({
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.22)\nproject(p NONE)\nenable_testing()\nadd_test(a ${command})\n`,
    });
    const start = { ...lists('true'), 'runtime-ci.yml': 'matrix: [{name: mac, profiles: macos_arm64}]' };
    const { cwd, ids } = historyOf([start, ...filler(1), lists('false'), ...filler(1)]);
    const env = { ...MAC, RUNTIME_CI_STATE_DIR: scratch() };
    const { stdout } = await runCli(['culprit', '--leg', 'mac', '--good', ids[0], '--json'], { cwd, env });
    expect(JSON.parse(stdout)).toMatchObject({ status: 'found', culprit: ids[2] });
  });
});

describeWith(['cc', 'make', 'ps'], 'a script on macOS', () => {
  const MAKEFILE = { Makefile: 'check: app\n\t./app\n' };
  const SCRIPT = { build: 'make app', test: 'make check' };

  test('it builds and tests, and does not pass on the code of a leg with other flags', async () => {
    const matrix = [{ name: 'one' }, { name: 'other', toolchain: { cflags: '-O1' } }];
    const config = stringify({ defaults: { script: SCRIPT, tests: { timeout: '5m' } }, matrix });
    const cwd = scratch({ ...APP, ...MAKEFILE, 'runtime-ci.yml': config });
    expect((await onMac(cwd, { leg: 'one' })).result).toMatchObject({
      status: 'passed',
      hardware: { os: 'macos' },
    });
    expect((await onMac(cwd, { leg: 'other' })).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining("may have used another's code"),
    });
  });

  test('tests.timeout ends its tests, even if they then exit with 0', async () => {
    const script = { test: 'trap "exit 0" TERM; sleep 600 & echo $! >pid; wait' };
    const cwd = scratch(settings({ script, tests: { timeout: '2s' } }));
    const { result } = await onMac(cwd);
    expect(result).toMatchObject({ status: 'failed', tests: [{ cause: expect.stringMatching(/^timeout/) }] });
    expect(linesOf(path.join(cwd, 'pid')).filter(isRunning)).toEqual([]);
  });

  const FOR_INTEL = String.raw`printf '\xcf\xfa\xed\xfe\x07\0\0\x01%024d' 0 | tr 0 '\0' >app`;
  test.each([[{ build: FOR_INTEL, test: 'rm app' }], [{ test: FOR_INTEL }]])(
    '%j makes only code that Rosetta would run, and is refused',
    async (script) => {
      expect((await onMac(scratch(settings({ script })))).result).toMatchObject({
        status: 'error',
        message: expect.stringContaining('makes code for x86_64, but this leg is for macOS on aarch64'),
      });
    },
  );
});

describeWith([...CMAKE, 'meson', 'ps', PYTHON_WITH_PYTEST], 'a Meson leg on the portable host', () => {
  test("its own tests and pytest's run, with the compiler that it names", async () => {
    const cwd = scratch({
      ...APP,
      ...settings({ toolchain: { cc: 'cc' }, pytest: { args: [] } }),
      'meson.build': "project('sample', 'c')\ntest('app', executable('app', 'app.c'))\n",
      'test_a.py':
        'import os\ndef test_dies(): os.abort()\ndef test_fails(): assert 1 == 2\ndef test_passes(): pass\n',
    });
    const { result, testNamed } = await onMac(cwd, {}, pythonEnv());
    expect(endings(result)).toEqual({
      app: 'passed',
      'test_a.py::test_dies': 'killed by SIGABRT',
      'test_a.py::test_fails': 'assert 1 == 2',
      'test_a.py::test_passes': 'passed',
    });
    expect(testNamed('test_a.py::test_fails').findings).toMatchObject([{ file: 'test_a.py', line: 3 }]);
  });

  test('a missing Meson is named without a word of apt, and install-tools brings it with pip', async () => {
    const programs = scratch();
    for (const name of ['node24', 'ninja', 'cc', 'true'])
      symlinkSync(findProgram(name, process.env), path.join(programs, name));
    symlinkSync(PYTHON_WITH_PYTEST, path.join(programs, 'python3'));
    const wheel = scratch({
      'start_meson.py': `import os, sys\ndef main(): os.execv('${findProgram('meson', process.env)}', sys.argv)\n`,
      'meson-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: meson\nVersion: 1\n',
      'meson-1.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
      'meson-1.dist-info/entry_points.txt': '[console_scripts]\nmeson = start_meson:main\n',
      'meson-1.dist-info/RECORD': '',
    });
    const index = scratch();
    const zip = ['-m', 'zipfile', '-c', `${index}/meson-1-py3-none-any.whl`, ...readdirSync(wheel)];
    await execa(PYTHON_WITH_PYTEST, zip, { cwd: wheel });
    const env = { PATH: programs, PIP_NO_INDEX: '1', PIP_FIND_LINKS: index, PIP_CONFIG_FILE: '/dev/null' };
    const cwd = scratch({ 'meson.build': "project('sample')\ntest('a', find_program('true'))\n" });

    expect((await onMac(cwd, {}, env)).result.message).toBe('Missing tools: meson.');
    expect((await onMac(cwd, { 'install-tools': 'true' }, env)).result).toMatchObject({ status: 'passed' });
  });
});

describeWith(
  [...CMAKE, 'clang', 'lld-link', 'llvm-lib', 'llvm-rc', 'llvm-mt'],
  "the default build, with MSVC's options",
  () => {
    test("it turns on the assertions that a project's own Release turns off, and adds no optimisation to Debug", async () => {
      const compiler = path.join(scratch(), 'clang-cl');
      symlinkSync(findProgram('clang', process.env), compiler);
      const cwd = cmakeProject('set(CMAKE_BUILD_TYPE ${WANTED})\nadd_library(a OBJECT a.c)', {
        'a.c': '#if defined(NDEBUG) || defined(__OPTIMIZE__) != RELEASE\n#error\n#endif\n',
      });
      for (const [type, isRelease] of [
        ['Release', 1],
        ['Debug', 0],
      ]) {
        const folder = scratch();
        const definitions = {
          CMAKE_SYSTEM_NAME: 'Windows',
          CMAKE_C_COMPILER: compiler,
          CMAKE_C_FLAGS: `/WX /DRELEASE=${isRelease}`,
          CMAKE_TRY_COMPILE_TARGET_TYPE: 'STATIC_LIBRARY',
          RUNTIME_CI_DEFAULT_BUILD: 'optimized',
          WANTED: type,
        };
        const options = Object.entries(definitions).map(([name, value]) => `-D${name}=${value}`);
        const hook = path.join(ROOT, 'src/leg/builders/cmake/default-build-cache.cmake');
        await execa('cmake', ['-S', cwd, '-B', folder, '-G', 'Ninja', ...options, '-C', hook]);
        expect(await execa('cmake', ['--build', folder], { reject: false })).toMatchObject({ exitCode: 0 });
      }
    });
  },
);
