import { expect, test } from '@jest/globals';
import { CMAKE, cmakeProject, runLeg } from '../../support/legs.js';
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

const CORTEX_M = [
  ...CMAKE,
  'meson',
  'ccache',
  'arm-none-eabi-gcc',
  'qemu-system-arm',
  'gdb-multiarch',
  '/usr/lib/picolibc/arm-none-eabi',
];
const profiles = 'cortex_m';

/** Start-up code as a chip's vendor writes it. It leaves the FPU off, and has nothing to exit to. */
const FIRMWARE = {
  'start.c': `int main(void);
static void spin(void) { for (;;); }
void reset(void) { main(); spin(); }
__attribute__((section(".isr_vector"), used)) static void (*const vectors[])(void) = {(void *)0x20002000, reset, spin, spin};`,
  'chip.ld': `ENTRY(reset)
SECTIONS { .text DEFINED(moved) ? moved : 0 : { KEEP(*(.isr_vector)) *(.text* .rodata*) } .bss 0x20000000 : { *(.bss*) } }`,
  'firmware.c': `static volatile float half;
int main(int argc, char **argv) {
  if (*argv[1] == 'f') half = half * 0.5f;
  if (*argv[1] == 'n') *(volatile int *)argv[argc] = 1;
  if (*argv[1] == 'r') for (*(volatile int *)0xE000ED0C = 0x05FA0004;;);
  if (*argv[1] == 'l') __asm__ volatile("cpsid f; udf 0");
  if (*argv[1] == 'u') *(volatile int *)0x40004008 = 1, *(volatile int *)0x40004000 = '!';
  return *argv[1] == 'x' ? 256 : 0;
}`,
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.22)
project(firmware C)
enable_testing()
add_link_options(-nostartfiles)
add_executable(firmware start.c firmware.c)
add_executable(moved start.c firmware.c)
target_link_options(firmware PRIVATE -T \${CMAKE_SOURCE_DIR}/chip.ld)
target_link_options(moved PRIVATE -Wl,--defsym=moved=0x08000000,-T,\${CMAKE_SOURCE_DIR}/chip.ld)
foreach(name pass x256 float null reset lockup uart)
  add_test(NAME \${name} COMMAND firmware \${name})
endforeach()
add_test(NAME moved COMMAND moved)
set_tests_properties(uart PROPERTIES PASS_REGULAR_EXPRESSION "!")
set_tests_properties(moved PROPERTIES WILL_FAIL ON)`,
};

/** Programs that go wrong, and would still end as if they had passed. */
const DISGUISES = {
  'ends.c': `#include <stdio.h>
#include <unistd.h>
void __stack_chk_fail(void);
static void (*volatile table[64])(void) __attribute__((aligned(256)));
static void leave(void) { _exit(0); }
static char mode;
__attribute__((destructor)) static void finish(void) { if (mode == 'd') for (;;); }
int main(int argc, char **argv) {
  puts("passed");
  mode = *argv[1];
  if (mode == 's') __stack_chk_fail();
  if (mode == 'e') table[3] = leave;
  *(volatile void *volatile *)0xE000ED08 = table;
  if (mode == 'l') table[3] = leave;
  if (mode == 'e' || mode == 'l') __builtin_trap();
  return mode == 'w' ? 256 + 77 : 0;
}`,
  'forgets.c': `#include <stdlib.h>
__attribute__((noipa)) int main(void) { return 5; }
void reset(void) { main(); exit(0); }
__attribute__((section(".isr_vector"), used)) static void (*const vectors[])(void) = {(void *)0x20002000, reset, 0, 0, 0, 0, 0};`,
  'chip.ld': FIRMWARE['chip.ld'],
};

describeWith(CORTEX_M, 'cortex_m', () => {
  test('runs the tests on an M4, and gives a fault its cause and its stack', async () => {
    const leg = await runLeg(
      probeProject({
        'wild.c': 'void poke(void) {\n  *(volatile int *)0x30000000 = 1;\n}',
        'bus.c':
          'void poke(void);\nstatic volatile char buffer[5000];\nint main(void) {\n  poke();\n  return buffer[1];\n}',
        'more.cmake': 'add_executable(bus bus.c wild.c)\nadd_test(NAME bus COMMAND bus)',
      }),
      { profiles },
    );
    const { testNamed, result, summary } = leg;
    expectCommonEndings(leg);
    expect(testNamed('null-write').findings).toEqual([
      findingAt('null-write', 'a write through a null pointer'),
    ]);
    expect(testNamed('null-text').findings).toEqual([
      findingAt('null-text', 'a read through a null pointer'),
    ]);
    expect(testNamed('trap').findings).toEqual([findingAt('trap', 'an undefined instruction')]);
    expect(testNamed('bus').findings).toMatchObject([
      {
        message: 'a fault (a bus error at address 0x30000000) in poke',
        details: '  poke at wild.c:2\n  main at bus.c:4',
      },
    ]);
    const { flash, ram } = result.memory.find(({ program }) => program === 'bus');
    expect([flash > 200 && flash < 3000, ram >= 5000 && ram < 6000]).toEqual([true, true]);
    expect(summary).toContain('Flash and RAM');
    expect(summary).toContain('under qemu-system-arm as cortex-m4');
  });

  test("takes the project's own start-up code and linker script", async () => {
    const { testNamed } = await runLeg(scratch(FIRMWARE), { profiles });
    expect(testNamed('pass')).toMatchObject({ status: 'passed', ranOn: 'emulator' });
    expect(testNamed('uart').status).toBe('passed');
    expect(testNamed('x256').end).toMatchObject({ kind: 'exited', exitCode: 255 });
    expect(testNamed('float').findings).toMatchObject([
      { line: 3, message: expect.stringContaining('floating-point') },
    ]);
    expect(testNamed('null').findings).toMatchObject([
      { line: 4, message: expect.stringContaining('null pointer') },
    ]);
    expect(testNamed('reset').findings[0].message).toContain('a reset of the board');
    expect(testNamed('lockup').findings[0].message).toContain('a lockup');
    expect(testNamed('moved').cause).toContain('no vector table at address 0');
  });

  test('is not misled by a moved vector table, a raised signal, a destructor or the start-up code', async () => {
    const project = cmakeProject(
      `add_executable(ends ends.c)
      foreach(name pass early-handler late-handler smash destructor wide)
        add_test(NAME \${name} COMMAND ends \${name})
      endforeach()
      set_tests_properties(smash PROPERTIES PASS_REGULAR_EXPRESSION passed)
      set_tests_properties(destructor PROPERTIES TIMEOUT 4)
      set_tests_properties(wide PROPERTIES SKIP_RETURN_CODE 77)
      add_executable(forgets forgets.c)
      target_link_options(forgets PRIVATE -nostartfiles -T \${CMAKE_SOURCE_DIR}/chip.ld)
      add_test(NAME forgets COMMAND forgets)`,
      DISGUISES,
    );
    const { testNamed } = await runLeg(project, { profiles });
    expect(testNamed('pass').status).toBe('passed');
    for (const name of ['early-handler', 'late-handler']) {
      expect(testNamed(name).findings).toMatchObject([
        { line: 15, message: expect.stringContaining('an undefined instruction') },
      ]);
    }
    expect(testNamed('smash').findings).toMatchObject([{ file: 'ends.c', line: 11 }]);
    expect(testNamed('destructor').end.kind).toBe('timed-out');
    expect(testNamed('wide').end).toMatchObject({ kind: 'exited', exitCode: 255 });
    expect(testNamed('forgets').end).toMatchObject({ kind: 'exited', exitCode: 5 });
  });

  test.each([
    ['M0', '__ARM_ARCH_6M__'],
    ['Cortex_M3', '__ARM_ARCH_7M__'],
    ['cm7', '__ARM_FP & 8'],
  ])('compiles for the %s, and runs on it', async (cpus, condition) => {
    const core = cpus.slice(-1);
    const project = scratch({
      'core.c': `_Static_assert(${condition}, "");\nint main(void) { return (*(volatile int *)0xE000ED00 >> 4 & 0xfff) != 0xc2${core}; }`,
      ...config({ script: { build: '$CC core.c -o core', test: './core' } }),
    });
    const { result } = await runLeg(project, { profiles, cpus });
    expect(result).toMatchObject({
      status: 'passed',
      warnings: [],
      hardware: { emulatedCpus: [`cortex-m${core}`] },
    });
  });

  test('runs Helium on the M55, and tells of a program that was compiled for less', async () => {
    const project = cmakeProject(
      `add_executable(helium helium.c)
      add_executable(older older.c)
      target_compile_options(older PRIVATE -mcpu=cortex-m4)
      target_link_options(older PRIVATE -mcpu=cortex-m4)
      add_test(NAME helium COMMAND helium)
      add_test(NAME older COMMAND older)`,
      {
        'helium.c':
          '#include <arm_mve.h>\nint main(int argc, char **argv) { return vaddvq_s32(vdupq_n_s32(argc)) != 4; }',
        'older.c': 'int main(void) { return 0; }',
      },
    );
    const { result } = await runLeg(project, { profiles, cpus: 'cortex-m55' });
    expect(result).toMatchObject({
      status: 'passed',
      warnings: [expect.stringContaining('architecture 7E-M')],
    });
  });

  test("tests Meson's saved build, with C++ exceptions", async () => {
    const { result } = await buildAndTestApart(scratch(MESON_PROJECT), profiles);
    expect(result).toMatchObject({
      status: 'passed',
      counts: { passed: 2 },
      memory: [{ program: 'tests/sums' }],
    });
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
