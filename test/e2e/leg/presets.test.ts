import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CMAKE, cmakeProject, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const files = (presets, cmake) => ({
  'CMakePresets.json': JSON.stringify({ version: 3, ...presets }),
  'runtime-ci.yml': stringify({ defaults: { cmake } }),
});

describeWith(CMAKE, 'CMake presets', () => {
  test('a multi-config preset keeps its generator and its default build type', async () => {
    const configurePresets = [
      {
        name: 'multi',
        generator: 'Ninja Multi-Config',
        cacheVariables: { CMAKE_DEFAULT_BUILD_TYPE: 'RelWithDebInfo' },
      },
    ];
    const cwd = scriptedTests(
      'add_test(NAME type COMMAND test $<CONFIG> = RelWithDebInfo)',
      files({ configurePresets }, { preset: 'multi' }),
    );
    expect((await runLeg(cwd)).result).toMatchObject({ status: 'passed', counts: { passed: 1 } });
  });

  test("a test preset's configuration applies with a single-config generator", async () => {
    const presets = {
      configurePresets: [{ name: 'ci', generator: 'Ninja' }],
      testPresets: [{ name: 'ci', configurePreset: 'ci', configuration: 'Debug' }],
    };
    const lists =
      'add_test(NAME built-as-${CMAKE_BUILD_TYPE} COMMAND false CONFIGURATIONS Debug)\nadd_test(ok true)';
    const { testNamed } = await runLeg(scriptedTests(lists, files(presets, { preset: 'ci' })));
    expect(testNamed('built-as-Debug').status).toBe('failed');
  });

  test.each([
    [['smoke'], 'failed'],
    [['smoke', 'nightly'], 'failed'],
    [['smoke', 'dev'], 'passed'],
  ])(
    'with the configure preset dev and the filtering test presets %j, the leg has %s',
    async (names, status) => {
      const presets = {
        configurePresets: [{ name: 'dev', generator: 'Ninja' }],
        testPresets: names.map((name) => ({
          name,
          configurePreset: 'dev',
          filter: { include: { name: 'quick' } },
        })),
      };
      const cwd = scriptedTests(
        'add_test(quick true)\nadd_test(slow false)',
        files(presets, { preset: 'dev' }),
      );
      expect((await runLeg(cwd)).result).toMatchObject({ status, warnings: [] });
    },
  );

  test("a test preset's filter, variables and repeats apply in the leg's own folder", async () => {
    const mark = `${scratch()}/tried`;
    const presets = {
      configurePresets: [{ name: 'ci', generator: 'Ninja', binaryDir: '${sourceDir}/out' }],
      testPresets: [
        { name: 'base', hidden: true, environment: { DATA: '${sourceDir}/out/CMakeCache.txt' } },
        {
          name: 'quick',
          inherits: 'base',
          configurePreset: 'ci',
          filter: { exclude: { label: 'slow' } },
          execution: { repeat: { mode: 'until-pass', count: 2 } },
        },
      ],
    };
    const cwd = scriptedTests(
      `add_test(NAME told COMMAND sh -c "test -f \\"$DATA\\"")
      add_test(NAME flaky COMMAND sh -c "test -e ${mark} || ! touch ${mark}")
      add_test(slow false)
      set_tests_properties(slow PROPERTIES LABELS slow)`,
      files(presets, { 'test-preset': 'quick' }),
    );
    expect((await runLeg(cwd)).result).toMatchObject({
      status: 'passed',
      tests: [
        { id: 'told', status: 'passed' },
        { id: 'flaky', flaky: true },
      ],
    });
  });
});

describeWith([...CMAKE, 'make'], 'a library from ExternalProject_Add with no byproducts', () => {
  test('gets advice, and builds by it', async () => {
    const cwd = cmakeProject(
      `include(ExternalProject)
      ExternalProject_Add(dep SOURCE_DIR \${CMAKE_SOURCE_DIR} CONFIGURE_COMMAND "" INSTALL_COMMAND ""
        BUILD_COMMAND ar rc \${CMAKE_BINARY_DIR}/libdep.a)
      add_executable(app main.c)
      add_dependencies(app dep)
      target_link_libraries(app \${CMAKE_BINARY_DIR}/libdep.a)
      add_test(NAME app COMMAND app)`,
      { 'main.c': 'int main(void) { return 0; }' },
    );
    expect((await runLeg(cwd)).result.message).toMatch(
      /libdep.a. If ExternalProject_Add does, list the file in its BUILD_BYPRODUCTS/,
    );
    expect((await runLeg(cwd, { 'cmake-args': '-G "Unix Makefiles"' })).result.status).toBe('passed');
  });
});
