import type { Batch, BuildOutput } from '../../contracts.js';
import { checkingVariables } from '../../model/instrumentation.js';
import type { Leg } from '../../model/leg.js';
import type { Step, Variables } from '../../model/step.js';
import { usesCcache } from '../../steps/ccache.js';

/** CTest's own default. */
const DEFAULT_TIMEOUT_SECONDS = 1500;
/**
 * Of a failed test's output. CTest's own 300 KB would lose a failure among many cases.
 * @limit CMake: A leg needs CMake 3.22. It reads {bytes} of a failed test's output, and before CMake 3.24 only the
 * first 300 KB.
 */
const MAX_OUTPUT_BYTES = 16 * 2 ** 20;

/** The arguments that the listing and every run have. */
export function commonArguments({ configuration, testOptions }: BuildOutput): string[] {
  const chosen = testOptions?.configuration ?? configuration;
  return [...(chosen ? ['--build-config', chosen] : []), ...(testOptions?.args ?? [])];
}

/** `env`, on top of the variables of the project's presets. */
export function testEnvironment(built: BuildOutput, env: Variables = {}): Variables {
  const own = built.testOptions?.env ?? built.env ?? {};
  const preloads = [env.LD_PRELOAD, own.LD_PRELOAD].filter(Boolean);
  return { ...own, ...env, ...(preloads.length > 1 && { LD_PRELOAD: preloads.join(':') }) };
}

export function ctestStep(leg: Leg, built: BuildOutput, { stage, title, launch }: Batch): Step {
  const timeout = leg.settings.tests?.timeout ?? built.testOptions?.timeout ?? DEFAULT_TIMEOUT_SECONDS;
  const jobs = launch.jobs ?? built.testOptions?.jobs ?? leg.jobs;
  const env = testEnvironment(built, launch.env);
  return {
    stage,
    title,
    command: [
      // Unlike CTest's JUnit, its dashboard file tells a signal from an exit code, and a missing program from a skip.
      'ctest',
      '--test-action',
      'Test',
      '--no-compress-output',
      '--output-on-failure',
      '--test-output-truncation',
      'middle',
      '--test-output-size-failed',
      String(MAX_OUTPUT_BYTES),
      ...(launch.scansPasses ? ['--test-output-size-passed', String(MAX_OUTPUT_BYTES)] : []),
      '--parallel',
      String(jobs),
      '--timeout',
      String(timeout),
      ...commonArguments(built),
    ],
    cwd: built.path,
    // A test that compiles must link as the build did, and would use ccache under the runner's own settings.
    env: { ...env, ...checkingVariables(leg, env), ...(usesCcache(leg) && { CCACHE_DISABLE: '1' }) },
    appendEnv: launch.appendEnv,
  };
}
