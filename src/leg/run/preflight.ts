// Finds what would stop a leg before any time is spent compiling.
import { UserError } from '../../errors/errors.js';
import type { Gpu } from '../../os/gpus.js';
import type { Driver } from '../drivers/driver.js';
import type { Emulation, Leg } from '../model/leg.js';
import { nameFilter, type Selection } from '../model/selection.js';
import { checkPackageSettings, checkPythonModules, packagingTools } from '../release/requirements.js';
import { type Board, checkBoard } from '../runners/board/check.js';
import { chooseCuda } from '../runners/gpu/preflight.js';
import { cpuEnv, launchEnv, prepareLauncher } from '../runners/launch/launcher.js';
import { checkCpuModels } from '../runners/qemu/cpu-models.js';
import { installCcacheGuard, usesCcache } from '../workspace/ccache.js';
import { defaultEngine } from '../workspace/container-engine.js';
import { ContainerExecutor } from '../workspace/container-executor.js';
import { clearDeadJobs } from '../workspace/job-record.js';
import { requireTools } from '../workspace/require-tools.js';
import type { StepRunner } from '../workspace/step-runner.js';
import { Workspace } from '../workspace/workspace.js';
import { ensureFreeDisk } from './disk.js';
import { hookTools } from './hooks.js';
import { removeKeptBuilds } from './kept-builds.js';
import { capabilitiesAsked } from './load-driver.js';
import { adoptOwnToolchain } from './own-toolchain.js';
import { checkSanitizerSettings } from './sanitizer-checks.js';
import { tryToolchain } from './toolchain-trial.js';

export interface Ready {
  readonly workspace: Workspace;
  /** The GPUs that can run the leg's code. */
  readonly cards: readonly Gpu[];
  readonly board?: Board;
}

/** The checks that need no tool and change nothing. */
export function checkSettings(leg: Leg, selection: Selection): void {
  checkPackageSettings(leg);
  checkSanitizerSettings(leg);
  // A script's own tools may speak another dialect of regular expressions.
  if (leg.driver !== 'script' || leg.settings.script?.harness) nameFilter(selection);
}

export async function preflight(onHost: StepRunner, driver: Driver, selection: Selection): Promise<Ready> {
  const { leg, io } = onHost;
  const { unmetRequirement, emulation, cuda } = leg.target;
  if (unmetRequirement) throw new UserError(unmetRequirement);
  await clearDeadJobs(io);
  await removeKeptBuilds(leg, io);
  await ensureFreeDisk(onHost);

  const runner = leg.image ? await startContainer(onHost, leg.image) : onHost;
  await requireTools(
    runner,
    [...driver.tools, ...packagingTools(leg), ...hookTools(leg)],
    leg.settings.toolchain?.packages ?? [],
  );
  await adoptOwnToolchain(runner, driver);
  if (usesCcache(leg)) installCcacheGuard(runner);
  await checkPythonModules(runner);
  const board = leg.target.board ? await checkBoard(runner, leg.target.board) : undefined;
  const ready = await withToolchainTried(runner, driver);
  if (emulation) return { workspace: new Workspace(ready, selection, []), cards: [], board };
  if (board) await prepareLauncher(runner);
  if (!cuda) return { workspace: new Workspace(ready, selection, []), cards: [], board };

  const nvcc = driver.tools.find(({ program }) => program === leg.compilers.nvcc)?.program;
  const { capabilities, gpus } = await chooseCuda(runner, nvcc, capabilitiesAsked(leg, driver));
  return { workspace: new Workspace(ready, selection, capabilities), cards: gpus };
}

/** The trial runs while the launcher compiles, which takes longer. A fault of the emulator's is the one to report. */
async function withToolchainTried(runner: StepRunner, driver: Driver): Promise<StepRunner> {
  const { emulation } = runner.leg.target;
  const [prepared, tried] = await Promise.allSettled([
    emulation ? emulating(runner, emulation) : runner,
    tryToolchain(runner, driver),
  ]);
  if (prepared.status === 'rejected') throw prepared.reason;
  if (tried.status === 'rejected') throw tried.reason;
  return prepared.value.with({ leg: { ...runner.leg, toolchainFacts: tried.value } });
}

/** A runner whose steps can start the target's programs. A leg that only compiles does without, if it lacks the tools. */
async function emulating(runner: StepRunner, emulation: Emulation): Promise<StepRunner> {
  const { leg, scratch, executor } = runner;
  if (!leg.runsTests && (await executor.locate([emulation.emulator, 'cc'])).size < 2) return runner;
  await Promise.all([leg.runsTests && checkCpuModels(runner, emulation), prepareLauncher(runner)]);
  // Bazel builds the programs that its rules start for the host.
  if (leg.driver === 'bazel') return runner;
  return runner.with({ ambient: { ...launchEnv(leg, scratch), ...cpuEnv(leg, emulation.cpus[0] ?? '') } });
}

async function startContainer(onHost: StepRunner, image: string): Promise<StepRunner> {
  const engine = onHost.leg.settings.container?.engine ?? defaultEngine(onHost.io.env);
  await requireTools(onHost, [{ program: engine, apt: engine === 'docker' ? 'docker.io' : engine }], []);
  return onHost.with({
    executor: await onHost.stage('Container', () => ContainerExecutor.start(onHost, engine, image)),
  });
}
