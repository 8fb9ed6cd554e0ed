import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CMAKE, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith, testOnLinux } from '../../support/tools.js';
import { linesOf } from '../../support/wait.js';

async function runShards(cwd: string, total: number, settings = {}) {
  writeFiles(cwd, { 'runtime-ci.yml': stringify({ matrix: [{ name: 'x', shards: total, ...settings }] }) });
  const results = [];
  for (let index = 1; index <= total; index++)
    results.push((await runLeg(cwd, { leg: `x-${index}of${total}` })).result);
  return results;
}

describeWith(CMAKE, 'shards of a CTest suite', () => {
  test('run each test once, and may be empty or hold only disabled tests', async () => {
    const log = `${scratch()}/ran`;
    const cwd = scriptedTests(`foreach(name a b off)
        add_test(\${name} sh -c "echo \${name} >>${log}")
      endforeach()
      set_tests_properties(off PROPERTIES DISABLED ON)`);
    const results = await runShards(cwd, 4);
    expect(linesOf(log)).toEqual(['a', 'b']);
    expect(results.map(({ status, tests }) => [status, ...tests.map(({ id }) => id)])).toEqual([
      ['passed', 'a'],
      ['passed', 'b'],
      ['passed', 'off'],
      ['passed'],
    ]);
  });

  test('are all red when the whole suite is empty or disabled', async () => {
    const cwd = scriptedTests('add_test(off true)\nset_tests_properties(off PROPERTIES DISABLED ON)');
    expect((await runShards(cwd, 2)).map(({ status }) => status)).toEqual(['failed', 'failed']);
  });

  test('tell apart tests of one name, also in one working folder', async () => {
    const cwd = scriptedTests('add_subdirectory(a)\nadd_subdirectory(b)\nadd_subdirectory(c)', {
      'a/CMakeLists.txt': 'add_test(NAME same COMMAND true WORKING_DIRECTORY ${CMAKE_BINARY_DIR})',
      'b/CMakeLists.txt': 'add_test(NAME same COMMAND false WORKING_DIRECTORY ${CMAKE_BINARY_DIR})',
      'c/CMakeLists.txt': 'add_test(NAME same COMMAND true)',
    });
    const describe = (results) =>
      results.flatMap(({ tests }) => tests.map(({ id, status }) => `${id} ${status}`)).sort();
    const whole = describe([(await runLeg(cwd)).result]);
    expect(whole).toEqual(['same (.) #2 failed', 'same (.) passed', 'same (c) passed']);
    expect(describe(await runShards(cwd, 2))).toEqual(whole);
  });
});

describeWith([...CMAKE, 'c++', '/usr/include/gtest/gtest.h'], 'shards of a script', () => {
  const cases = 'printenv GTEST_SHARD_"INDEX" || echo none; exit 1';

  testOnLinux("get GoogleTest's variables only if the script does not pick its own part", async () => {
    const outputs = async (test) =>
      (await runShards(scratch({ 'main.cc': '#include <gtest/gtest.h>' }), 2, { script: { test } })).map(
        ({ tests }) => tests[0].output,
      );
    expect(await outputs(cases)).toEqual(['0', '1']);
    expect(await outputs(`: "$RUNTIME_CI_SHARD"; ${cases}`)).toEqual(['none', 'none']);
  });
});
