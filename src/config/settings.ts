// What a profile, a leg or the file's `defaults` can set. docs/configuration.md is generated from these.
import type * as z from 'zod';
import { benchmarks } from './benchmark-settings.js';
import { board } from './board-settings.js';
import * as field from './fields.js';
import { DRIVERS, parseSanitizers } from './kinds.js';
import { patterns } from './patterns.js';
import { releaseFields } from './release-settings.js';
import { parseCapabilities, parseCpuModels, parsePattern, parsePythonVersion, parseShard } from './values.js';

const joined = (text: string): string => text;

const toolchain = field.section('Compilers and their flags.', {
  cc: field.command(
    'The C compiler. Default: `$CC` or `cc`, or the GNU cross compiler. In a cross build, clang gets `--target`.',
  ),
  cxx: field.command('The C++ compiler. Default: `$CXX` or `c++`, or the GNU cross compiler.'),
  cflags: field.args("Added to `CFLAGS`. A cross build leaves the job's own out."),
  cxxflags: field.args('Added to `CXXFLAGS`.'),
  ldflags: field.args('Added to `LDFLAGS`.'),
  sanitizers: field.lines('`address`, `undefined` or `thread`.', parseSanitizers),
  coverage: field.yesOrNo('Record which lines the tests run.'),
  packages: field.names(
    'Debian packages that the build needs, each with an optional `:arch` and `=version`. `install-tools` installs them, and a container gets them without it. Neither adds an architecture to apt, or downgrades anything.',
  ),
});

const cmake = field.section('The CMake driver.', {
  args: field.args('Arguments for the configure step.'),
  preset: field.text('A configure preset.'),
  'test-preset': field.text(
    'A test preset. Default: the one named like the configure preset, if there is one.',
  ),
  'build-type': field.text(
    "Default: the preset's, or none: optimised, with assertions. For a package, `Release`; with coverage, `Debug`.",
  ),
  targets: field.names('Targets to build. Default: all.'),
});

const bazel = field.section('The Bazel driver.', {
  targets: field.names('Target patterns. Default: those that the configs list, or `//...`.'),
  configs: field.names("Configs of the project's `.bazelrc`, for every command."),
  'test-configs': field.names('Configs that choose the tests. Packages are built without them.'),
  args: field.args('Options after the command.'),
  'startup-args': field.args('Options before the command.'),
});

const meson = field.section('The Meson driver.', {
  args: field.args('Arguments for `meson setup`.'),
  'build-type': field.text(
    "Default: the project's, optimised and with assertions. For a package, `release`; with coverage, `debug`.",
  ),
  'test-setup': field.text("A name from `add_test_setup()`. Default: the project's default setup."),
});

/** One item of a list, so that a leg's own commands cannot silently take the place of a profile's. */
const appended = (text: string): string[] => [text].filter(Boolean);

const steps = field.section("Commands around any driver, run by bash with the script driver's variables.", {
  before: field.lines(
    'Commands to run in `source` before the build, after those of earlier layers. They may install the compiler, and write to `$GITHUB_PATH` and `$GITHUB_ENV`. A failure makes the leg red.',
    appended,
  ),
  after: field.lines(
    'The same after the tests, in a red leg too. A failure makes a green leg red.',
    appended,
  ),
});

const script = field.section(
  "The script driver: the project's own commands, run by bash in the source folder.",
  {
    build: field.lines('Commands that compile.', joined),
    test: field.lines('Commands that run the tests.', joined),
    install: field.lines('For `package: library`, commands that install under `$DESTDIR`.', joined),
    junit: field.items(
      'Patterns for the JUnit files that the tests write, in the source or the build folder.',
    ),
    harness: field.choice('`automake` lists, shards and counts the tests of `make check` one by one.', [
      'automake',
    ]),
  },
);

const tests = field.section('Which tests run, and how.', {
  run: field.yesOrNo('`false` compiles only, and the status is `built`.'),
  include: field.text(
    'A JavaScript regular expression: run only the tests whose names, or Bazel labels, match. Their fixtures run too.',
  ),
  exclude: field.text('A regular expression: leave out the tests whose names match.'),
  labels: field.names(
    "Run only the tests that have one of these labels: CTest's labels, Bazel's tags, pytest's markers, or Meson's suites and projects.",
  ),
  'exclude-labels': field.names('Leave out the tests that have one of these labels.'),
  'at-least': field.wholeNumber(
    'The fewest tests that must pass on each CPU model, in all shards together. It replaces the rules for lost tests.',
    1,
    10_000_000,
  ),
  timeout: field.seconds(
    "The limit for a test that sets none itself. Default: `25m` for CMake and pytest, none for a script, and otherwise the tool's own.",
  ),
  retries: field.wholeNumber(
    'Further tries for a failed test, with what it depends on, each from the build as it was made. One that then passes counts as passed, and is listed as flaky. Default: 0.',
    0,
    10,
  ),
  jobs: field.wholeNumber('Tests at once. Default: `jobs`, and 1 for pytest.', 1, 4096),
  wrapper: field.prefixCommand(
    "A command to put before each test's program, such as `valgrind --leak-check=full`. Paths may start from the source folder.",
  ),
  data: patterns(
    "The repository's files that the tests read, from its root, or `[]` for none. The tests then see no others, and a pass of the same bytes is reused.",
    { mayBeEmpty: true },
  ),
  stacks: field.yesOrNo('`false` takes no stacks of crashes and hangs, and adds no `-g1`.'),
  'expected-reports': field.scalar(
    "A regular expression: the tests that are meant to provoke a report of a sanitizer's or Valgrind's, or a fault on a GPU.",
    parsePattern,
  ),
  'ignore-cases': field.scalar(
    'A regular expression: the tests whose printed cases are not read, so that their harness alone decides. A plain script is named `script.test`.',
    parsePattern,
  ),
  shard: field.scalar('Run one part of the tests, such as `2/4`.', parseShard),
});

const targetFields = {
  cpus: field.lines(
    "qemu CPU models to run every test on, in any letter case. qemu's properties may follow a model, as in `max,sve256=on`.",
    parseCpuModels,
  ),
  'require-hardware': field.yesOrNo('Stop with `error` rather than emulate.'),
  'overlap-cpus': field.yesOrNo(
    'Let CTest run all models at once, in one build folder: safe if the tests write no fixed path.',
  ),
  sysroot: field.text(
    "The target's libraries, for the cross compiler and the emulator. Default: those of Debian's cross toolchain and multiarch packages.",
  ),
};

const target = field.section('The CPU that the tests run on.', targetFields);
const arm = field.section('As `target`, and left unused by legs that are not for ARM.', targetFields);

const pytest = field.section('Python tests.', {
  args: field.args(
    "pytest's arguments, such as the folder of the tests. With this key, even an empty one, the leg runs pytest.",
  ),
  requires: field.items('The packages that the tests need besides pytest, as pip takes them.'),
});

const cuda = field.section('GPU legs.', {
  capabilities: field.lines(
    "`sm_80` is machine code for 8.x, `8.0` and `compute_80` add PTX for all later cards, and `sm_90a` is for one model. Default: a Bazel project's own, the GPUs present, or the toolkit's oldest.",
    parseCapabilities,
  ),
  gpus: field.wholeNumber(
    'The most cards to lease. Tests start as soon as one of them has enough. Default: `gpus-per-test`.',
    1,
    64,
  ),
  'gpus-per-test': field.wholeNumber(
    'The cards that each test sees. The leg waits for that many. Default: 1.',
    1,
    64,
  ),
  'tests-per-gpu': field.wholeNumber('Tests at once on each card. Default: 1.', 1, 256),
  wait: field.seconds('How long to wait for a free card. Default: `15m`.'),
  'max-used-memory': field.bytes(
    'A card with more memory in use counts as busy. Default: a tenth of its memory.',
  ),
  sanitizer: field.choice(
    "The tool of NVIDIA's compute-sanitizer that each test runs under. The profile `compute_sanitizer` sets `memcheck`.",
    ['memcheck', 'racecheck', 'initcheck', 'synccheck'],
  ),
});

const container = field.section('Run the steps in a container.', {
  image: field.text('The image. It needs `sh` and `sleep`, and either apt or the build tools.'),
  dockerfile: field.text(
    "A Dockerfile to build the image from, in place of `image`. Its path starts from the project's root.",
  ),
  context: field.text(
    "The folder whose files the Dockerfile can copy, from the project's root. Default: the Dockerfile's own.",
  ),
  enabled: field.yesOrNo('`false` runs on the host although an image or a Dockerfile is set.'),
  engine: field.choice('Default: Docker where its daemon is set up, otherwise Podman.', ['docker', 'podman']),
  pull: field.choice("When to pull the image, or a Dockerfile's base. Default: `missing`.", [
    'missing',
    'always',
    'never',
  ]),
  args: field.args("More arguments for the engine's `run`."),
  'pass-env': field.names("Names of the job's variables to pass in."),
});

const cache = field.section('Reuse between runs.', {
  disk: field.yesOrNo('Keep a compiler cache in `cache-dir`.'),
  'max-size': field.bytes(
    "The cap of the compiler cache, and of Bazel's disk cache. Default: `5G`, or 500 MB on a hosted runner, so that twenty legs fit GitHub's 10 GB.",
  ),
  remote: field.items(
    "The shared cache's URL. Of several, a tool takes the last that it speaks. Default: `$RUNTIME_CI_REMOTE_CACHE`.",
  ),
  read: field.yesOrNo(
    "Read the shared cache. With no `cache.remote`, Bazel uses the project's config `tf_public_cache`.",
  ),
  push: field.yesOrNo(
    "Read and write the shared cache. With no `cache.remote`, Bazel uses the project's config `tf_public_cache_push`.",
  ),
  executor: field.text("The remote execution service's URL. Default: `$RUNTIME_CI_REMOTE_EXECUTOR`."),
  execute: field.yesOrNo(
    "Hand Bazel's work to that service, or else use the project's config `rbe_<prefix>`, `rbe_<platform>` or `rbe`.",
  ),
});

export const settingFields = {
  driver: field.choice(
    "`cmake`, `bazel`, `meson`, `script` or `wheel`. Default: `script` if one is set. Otherwise the first that the source folder holds, or the one that the leg has settings for. A Python project's leg with a wheel gets `wheel` if its CMake or Meson files have no tests.",
    DRIVERS,
  ),
  tfci: field.names('Layers of `ci/official/envs` to read, in order.'),
  source: field.text("The folder to build, from the project's root. Default: the root."),
  env: field.variables(
    "Variables for every step. Their values are not expanded, but `{ template: '{source}/data' }` names a folder, here and in any tool's arguments.",
  ),
  python: field.scalar(
    'The Python version, which must be on `PATH` as `python3.12` and so on. CMake gets it as `Python_EXECUTABLE`, and Bazel as `HERMETIC_PYTHON_VERSION`.',
    parsePythonVersion,
  ),
  jobs: field.wholeNumber('Compilers at once. Default: all cores.', 1, 4096),
  timeout: field.seconds('The limit for the whole leg. Default: none.'),
  'min-free-disk': field.bytes('The free space that the leg needs before it starts. Default: `1G`.'),
  toolchain,
  cmake,
  bazel,
  meson,
  script,
  steps,
  keep: field
    .items('Patterns, in the source or the build folder, of files to copy to `output-dir`.')
    .refine((list) => !list?.some((pattern) => /^[/~]|(^|\/)\.\.(\/|$)/.test(pattern)), {
      error: 'must stay inside the source or the build folder: no "..", and no absolute path.',
    }),
  tests,
  pytest,
  benchmarks,
  target,
  arm,
  board,
  cuda,
  container,
  cache,
  ...releaseFields,
};

export type Settings = z.output<z.ZodObject<typeof settingFields>>;
