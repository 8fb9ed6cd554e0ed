// Each CPU model and each retry starts from the build as it was made, and CTest reads the project's own files.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CMAKE, cmakeProject, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const X86 = [...CMAKE, 'qemu-x86_64', 'make'];
const MODELS = { cpus: ['Nehalem', 'Haswell'] };

// It writes its output if there is none, and then compares it. Its AVX2 path is wrong.
const WRITES_ONCE = `#include <stdio.h>
int main(void) {
  FILE *file = fopen("output", "r");
  if (file) return fgetc(file) != '1';
  int answer = __builtin_cpu_supports("avx2") ? '2' : '1';
  fputc(answer, fopen("output", "w"));
  return answer != '1';
}`;

const config = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const statuses = ({ tests }) => Object.fromEntries(tests.map(({ id, status }) => [id, status]));

describeWith(X86, 'a second CPU model', () => {
  test("does not pass on the first one's output in the build folder, and keep finds both models' logs", async () => {
    const cwd = cmakeProject(
      'add_executable(t t.c)\nadd_test(t t)\nadd_test(log sh -c "echo >\\${QEMU_CPU%%,*}.log")',
      { 't.c': WRITES_ONCE, ...config({ target: MODELS, keep: ['*.log'], tests: { stacks: false } }) },
    );
    const { result } = await runLeg(cwd);
    expect(statuses(result)).toMatchObject({ 't@Nehalem': 'passed', 't@Haswell': 'failed' });
    expect(result.kept).toEqual(['Haswell.log', 'Nehalem.log']);
  });

  test("nor on its output in the source folder, where the user's own files are left alone", async () => {
    const script = { build: '$CC t.c -o t', test: 'echo run >>notes; ./t' };
    const cwd = scratch({ 't.c': WRITES_ONCE, notes: 'mine\n', ...config({ target: MODELS, script }) });
    const { result } = await runLeg(cwd);
    expect(statuses(result)).toEqual({ 'script.test@Nehalem': 'passed', 'script.test@Haswell': 'failed' });
    expect(readFileSync(path.join(cwd, 'notes'), 'utf8')).toBe('mine\nrun\nrun\n');
  });

  test.each([
    [MODELS.cpus, /^Every test was skipped on Nehalem/],
    [['Nehalem'], /none of them ran an x86_64 program. The tests that started one were all skipped/],
  ])('on which every program skips makes the leg red, though a script passes: %j', async (cpus, message) => {
    const cwd = cmakeProject(
      'add_executable(t t.c)\nadd_test(t t)\nset_tests_properties(t PROPERTIES SKIP_RETURN_CODE 77)\nadd_test(lint sh -c true)',
      {
        't.c': 'int main(void) { return __builtin_cpu_supports("avx2") ? 0 : 77; }',
        ...config({ target: { cpus } }),
      },
    );
    expect((await runLeg(cwd)).result).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(message),
    });
  });
});

describeWith(CMAKE, 'a retry', () => {
  test("does not pass on a second name that the first try gave a file of the user's", async () => {
    const lists =
      'add_test(NAME links COMMAND sh -c "test -e out || { ln CMakeLists.txt out; exit 1; }" WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})';
    const cwd = scriptedTests(lists, { 'runtime-ci.yml': 'defaults: {tests: {retries: 1}}' });
    expect((await runLeg(cwd)).result.status).toBe('failed');
  });

  test('does not pass on what the first try wrote or removed', async () => {
    const cwd = scriptedTests(
      `file(WRITE \${CMAKE_BINARY_DIR}/poison "")
       add_test(writes sh -c "! mkdir expected")
       add_test(removes sh -c "! rm poison")`,
      config({ tests: { retries: 2 } }),
    );
    expect((await runLeg(cwd)).result.counts).toMatchObject({ failed: 2, flaky: 0 });
  });
});

describeWith(X86, "the project's own CTest files", () => {
  test.each([[{ target: { cpus: ['Nehalem'] } }], [{ toolchain: { sanitizers: ['undefined'] } }]])(
    'keep their meaning with %j',
    async (defaults) => {
      const cwd = cmakeProject(
        `add_executable(t t.c)
         add_test(t t)
         file(WRITE \${CMAKE_BINARY_DIR}/broken.case "exit 1")
         add_test(NAME cases COMMAND sh -c "for each in $(ls | grep case$); do sh $each || exit; done" WORKING_DIRECTORY .)
         add_test(NAME variables COMMAND sh \${CMAKE_SOURCE_DIR}/variables.sh)
         set_tests_properties(variables PROPERTIES ENVIRONMENT "LAST=a\\\\" ENVIRONMENT_MODIFICATION "OWN=set:b")
         add_test(NAME nested COMMAND \${CMAKE_CTEST_COMMAND} --show-only)
         set_tests_properties(nested PROPERTIES PASS_REGULAR_EXPRESSION "Total Tests: 4")`,
        {
          't.c': 'int main(void) { return 0; }',
          'variables.sh': `test "$LAST $OWN" = 'a\\ b'`,
          ...config(defaults),
        },
      );
      const { result } = await runLeg(cwd);
      expect(result.tests.map(({ name, status }) => `${name} ${status}`)).toEqual([
        't passed',
        'cases failed',
        'variables passed',
        'nested passed',
      ]);
    },
  );
});
