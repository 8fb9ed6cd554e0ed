import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { findProgram } from '../../../src/os/find-program.js';
import { AARCH64, cmakeProject, runArmLeg, runLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { commit, git } from '../split/machines.js';
import { BENCH, benchmarksOf, kernel, MAIN, scriptProject } from './project.js';

/** The job's variables, with a qemu that has no plugins first on PATH. */
function withoutPlugins(emulator: string) {
  const folder = scratch();
  symlinkSync(findProgram(emulator, process.env), path.join(folder, 'real'));
  writeFiles(folder, { [emulator]: `#!/bin/sh\n[ "$1" = -h ] || exec ${folder}/real "$@"\n` });
  return { PATH: `${folder}:${process.env.PATH}` };
}

const countsOf = ({ result }) => result.benchmarks.map(({ instructions }) => instructions);

describeWith(AARCH64, 'counting under qemu', () => {
  test('growth in a shared library is red on each model, and names its function and line', async () => {
    const cwd = cmakeProject(
      `add_library(kernel SHARED src/kernel.c)
       add_executable(bench main.c)
       target_link_libraries(bench kernel pthread)
       add_test(NAME t COMMAND bench)`,
      {
        'main.c': MAIN,
        'src/kernel.c': kernel(1),
        'runtime-ci.yml': stringify({ defaults: { benchmarks: benchmarksOf(['plain']) } }),
      },
    );
    const base = commit(cwd);
    // The assertion would be most of the work, if it were counted.
    const assertion = 'assert(({ for (int i = 0; i < 1000000; i++) sum += 1; 1; }));';
    commit(cwd, { 'src/kernel.c': kernel(2).replace('return', `${assertion} return`) });
    const { result, commands, summary } = await runArmLeg(cwd, { base, cpus: 'cortex-a53,neoverse-n1' });

    expect(result).toMatchObject({ status: 'failed', counts: { passed: 2, failed: 0 } });
    expect(result.benchmarks.map(({ cpu }) => cpu)).toEqual(['cortex-a53', 'neoverse-n1']);
    for (const benchmark of result.benchmarks) {
      expect(benchmark).toMatchObject({ outcome: 'grew', base: { commit: base, from: 'build' } });
      expect(benchmark.grown).toMatchObject([{ name: 'kernel', file: 'src/kernel.c', line: 2 }]);
      expect(benchmark.grown[0].after / benchmark.grown[0].before).toBeCloseTo(2, 2);
    }
    expect(result.message).toMatch(/most in kernel[^]*\nAccept-Growth: plain$/);
    expect(result.reproduce).toContain(`--base ${base}`);
    expect(summary).toContain('Functions that grew');
    expect(commands.filter(({ properties }) => properties.file)).toMatchObject([
      { name: 'error', properties: { file: 'src/kernel.c', line: '2' } },
    ]);
    expect(git(cwd, 'status', '--porcelain')).toBe('');
  });

  test('the plugin and the log agree, in any folder and environment, and count threads and children', async () => {
    const settings = { benchmarks: benchmarksOf(['plain', 'threads', 'children']) };
    const byPlugin = await runArmLeg(scriptProject(settings).cwd);
    const temporary = scratch({ 'a-folder-with-a-much-longer-name/.keep': '' });
    const env = {
      ...withoutPlugins('qemu-aarch64'),
      RUNNER_TEMP: path.join(temporary, 'a-folder-with-a-much-longer-name'),
      ...Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`OTHER_${index}`, 'x'])),
    };
    const byLog = await runArmLeg(scriptProject(settings).cwd, {}, { env });

    expect(byPlugin.result.message).toContain('with no count of a base to compare with');
    expect(byPlugin.log).not.toContain('loads no plugin');
    expect(byLog.log).toContain('loads no plugin');
    const [plain, ...tripled] = countsOf(byPlugin);
    expect(countsOf(byLog)[0]).toBe(plain);
    for (const count of [...tripled, ...countsOf(byLog).slice(1)]) expect(count / plain).toBeCloseTo(3, 1);
    expect(byLog.result.benchmarks[0].key).not.toBe(byPlugin.result.benchmarks[0].key);
  });

  test('a run that crashes, fails, wavers or starts nothing of the build has no count', async () => {
    const benchmarks = [
      ...benchmarksOf(['exit']),
      { name: 'crash', run: `${BENCH} crash || true` },
      { name: 'unsteady', run: `${BENCH} unsteady "$TMPDIR/runs"` },
      { name: 'shell', run: 'seq 1000 | wc -l' },
    ];
    const { cwd, base } = scriptProject({ benchmarks });
    const { result } = await runArmLeg(cwd, { base });

    expect(result.status).toBe('failed');
    expect(
      result.benchmarks.map(({ outcome, instructions, cause }) => [outcome, instructions, cause]),
    ).toEqual([
      ['failed', undefined, 'exit code 3'],
      ['failed', undefined, 'one of its programs crashed (Aborted)'],
      ['unsteady', undefined, expect.stringContaining('one run took')],
      ['failed', undefined, expect.stringContaining('started no program of the build')],
    ]);
  });
});

describeWith(['node24', 'cc', 'qemu-x86_64'], 'counting on an x86 model', () => {
  test('an instruction that crosses a page counts once', async () => {
    const loopAt = (offset: number) => `
      __asm__(".text; .balign 4096; .skip ${offset}; .globl main\\n"
              "main: mov $100000, %ecx; 1: inc %edx; movabs $1, %rax; dec %ecx; jnz 1b; xor %eax, %eax; ret");`;
    const build = ['within', 'across'].map((name) => `$CC ${name}.c -o "$RUNTIME_CI_BUILD_DIR/${name}"`);
    const benchmarks = ['within', 'across'].map((name) => ({ name, run: `"$RUNTIME_CI_BUILD_DIR/${name}"` }));
    const { cwd } = scriptProject(
      { script: { build, test: benchmarks[0].run }, benchmarks },
      { 'within.c': loopAt(100), 'across.c': loopAt(4096 - 5 - 2 - 4) },
    );
    const [within, across] = countsOf(await runLeg(cwd, { cpus: 'Nehalem' }));

    expect(within).toBeGreaterThan(400_000);
    expect(within).toBeLessThan(410_000);
    expect(across).toBe(within);
  });
});

describeWith(['node24', 'cc', 'valgrind'], 'counting natively', () => {
  test('growth is red and names its function, and children count once', async () => {
    const { cwd, base } = scriptProject({ benchmarks: benchmarksOf(['plain', 'children']) });
    writeFiles(cwd, { 'kernel.c': kernel(2) });
    const { result } = await runLeg(cwd, { base });

    const grown = { outcome: 'grew', grown: [{ name: 'kernel', file: 'kernel.c' }] };
    expect(result.benchmarks).toMatchObject([grown, grown]);
    const [plain, children] = result.benchmarks.map((benchmark) => benchmark.grown[0]);
    expect(children.after).toBe(3 * plain.after);
    expect(plain.after / plain.before).toBeCloseTo(2, 2);
  });
});

describeWith(
  ['node24', 'c++', 'qemu-x86_64', '/usr/include/benchmark/benchmark.h'],
  'Google Benchmark',
  () => {
    test('its iterations are fixed, and a run that measures next to nothing is refused', async () => {
      const source = `#include <benchmark/benchmark.h>
      template <int N> static void sum(benchmark::State &state) {
        for (auto _ : state) for (int i = 0; i < N; i++) benchmark::DoNotOptimize(i);
      }
      BENCHMARK(sum<1000000>)->Name("large");
      BENCHMARK(sum<10>)->Name("small");
      BENCHMARK_MAIN();`;
      const script = {
        build: `$CXX -O2 bench.cc -lbenchmark -o ${BENCH}`,
        test: `${BENCH} --benchmark_list_tests`,
      };
      const benchmarks = ['large', 'small', 'none'].map((name) => ({
        name,
        run: `${BENCH} --benchmark_filter=${name}`,
      }));
      const { cwd } = scriptProject({ script, benchmarks }, { 'bench.cc': source });
      const { result } = await runLeg(cwd, { cpus: 'Nehalem' });

      expect(result.benchmarks).toMatchObject([
        { outcome: 'counted' },
        { outcome: 'failed', cause: expect.stringContaining('->Iterations(') },
        { outcome: 'failed', cause: expect.stringContaining('Failed to match') },
      ]);
    });
  },
);
