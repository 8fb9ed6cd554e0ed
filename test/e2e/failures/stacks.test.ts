import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { findProgram } from '../../../src/os/find-program.js';
import { BAZEL, bazelProject, offlineHome } from '../../support/bazel.js';
import { AARCH64, CMAKE, cmakeProject, runLeg } from '../../support/legs.js';
import { IMAGE, privatePodman, RUN_ARGS } from '../../support/podman.js';
import { scratch } from '../../support/scratch.js';
import { BOARD, startBoard } from '../../support/sshd.js';
import { describeWith } from '../../support/tools.js';
import { isRunning } from '../../support/wait.js';
import { cmakeLists, placeOf, placesIn, placesOf, SOURCES } from './bugs.js';

const GDB = [...CMAKE, 'c++', 'gdb', 'gdb-multiarch'];
const FEW = ['segv', 'throw', 'deadlock'];
const CRASH = { 'crash.c': 'int main(int count, char **words) { return *words[count]; }\n' };
const CRASHES = 'add_executable(crash crash.c)\nadd_test(NAME crash COMMAND crash)';

const settings = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const project = (bugs, more = '', files = {}) =>
  scratch({ ...SOURCES, 'CMakeLists.txt': cmakeLists(bugs, more), ...files });
const coresIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => /(^|[/.])core(\.\d+)?$|\.snapshot$/.test(name));

function expectMergedThreads({ findings: [{ details }] }) {
  expect(details).toMatch(
    /^3 threads:\n[^]*worker at bugs.cc:\d+\n[^]*^1 thread:\n[^]*main at bugs.cc:\d+$/m,
  );
}

describeWith(GDB, 'stacks', () => {
  test('a Release leg names the line of each crash and hang, once for each cause', async () => {
    const bugs = ['segv', 'in-libc', 'assert', 'throw', 'overflow', 'thread', 'probes', 'deadlock'];
    const cwd = project(
      [...bugs, 'none'],
      `add_executable(whole bugs.cc lib/kernel.c)
      target_link_options(whole PRIVATE -static)
      add_test(NAME static COMMAND whole in-libc)
      add_test(NAME child COMMAND sh -c "env -i ./bugs segv; exit 1")
      add_test(NAME seldom COMMAND sh -c "echo >>runs; test $(($(wc -l <runs) % 3)) != 1 || exec ./bugs overflow")
      add_test(NAME once COMMAND sh -c "! mkdir once || exec ./bugs segv")`,
    );
    const { result, testNamed, summary, commands, output } = await runLeg(cwd);
    expect(placesIn(result)).toEqual({
      ...placesOf(bugs),

      static: placeOf('in-libc'),
      child: placeOf('segv'),
      seldom: placeOf('overflow'),
      once: 'killed by SIGSEGV',
    });
    expect(result.warnings).toEqual(['once: no stack, as it passed when it ran again.']);
    expect(testNamed('segv').findings).toEqual([
      {
        kind: 'crash',
        message: 'segmentation fault in sum',
        file: 'lib/kernel.c',
        line: 4,
        source: expect.stringContaining('total += values[at];'),
        details: expect.stringMatching(/^ {2}sum at lib\/kernel.c:4\n {2}main at bugs.cc:\d+$/),
      },
    ]);
    expect(testNamed('assert').findings[0].message).toBe('assert(count == 7) failed');
    expect(testNamed('throw').findings[0].message).toMatch(/^uncaught std::out_of_range: vector/);
    expect(testNamed('overflow').findings[0].details).toMatch(/^Over and over:\n {2}deeper at bugs.cc:\d+$/);
    expectMergedThreads(testNamed('deadlock'));
    expect(summary.match(/^### ❌ `lib\/kernel.c:4`/gm)).toHaveLength(1);
    expect(summary).toContain('`segv`, `thread`, `child`');
    expect(output('junit.xml')).toContain('sum at lib/kernel.c:4');
    const annotations = commands.filter(({ name, properties }) => name === 'error' && properties.file);
    expect(annotations.map(({ properties: { file, line } }) => `${file}:${line}`).sort()).toEqual(
      [...new Set(bugs.map(placeOf))].sort(),
    );
  });

  describeWith([...AARCH64, 's390x-linux-gnu-g++', 'qemu-s390x'], 'under emulation', () => {
    test('the models share each cause', async () => {
      const bugs = [...FEW, 'probes'];
      const cwd = project(bugs, 'add_test(NAME child COMMAND sh -c "./bugs none && ./bugs assert; exit 1")');
      const { result, testNamed, summary } = await runLeg(cwd, {
        profiles: 'elinux_aarch64',
        cpus: 'cortex-a53,cortex-a76',
      });
      for (const cpu of ['cortex-a53', 'cortex-a76']) {
        const tests = result.tests.filter((each) => each.cpu === cpu);
        expect(placesIn({ tests })).toEqual({ ...placesOf(bugs), child: placeOf('assert') });
      }
      expectMergedThreads(testNamed('deadlock'));
      expect(summary.match(/^### ❌/gm)).toHaveLength(5);
      expect(result.warnings).toEqual([]);
    });

    test('a big-endian program has its stack too', async () => {
      const { result } = await runLeg(project(['segv']), { profiles: 'linux_s390x' });
      expect(placesIn(result)).toEqual(placesOf(['segv']));
    });
  });

  describeWith(['podman', 'runc'], 'in a container', () => {
    test("an image without gdb is read with the host's", async () => {
      const engine = await privatePodman();
      const nothing = path.join(scratch({ nothing: '' }), 'nothing');
      const args = [
        ...RUN_ARGS,
        ...['gdb', 'gdb-multiarch'].map((name) => `--volume=${nothing}:/usr/bin/${name}:ro`),
      ];
      const cwd = project(FEW, '', settings({ container: { image: IMAGE, engine: 'podman', args } }));
      const { result, testNamed } = await runLeg(cwd, {}, { env: engine.env });
      expect(placesIn(result)).toEqual(placesOf(FEW));
      expectMergedThreads(testNamed('deadlock'));
    });
  });

  describeWith([...BOARD, 'i686-linux-gnu-g++', 'qemu-i386'], 'on a board', () => {
    test('a 32-bit board needs no gdb, and keeps nothing', async () => {
      const board = await startBoard();
      try {
        const cwd = project(FEW, '', settings({ board: board.settings }));
        const { result, testNamed } = await runLeg(cwd, { profiles: 'linux_i686' });
        expect(result.warnings).toEqual([]);
        expect(placesIn(result)).toEqual(placesOf(FEW));
        expectMergedThreads(testNamed('deadlock'));
        expect([coresIn(board.home), board.processes()]).toEqual([[], []]);
      } finally {
        await board.stop();
      }
    });
  });

  describeWith(['meson'], 'under Meson', () => {
    test('a crash and a hang have their lines', async () => {
      const cwd = scratch({
        ...SOURCES,
        'meson.build': `project('bugs', 'c', 'cpp')
bugs = executable('bugs', 'bugs.cc', link_with: shared_library('kernel', 'lib/kernel.c'), dependencies: dependency('threads'))
foreach bug : ['segv', 'deadlock']
  test(bug, bugs, args: bug, timeout: 4)
endforeach`,
      });
      expect(placesIn((await runLeg(cwd)).result)).toEqual(placesOf(['segv', 'deadlock']));
    });
  });

  describeWith(BAZEL, 'under Bazel', () => {
    test('a crash and a hang have their lines', async () => {
      const rule = (bug) =>
        `cc_test(name = "${bug}", srcs = ["bugs.cc"], deps = [":kernel"], args = ["${bug}"], linkopts = ["-pthread"])`;
      const cwd = bazelProject(
        ['cc_library(name = "kernel", srcs = ["lib/kernel.c"])', rule('segv'), rule('deadlock')].join('\n'),
        { ...SOURCES, ...settings({ tests: { timeout: '4s' } }) },
      );
      const { result } = await runLeg(cwd, {}, { env: { HOME: offlineHome() } });
      expect(placesIn(result)).toEqual({ '//:segv': placeOf('segv'), '//:deadlock': placeOf('deadlock') });
    });
  });

  test('a script runs again whole, and each of its crashes is shown', async () => {
    const script = {
      build: '$CC -O2 -c lib/kernel.c && $CXX -O2 bugs.cc kernel.o -o bugs -pthread',
      test: './bugs segv || ./bugs in-libc || exit 1',
    };
    const { result } = await runLeg(scratch({ ...SOURCES, ...settings({ script }) }));
    expect(result.tests[0].findings.map(({ file, line }) => `${file}:${line}`)).toEqual(
      ['in-libc', 'segv'].map(placeOf),
    );
  });

  test('a script that takes $CC as one word still builds, and its stack has functions', async () => {
    const cwd = scratch({
      ...CRASH,
      'ci/compile.sh': '"$CC" crash.c -o crash\n',
      ...settings({ script: { build: 'sh ci/compile.sh', test: './crash' } }),
    });
    const { result } = await runLeg(cwd);
    expect(result.tests[0].findings).toMatchObject([{ message: 'segmentation fault in main' }]);
    expect(result.warnings).toEqual([expect.stringContaining('compile with -g1')]);
  });

  test('a thousand crashes cost twenty second runs, fit a summary, and leave no core', async () => {
    const cwd = cmakeProject(
      'add_executable(crash crash.c)\nforeach(n RANGE 1 1000)\nadd_test(NAME crash${n} COMMAND crash)\nendforeach()',
      { ...CRASH, ...settings({ keep: '**/core*' }) },
    );
    const wrapper = ['sh', '-c', 'ulimit -c "$(ulimit -Hc)" && exec "$@"', 'sh'];
    const { result, summary } = await runLeg(cwd, {}, { wrapper });
    expect(result.tests.filter(({ findings }) => findings)).toHaveLength(20);
    expect(result.warnings).toContainEqual(
      expect.stringContaining('980 more failed tests did not run again'),
    );
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect([result.kept, coresIn(cwd)]).toEqual([undefined, []]);
  });

  test('without gdb the verdict is the same, and the summary says how to get stacks', async () => {
    const bin = scratch();
    for (const name of readdirSync('/usr/bin').filter((each) => !each.startsWith('gdb')))
      symlinkSync(`/usr/bin/${name}`, path.join(bin, name));
    symlinkSync(findProgram('node24', process.env), path.join(bin, 'node24'));
    const { result } = await runLeg(
      cmakeProject(CRASHES, CRASH),
      { 'install-tools': 'false' },
      { env: { PATH: bin } },
    );
    expect(result).toMatchObject({ status: 'failed', tests: [{ cause: 'killed by SIGSEGV' }] });
    expect(result.warnings).toEqual([expect.stringMatching(/have no stacks.*install-tools.*install.* gdb/)]);
  });

  test('a debugger that hangs is ended', async () => {
    const bin = scratch({ gdb: '#!/bin/sh\necho $$ >"$0.pid"\ntrap "" TERM\nexec sleep 600\n' });
    const { result } = await runLeg(
      cmakeProject(CRASHES, CRASH),
      {},
      { env: { PATH: `${bin}:${process.env.PATH}` } },
    );
    expect(result).toMatchObject({
      status: 'failed',
      warnings: [expect.stringContaining('crash: no stack')],
    });
    expect(isRunning(readFileSync(path.join(bin, 'gdb.pid'), 'utf8').trim())).toBe(false);
  });
});
