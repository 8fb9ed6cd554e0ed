import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { runArmLeg, runLeg } from '../../support/legs.js';
import { runCli } from '../../support/run-cli.js';
import { ROOT, scratch, writeFiles } from '../../support/scratch.js';
import { reachDriver, standInGpus } from '../../support/stand-in-gpus.js';
import { describeWith, NVCC, testOnLinux } from '../../support/tools.js';
import { linesOf } from '../../support/wait.js';

const MESON = ['node24', 'meson', 'ninja', 'cc'];
const APP = { 'app.c': 'int main(int argc, char **argv) { return argc - 1; }\n' };

const configure = (cwd, defaults) => writeFiles(cwd, { 'runtime-ci.yml': stringify({ defaults }) });

function project(text, files = {}, defaults = undefined) {
  const cwd = scratch({ 'meson.build': `${text}\n`, ...files });
  if (defaults) configure(cwd, defaults);
  return cwd;
}

/** A test that is a line of sh. Its project has no compiler to detect. */
const shell = (name, command, more = '') => `test('${name}', sh, args: ['-c', '''${command} '''], ${more})`;
const scripted = (lines, files = {}, defaults = undefined) =>
  project(["project('top')", "sh = find_program('sh')", ...lines].join('\n'), files, defaults);
const compiled = (lines, files = {}, defaults = undefined) =>
  project(
    ["project('top', 'c')", "app = executable('app', 'app.c')", ...lines].join('\n'),
    { ...APP, ...files },
    defaults,
  );

const outcomes = ({ tests }) =>
  Object.fromEntries(tests.map(({ id, status, cause }) => [id, status === 'failed' ? cause : status]));

describeWith(MESON, 'the Meson driver', () => {
  test('each way that a test can end is told apart', async () => {
    const tap = "protocol: 'tap'";
    const lines = [
      shell('passes', 'echo all is well'),
      shell('fails', 'echo out; echo err >&2; exit 3'),
      shell('crashes', 'kill -SEGV $$'),
      shell('hangs', 'sleep 600'),
      shell('skips', 'exit 77'),
      shell('fails as expected', 'exit 1', 'should_fail: true'),
      shell('passes unexpectedly', 'true', 'should_fail: true'),
      shell('never starts', './missing', 'should_fail: true'),
      shell('tap', 'echo 1..2; echo ok; echo "not ok # TODO"', tap),
      shell('tap fails', 'echo 1..1; echo not ok 1 sum', tap),
      shell('tap skips', 'echo "1..0 # SKIP"', tap),
      shell('tap stops', 'echo 1..3', tap),
      shell('tap bails', 'echo Bail out! no disk', tap),
      shell('tap has no plan', 'echo ok', tap),
    ].map((line) => (line.includes('hangs') ? line : line.replace('args:', 'timeout: 200, args:')));
    const { result, testNamed, output } = await runLeg(scripted(lines, {}, { tests: { timeout: '1s' } }));
    expect(outcomes(result)).toEqual({
      passes: 'passed',
      fails: 'exit code 3',
      crashes: 'killed by SIGSEGV',
      hangs: expect.stringMatching(/^timeout after/),
      skips: 'skipped',
      'fails as expected': 'passed',
      'passes unexpectedly': 'exit code 0, though it is expected to fail',
      'never starts': 'it is expected to fail, but its program did not start',
      tap: 'passed',
      'tap fails': 'not ok 1 sum',
      'tap skips': 'skipped',
      'tap stops': 'its TAP plan is for 3, but it reported 0',
      'tap bails': 'Bail out! no disk',
      'tap has no plan': expect.stringMatching(/has no plan.*tests.ignore-cases/),
    });
    expect(testNamed('fails').output).toBe('out\nerr');
    expect(output('build.log')).toContain('passes: OK\nall is well');
    expect(result.warnings).toEqual([
      expect.stringMatching(/crashes: the stack names no line|stacks need Linux/),
    ]);
  });

  test.each([
    ['no test', [], 'No tests were found. Check that the project calls test()'],
    ['only skips', [shell('a', 'exit 77')], 'No test ran'],
    ['a test that kills Meson', [shell('a', 'kill -USR1 $PPID')], 'The test step failed: killed by SIGUSR1'],
  ])('a project with %s is red, whatever log lies there', async (_, lines, message) => {
    const entry = { result: 'OK', duration: 0, returncode: 0, command: [], stdout: '' };
    const files = { old: JSON.stringify({ ...entry, env: { RUNTIME_CI_TEST_NUMBER: '0' } }) };
    const before = 'install -D old "$RUNTIME_CI_BUILD_DIR/meson-logs/testlog-1-old.json"';
    const { result } = await runLeg(scripted(lines, files, { steps: { before } }));
    expect(result).toMatchObject({ status: 'failed', counts: { passed: 0 } });
    expect(result.message).toContain(message);
  });

  const noted = (name, word, more = '') => shell(name, `echo ${word} >>"$RAN"`, more);
  const namesakes = () =>
    scripted(
      [
        'shared = environment()',
        noted('io', 'fast', "suite: 'fast', env: shared"),
        noted('io', 'slow', "suite: 'slow', env: shared"),
        noted('io', 'twin', "suite: 'slow', priority: 5"),
        noted('-i*', 'star'),
        "subproject('dep')",
      ],
      { 'subprojects/dep/meson.build': `project('Other')\nsh = find_program('sh')\n${noted('io', 'dep')}\n` },
    );
  async function runNoting(cwd, defaults) {
    const RAN = path.join(scratch(), 'ran');
    configure(cwd, { ...defaults, env: { RAN } });
    const { result } = await runLeg(cwd);
    return { result, ids: result.tests.map(({ id }) => id), ran: linesOf(RAN).sort() };
  }

  test("shards run each test once, namesakes and a subproject's included", async () => {
    const cwd = namesakes();
    const shards = [];
    for (const shard of ['1/2', '2/2']) shards.push(await runNoting(cwd, { tests: { shard } }));
    expect(shards.flatMap(({ ran }) => ran).sort()).toEqual(['dep', 'fast', 'slow', 'star', 'twin']);
    expect(shards.flatMap(({ ids }) => ids).sort()).toEqual([
      '-i*',
      'dep:io',
      'io (fast)',
      'io (slow)',
      'io (slow) #2',
    ]);
  });

  test.each([
    [{ labels: 'slow' }, ['slow', 'twin']],
    [{ include: 'io', 'exclude-labels': 'top:slow, dep' }, ['fast']],
  ])('%j runs no other test', async (tests, expected) => {
    const { result, ran } = await runNoting(namesakes(), { tests });
    expect([result.status, ran]).toEqual(['passed', expected]);
  });

  test("a subproject's tests stand in for the project's only if the leg names it", async () => {
    const files = { 'subprojects/dep/meson.build': "project('dep')\ntest('a', find_program('true'))\n" };
    const { result } = await runLeg(scripted(["subproject('dep')"], files));
    expect(result).toMatchObject({ status: 'failed', noTestRan: true });
    expect(result.message).toMatch(/Every test belongs to a subproject.*tests.labels/);

    const cwd = scripted(["subproject('dep')", shell('own', 'exit 77')], files);
    expect((await runLeg(cwd)).result.message).toContain("Only a subproject's tests ran");
    configure(cwd, { tests: { labels: 'dep' } });
    expect((await runLeg(cwd)).result.status).toBe('passed');
  });

  test("only the failed test is retried, and its namesake's pass is not its own", async () => {
    const lines = [
      noted('a', 'good', "suite: 'good'"),
      shell('a', 'echo bad >>"$RAN"; false', "suite: 'bad'"),
      shell('flaky', '[ -e $HOME/tried ] || { touch $HOME/tried; false; }'),
    ];
    const { result, ran } = await runNoting(scripted(lines), { tests: { retries: 1 } });
    expect(outcomes(result)).toEqual({ 'a (good)': 'passed', 'a (bad)': 'exit code 1', flaky: 'passed' });
    expect([ran, result.counts.flaky]).toEqual([['bad', 'bad', 'good'], 1]);
  });

  test('a test setup gives its variables and wrapper, and leaves out its suites unless they are asked for', async () => {
    const cwd = scripted([
      "add_test_setup('quick', is_default: true, exclude_suites: 'slow', env: {'MODE': 'quick'})",
      "add_test_setup('full', exe_wrapper: ['env', 'MODE=wrapped'])",
      noted('a', 'a-$MODE'),
      noted('b', 'b-$MODE', "suite: 'slow'"),
    ]);
    for (const [defaults, expected] of [
      [{}, ['a-quick']],
      [{ tests: { labels: 'slow' } }, ['b-quick']],
      [{ meson: { 'test-setup': 'full' } }, ['a-wrapped', 'b-wrapped']],
    ]) {
      const { result, ran } = await runNoting(cwd, defaults);
      expect([result.status, ran]).toEqual(['passed', expected]);
    }
    const { result } = await runNoting(cwd, { meson: { 'test-setup': 'ful' } });
    expect(result).toMatchObject({ status: 'error', message: expect.stringContaining("'ful' not found") });
  });

  test("an option that replaces the leg's flags stops it", async () => {
    const defaults = { toolchain: { cflags: '-fsanitize=address' }, meson: { args: '-Dc_args=-Wall' } };
    expect((await runLeg(compiled(["test('a', app)"], {}, defaults))).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('would lack -fsanitize=address'),
    });
  });

  test('a program that only a test needs is compiled, and its error is placed', async () => {
    const lines = ["test('a', executable('t', 't.c', build_by_default: false))"];
    const { result } = await runLeg(compiled(lines, { 't.c': '\nint main(void) { return nothing; }' }));
    expect(result).toMatchObject({ status: 'failed', diagnostics: [{ file: 't.c', line: 2 }] });
  });

  test('a dry run shows the steps', async () => {
    const { stdout } = await runCli(['build', '--dry-run'], { cwd: compiled([]) });
    expect(stdout).toMatch(/meson setup .*-Doptimization=3.*ninja .*meson test --no-rebuild/s);
  });

  testOnLinux("the commands that an earlier release's init wrote still work", async () => {
    const config = readFileSync(path.join(ROOT, 'test/fixtures/released/configs/init-meson.yml'));
    const { result } = await runLeg(compiled(["test('a', app)"], { 'runtime-ci.yml': config }));
    expect(result).toMatchObject({ status: 'passed', counts: { passed: 1 } });
  });
});

describeWith([...MESON, 'ccache'], "a Meson build's cache and package", () => {
  testOnLinux('a second run hits, and an edit is seen', async () => {
    const cwd = compiled(["test('a', app)"], {}, { meson: { args: '-Dbuildtype=debug' } });
    const inputs = { profiles: 'disk_cache', 'cache-dir': scratch() };
    expect((await runLeg(cwd, inputs)).result).toMatchObject({ status: 'passed', cache: { misses: 1 } });
    expect((await runLeg(cwd, inputs)).result.cache).toEqual({ hits: 1, misses: 0 });
    writeFiles(cwd, { 'app.c': 'int main(void) { return 1; }' });
    expect((await runLeg(cwd, inputs)).result.status).toBe('failed');
  });

  testOnLinux('an edit to what an assembler file includes is seen', async () => {
    const cwd = project("project('top', 'c')\ntest('a', executable('a', 'a.c', 'value.s'))", {
      'a.c': 'extern int value; int main(void) { return value; }',
      'value.s': '.data\n.globl value\nvalue:\n.include "value.inc"\n',
      'value.inc': '.long 0\n',
    });
    const inputs = { profiles: 'disk_cache', 'cache-dir': scratch() };
    expect((await runLeg(cwd, inputs)).result.status).toBe('passed');
    writeFiles(cwd, { 'value.inc': '.long 7\n' });
    expect(outcomes((await runLeg(cwd, inputs)).result)).toEqual({ a: 'exit code 7' });
  });

  testOnLinux('a library is packaged to the same bytes from any folder', async () => {
    const lines = ["library('top', 'top.c', install: true)", "install_headers('top.h')", "test('a', app)"];
    const files = {
      'top.c': 'const char *top(void) { return __FILE__; }',
      'top.h': 'const char *top(void);',
      LICENSE: 'Free.',
    };
    const first = await runLeg(compiled(lines, files), { package: 'library' });
    const second = await runLeg(compiled(lines, files), { package: 'library' });
    expect(first.result.artifacts[0]).toMatchObject({ path: 'libtop-cpu-linux-x86_64.tar.gz' });
    expect(second.result.artifacts).toEqual(first.result.artifacts);
    const archive = path.join(path.dirname(first.outputs['result-file']), first.result.artifacts[0].path);
    expect((await execa('tar', ['-tf', archive])).stdout).toMatch(/include\/top\.h.*\blib\/libtop\.so/s);
  });
});

describeWith([...MESON, 'aarch64-linux-gnu-gcc', 'qemu-aarch64'], 'a Meson cross build', () => {
  testOnLinux('each model runs each test, however it starts its program', async () => {
    const lines = [
      "dot = executable('dot', 'dot.c', c_args: '-march=armv8.2-a+dotprod')",
      "test('dot', dot)",
      "test('by script', find_program('sh'), args: ['-c', '\"$0\"; exit $?', dot])",
      "test('refuses', dot, args: 'x', should_fail: true)",
    ];
    const files = {
      'dot.c': 'int main(int argc, char **argv) { __asm__("udot v0.4s, v1.16b, v2.16b"); return argc - 1; }',
    };
    const { result } = await runArmLeg(compiled(lines, files), { cpus: 'cortex-a53, neoverse-n1' });
    const explained = expect.stringMatching(/SIGILL: `udot` in `main` needs dotprod/);
    expect(outcomes(result)).toEqual({
      'dot@cortex-a53': explained,
      'by script@cortex-a53': explained,
      'refuses@cortex-a53': explained,
      'dot@neoverse-n1': 'passed',
      'by script@neoverse-n1': 'passed',
      'refuses@neoverse-n1': 'passed',
    });
  });

  testOnLinux("tests of the host's programs alone do not pass for ARM", async () => {
    const { result } = await runArmLeg(compiled(["test('a', executable('tool', 'app.c', native: true))"]));
    expect(result).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('none of them ran an aarch64'),
    });
  });

  const crossFile = (cc) =>
    `[binaries]\nc = '${cc}'\n[host_machine]\nsystem = 'linux'\ncpu_family = 'aarch64'\ncpu = 'aarch64'\nendian = 'little'\n`;
  const withCrossFile = (cc) =>
    compiled(
      ["test('a', app)", "test('lint', find_program('true'))"],
      { 'cross.ini': crossFile(cc) },
      { meson: { args: '--cross-file=cross.ini' } },
    );

  testOnLinux(
    "the project's own cross file gets the leg's emulator, and is refused in a leg for another architecture",
    async () => {
      const cwd = withCrossFile('aarch64-linux-gnu-gcc');
      expect((await runArmLeg(cwd)).result).toMatchObject({ status: 'passed', counts: { passed: 2 } });
      expect((await runLeg(cwd, { profiles: 'linux_x86' })).result).toMatchObject({
        status: 'error',
        message: expect.stringContaining('makes code for aarch64, but this leg is for x86_64'),
      });
    },
  );

  testOnLinux('a test that Meson skips for lack of an exe_wrapper fails', async () => {
    expect(outcomes((await runLeg(withCrossFile('cc'))).result)).toEqual({
      a: 'not run: the cross file has no exe_wrapper',
      lint: 'passed',
    });
  });
});

describeWith([...MESON, NVCC], 'a Meson GPU leg', () => {
  testOnLinux("nvcc gets the cards' capability, and each test one card", async () => {
    const text = [
      "project('top', 'c', 'cuda')",
      "static_library('k', 'k.cu')",
      "sh = find_program('sh')",
      shell('one card', `case $CUDA_VISIBLE_DEVICES in *,*|"") exit 1; esac; ${reachDriver()}`),
    ];
    const files = { 'k.cu': '#if __CUDA_ARCH_LIST__ != 800\n#error\n#endif\n__global__ void k() {}\n' };
    const env = { ...standInGpus([{}, {}]).env, CUDACXX: NVCC };
    const cwd = project(text.join('\n'), files, { cuda: { gpus: 2 } });
    const { result } = await runLeg(cwd, { profiles: 'linux_x86_cuda' }, { env });
    expect([result.message, result.output, result.hardware.gpus?.length]).toEqual([
      '1 passed.',
      undefined,
      2,
    ]);
  });
});
