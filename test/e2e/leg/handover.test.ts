import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { AARCH64, cmakeProject, runLeg } from '../../support/legs.js';
import { runCli } from '../../support/run-cli.js';
import { cleanEnvironment, ROOT, scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const settings = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });

/** Commands that install the compiler `brought-cc`, which runs `real`. */
const install = (real: string, folder = '$RUNNER_TEMP/brought') => `
mkdir -p "${folder}"
printf '#!/bin/sh\\nexec %s "$@"\\n' "${real}" >"${folder}/brought-cc"
chmod +x "${folder}/brought-cc"
echo "${folder}" >>"$GITHUB_PATH"
echo CC=brought-cc >>"$GITHUB_ENV"
`;

function commitAll(cwd: string) {
  const commit =
    'git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm change';
  return execa('sh', ['-c', commit], { cwd, env: cleanEnvironment(), extendEnv: false });
}

const PROGRAM = 'add_executable(main main.c)\nadd_test(NAME main COMMAND main)';
const MAIN = { 'main.c': 'int main(void) { return 0; }\n' };

describeWith(
  [...AARCH64, 'ccache', 'clang', 'git', 'valgrind'],
  'a toolchain that steps.before brings',
  () => {
    test("it is detected and emulated, in a terminal too, and later steps get each layer's variables", async () => {
      const cwd = cmakeProject(PROGRAM, {
        ...MAIN,
        'runtime-ci.yml': stringify({
          defaults: {
            steps: { before: install('aarch64-linux-gnu-gcc'), after: 'echo "$LINES_SEEN" >seen' },
          },
          profiles: {
            more: {
              steps: {
                before: `printf 'LINES_SEEN<<END\\n%s\\ntwo\\nEND\\n' "$(brought-cc -dumpmachine)" >>"$GITHUB_ENV"`,
              },
            },
          },
        }),
      });
      const { exitCode } = await runCli(['build', '--profiles', 'more', '--output-dir', 'out'], { cwd });
      const read = (name) => readFileSync(path.join(cwd, name), 'utf8');
      expect(JSON.parse(read('out/result.json'))).toMatchObject({
        status: 'passed',
        hardware: { arch: 'aarch64', execution: 'emulated' },
      });
      expect([exitCode, read('seen')]).toEqual([0, 'aarch64-linux-gnu\ntwo\n']);
    });

    test("it can run the target's programs, and hand over all its variables", async () => {
      const before =
        '$CC main.c -o "$RUNNER_TEMP/main"; "$RUNNER_TEMP/main"; export A=1; printenv >>"$GITHUB_ENV"';
      const script = {
        build: '$CC main.c -o main',
        test: 'test "$A" = 1 && test -z "$GITHUB_ENV" && ./main',
      };
      const cwd = scratch({ ...MAIN, ...settings({ steps: { before }, script }) });
      const { result } = await runLeg(cwd, { profiles: 'elinux_aarch64' });
      expect(result).toMatchObject({ status: 'passed', warnings: [] });
    });

    const CROSS_FILE = 'set(CMAKE_SYSTEM_NAME Linux)\nset(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)\n';
    const BY_FILE = { cmake: { args: '-DCMAKE_TOOLCHAIN_FILE=own.cmake' } };

    test.each([
      ['toolchain.cc', { toolchain: { cc: 'aarch64-linux-gnu-gcc' } }],
      ['a toolchain file', BY_FILE],
    ])('with no platform, it is told of the target of %s, and can run its programs', async (_, choice) => {
      const steps = {
        before: `aarch64-linux-gnu-gcc main.c -o "$RUNNER_TEMP/main"; "$RUNNER_TEMP/main"
echo "$RUNTIME_CI_ARCH $RUNTIME_CI_EMULATOR" >seen; exit 3`,
      };
      const files = { ...MAIN, 'own.cmake': CROSS_FILE, ...settings({ ...choice, steps, keep: 'seen' }) };
      const { result, output } = await runLeg(cmakeProject(PROGRAM, files));
      expect(result).toMatchObject({
        message: 'The before step failed: exit code 3.',
        hardware: { arch: 'aarch64' },
      });
      expect(output('seen')).toBe('aarch64 qemu-aarch64\n');
    });

    test('a toolchain that it replaces leaves no trace in the leg', async () => {
      const steps = {
        before: 'echo "set(CMAKE_C_COMPILER cc)" >own.cmake; printenv >>"$GITHUB_ENV"',
        after: 'test -z "$QEMU_LD_PREFIX$RUNTIME_CI_EMULATOR"',
      };
      const files = { ...MAIN, 'own.cmake': CROSS_FILE, ...settings({ ...BY_FILE, steps }) };
      expect((await runLeg(cmakeProject(PROGRAM, files))).result).toMatchObject({
        status: 'passed',
        hardware: { arch: 'x86_64', execution: 'native' },
      });
    });

    test('the compiler cache tells two compilers of one name apart, and a new folder is no other leg', async () => {
      const script = { build: '$CC -c main.c && $CC main.o -o main', test: './main' };
      const cwd = scratch({
        'main.c': 'int main(void) { return END; }\n',
        ...settings({ steps: { before: install('cc -DEND=$END') }, script }),
      });
      const inputs = { profiles: 'disk_cache', 'cache-dir': scratch() };
      const run = async (END) => (await runLeg(cwd, inputs, { env: { END } })).result;
      expect(await run('0')).toMatchObject({ status: 'passed', cache: { hits: 0 } });
      expect(await run('0')).toMatchObject({ status: 'passed', cache: { hits: 1 } });
      expect(await run('1')).toMatchObject({ status: 'failed', cache: { hits: 0 } });
    });

    test('a project that ignores it is caught', async () => {
      const script = { build: 'gcc -c main.c', test: 'true' };
      const { result } = await runLeg(
        scratch({ ...MAIN, ...settings({ steps: { before: install('clang') }, script }) }),
      );
      expect(result).toMatchObject({ status: 'error', message: expect.stringMatching(/brought-cc[^]*main/) });
    });

    test('tools are checked after it, and steps.after still runs', async () => {
      const steps = {
        before: 'echo CC=absent-cc >>"$GITHUB_ENV"',
        after: 'echo "$RUNTIME_CI_STATUS $CC" >seen',
      };
      const { result, output } = await runLeg(
        scratch(settings({ steps, script: { test: 'true' }, keep: 'seen' })),
      );
      expect([result.status, result.message]).toEqual(['error', 'Missing tools: absent-cc.']);
      expect(output('seen')).toMatch(/^error absent-cc/);
    });

    test("a secret is hidden even if the step fails, and nothing reaches the workflow's own files", async () => {
      const steps = {
        before: `printf 'SDK_TOKEN=open-%s\\n' sesame >>"$GITHUB_ENV"; echo /brought >>"$GITHUB_PATH"
printf '::add-mask::%s-sesame\\nthen %s-sesame\\n' shut shut; false`,
        after: 'echo "got $SDK_TOKEN"',
      };
      const toolchain = { packages: 'absent-package' };
      const own = scratch({ env: 'EARLIER=1\n', path: '/earlier\n' });
      const env = { GITHUB_ENV: `${own}/env`, GITHUB_PATH: `${own}/path` };
      const { result, output, log } = await runLeg(
        scratch(settings({ steps, toolchain, script: { test: 'true' } })),
        {},
        { env },
      );
      expect(result).toMatchObject({
        status: 'failed',
        message: expect.stringMatching(/not installed: absent-package/),
      });
      expect(output('build.log')).toMatch(/^then \*\*\*$[^]*^got \*\*\*$/m);
      expect(log + output('result.json')).not.toMatch(/(?<!::add-mask::)(open|shut)-sesame/);
      expect(Object.values(env).map((file) => readFileSync(file, 'utf8'))).toEqual([
        'EARLIER=1\n',
        '/earlier\n',
      ]);
    });

    test('both trees of a saved build get it and the folders of templates, and so do its tests', async () => {
      const check = `test "$HANDED" = yes && test -z "$SDK_TOKEN" && command -v brought-cc && test "$PLACES" = "$1"`;
      const cwd = cmakeProject(
        `add_library(sample main.c)
install(TARGETS sample)
install(FILES sample.h TYPE INCLUDE)
if(NOT PLACES STREQUAL "\${CMAKE_SOURCE_DIR} \${CMAKE_BINARY_DIR}")
  message(FATAL_ERROR "\${PLACES}")
endif()
add_test(NAME check COMMAND sh \${CMAKE_SOURCE_DIR}/check.sh "\${PLACES}")`,
        {
          'main.c': 'int sample(void) { return 0; }\n',
          'sample.h': 'int sample(void);\n',
          'check.sh': check,
          ...settings({
            package: 'library',
            env: { PLACES: { template: '{source} {build}' } },
            cmake: { args: [{ template: '-DPLACES={source} {build}' }] },
            steps: {
              before: `${install('cc', '$RUNTIME_CI_BUILD_DIR/tools')}printf 'HANDED=yes\\nSDK_TOKEN=open-%s\\n' sesame >>"$GITHUB_ENV"`,
            },
          }),
        },
      );
      await commitAll(cwd);
      const file = path.join(scratch(), 'build');
      const job = { env: { RUNTIME_CI_BUILD_ROOT: scratch() } };
      expect((await runLeg(cwd, { 'save-build': file }, job)).result).toMatchObject({ status: 'built' });
      expect((await runLeg(cwd, { 'use-build': file }, job)).result).toMatchObject({ status: 'passed' });
    });

    test("a saved build's key covers what is handed over", async () => {
      const steps = { before: 'echo "MODE=$CHOICE" >>"$GITHUB_ENV"' };
      const cwd = scratch(settings({ steps, script: { build: 'true', test: 'true' }, tests: { data: [] } }));
      await commitAll(cwd);
      const root = scratch();
      const keyFor = async (CHOICE) => {
        const env = { CHOICE, RUNTIME_CI_BUILD_ROOT: root };
        return (await runLeg(cwd, { 'save-build': path.join(scratch(), 'build') }, { env })).result.key;
      };
      const first = await keyFor('a');
      expect(await keyFor('a')).toBe(first);
      expect(await keyFor('b')).not.toBe(first);
    });

    test("a saved build's tests do not get the filter of the job that built", async () => {
      const steps = { before: 'printenv >>"$GITHUB_ENV"' };
      const script = { build: 'true', test: 'test -z "$RUNTIME_CI_TEST_INCLUDE"' };
      const cwd = scratch(settings({ steps, script }));
      await commitAll(cwd);
      const file = path.join(scratch(), 'build');
      const job = { env: { RUNTIME_CI_BUILD_ROOT: scratch() } };
      await runLeg(cwd, { 'save-build': file, tests: 'one' }, job);
      expect((await runLeg(cwd, { 'use-build': file }, job)).result).toMatchObject({ status: 'passed' });
    });

    test("the manual's way to hand over every variable keeps several lines, and leaves functions out", async () => {
      const manual = readFileSync(path.join(ROOT, 'docs/building.md'), 'utf8');
      const before = `module() { :; }; export -f module; export NOTE=$'one\\nOTHER=two'
${/^for name in .*$/m.exec(manual)[0]}`;
      const script = { test: `test "$NOTE" = $'one\\nOTHER=two' && test -z "$OTHER"` };
      expect((await runLeg(scratch(settings({ steps: { before }, script })))).result.status).toBe('passed');
    });

    test("a benchmark's base is built with what its own run of the step hands over", async () => {
      const before = `mkdir "$RUNNER_TEMP/made"; echo "#define ROUNDS $(cat rounds)" >"$RUNNER_TEMP/made/rounds.h"
echo "CFLAGS=$CFLAGS -I$RUNNER_TEMP/made" >>"$GITHUB_ENV"`;
      const program = '"$RUNTIME_CI_BUILD_DIR/main"';
      const cwd = scratch({
        rounds: '100000',
        'main.c': '#include <rounds.h>\nint main(void) { for (volatile int at = 0; at < ROUNDS; at++); }\n',
        ...settings({
          steps: { before },
          script: { build: `$CC $CFLAGS main.c -o ${program}`, test: program },
          benchmarks: [{ name: 'loop', run: program }],
        }),
      });
      await commitAll(cwd);
      writeFiles(cwd, { rounds: '200000' });
      await commitAll(cwd);
      expect((await runLeg(cwd, { base: 'HEAD~1' })).result).toMatchObject({
        status: 'failed',
        benchmarks: [{ outcome: 'grew' }],
      });
    });
  },
);
