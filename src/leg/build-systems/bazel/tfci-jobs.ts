// What TensorFlow's pycpp.sh, wheel.sh and libtensorflow.sh add to their Bazel commands. No TFCI variable holds
// these, and they differ between its versions, so each applies only to a project that defines it.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '../../../os/files.js';
import type { Leg } from '../../model/leg.js';
import { Bazelrc, configArguments } from './rc.js';

const CUDA_SETTINGS = '@local_config_cuda//cuda:';
const OVERRIDE_CUDA_LIBS = `--${CUDA_SETTINGS}override_include_cuda_libs=true`;
const LIBRARY_TESTS = 'linux_libtensorflow_test';

export interface JobFlags {
  /** With the leg's other test configs. */
  readonly test: readonly string[];
  readonly library: readonly string[];
  readonly wheel: readonly string[];
  readonly warnings: readonly string[];
}

interface TestChoice {
  readonly flags: readonly string[];
  readonly warnings?: readonly string[];
}

type Defines = (config: string) => boolean;

/**
 * @limit TFCI: A leg gets the configs of TensorFlow's `pycpp.sh`, `wheel.sh` or `libtensorflow.sh` only if the
 * project's rc files define them. One that makes both packages runs the tests of `pycpp.sh`.
 * @limit TFCI: A leg tests before it packages, and copies no wheel to `dist/`, so a test that needs a prebuilt wheel
 * there cannot use this one. TensorFlow's Java files are not packaged.
 */
export function jobFlags(leg: Leg, rc: Bazelrc): JobFlags {
  const { tfci, settings, inherited, source } = leg;
  const configs = settings.bazel?.['test-configs'] ?? [];
  if (!tfci) return { test: configArguments(configs), library: [], wheel: [], warnings: [] };
  const machineFiles = leg.image ? [] : ['/etc/bazel.bazelrc', `${inherited.HOME ?? ''}/.bazelrc`];
  const machine = new Bazelrc(source, [
    '--noworkspace_rc',
    ...machineFiles.map((file) => `--bazelrc=${file}`),
  ]);
  const defines: Defines = (config) => rc.defines(config) || machine.defines(config);

  const general = tfci.prefix && `${tfci.prefix}_pycpp_test`;
  const { flags, warnings = [] } = chooseTests(leg, defines, generalTests(leg, rc, general, defines));
  // The layers' config is among the settings, and the job's flags take its place there.
  const at = general ? configs.indexOf(general) : -1;
  return {
    test: [
      ...configArguments(configs.slice(0, Math.max(at, 0))),
      ...flags,
      ...configArguments(configs.slice(at + 1)),
    ],
    library: configArguments(['linux_libtensorflow_build'].filter((config) => rc.defines(config))),
    wheel: configArguments(['cuda_wheel'].filter(defines)),
    warnings,
  };
}

/** A leg that makes one kind of package is that package's job, and runs that job's tests. */
function chooseTests({ tfci, settings, runsTests }: Leg, defines: Defines, general: TestChoice): TestChoice {
  const { package: kinds = [], wheel } = settings;
  const wheelTests = `${tfci?.prefix ?? ''}_wheel_test`;
  const testsWheel = kinds.includes('wheel') && tfci?.testsWheel;
  const alone = runsTests && kinds.length === 1;
  if (alone && kinds.includes('library') && defines(LIBRARY_TESTS))
    return { flags: configArguments([LIBRARY_TESTS]) };
  if (!testsWheel) return general;
  if (alone && defines(wheelTests)) {
    const args = wheel?.target ? (wheel['build-args'] ?? []) : [];
    const python = settings.python ? [`--repo_env=TF_PYTHON_VERSION=${settings.python}`] : [];
    return { flags: [...args, ...python, `--config=${wheelTests}`] };
  }
  const why = alone
    ? `no rc file defines the config ${wheelTests}`
    : `the leg ${runsTests ? 'also packages a library. Give each package a leg' : 'runs no tests'}`;
  return {
    flags: general.flags,
    warnings: [...(general.warnings ?? []), `TFCI_WHL_BAZEL_TEST_ENABLE is not honoured, as ${why}.`],
  };
}

function generalTests(
  { source }: Leg,
  rc: Bazelrc,
  config: string | undefined,
  defines: Defines,
): TestChoice {
  const script = path.join(source, 'ci/official/pycpp.sh');
  const hasOverride = statOf(script)?.isFile()
    ? readFileSync(script, 'utf8').includes(OVERRIDE_CUDA_LIBS)
    : rc.mentions(CUDA_SETTINGS);
  const flags = hasOverride ? [OVERRIDE_CUDA_LIBS] : [];
  if (!config) return { flags };
  if (defines(config) || rc.incomplete) return { flags: [...flags, `--config=${config}`] };
  return {
    flags,
    warnings: [
      `TFCI_BAZEL_TARGET_SELECTING_CONFIG_PREFIX chooses no tests, as no rc file defines the config ${config}.`,
    ],
  };
}
