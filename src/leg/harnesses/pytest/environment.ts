// The Python that runs a leg's pytest, and the variables that it gets.
import { existsSync } from 'node:fs';
import path from 'node:path';
import {
  guardWheel,
  installStep,
  legPython,
  makeVenv,
  requirementArgs,
  type Venv,
  venvAt,
  venvStep,
} from '../../build-systems/python/venv.js';
import type { BuildOutput, TestLaunch } from '../../contracts.js';
import { LegError, ProjectFailure } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import type { LegSetup } from '../../model/setup.js';
import type { Step } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';

export interface TestPython extends TestLaunch {
  readonly python: string;
  /** Absent if it is the leg's own Python. */
  readonly venv?: Venv;
}

const STAGE = 'Install for pytest';
/** How pip tells of an index that it cannot reach, which is no fault of the commit's. */
const NO_INDEX = /NewConnectionError|ConnectTimeoutError|ReadTimeoutError|ProxyError|SSLError|too many 5\d\d/;

export async function preparePython(steps: Steps, built: BuildOutput): Promise<TestPython> {
  const { leg } = steps;
  const launch = launchFor(leg, built);
  if (!needsVenv(leg, built)) {
    const find = 'import sys; del sys.path[0]; import pytest; print(sys.executable)';
    const { exitCode, stdout } = await steps.probe([legPython(leg), '-B', '-c', find]);
    if (exitCode === 0) return { ...launch, python: stdout.trim().split('\n').at(-1) ?? '' };
  }
  // A leg that tests two trees gives each its own environment.
  const venv = await makeVenv(steps, freeFolder(steps), STAGE);
  const { exitCode, tail } = await steps.attempt(stepToInstall(leg, built, venv));
  if (exitCode !== 0) {
    const what = built.wheel ? 'The wheel, pytest and pytest.requires' : 'pytest and pytest.requires';
    if (NO_INDEX.test(tail))
      throw new LegError(`${what} cannot be installed, as pip cannot reach its index.`, { output: tail });
    throw new ProjectFailure(`${what} do not install.`, { output: tail });
  }
  if (built.wheel) await guardWheel(steps, venv, built.wheel);
  return {
    ...launch,
    env: { ...launch.env, VIRTUAL_ENV: venv.folder },
    python: venv.python,
    venv,
  };
}

/** A real run also makes an environment if the leg's Python turns out to have no pytest. */
export function previewPython(
  { leg, scratch }: LegSetup,
  built: BuildOutput,
): TestPython & { steps: Step[] } {
  if (!needsVenv(leg, built)) return { ...launchFor(leg, built), python: legPython(leg), steps: [] };
  const venv = venvAt(leg, path.join(scratch, 'pytest-venv'));
  const steps = [venvStep(leg, venv, STAGE), stepToInstall(leg, built, venv)];
  return { ...launchFor(leg, built), python: venv.python, steps };
}

/** The path is the same in every run, since it is in the scripts that pip installs, and so in the key of a pass. */
function freeFolder({ scratch }: LegSetup): string {
  for (let number = 1; ; number++) {
    const folder = path.join(scratch, number === 1 ? 'pytest-venv' : `pytest-venv-${number}`);
    if (!existsSync(folder)) return folder;
  }
}

function needsVenv({ settings }: Leg, { wheel }: BuildOutput): boolean {
  return wheel !== undefined || (settings.pytest?.requires ?? []).length > 0;
}

/** One command installs them all, so that no requirement can replace the wheel with a release from an index. */
function stepToInstall(leg: Leg, { wheel }: BuildOutput, venv: Venv): Step {
  const { pytest, wheel: settings } = leg.settings;
  const own = wheel ? [...(settings?.['install-args'] ?? []), wheel] : [];
  return installStep(leg, venv, STAGE, [...own, 'pytest', ...requirementArgs(pytest?.requires ?? [])]);
}

function launchFor(leg: Leg, built: BuildOutput): TestLaunch {
  const env = {
    // The order of a set decides the ids of the tests that are made from it, and shards must agree on those.
    PYTHONHASHSEED: leg.env.PYTHONHASHSEED ?? leg.inherited.PYTHONHASHSEED ?? '1',
    RUNTIME_CI_REPOSITORY: leg.repository,
  };
  if (built.wheel) return { env: { ...env, PYTHONPATH: '' } };
  // A script's variables tell its own tests of the shard, and a program that pytest starts must run whole.
  const ofBuild = leg.driver === 'script' ? {} : (built.testOptions?.env ?? built.env);
  return {
    env: { ...ofBuild, ...env, RUNTIME_CI_BUILD_DIR: built.path },
    appendEnv: { PYTHONPATH: importFolders(leg, built).join(path.delimiter) },
  };
}

function importFolders({ driver, source }: Leg, built: BuildOutput): string[] {
  if (driver === 'bazel') return [path.join(built.path, 'bin')];
  return built.writesInSource ? [built.path, source] : [built.path];
}
