import type { Leg } from '../../model/leg.js';
import type { LegSetup } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import type { TestRunner } from '../../runners/test-runner.js';
import type { Batch } from '../../testing/suite.js';
import { EMULATING_LAUNCHER, needsPackage, packagePath } from './cross-package.js';
import type { BazelSetup } from './project.js';
import { type Call, chosenTargets, option } from './steps.js';

/** Analyses the leg's targets, whose events then name its tests. */
export function listingCall(setup: BazelSetup): Call {
  const { flags, targets } = chosenTargets(setup);
  return { stage: 'List tests', verb: 'test', flags: [...flags, '--nobuild', '--build_tests_only'], targets };
}

/** A card or a board is leased only while tests run. */
export function compilesFirst({ target }: Leg): boolean {
  return target.cuda || target.board !== undefined;
}

/** Compiles a leg that runs no tests, or one that has yet to lease its hardware. */
export function compileCall(setup: BazelSetup, lastPatterns: readonly string[]): Call {
  const { flags, targets } = chosenTargets(setup);
  const call = {
    stage: 'Build',
    targets,
    lastPatterns,
    profiled: true,
  };
  if (!setup.leg.runsTests) return { ...call, verb: 'build', flags };
  // `build` would miss the options that an rc file gives to `test` alone.
  return { ...call, verb: 'test', flags: [...flags, '--test_tag_filters=runtime-ci-compiles-only'] };
}

/**
 * Unless the leg has compiled already, its first call does that too, so that Bazel starts tests while it compiles.
 * `watcher` is a command to run each test under.
 * @limit Bazel: `tests.timeout` applies to tests of every size, and `tests.retries` replaces `--flaky_test_attempts`
 * and `flaky = True`.
 */
export function testCall(
  setup: BazelSetup,
  batch: Batch,
  runner: TestRunner,
  lastPatterns: readonly string[],
  watcher?: string,
): Call {
  const { settings, target } = setup.leg;
  const timeout = settings.tests?.timeout;
  const chosen = chosenTargets(setup);
  const compiles =
    batch.purpose === 'first' && batch.variant === runner.variants[0] && !compilesFirst(setup.leg);
  return {
    stage: compiles ? 'Build and test' : batch.stage,
    title: compiles ? batch.variant && `Build and test on ${batch.variant}` : batch.title,
    verb: 'test',
    flags: [
      ...chosen.flags,
      ...option('test_timeout', timeout && Math.ceil(timeout)),
      // The leg's retries replace the project's, and do not multiply them.
      ...option('flaky_test_attempts', settings.tests?.retries !== undefined && 1),
      ...(batch.purpose === 'first' && !target.board && !setup.leg.isProbe ? [] : ['--nocache_test_results']),
      ...option('local_test_jobs', runner.jobs),
      ...placeArguments(setup, batch.env, runner, watcher),
      // A trace runs outside the sandbox, so that the libraries in it are still there afterwards.
      // A board's tests do too, as only the paths outside it are copied there.
      ...(batch.purpose === 'trace' || target.board ? ['--strategy=TestRunner=local'] : []),
    ],
    targets: chosen.targets,
    lastPatterns,
    profiled: compiles,
  };
}

/** A launcher works on this machine only, and needs the job's folder inside the sandbox. */
function launcherArguments({ scratch }: LegSetup, launcher: string): string[] {
  return [
    `--run_under=${launcher}`,
    '--strategy=TestRunner=sandboxed,local',
    `--sandbox_add_mount_pair=${scratch}`,
    `--sandbox_writable_path=${scratch}`,
  ];
}

/**
 * What puts the tests on their CPU model or their cards. The emulator's launcher preloads the library itself.
 * @limit Bazel: Emulated, GPU and board tests run on the runner, and their launcher replaces the project's
 * `--run_under`. GPU and board tests never come from a cache.
 */
function placeArguments(setup: BazelSetup, env: Variables, { gpus }: TestRunner, watcher?: string): string[] {
  const variables = Object.entries(env).filter(([name]) => name !== 'LD_PRELOAD');
  const isLaunched = env.LD_PRELOAD !== undefined;
  const launcher = isLaunched ? EMULATING_LAUNCHER : gpus?.launcher;
  if (!launcher)
    return option('run_under', watcher && [watcher, setup.project.own.runUnder].filter(Boolean).join(' '));
  return [
    ...(isLaunched && !needsPackage(setup) ? [packagePath(setup)] : []),
    ...launcherArguments(setup, watcher ? `${launcher} ${watcher}` : launcher),
    ...variables.map((pair) => `--test_env=${pair.join('=')}`),
  ];
}
