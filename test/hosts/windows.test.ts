// The bundle on Windows' own Node, with Windows' own Python, under Wine. Meson and pytest are real. Visual Studio and
// Ninja are stand-ins, so this shows paths, variables, quoting and processes, and nothing about compiling with MSVC.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import type { Result } from '../../src/result/result.js';
import { CLI } from '../support/run-cli.js';
import { scratch, writeFiles } from '../support/scratch.js';
import { describeWith, TOOLS } from '../support/tools.js';

const WINDOWS = `${TOOLS}/windows`;
const MESON = '/usr/lib/python3/dist-packages/mesonbuild';
const MINGW = 'x86_64-w64-mingw32-gcc';

/** A test's program, and with other arguments the stand-in for vswhere, or for a bash whose commands are what it hands over. */
const PROGRAM = String.raw`
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
int main(int count, char **words) {
  if (!strcmp(words[1], "-latest")) return puts("C:\\Visual Studio (2022)") < 0;
  if (!strcmp(words[1], "-eo")) {
    fputs(getenv("RUNTIME_CI_COMMANDS"), fopen(getenv("GITHUB_ENV"), "w"));
    fputs("/c/my sdk", fopen(getenv("GITHUB_PATH"), "w"));
    return getenv("MAKEFLAGS") != 0;
  }
  if (!strcmp(words[1], "has")) return !getenv(words[2]) || strcmp(getenv(words[2]), words[3]);
  if (!strcmp(words[1], "crash")) return *(volatile int *)0;
  if (!strcmp(words[1], "print")) puts(words[2]);
  ExitProcess(strtoul(words[count - 1], 0, 0));
}`;

const batch = (...lines: string[]) => ['@echo off', ...lines, ''].join('\r\n');
const onDriveZ = (file: string) => `Z:${file.replaceAll('/', '\\')}`;

describeWith(
  ['wine', MINGW, MESON, `${WINDOWS}/node.exe`, `${WINDOWS}/python.exe`],
  'a leg on Windows',
  () => {
    let env: Record<string, string>;
    let drive: string;

    /** Windows' Node cannot write to a pipe of Linux's. */
    async function wine(args: string[], cwd = drive) {
      const log = path.join(scratch(), 'log');
      const script = 'exec wine "$@" >"$0" 2>&1 </dev/null';
      await execa('sh', ['-c', script, log, ...args], { cwd, env, extendEnv: false, reject: false });
      return readFileSync(log, 'utf8');
    }

    beforeAll(async () => {
      const prefix = scratch();
      const modules = scratch();
      drive = path.join(prefix, 'drive_c');
      env = {
        PATH: process.env.PATH,
        HOME: scratch(),
        LANG: 'C.UTF-8',
        WINEPREFIX: prefix,
        WINEDEBUG: '-all',
        // Python brings Microsoft's C runtime. Wine's own reads nothing more from a file that it has once read to its end.
        WINEDLLOVERRIDES: 'mscoree=;mshtml=;winedbg.exe=d;ucrtbase=n,b',
        WINEPATH: `C:\\my tools;${onDriveZ(WINDOWS)}`,
        PYTHONPATH: [modules, `${WINDOWS}/lib/python3.11/site-packages`].map(onDriveZ).join(';'),
        PYTHONPYCACHEPREFIX: 'C:\\pycache',
        PIP_NO_INDEX: '1',
      };
      await wine(['winecfg', '-v', 'win10'], prefix);
      symlinkSync(MESON, path.join(modules, 'mesonbuild'));
      writeFiles(drive, {
        'program.c': PROGRAM,
        'my tools/meson.cmd': batch('python -m mesonbuild.mesonmain %*', 'exit /b %errorlevel%'),
        'my tools/ninja.cmd': batch('if "%~1"=="--version" echo 1.11.1', 'exit /b 0'),
        'Visual Studio (2022)/bin/cl.cmd': batch(),
        'Visual Studio (2022)/VC/Auxiliary/Build/vcvars64.bat': batch(
          'echo Environment initialized',
          'set "VSINSTALLDIR=C:\\Visual Studio (2022)"',
          'set "VCINSTALLDIR=C:\\Visual Studio (2022)\\VC"',
          'set "Include=C:\\a b;C:\\c"',
          'set "Path=C:\\Visual Studio (2022)\\bin;%Path%"',
        ),
      });
      const installer = path.join(drive, 'Program Files (x86)/Microsoft Visual Studio/Installer');
      mkdirSync(installer, { recursive: true });
      await execa(MINGW, ['program.c', '-o', 'my tools/program.exe'], { cwd: drive });
      symlinkSync(path.join(drive, 'my tools/program.exe'), path.join(installer, 'vswhere.exe'));
      symlinkSync('program.exe', path.join(drive, 'my tools/bash.exe'));
    });

    afterAll(() => execa('wineserver', ['-k'], { env, extendEnv: false, reject: false }));

    async function build(name: string, files: Record<string, string>, ...flags: string[]) {
      const cwd = path.join(drive, name);
      writeFiles(cwd, files);
      const args = ['build', 'sub\\project', '--output-dir', 'out', ...flags];
      const log = await wine([`${WINDOWS}/node.exe`, onDriveZ(CLI), ...args], cwd);
      const file = path.join(cwd, 'out/result.json');
      if (!existsSync(file)) throw new Error(log);
      const result: Result = JSON.parse(readFileSync(file, 'utf8'));
      const endings = Object.fromEntries(result.tests.map((each) => [each.name, each.cause ?? each.status]));
      return {
        result,
        endings,
        testNamed: (wanted: string) => result.tests.find((each) => each.name === wanted),
      };
    }

    test("Meson's and pytest's tests get MSVC's variables, and each way to end is told apart", async () => {
      const tests = [
        "project('sample')",
        "program = find_program('program')",
        String.raw`test('has msvc', program, args: ['has', 'INCLUDE', 'C:\\a b;C:\\c'])`,
        "test('has the setting', program, args: ['has', 'OS', 'mine'])",
        String.raw`test('has flags', program, args: ['has', 'CFLAGS', '/IC:\\x "/DA=b c"'])`,
        "test('crashes', program, args: ['crash'])",
        "test('256', program, args: ['exit', '256'])",
        "test('139', program, args: ['exit', '139'])",
        "test('lacks a DLL', program, args: ['exit', '0xC0000135'], should_fail: true)",
        String.raw`test('asserts', program, args: ['print', 'Assertion failed: a < b, file C:\\my project\\sub\\project\\a.c, line 2', '3'])`,
      ];
      const python = [
        'import ctypes, os, sys, time',
        'def test_passes(): assert os.environ["RUNTIME_CI_BUILD_DIR"] in sys.path',
        'def test_fails(): assert 1 == 2',
        'def test_dies():',
        '    print("last words", flush=True)',
        '    ctypes.windll.kernel32.ExitProcess(0xC0000005)',
        'def test_hangs(): time.sleep(600)',
        'def test_follows(): pass',
      ];
      const settings = [
        'defaults:',
        '  python: 3.11',
        '  env: {os: mine}',
        String.raw`  toolchain: {cflags: '/IC:\x "/DA=b c"'}`,
        '  tests: {timeout: 15s}',
        '  pytest: {args: []}',
      ];
      const { result, endings, testNamed } = await build(
        'my project',
        {
          'sub/project/meson.build': tests.join('\r\n'),
          'sub/project/a.c': 'int a;\r\nassert(a < b);\r\n',
          'sub/project/tests/test_a.py': python.join('\r\n'),
          'sub/project/runtime-ci.yml': settings.join('\r\n'),
        },
        '--profiles=windows_x86',
      );
      expect({ message: result.message, output: result.output, endings }).toMatchObject({
        endings: {
          'has msvc': 'passed',
          'has the setting': 'passed',
          'has flags': 'passed',
          crashes: 'killed by STATUS_ACCESS_VIOLATION',
          256: 'exit code 256',
          139: 'exit code 139',
          'lacks a DLL': 'it is expected to fail, but its program did not start',
          asserts: 'exit code 3',
          'tests/test_a.py::test_passes': 'passed',
          'tests/test_a.py::test_fails': 'assert 1 == 2',
          'tests/test_a.py::test_dies': 'killed by STATUS_ACCESS_VIOLATION',
          'tests/test_a.py::test_hangs': expect.stringMatching(/^timeout/),
          'tests/test_a.py::test_follows': 'passed',
        },
      });
      expect(testNamed('asserts').findings).toMatchObject([
        { file: 'a.c', line: 2, source: 'assert(a < b);' },
      ]);
      expect(testNamed('tests/test_a.py::test_fails').findings).toMatchObject([
        { file: 'tests/test_a.py', line: 3 },
      ]);
      expect(testNamed('tests/test_a.py::test_dies').output).toContain('last words');
      expect(result).toMatchObject({
        status: 'failed',
        reproduce: 'runtime-ci build sub/project --profiles windows_x86',
        hardware: { os: 'windows', arch: 'x86_64', execution: 'native', host: { os: 'windows' } },
      });
    });

    test("an error of MSVC's in the build gets its file and line", async () => {
      const error = String.raw`c:\BROKEN\sub\project\src\a.c(1): error C2065: b: undeclared identifier`;
      const saved = readFileSync(path.join(drive, 'my tools/ninja.cmd'), 'utf8');
      writeFiles(drive, {
        'my tools/ninja.cmd': saved.replace(
          'exit /b 0',
          `if not "%~1"=="-j" exit /b 0\r\necho ${error}\r\nexit /b 2`,
        ),
      });
      const files = { 'sub/project/meson.build': "project('sample')", 'sub/project/src/a.c': 'int a = b;' };
      const { result } = await build('broken', files).finally(() => {
        writeFiles(drive, { 'my tools/ninja.cmd': saved });
      });
      expect(result).toMatchObject({
        status: 'failed',
        message: 'The build step failed: exit code 2.',
        diagnostics: [{ file: 'src/a.c', line: 1, message: 'C2065: b: undeclared identifier' }],
      });
    });

    test("what steps.before hands over in Git's spelling reaches the tests, as does a compiler's template", async () => {
      writeFiles(drive, { 'my sdk/handed.cmd': batch('program %*') });
      const tests = [
        "project('sample')",
        "test('data', find_program('handed'), args: ['has', 'DATA', 'C:/data'])",
        `test('cc', find_program('program'), args: ['has', 'CC', '"C:/my hooks/sub/project/cl.cmd"'])`,
      ];
      const { result, endings } = await build('my hooks', {
        'sub/project/meson.build': tests.join('\n'),
        'sub/project/cl.cmd': batch(),
        'sub/project/runtime-ci.yml':
          "defaults: {steps: {before: Data=/c/data}, toolchain: {cc: {template: '{source}/cl.cmd'}}}",
      });
      expect({ message: result.message, output: result.output, endings }).toMatchObject({
        endings: { data: 'passed', cc: 'passed' },
      });
    });

    test("the leg's timeout ends a step that hangs", async () => {
      const { result } = await build('slow', {
        'sub/project/meson.build':
          "project('sample')\nrun_command('python', '-c', 'import time; time.sleep(600)')",
        'sub/project/runtime-ci.yml': 'defaults: {timeout: 10s}',
      });
      expect(result).toMatchObject({ status: 'error', message: expect.stringContaining('timed out') });
    });

    test('a leg for Linux is refused', async () => {
      const { result } = await build('other', { 'sub/project/meson.build': '' }, '--profiles=linux_x86');
      expect(result.message).toContain(
        'linux_x86 needs a host with Linux, but this one has Windows on x86_64',
      );
    });
  },
);
