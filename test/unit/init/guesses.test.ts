import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'yaml';
import { parseProject } from '../../../src/config/project-file.js';
import { guessBuildSystem, surveyProject } from '../../../src/scaffold/project/survey.js';
import { parseCMake } from '../../../src/scaffold/project/cmake.js';
import { findRequirements } from '../../../src/scaffold/project/locks.js';
import { guessLinters } from '../../../src/scaffold/project/linters.js';
import { ProjectFiles } from '../../../src/scaffold/project/project-files.js';
import { renderProject } from '../../../src/scaffold/project/project-text.js';
import { parseSource, PLACEHOLDER } from '../../../src/scaffold/workflows/settings.js';
import { flowValue, scalar } from '../../../src/scaffold/yaml/syntax.js';
import { SEEDED } from '../../support/property.js';
import { ROOT, scratch } from '../../support/scratch.js';

const DEBUG = 'x86-debug: linux_x86,disk_cache';
const RELEASE = 'x86-release: linux_x86,disk_cache';

/** The runtime-ci.yml for a project of these files, as the build reads it. */
async function configFor(contents: Record<string, string>) {
  const files = new ProjectFiles(scratch(contents));
  const project = parseProject(
    renderProject(await surveyProject(files, files), PLACEHOLDER),
    'runtime-ci.yml',
  );
  return { ...project, legs: project.matrix.map(({ name, profiles }) => `${name}: ${profiles}`) };
}

test("turns on the options that hide a CMake project's tests, and no others", async () => {
  const { defaults, legs } = await configFor({
    'CMakeLists.txt': [
      '\uFEFFOPTION( FOO_BUILD_TESTS\r\n  "Build tests (slow)" off )',
      'option(BUILD_TESTING "")',
      'option(FOO_TEST "" OFF)',
      'option(ENABLE_UNIT_TESTS "" ON)',
      'option(FOO_BUILD_FUZZ_TESTS "" OFF)',
      'option(FOO_BUILD_LATEST "" OFF)',
      '# option(OLD_BUILD_TESTS "" OFF)',
    ].join('\r\n'),
    'tests/CMakeLists.txt': 'add_test (NAME a COMMAND a)',
    'third_party/z/CMakeLists.txt': 'option(Z_BUILD_TESTS "" OFF)\nfind_package(PNG REQUIRED)',
  });
  expect(defaults.cmake.args).toEqual(['-DFOO_BUILD_TESTS=ON', '-DBUILD_TESTING=ON', '-DFOO_TEST=ON']);
  expect(legs).toEqual(['x86: linux_x86,disk_cache', 'arm64: elinux_aarch64,disk_cache', DEBUG, RELEASE]);
});

test.each([
  [
    'has no tests',
    'project(a C)',
    ['x86: linux_x86,disk_cache', 'arm64: elinux_aarch64,disk_cache', DEBUG, RELEASE],
  ],
  [
    'needs a library',
    'include(CTest)\nfind_package(ZLIB 1.2 REQUIRED)',
    [expect.anything(), 'arm64: linux_arm64,disk_cache', DEBUG, RELEASE],
  ],
  [
    'needs CUDA',
    'project(a LANGUAGES CXX CUDA)\nenable_testing()',
    [
      'gpu: linux_x86_cuda,disk_cache',
      'gpu-debug: linux_x86_cuda,disk_cache',
      'gpu-release: linux_x86_cuda,disk_cache',
    ],
  ],
  [
    'only mentions CUDA',
    'project(a DESCRIPTION "no CUDA here" LANGUAGES C)',
    [expect.anything(), expect.anything(), DEBUG, RELEASE],
  ],
])('picks the legs for a CMake project that %s', async (_, text, legs) => {
  expect((await configFor({ 'CMakeLists.txt': text })).legs).toEqual(legs);
});

test.each([
  [
    { 'CMakeLists.txt': 'enable_testing()', 'test/a.c': 'assert(1);' },
    [{ cmake: { 'build-type': 'Debug' } }, { cmake: { 'build-type': 'Release' } }],
  ],
  [
    { 'meson.build': "project('a')" },
    [{ meson: { 'build-type': 'debug' } }, { meson: { 'build-type': 'release', args: ['-Db_ndebug=true'] } }],
  ],
  [
    { 'meson.build': "project('a', default_options: ['b_ndebug=false', 'buildtype=release'])" },
    [{ meson: { 'build-type': 'release' } }],
  ],
])('only the last legs for %j name a build type', async (files, named) => {
  const { defaults, matrix } = await configFor(files);
  expect(defaults).toBeUndefined();
  expect(matrix.map(({ cmake, meson }) => ({ cmake, meson }))).toEqual([{}, {}, ...named]);
});

test('turns on an option that depends on another', async () => {
  const text = 'cmake_dependent_option(A_BUILD_TESTS\n  "Build tests" OFF\n  "BUILD_TESTING" OFF)';
  expect((await configFor({ 'CMakeLists.txt': text })).defaults.cmake.args).toEqual(['-DA_BUILD_TESTS=ON']);
});

test.each([
  [
    'a macro of its own',
    'define_option(A_BUILD_TESTS\n "Build (all) # tests" OFF DEPENDS A_IPC)',
    ['A_BUILD_TESTS'],
  ],
  ['a cache entry', 'set(A_TESTS OFF CACHE BOOL "")\nset(B_TESTS OFF CACHE BOOL "" FORCE)', ['A_TESTS']],
  ['a computed default', 'option(A_BUILD_TESTS "" ${A_IS_MAIN})', ['A_BUILD_TESTS']],
  ['no declaration', 'if(A_BUILD_TESTS AND NOT B_TESTS)\nadd_subdirectory(test)\nendif()', ['A_BUILD_TESTS']],
  [
    'an odd name, beside a usual one that guards something else',
    'option(A_SELFTEST "")\noption(BUILD_OLD_TESTS "")\nif(A_SELFTEST)\nenable_testing()\nendif()',
    ['A_SELFTEST'],
  ],
  ['a bracket comment', '#[[\noption(A_TESTS "")\n]]', undefined],
])('finds the option for the tests with %s', async (_, text, names) => {
  const { defaults } = await configFor({ 'CMakeLists.txt': text });
  expect(defaults?.cmake.args).toEqual(names?.map((name) => `-D${name}=ON`));
});

test("CMake's commands are read whatever the spacing, comments and quoted text", () => {
  const word = fc.stringMatching(/^[A-Za-z_]\w{0,8}$/);
  const command = fc.record({ name: word, args: fc.array(fc.stringMatching(/^[\w ()#\n]*$/)) });
  const gap = fc.constantFrom(' ', '\r\n', '\t# a ( "\n', ' #[[ ) ]] ');
  fc.assert(
    fc.property(fc.array(command), gap, (commands, space) => {
      const lines = commands.map(
        ({ name, args }) => `${name} (${args.map((arg) => `"${arg}"`).join(space)})`,
      );
      expect(parseCMake(lines.join(space))).toMatchObject(
        commands.map(({ name, args }) => ({ name: name.toLowerCase(), args })),
      );
    }),
    SEEDED,
  );
});

test("only the GPU leg turns on a project's CUDA option", async () => {
  const text = 'option(A_CUDA_GRAPHS "")\noption(A_CUDA "" OFF)\nif(A_CUDA)\nenable_language(CUDA)\nendif()';
  const { matrix } = await configFor({ 'CMakeLists.txt': text });
  expect(matrix.map(({ cmake }) => cmake?.args)).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
    ['-DA_CUDA=ON'],
  ]);
});

const MONOREPO = {
  'bindings/meson.build': '',
  'bindings/a.c': '',
  'cpp/src/a.cc': '',
  'cpp/src/b.cc': '',
  'cpp/src/CMakeLists.txt':
    'add_library(a ../src/a.cc ${A_SOURCE_DIR}/../format/a.proto ${CMAKE_BINARY_DIR}/..)',
  'cpp/CMakeLists.txt':
    'file(READ ${CMAKE_CURRENT_SOURCE_DIR}/../.env A)\nstring(REGEX MATCH "(\\..+)" B "wait...")',
  'format/a.proto': '',
  '.env': '',
  '.gitmodules': '[submodule "data"]\r\n\tpath = data\r\n',
};

test('builds the folder with the most code, and watches all that it reaches for', async () => {
  const { defaults, matrix } = await configFor(MONOREPO);
  expect(defaults.source).toBe('cpp');
  const paths = ['/cpp', '/.env', '/data', '/format/a.proto', '/.github/workflows/runtime-ci.yml'];
  expect(matrix.map((leg) => leg.paths)).toEqual([paths, paths, paths, paths]);
});

test.each([
  ['names the root', { ...MONOREPO, 'cpp/CMakeLists.txt': 'set(ROOT ${PROJECT_SOURCE_DIR}/..)' }, 'cpp'],
  ['reaches an unknown place', { ...MONOREPO, 'cpp/Makefile': 'A=-I$(srcdir)/src/../../$(B)' }, 'cpp'],
  ['holds no code', { 'build/cmake/CMakeLists.txt': '', 'lib/a.c': '' }, 'build/cmake'],
])('a source folder that %s gets no paths', async (_, files, source) => {
  const { defaults, matrix } = await configFor(files);
  expect([defaults.source, matrix[0].paths]).toEqual([source, undefined]);
});

test.each([
  [
    'bazel test --//a:b=c \\\n //tests:cpu //tests:any\nbazel test //tests:gpu_tests',
    ['//tests:cpu', '//tests:any'],
  ],
  ['bazel test //tests:one\nbazel test //tests:all\n`bazel test //tests:all`', ['//tests:all']],
  ['bazel test //tests:one\nbazel test ...', undefined],
  ['bazel test //path/to:test', undefined],
])("takes Bazel's targets from %j", async (text, targets) => {
  const { defaults } = await configFor({ WORKSPACE: '', 'tests/BUILD': 'cc_test()', 'docs/dev.md': text });
  expect(defaults?.bazel.targets).toEqual(targets);
});

test('gives each leg its TFCI layers, with the newest Python that has a lock', async () => {
  const layers = [
    'py39',
    'py311',
    'py312',
    'py313',
    'linux_x86',
    'linux_arm64',
    'linux_x86_cuda',
    'macos_arm64',
  ];
  const { matrix } = await configFor({
    ...Object.fromEntries(layers.map((name) => [`ci/official/envs/${name}`, 'exit 1'])),
    WORKSPACE: '',
    'CMakeLists.txt': '',
    'requirements_lock_3_12.txt': '',
  });
  expect(matrix).toMatchObject([
    { tfci: ['py312', 'linux_x86'], profiles: ['disk_cache'] },
    { tfci: ['py312', 'linux_arm64'], 'runs-on': ['ubuntu-24.04-arm'] },
    { tfci: ['py312', 'linux_x86_cuda'], 'opt-in': true },
  ]);
});

const LOCK = 'requirements_lock_3_12.txt';

test.each([
  [{ 'requirements.in': '', [LOCK]: '' }, 'requirements.in'],
  [
    { 'build/requirements.in': '', [`build/${LOCK}`]: '', 'docs/requirements.in': '' },
    'build/requirements.in',
  ],
  [
    {
      [LOCK]: 'six==1\n    # via -r ci/updater/requirements.in',
      'ci/updater/requirements.in': '',
      'a/requirements.in': '',
      'ci/old/requirements.in': '',
      [`ci/old/${LOCK}`]: '',
    },
    'ci/updater/requirements.in',
  ],
  [
    {
      [LOCK]: '# via -r requirements.in',
      'a/requirements.in': '',
      'ci/requirements_updater/requirements.in': '',
    },
    'ci/requirements_updater/requirements.in',
  ],
  [{ 'requirements.in': '', 'requirements.txt': '' }, undefined],
])('finds the input of the locks in %j', async (files, input) => {
  expect(await findRequirements(new ProjectFiles(scratch(files)))).toBe(input);
});

test("lists the packages of well-known libraries, and ignores a sample that uses the project's own", async () => {
  const files = {
    'CMakeLists.txt': 'project(a C)\nfind_package(Threads REQUIRED)',
    'programs/CMakeLists.txt': 'find_package(ZLIB REQUIRED)\nfind_package(PNG)\nfind_package(Rare REQUIRED)',
    'test/consumer/CMakeLists.txt': 'project(consumer)\nfind_package(a REQUIRED)',
  };
  expect(await guessBuildSystem(new ProjectFiles(scratch(files)))).toMatchObject({
    settings: { toolchain: { packages: ['zlib1g-dev'] } },
    libraries: ['Rare'],
  });
});

test('leaves out the packages that only another system, or an option that stays off, needs', async () => {
  const need = (condition: string, name: string) =>
    `if(${condition})\nfind_package(${name} REQUIRED)\nendif()`;
  const text = [
    'a_shy_set(A_FUZZ OFF CACHE BOOL "")',
    'option(A_TESTS "" OFF)',
    need('A_FUZZ AND UNIX', 'Protobuf'),
    need('APPLE', 'PNG'),
    need('A_TESTS', 'GTest'),
    need('NOT A_FUZZ', 'ZLIB'),
    need('A_FUZZ OR UNIX', 'JPEG'),
  ].join('\n');
  const { defaults } = await configFor({ 'CMakeLists.txt': text });
  expect(defaults.toolchain.packages).toEqual(['libgtest-dev', 'libgmock-dev', 'zlib1g-dev', 'libjpeg-dev']);
});

test('a GPU leg that the project can do without is opt-in', async () => {
  const text = readFileSync(`${ROOT}/examples/tensor-runtime/CMakeLists.txt`, 'utf8');
  expect((await configFor({ 'CMakeLists.txt': text })).matrix.at(-1)).toMatchObject({
    name: 'gpu',
    'opt-in': true,
  });
});

test.each([
  [{ Makefile: 'all:\ntest: all\n\t./a\n' }, { build: 'make -j"$(nproc)"', test: 'make test' }],
  [{ Makefile: '.PHONY: check\ntest := 1\n' }, { build: 'make -j"$(nproc)"' }],
  [{ configure: '', 'Makefile.in': '' }, { build: './configure\nmake -j"$(nproc)"' }],
  [{ 'configure.ac': '' }, { build: expect.stringMatching(/^autoreconf --install\n\.\/configure .*--host/) }],
  [{ 'MODULE.bazel': '', Makefile: '' }, undefined],
])('writes the commands for %j', async (files, script) => {
  expect((await configFor(files)).defaults?.script).toEqual(script);
});

test.each([
  [
    { '.clang-format': '', 'pyproject.toml': '[tool.ruff.lint]', '.pylintrc': '' },
    ['clang-format', 'ruff', 'pylint'],
  ],
  [{ '.clang-format': '', '.pre-commit-config.yaml': '' }, ['pre-commit']],
  [{ 'pyproject.toml': '[project]' }, []],
])('finds the linters in %j', async (files, names) => {
  const linters = await guessLinters(new ProjectFiles(scratch(files)), ['src/a.c', 'tools/b.py']);
  expect(linters.map(({ name }) => name)).toEqual(names);
});

test.each([
  ['acme/runtime-ci', 'acme/runtime-ci', 'v1'],
  ['https://github.com/acme/ci.git@release/v2', 'acme/ci', 'release/v2'],
  ['git@github.com:acme/ci.git', 'acme/ci', 'v1'],
])('--uses %s', (text, repository, ref) => {
  expect(parseSource(text)).toEqual({ repository, ref });
});

test.each(['acme', 'acme/ci@', 'acme/ci@v1 # x', 'acme/ci/actions/verdict@v1'])(
  '--uses %s is refused',
  (text) => {
    expect(() => parseSource(text)).toThrow('Write it as owner/runtime-ci@v1');
  },
);

test('any line of text survives being written into a workflow', () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(parse(`jobs:\n  a: ${scalar(text)}\n  b: ${flowValue([text])}\n`).jobs).toEqual({
        a: text,
        b: [text],
      });
    }),
    SEEDED,
  );
});
