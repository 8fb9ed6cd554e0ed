// Our Bazel commands, held against those of TensorFlow's pycpp.sh, wheel.sh and libtensorflow.sh.
import { describe, expect, test } from '@jest/globals';
import { dryRun } from '../../support/dry-run.js';
import { scratch } from '../../support/scratch.js';

const PLATFORMS = [
  ['linux_x86', 'linux_cpu', 'release_cpu_linux', 'tensorflow_cpu'],
  ['linux_arm64', 'linux_arm64', 'release_arm64_linux', 'tensorflow'],
  ['linux_x86_cuda', 'linux_cuda', 'release_gpu_linux', 'tensorflow'],
];
const OVERRIDE = '--@local_config_cuda//cuda:override_include_cuda_libs=true';
const LIBRARY = '//tensorflow/tools/lib_package:libtensorflow';

const LAYERS = {
  WORKSPACE: '',
  'ci/official/envs/py311': 'TFCI_PYTHON_VERSION=3.11 TFCI_BAZEL_BAZELRC_ARGS=--nohome_rc',
  'ci/official/envs/enable_pycpp_build': 'TFCI_PYCPP_SWAP_TO_BUILD_ENABLE=1',
  ...Object.fromEntries(
    PLATFORMS.map(([layer, prefix, release, wheel]) => [
      `ci/official/envs/${layer}`,
      `TFCI_BAZEL_COMMON_ARGS="--repo_env=HERMETIC_PYTHON_VERSION=$TFCI_PYTHON_VERSION --config ${release}"
       TFCI_BAZEL_TARGET_SELECTING_CONFIG_PREFIX=${prefix} TFCI_WHL_BAZEL_TEST_ENABLE=1
       TFCI_BUILD_PIP_PACKAGE_ARGS=--repo_env=WHEEL_NAME=${wheel}`,
    ]),
  ),
};
const TENSORFLOW = {
  ...LAYERS,
  'tensorflow/tools/lib_package/BUILD': '',
  'tensorflow/tools/pip_package/BUILD': '',
  '.bazelrc': [
    'build:cuda --@local_config_cuda//cuda:include_cuda_libs=true',
    'build:cuda_wheel --@local_config_cuda//cuda:include_cuda_libs=false',
    'build:release_gpu_linux --config=cuda',
    `test:linux_libtensorflow_test --config=cuda_wheel -- ${LIBRARY}_test`,
    `build:linux_libtensorflow_build --config=cuda_wheel -- ${LIBRARY}.tar.gz ${LIBRARY}_jni.tar.gz`,
    ...PLATFORMS.flatMap(([, prefix]) =>
      ['pycpp', 'wheel'].map((job) => `build:${prefix}_${job}_test -- //tensorflow/...`),
    ),
  ].join('\n'),
};

/** Options that only say where files go, how output looks, or which card a test gets. */
const OURS =
  /^--(output_base|color|curses|show_progress|experimental_ui|test_output|symlink_prefix|profile|(no)?build_event|remote_download|run_under|strategy|sandbox_|local_test_jobs)/;

/** The commands that do a job's work, without those that list or precompile its tests. */
async function jobOf(files: Record<string, string>, inputs: Record<string, string>, env = {}) {
  const { commands, warnings, error } = await dryRun(files, inputs, { env });
  expect(error).toBeUndefined();
  const working = commands.filter((words) => !words.some((word) => /^--nobuild$|compiles-only$/.test(word)));
  return { warnings, commands: working.map((words) => words.filter((word) => !OURS.test(word)).join(' ')) };
}

describe.each(PLATFORMS)('%s', (layer, prefix, release, wheel) => {
  const bazel = (verb: string, rest: string) =>
    `bazel --nohome_rc ${verb} --repo_env=HERMETIC_PYTHON_VERSION=3.11 --config=${release} ${rest}`;
  const tfci = `py311,${layer}`;
  const name = `--repo_env=WHEEL_NAME=${wheel}`;
  const general = `${OVERRIDE} --config=${prefix}_pycpp_test`;
  const buildsWheel = bazel('build', `--config=cuda_wheel ${name} -- //tensorflow/tools/pip_package:wheel`);

  test.each([
    ['tests', { tfci }, {}, [bazel('test', general)]],
    ['tests that are only built', { tfci: `${tfci},enable_pycpp_build` }, {}, [bazel('build', general)]],
    [
      'wheel',
      { tfci, package: 'wheel' },
      {},
      [bazel('test', `${name} --repo_env=TF_PYTHON_VERSION=3.11 --config=${prefix}_wheel_test`), buildsWheel],
    ],
    [
      'wheel without tests of its own',
      { tfci, package: 'wheel' },
      { TFCI_WHL_BAZEL_TEST_ENABLE: '0' },
      [bazel('test', general), buildsWheel],
    ],
    [
      'library',
      { tfci, package: 'library' },
      {},
      [
        bazel('test', '--config=linux_libtensorflow_test'),
        bazel('build', `--config=linux_libtensorflow_build -- ${LIBRARY}`),
      ],
    ],
  ])('%s', async (_, inputs, env, commands) => {
    expect(await jobOf(TENSORFLOW, inputs, env)).toEqual({ commands, warnings: [] });
  });
});

const tfci = 'py311,linux_x86';

test("a project that defines none of TensorFlow's configs gets none, and is told", async () => {
  const files = { ...LAYERS, 'runtime-ci.yml': 'defaults: {wheel: {target: "//:wheel"}}' };
  const wheel = await jobOf(files, { tfci, package: 'wheel' });
  const library = await jobOf(files, { tfci, package: 'library' });
  expect(
    [...wheel.commands, ...library.commands].map((command) => command.split('release_cpu_linux ')[1]),
  ).toEqual(['-- //...', '--repo_env=WHEEL_NAME=tensorflow_cpu -- //:wheel', '-- //...', '-- //:library']);
  expect(wheel.warnings).toEqual([
    expect.stringMatching(/^TFCI_BAZEL_TARGET_SELECTING_CONFIG_PREFIX .* linux_cpu_pycpp_test/),
    expect.stringMatching(/^TFCI_WHL_BAZEL_TEST_ENABLE .* linux_cpu_wheel_test/),
  ]);
});

test.each([
  ["the user's rc file", { HOME: scratch({ '.bazelrc': 'test:linux_cpu_pycpp_test -- //a' }) }],
  ['a file that only the image has', { TFCI_BAZEL_BAZELRC_ARGS: '--bazelrc=/in/the/image.bazelrc' }],
])('the tests may be chosen in %s', async (_, env) => {
  expect((await jobOf(LAYERS, { tfci }, env)).commands).toEqual([
    expect.stringMatching(/ --config=linux_cpu_pycpp_test$/),
  ]);
});

test('a version whose pycpp.sh does not override the CUDA libraries has no such flag', async () => {
  const { commands } = await jobOf({ ...TENSORFLOW, 'ci/official/pycpp.sh': 'bazel test' }, { tfci });
  expect(commands).toEqual([expect.stringMatching(/release_cpu_linux --config=linux_cpu_pycpp_test$/)]);
});

test("a leg with both packages runs the general tests, since the two jobs' filters would clash", async () => {
  const { commands, warnings } = await jobOf(TENSORFLOW, { tfci, package: 'library,wheel' });
  expect(commands[0]).toMatch(/ --config=linux_cpu_pycpp_test$/);
  expect(warnings).toEqual([expect.stringMatching(/Give each package a leg/)]);
});
