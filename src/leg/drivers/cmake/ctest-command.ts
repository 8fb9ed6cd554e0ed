import { checkingVariables } from '../../model/instrumentation.js';
import type { Leg } from '../../model/leg.js';
import type { Step, Variables } from '../../model/step.js';
import type { Batch } from '../../testing/suite.js';
import { usesCcache } from '../../workspace/ccache.js';
import type { Tree } from './steps.js';
import type { TestOptions } from './test-preset.js';

/** A built tree, and how its tests are to be run. */
export interface TestTree {
  readonly tree: Tree;
  readonly options: TestOptions;
  /** Whether a sanitizer is known to be in the build. */
  readonly sanitized?: boolean;
}

/** CTest's own default. */
const DEFAULT_TIMEOUT_SECONDS = 1500;
/**
 * Of a failed test's output. CTest's own 300 KB would lose a failure among many cases.
 * @limit CMake: A leg needs CMake 3.22. It reads {bytes} of a failed test's output, and before CMake 3.24 only the
 * first 300 KB.
 */
const MOST_OUTPUT_BYTES = 16 * 2 ** 20;

export function commonArguments({ tree, options }: TestTree): string[] {
  const configuration = options.configuration ?? tree.buildType;
  return [...(configuration ? ['--build-config', configuration] : []), ...options.args];
}

export function testEnvironment({ tree, options }: TestTree, env: Variables): Variables {
  const own = options.env ?? tree.env;
  const preloads = [env.LD_PRELOAD, own.LD_PRELOAD].filter(Boolean);
  return { ...own, ...env, ...(preloads.length > 1 && { LD_PRELOAD: preloads.join(':') }) };
}

export function ctestStep(leg: Leg, tests: TestTree, batch: Batch, jobs: number | undefined): Step {
  const { tree, options } = tests;
  const timeout = leg.settings.tests?.timeout ?? options.timeout ?? DEFAULT_TIMEOUT_SECONDS;
  const env = testEnvironment(tests, batch.env);
  return {
    stage: batch.stage,
    title: batch.title,
    command: [
      // Unlike CTest's JUnit, its dashboard file tells a signal from an exit code, and a missing program from a skip.
      ...['ctest', '--test-action', 'Test', '--no-compress-output', '--output-on-failure'],
      ...['--test-output-truncation', 'middle', '--test-output-size-failed', String(MOST_OUTPUT_BYTES)],
      // A test that passes may have printed a report.
      ...(tests.sanitized ? ['--test-output-size-passed', String(MOST_OUTPUT_BYTES)] : []),
      ...['--parallel', String(jobs ?? options.jobs ?? leg.jobs), '--timeout', String(timeout)],
      ...commonArguments(tests),
    ],
    cwd: tree.folder,
    // A test that compiles must link as the build did, and would use ccache under the runner's own settings.
    env: { ...env, ...checkingVariables(leg, env), ...(usesCcache(leg) && { CCACHE_DISABLE: '1' }) },
  };
}
