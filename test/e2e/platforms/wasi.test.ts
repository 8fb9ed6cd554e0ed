import { expect, test } from '@jest/globals';
import { CMAKE, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { config } from '../split/machines.js';
import {
  buildAndTestApart,
  expectCommonEndings,
  findingAt,
  MESON_PROJECT,
  probeProject,
} from './probe-project.js';

const WASI = [
  ...CMAKE,
  'meson',
  'ccache',
  'make',
  'clang',
  'wasm-ld',
  'llvm-addr2line',
  '/usr/lib/wasm32-wasi/libc++.a',
];
const profiles = 'wasm32_wasi';

describeWith(WASI, 'wasm32_wasi', () => {
  test('runs the tests under Node, and gives a trap its line', async () => {
    const leg = await runLeg(
      probeProject({
        'imports.c': 'void absent(void);\nint main(void) { absent(); }',
        'throws.cc': 'int main() {\n  try { throw 1; } catch (int) {}\n}',
        'more.cmake': `enable_language(CXX)
          add_executable(throws throws.cc)
          target_compile_options(throws PRIVATE -fexceptions)
          add_test(NAME throws COMMAND throws)
          add_executable(imports imports.c)
          target_link_options(imports PRIVATE -Wl,--allow-undefined)
          add_test(NAME imports COMMAND imports)
          set_tests_properties(imports PROPERTIES WILL_FAIL ON)`,
      }),
      { profiles },
    );
    const { testNamed, summary } = leg;
    expectCommonEndings(leg);
    expect(testNamed('trap').findings).toEqual([findingAt('trap', 'a trap (unreachable) in main')]);
    expect(testNamed('null-call').findings).toEqual([findingAt('null-call', 'a trap')]);
    expect(testNamed('null-write').findings[0].message).toContain('a write through a null pointer');
    expect(testNamed('throws').findings).toMatchObject([{ file: 'throws.cc', line: 2 }]);
    expect(testNamed('imports').cause).toMatch(/^imports could not be run: .*env/);
    expect(summary).toContain('Tests: wasm32-wasi, under node on');
  });

  test("tests a shard of Meson's saved build", async () => {
    const { result } = await buildAndTestApart(
      scratch({ ...MESON_PROJECT, ...config({ tests: { shard: '2/2' } }) }),
      profiles,
    );
    expect(result).toMatchObject({ status: 'passed', counts: { passed: 1 }, shard: { ranTarget: true } });
  });

  test("runs what a Makefile starts, and is red if that is the host's program or cannot be loaded", async () => {
    const run = async (compiler: string, command: string) => {
      const project = scratch({
        'check.c': 'int main(void) { return 0; }',
        Makefile: `check: check.c\n\t${compiler} check.c -o check\ntest:\n\t${command}\n`,
        ...config({
          script: { build: 'make', test: 'make test' },
          benchmarks: [{ name: 'a', run: './check' }],
        }),
      });
      return (await runLeg(project, { profiles })).result;
    };
    expect(await run('$(CC)', './check')).toMatchObject({
      status: 'passed',
      message: expect.stringContaining('No benchmark was counted, as the leg is not for Linux'),
      hardware: { emulator: 'node' },
    });
    expect((await run('cc', './check')).message).toContain('none of them ran a wasm32-wasi program');
    const { tests } = await run('$(CC)', './check && ! $(RUNTIME_CI_EMULATOR) absent');
    expect(tests).toMatchObject([
      { status: 'failed', cause: 'absent could not be run: there is no such file' },
    ]);
  });

  test("is red if it only compiles, and all with the host's compiler", async () => {
    const project = scratch({
      'sum.c': 'int sum;',
      ...config({ script: { build: 'cc -c sum.c' } }),
    });
    const { result } = await runLeg(project, { profiles: `${profiles},build_only` });
    expect(result.message).toContain('Nothing in the build was compiled for wasm32-wasi');
  });

  test("hits in the compiler cache, although it links with files in the job's folder", async () => {
    const project = scratch({
      'sum.c': 'int sum;',
      ...config({ script: { build: '$CC -c sum.c -o sum.o' } }),
    });
    const inputs = { profiles: `${profiles},build_only,disk_cache`, 'cache-dir': scratch() };
    await runLeg(project, inputs);
    expect((await runLeg(project, inputs)).result.cache).toMatchObject({ hits: 1, misses: 0 });
  });
});
