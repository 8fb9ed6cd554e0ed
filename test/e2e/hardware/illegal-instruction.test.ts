import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { AARCH64, ARMHF, cmakeProject, copyOfExample, runArmLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

/** A program that runs the instruction which its argument names, in a function named after it. */
function programOf(instructions: Record<string, string>, directive: string) {
  const names = Object.keys(instructions);
  return [
    '#include <string.h>',
    ...names.map(
      (name) =>
        `__attribute__((noinline)) void use_${name}(void) { __asm__ volatile("${directive}\\n${instructions[name]}"); }`,
    ),
    `int main(int argc, char **argv) { ${names.map((name) => `if (!strcmp(argv[1], "${name}")) use_${name}();`).join(' ')} }`,
  ].join('\n');
}
const testsOf = (instructions) =>
  Object.keys(instructions)
    .map((name) => `add_test(NAME ${name} COMMAND app ${name})`)
    .join('\n');
const A64 = '.arch armv8.6-a+sve2+fp16';

describeWith([...AARCH64, ...ARMHF, 'make'], 'an illegal instruction', () => {
  test('in the example, without its feature check, is explained', async () => {
    const cwd = copyOfExample();
    const registry = 'src/kernels/registry.c';
    writeFiles(cwd, {
      [registry]: readFileSync(path.join(cwd, registry), 'utf8').replace(
        'getauxval(AT_HWCAP) & HWCAP_ASIMDDP',
        'true',
      ),
    });
    const { outputs, summary } = await runArmLeg(cwd, { cpus: 'cortex-a53, neoverse-n1' });
    expect(outputs).toMatchObject({ status: 'failed', 'tests-failed': '2' });
    expect(summary).toContain(
      '`sdot` in `dot_i8` (libtensor_runtime.so) needs dotprod, which cortex-a53 lacks; passes on neoverse-n1',
    );
  });

  test('is put down to its feature, or to none', async () => {
    const instructions = {
      LSE: 'ldadd wzr, w1, [sp]',
      dotprod: 'udot v0.4s, v1.16b, v2.16b',
      fp16: 'fadd h0, h1, h2',
      i8mm: 'smmla v0.4s, v1.16b, v2.16b',
      bf16: 'bfdot v0.4s, v1.8h, v2.8h',
      SVE: 'cntb x0',
      SVE2: 'smlalb z0.s, z1.h, z2.h',
    };
    const all = { ...instructions, nonsense: 'udf #7' };
    const lists = `add_executable(app app.c)\n${testsOf(all)}\nadd_test(NAME raised COMMAND sh -c "kill -ILL $$")`;
    const { testNamed } = await runArmLeg(cmakeProject(lists, { 'app.c': programOf(all, A64) }));
    for (const [feature, text] of Object.entries(instructions)) {
      const mnemonic = text.split(' ')[0];
      expect(testNamed(feature).cause).toBe(
        `killed by SIGILL: \`${mnemonic}\` in \`use_${feature}\` needs ${feature}, which cortex-a53 lacks`,
      );
    }
    expect(testNamed('nonsense').cause).toMatch(/`udf #7` in `use_nonsense` .*cause is unknown/);
    expect(testNamed('raised').cause).toMatch(/cause is unknown/);
  });

  test('is found in a static program, a stripped one, and one that a script starts', async () => {
    const lists = `
      foreach(program plain static stripped)
        add_executable(\${program} app.c)
      endforeach()
      target_link_options(static PRIVATE -static)
      target_link_options(stripped PRIVATE -s)
      add_test(NAME static COMMAND static sve)
      add_test(NAME stripped COMMAND stripped sve)
      add_test(NAME script COMMAND sh -c "./plain nothing && ./plain sve && echo done")`;
    const { testNamed } = await runArmLeg(
      cmakeProject(lists, { 'app.c': programOf({ sve: 'cntb x0' }, A64) }),
    );
    expect(testNamed('static').cause).toContain('`cntb` in `use_sve` needs SVE');
    expect(testNamed('script').cause).toContain('`cntb` in `use_sve` needs SVE');
    expect(testNamed('stripped').cause).toContain('`cntb` in a function with no symbol needs SVE');
  });

  test('is explained under the script driver', async () => {
    const cwd = scratch({
      'runtime-ci.yml': 'defaults: {script: {build: make app, test: ./app sve}}',
      'app.c': programOf({ sve: 'cntb x0' }, A64),
    });
    const { testNamed } = await runArmLeg(cwd, { cpus: 'cortex-a53, a64fx' });
    expect(testNamed('script.test', 'cortex-a53').cause).toContain(
      'needs SVE, which cortex-a53 lacks; passes on a64fx',
    );
  });

  test('is not pinned on one test when a command that runs them all hits several', async () => {
    const cwd = scratch({
      'runtime-ci.yml': 'defaults: {script: {build: make app, test: ./app sve || ./app fp16}}',
      'app.c': programOf({ sve: 'cntb x0', fp16: 'fadd h0, h1, h2' }, A64),
    });
    expect((await runArmLeg(cwd)).testNamed('script.test').cause).toMatch(/needs SVE, .*; or .* needs fp16/);
  });

  test('is explained on armhf, in a shared library', async () => {
    const source = programOf({ divide: 'sdiv r0, r0, r1' }, '.arch armv7ve').replace('int main', 'int run');
    const cwd = cmakeProject(
      `add_library(lib SHARED lib.c)\nadd_executable(app app.c)\ntarget_link_libraries(app lib)\n${testsOf({ divide: '' })}`,
      {
        'lib.c': source,
        'app.c': 'int run(int, char **);\nint main(int argc, char **argv) { run(argc, argv); }',
      },
    );
    const { testNamed } = await runArmLeg(cwd, { arch: 'armhf', cpus: 'cortex-a9, cortex-a15' });
    expect(testNamed('divide', 'cortex-a9').cause).toContain(
      '`sdiv` in `use_divide` (liblib.so) needs integer division, which cortex-a9 lacks; passes on cortex-a15',
    );
  });
});
