import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { AARCH64, ARMHF, cmakeProject, copyOfExample, runArmLeg, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

// Prints what a test can see of its CPU, its arguments and its environment.
const PROBE = `
  #include <stdio.h>
  #include <stdlib.h>
  #include <sys/auxv.h>
  #include <sys/prctl.h>
  int main(int argc, char **argv) {
    int bytes = prctl(PR_SVE_GET_VL);
    printf("lse=%d sve=%d", !!(getauxval(AT_HWCAP) & HWCAP_ATOMICS), bytes < 0 ? 0 : (bytes & 0xffff) * 8);
    for (int i = 1; i < argc; i++) printf(" [%s]", argv[i]);
    printf(" WORD=%s\\n", getenv("WORD") ? getenv("WORD") : "");
    return getenv("EXIT") ? atoi(getenv("EXIT")) : 0;
  }`;
const withProbe = (lists, files = {}) =>
  cmakeProject(`add_executable(probe probe.c)\n${lists}`, { 'probe.c': PROBE, ...files });
const notPassed = ({ result }) =>
  result.tests.filter(({ status }) => status !== 'passed').map(({ name, status }) => `${name} ${status}`);

describeWith([...AARCH64, ...ARMHF, 'python3.12'], 'emulated tests', () => {
  test('the example passes on four models for one compile, and on armhf', async () => {
    const cpus = 'cortex-a53, neoverse-n1\r\nA64FX, max,sve256=on';
    const { outputs, summary, output, result } = await runArmLeg(copyOfExample(), { cpus });
    expect(outputs).toMatchObject({ status: 'passed', 'tests-passed': '18', 'tests-skipped': '2' });
    expect(result.hardware).toMatchObject({ arch: 'aarch64', execution: 'emulated' });
    expect(output('build.log').match(/Building C object .*dotprod/g)).toHaveLength(1);
    expect(summary).toContain('| Test | cortex-a53 | neoverse-n1 | a64fx | max,sve256=on |');
    expect(summary).toContain('| `matmul_dotprod` | ➖ | ✅ | ➖ | ✅ |');

    const armhf = await runArmLeg(copyOfExample(), { arch: 'armhf' });
    expect(armhf.result).toMatchObject({
      status: 'passed',
      counts: { passed: 4 },
      hardware: { emulatedCpus: ['cortex-a7'] },
    });
  });

  const SPELLINGS = `
    add_test(NAME target COMMAND probe)
    add_test(NAME expression COMMAND $<TARGET_FILE:probe>)
    add_test(NAME absolute COMMAND \${CMAKE_BINARY_DIR}/probe)
    add_test(NAME relative COMMAND ./probe)
    add_test(old-signature probe)
    add_test(NAME cmake-env COMMAND \${CMAKE_COMMAND} -E env A=1 $<TARGET_FILE:probe>)
    add_test(NAME cmake-script COMMAND \${CMAKE_COMMAND} -P \${CMAKE_SOURCE_DIR}/run.cmake)
    add_test(NAME shell COMMAND sh -c "./probe | cat")
    add_test(NAME on-path COMMAND env PATH=\${CMAKE_BINARY_DIR} probe)
    add_test(NAME bare-environment COMMAND env -i ./probe)
    add_test(NAME python COMMAND python3.12 -c "import subprocess; subprocess.run(['./probe'], check=True)")
    add_test(NAME spawn COMMAND python3.12 -c "import os; os.posix_spawn('./probe', ['probe'], os.environ); os.wait()")
    get_property(all DIRECTORY PROPERTY TESTS)
    set_tests_properties(\${all} PROPERTIES PASS_REGULAR_EXPRESSION "^lse=0 ")
    add_test(NAME host COMMAND uname -m)
    set_tests_properties(host PROPERTIES PASS_REGULAR_EXPRESSION "^x86_64")`;

  test.each(['', 'cortex-a53, cortex-a72'])(
    'every spelling of add_test reaches the model, with cpus "%s"',
    async (cpus) => {
      const run = await runArmLeg(withProbe(SPELLINGS, { 'run.cmake': 'execute_process(COMMAND ./probe)' }), {
        cpus,
      });
      expect(notPassed(run)).toEqual([]);
      expect(run.result.counts.passed).toBe(cpus ? 26 : 13);
    },
  );

  test.each(['cortex-a53', 'cortex-a53, cortex-a72'])(
    "tests' properties and arguments hold on %s",
    async (cpus) => {
      const cwd = withProbe(`
      add_test(NAME words COMMAND ./probe "a b" "" [[$\{x}"\\]] "c\\\\;d")
      set_tests_properties(words PROPERTIES ENVIRONMENT "WORD=it's" PASS_REGULAR_EXPRESSION [[.a b. .. .[$].x.".. .c.+d. WORD=it's]])
      add_test(NAME will-fail COMMAND ./probe)
      set_tests_properties(will-fail PROPERTIES ENVIRONMENT EXIT=1 WILL_FAIL ON)
      add_test(NAME skips COMMAND ./probe)
      set_tests_properties(skips PROPERTIES ENVIRONMENT_MODIFICATION EXIT=set:77 SKIP_RETURN_CODE 77)
      add_test(NAME forbidden COMMAND ./probe)
      set_tests_properties(forbidden PROPERTIES FAIL_REGULAR_EXPRESSION "nothing;lse")
      add_test(NAME elsewhere COMMAND test -f probe.c WORKING_DIRECTORY \${CMAKE_SOURCE_DIR})
      add_test(NAME slow COMMAND sleep 600)
      set_tests_properties(slow PROPERTIES TIMEOUT 0.5)
      add_executable(unbuilt EXCLUDE_FROM_ALL probe.c)
      add_test(NAME missing COMMAND unbuilt)
      set_tests_properties(missing PROPERTIES WILL_FAIL ON)`);
      const outcomes = new Set(notPassed(await runArmLeg(cwd, { cpus })));
      expect(outcomes).toEqual(
        new Set(['skips skipped', 'forbidden failed', 'slow failed', 'missing failed']),
      );
    },
  );

  test.each(['cortex-a53', 'cortex-a53, cortex-a72'])(
    "%s wins over a model of the project's own",
    async (cpus) => {
      const cwd = withProbe(`
      add_test(NAME option COMMAND qemu-aarch64 -cpu max ./probe -cpu mine)
      add_test(NAME variable COMMAND probe -cpu mine)
      set_tests_properties(option variable PROPERTIES ENVIRONMENT QEMU_CPU=max PASS_REGULAR_EXPRESSION "lse=0.*mine")`);
      const { status, warnings } = (await runArmLeg(cwd, { cpus })).result;
      expect(status).toBe('passed');
      const warned = warnings.some((warning) => warning.includes('asks qemu for the model "max"'));
      expect(warned).toBe(cpus === 'cortex-a53');
    },
  );

  test.each([
    ['elinux_aarch64,build_only', 'gcc', /makes code for x86_64, but this leg is for aarch64/],
    ['linux_x86', 'aarch64-linux-gnu-gcc', /makes code for aarch64, but this leg is for x86_64/],
  ])('with the profiles "%s", the compiler %s is an error', async (profiles, compiler, message) => {
    const { result } = await runLeg(withProbe(''), {
      profiles,
      'cmake-args': `-DCMAKE_C_COMPILER=${compiler}`,
    });
    expect(result).toMatchObject({ status: 'error', message: expect.stringMatching(message) });
  });

  test('AddressSanitizer works, if it does by hand', async () => {
    const cwd = withProbe('add_test(NAME t COMMAND probe)', {
      'runtime-ci.yml': 'defaults: {toolchain: {cflags: -fsanitize=address}}',
    });
    // Debian 13's cross libasan writes to its own code as it starts, and dies under any qemu.
    const program = `${scratch()}/probe`;
    await execa({ cwd })`aarch64-linux-gnu-gcc -fsanitize=address probe.c -o ${program}`;
    const byHand = await execa('qemu-aarch64', ['-L', '/usr/aarch64-linux-gnu', program], {
      cwd: scratch(),
      env: { LSAN_OPTIONS: 'detect_leaks=0' },
      reject: false,
    });
    expect((await runArmLeg(cwd)).result.status).toBe(byHand.signal === 'SIGSEGV' ? 'failed' : 'passed');
  });

  test('each model gets its own vector length', async () => {
    const cwd = withProbe(
      'add_test(NAME t COMMAND probe)\nset_tests_properties(t PROPERTIES ENVIRONMENT EXIT=1)',
    );
    const { result } = await runArmLeg(cwd, {
      cpus: 'a64fx, max:sve128, max:sve256, max:sve2048, neoverse-n1',
    });
    expect(
      Object.fromEntries(result.tests.map(({ cpu, output }) => [cpu, /sve=(\d+)/.exec(output)[1]])),
    ).toEqual({
      a64fx: '512',
      'max,sve128=on': '128',
      'max,sve256=on': '256',
      'max,sve2048=on': '2048',
      'neoverse-n1': '0',
    });
  });

  test.each([
    [
      'a test that writes a file',
      'add_test(NAME t COMMAND sh -c "mkdir d && ./probe && sleep 0.5 && rmdir d")',
    ],
    [
      'a fixture',
      `add_test(NAME up COMMAND mkdir d)
       add_test(NAME t COMMAND sh -c "./probe && sleep 0.5 && test -d d")
       add_test(NAME down COMMAND rmdir d)
       set_tests_properties(up PROPERTIES FIXTURES_SETUP f)
       set_tests_properties(t PROPERTIES FIXTURES_REQUIRED f)
       set_tests_properties(down PROPERTIES FIXTURES_CLEANUP f)`,
    ],
  ])('%s does not collide with its run on another model', async (_, lists) => {
    const { result } = await runArmLeg(withProbe(lists), { cpus: 'cortex-a53, cortex-a72, a64fx' });
    expect(result.status).toBe('passed');
    expect(result.tests.filter(({ name }) => name === 't')).toHaveLength(3);
  });

  test('models share the cores, even for a single test with overlap-cpus', async () => {
    const meeting = scratch();
    const cwd = withProbe(
      `add_test(NAME t COMMAND sh -c "./probe >${meeting}/$QEMU_CPU; until [ $(ls ${meeting} | wc -l) = 2 ]; do sleep 0.1; done")`,
      {
        'runtime-ci.yml': 'defaults: {arm: {overlap-cpus: yes}, tests: {timeout: 60}}',
      },
    );
    expect((await runArmLeg(cwd, { cpus: 'cortex-a53 a64fx' })).result.status).toBe('passed');
    expect(readdirSync(meeting).sort()).toEqual(['a64fx', 'cortex-a53']);
  });

  test.each([
    [
      { cpus: 'cortex-a35, neoverse-m1' },
      '',
      /no CPU model "neoverse-m1"\. Did you mean "neoverse-n1"\? It has: a64fx, .*cortex-a53/,
    ],
    [{ cpus: 'cortex-a53:sve256' }, '', /cannot make the CPU "cortex-a53,sve256=on"/],
    [{}, 'defaults: {arm: {require-hardware: true}}', /requires real aarch64 hardware/],
    [{ profiles: 'linux_x86' }, '', /one platform/],
  ])('%j %s is an error before the build', async (inputs, config, message) => {
    const { result } = await runArmLeg(withProbe('', { 'runtime-ci.yml': config }), inputs);
    expect(result).toMatchObject({ status: 'error', message: expect.stringMatching(message), stages: [] });
  });
});
