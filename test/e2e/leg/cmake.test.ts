import { expect, test } from '@jest/globals';
import { CMAKE, runLeg, scriptedTests } from '../../support/legs.js';
import { describeWith } from '../../support/tools.js';

const names = ({ result }) => result.tests.map(({ name }) => name).sort();

describeWith(CMAKE, 'the CMake driver', () => {
  const echoSettings =
    'add_test(NAME "${CMAKE_GENERATOR}-${CMAKE_BUILD_TYPE}-${FLAVOUR}" COMMAND sh -c "test $WHERE = preset")';
  const presets = JSON.stringify({
    version: 3,
    configurePresets: [
      {
        name: 'plain',
        binaryDir: 'out',
        cacheVariables: { FLAVOUR: 'mild' },
        environment: { WHERE: 'preset' },
      },
      {
        name: 'debug',
        inherits: 'plain',
        generator: 'Unix Makefiles',
        cacheVariables: { CMAKE_BUILD_TYPE: 'Debug' },
      },
    ],
  });

  test.each([
    [{ 'cmake-args': '--preset plain' }, `${process.env.RUNTIME_CI_TEST_GENERATOR ?? 'Ninja'}--mild`],
    [{ leg: 'debug' }, 'Unix Makefiles-Debug-mild'],
    [{ leg: 'debug', 'cmake-args': '-DFLAVOUR=hot\n-G "Unix Makefiles"' }, 'Unix Makefiles-Debug-hot'],
  ])("a preset's variables and environment apply: %j", async (inputs, name) => {
    const config = 'matrix: [{name: debug, cmake: {preset: debug}}]';
    const { result } = await runLeg(
      scriptedTests(echoSettings, { 'CMakePresets.json': presets, 'runtime-ci.yml': config }),
      inputs,
    );
    expect(result.tests).toMatchObject([{ name, status: 'passed' }]);
  });

  test('an unknown preset is an error that lists the real ones', async () => {
    const { result } = await runLeg(scriptedTests('', { 'CMakePresets.json': presets }), {
      'cmake-args': '--preset=plian',
    });
    expect(result).toMatchObject({ status: 'error', message: expect.stringMatching(/"plian"[^]*"plain"/) });
  });

  const labelled = `
    foreach(name a1 a2 b1 b2 b3)
      add_test(NAME \${name} COMMAND true)
    endforeach()
    set_tests_properties(a2 b2 PROPERTIES LABELS c++)
    set_tests_properties(b3 PROPERTIES LABELS slow)`;

  test.each([
    ['{include: ^b, exclude: 3$}', ['b1', 'b2']],
    ['{labels: [c++, slow]}', ['a2', 'b2', 'b3']],
    ['{exclude-labels: c++}', ['a1', 'b1', 'b3']],
    ['{shard: 1/2}', ['a1', 'b1', 'b3']],
    ['{shard: 2/2}', ['a2', 'b2']],
    ['{shard: 2/2, include: ^b}', ['b2']],
  ])('tests: %s', async (filter, expected) => {
    expect(
      names(await runLeg(scriptedTests(labelled, { 'runtime-ci.yml': `defaults: {tests: ${filter}}` }))),
    ).toEqual(expected);
  });

  test('tests run side by side', async () => {
    const meet = (mine, theirs) =>
      `add_test(NAME ${mine} COMMAND sh -c "touch ${mine}; until [ -e ${theirs} ]; do sleep 0.05; done")`;
    const cwd = scriptedTests(`${meet('a', 'b')}\n${meet('b', 'a')}`, {
      'runtime-ci.yml': 'defaults: {tests: {timeout: 60}}',
    });
    expect((await runLeg(cwd)).result.status).toBe('passed');
  });

  const flaky = `
    add_test(NAME left-out COMMAND false)
    add_test(NAME steady COMMAND true)
    add_test(NAME flaky COMMAND sh -c "[ -e $HOME/tried ] || { touch $HOME/tried; echo first try; exit 4; }")`;

  test('a retry is opt-in', async () => {
    expect((await runLeg(scriptedTests(flaky))).testNamed('flaky').status).toBe('failed');
  });

  test('a test that passes on a retry is reported as flaky, with its first failure', async () => {
    const cwd = scriptedTests(flaky, {
      'runtime-ci.yml': 'defaults: {tests: {retries: 2, exclude: left-out}}',
    });
    const { result, testNamed, summary, warnings } = await runLeg(cwd);
    expect(result).toMatchObject({ status: 'passed', counts: { passed: 2, flaky: 1 } });
    expect(testNamed('flaky')).toMatchObject({ flaky: true, cause: 'exit code 4', output: 'first try' });
    expect(summary).toMatch(/Flaky tests[^]*`flaky` \| exit code 4/);
    expect(warnings).toEqual([expect.stringContaining('flaky is flaky')]);
  });

  test('a test that fails every try stays failed, and counts once', async () => {
    const { result } = await runLeg(
      scriptedTests(flaky, { 'runtime-ci.yml': 'defaults: {tests: {retries: 2}}' }),
    );
    expect(result.counts).toEqual({ passed: 2, failed: 1, skipped: 0, flaky: 1 });
  });

  test("a Python profile hands CMake that version's interpreter", async () => {
    const cwd = scriptedTests(
      'add_test(NAME t COMMAND ${Python3_EXECUTABLE} -c "import sys; assert sys.version_info[1] == 12")',
    );
    expect((await runLeg(cwd, { profiles: 'py312' })).result.status).toBe('passed');
  });
});
