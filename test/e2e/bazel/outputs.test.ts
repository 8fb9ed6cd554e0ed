import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { BAZEL, bazelProject, offlineHome, shellTests } from '../../support/bazel.js';
import { runLeg } from '../../support/legs.js';
import { describeWith } from '../../support/tools.js';

describeWith([...BAZEL, 'zip'], 'what a Bazel leg leaves in output-dir', () => {
  const HOME = offlineHome();

  // Bazel 7 zips them unless it is told not to, and Bazel 8 only if it is told to.
  test.each(['zip', 'nozip'])(
    "with %s, failed tests' undeclared outputs are kept, within a limit and with secrets hidden",
    async (zip) => {
      const enter = 'cd "$TEST_UNDECLARED_OUTPUTS_DIR"';
      const cwd = shellTests(
        {
          fails: [
            `${enter}; mkdir d; echo "key $LEAK" >d/a:b.txt; echo {} >result.json
           truncate -s 101M core; exit 1`,
          ],
          passes: [`${enter}; echo fine >fine.txt`],
        },
        {
          '.bazelrc': `test --test_env=LEAK --${zip}_undeclared_test_outputs`,
          'runtime-ci.yml': 'defaults: {keep: BUILD, tests: {retries: 1}}',
        },
      );
      const env = { HOME, AWS_SECRET_ACCESS_KEY: 'the-secret-key', LEAK: 'the-secret-key' };
      const { result, output } = await runLeg(cwd, {}, { env });
      expect(result).toMatchObject({
        status: 'failed',
        warnings: [expect.stringMatching(/^test-outputs holds at most 100 MiB/)],
        kept: [
          ...['d/a_b.txt', 'result-2.json', 'd/a_b-2.txt', 'result-3.json'].map(
            (name) => `test-outputs/fails/${name}`,
          ),
          'BUILD',
        ],
      });
      expect(output('test-outputs/fails/d/a_b.txt')).toBe('key ***\n');
    },
  );

  test("with TFCI in the environment, the library job's archive has its cc_library's headers and no other target", async () => {
    const cwd = bazelProject(
      `cc_library(name = "one", srcs = ["one.c", "private.h"], hdrs = ["api/one.h", ":made"],
           strip_include_prefix = "api", include_prefix = "sample")
genrule(name = "made", outs = ["api/made.h"], cmd = "echo '#define ONE 1' >$@")
genrule(name = "other", outs = ["other.jar"], cmd = "touch $@")
cc_test(name = "library_test", srcs = ["test.c"], deps = [":one"])
cc_test(name = "broken", srcs = ["absent.c"])`,
      {
        'api/one.h': '#include "sample/made.h"\nint one(void);\n',
        'private.h': '',
        'one.c': '#include "sample/one.h"\nint one(void) { return ONE; }\n',
        'test.c': '#include "sample/one.h"\nint main(void) { return one() - 1; }\n',
        'two/BUILD': 'cc_library(name = "two", hdrs = ["inc/two.h", "plain.h"], includes = ["inc"])',
        'two/inc/two.h': '',
        'two/plain.h': '',
        LICENSE: '',
        'ci/official/envs/linux_x86': 'TFCI_BAZEL_TARGET_SELECTING_CONFIG_PREFIX=linux_cpu',
        '.bazelrc':
          'test:linux_libtensorflow_test -- //:library_test\nbuild:linux_libtensorflow_build -- //:other',
        'runtime-ci.yml': 'defaults: {library: {targets: [":one", "//two"]}}',
      },
    );
    const { result, outputs, output } = await runLeg(
      cwd,
      { package: 'library' },
      { env: { HOME, TFCI: 'linux_x86' } },
    );
    expect(result).toMatchObject({
      status: 'passed',
      tests: [{ name: '//:library_test' }],
      warnings: [],
      reproduce: 'runtime-ci build --package library --tfci linux_x86',
    });
    const { stdout } = await execa('tar', ['-tzf', outputs.artifacts.split('\n')[0]]);
    expect(stdout.split('\n').filter((name) => !name.endsWith('/'))).toEqual([
      'LICENSE',
      ...['sample/made.h', 'sample/one.h', 'two/plain.h', 'two.h'].map((name) => `include/${name}`),
      'lib/libone.a',
      'lib/libone.so',
    ]);
    expect(output('build.log')).toMatch(/Found 3 targets[^]*Found 2 targets/);
  });
});
