import { parsePackageKinds } from '../../config/kinds.js';
import { choice, flag, listParsedBy, optionalText, type OptionValues } from '../framework/options.js';
import { installToolsOption, legOptions } from '../shared/leg-options.js';
import { pathOption } from '../shared/options.js';

export const buildOptions = {
  path: pathOption,
  config: optionalText({
    description: 'The configuration file. Default: `runtime-ci.yml` in `path`, if there is one.',
  }),
  leg: legOptions.leg,
  profiles: legOptions.profiles,
  tfci: legOptions.tfci,
  driver: legOptions.driver,
  tests: optionalText({
    description: 'A regular expression: run only the tests whose names match. It replaces `tests.include`.',
  }),
  cpus: legOptions.cpus,
  'cmake-args': legOptions['cmake-args'],
  'bazel-args': legOptions['bazel-args'],
  'cuda-capabilities': legOptions['cuda-capabilities'],
  package: listParsedBy(
    { description: 'What to package once the tests have passed: any of `library`, `wheel` and `sdist`.' },
    parsePackageKinds,
  ),
  'save-build': optionalText({
    description: 'Compile, run no test, and write the build to this file, for `use-build`.',
  }),
  'use-build': optionalText({
    description: 'Compile nothing, and test the build in this file. It must be of the same commit and leg.',
  }),
  base: optionalText({
    description:
      "The commit or branch to compare with, at its merge base with `HEAD`, for the leg's `benchmarks` and new warnings. Default for benchmarks: in a workflow, that of the event.",
  }),
  history: optionalText({
    description:
      'The `history` output of `plan-matrix`, as it is. It balances shards, and names the tests in quarantine and the passes to reuse.',
  }),
  'stage-to': optionalText({
    description:
      'Where to upload the packages: a folder, `gs://bucket/prefix` or `s3://bucket/prefix`. It takes `{commit}`, `{version}`, `{leg}` and `{date}`.',
  }),
  'output-dir': optionalText({
    description: 'Where `result.json`, `junit.xml` and `build.log` go. Default: `runtime-ci-output/<leg>`.',
  }),
  'cache-dir': optionalText({
    description:
      'Where `disk_cache` keeps its files and `tests.data` its passes, outside the workspace. Default: `~/.cache/runtime-ci`.',
  }),
  'install-tools': installToolsOption,
  'dry-run': flag({ description: 'Print the steps, and run none.' }),
};

export const armOptions = {
  ...buildOptions,
  arch: choice(['aarch64', 'armhf'], { description: '`aarch64` or `armhf`.', default: 'aarch64' }),
};

/** `arch` is there when the leg was started as an ARM leg. */
export type LegOptions = OptionValues<typeof buildOptions> & Partial<OptionValues<typeof armOptions>>;

export const legOutputs = {
  status: '`passed`, `built`, `failed` or `error`; `dry-run` when the steps were only printed.',
  'tests-passed': 'How many tests passed. A test counts once per CPU model.',
  'tests-failed': 'How many tests failed.',
  'tests-skipped': 'How many tests were skipped.',
  'result-file': 'The path of `result.json`.',
  artifacts: 'The paths of the packages made, one a line.',
};

export type LegOutput = keyof typeof legOutputs;
