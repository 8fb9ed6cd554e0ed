// Sets up the preloaded library and the launcher, which together put a leg's programs on its CPU model or its board.
import { mkdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { statOf } from '../../../os/files.js';
import { ProgramCache } from '../../../os/program-cache.js';
import { programCacheFolder } from '../../../os/state-folders.js';
import { architectureOf } from '../../model/architectures.js';
import { qemuCpu } from '../../model/cpu-names.js';
import type { Leg } from '../../model/leg.js';
import { SCRATCH_BUILD } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import type { StepRunner } from '../../workspace/step-runner.js';
import { launchLogOf, relayFolderOf, stackFolderOf, traceFolderOf } from './launch-log.js';
import { installLauncher, LAUNCHER, PRELOADED_LIBRARY } from './launcher-build.js';
import {
  type Emulator,
  type LauncherSettings,
  type LaunchMode,
  writeLauncherSettings,
} from './launcher-settings.js';
import { prepareTurns, turnFolderOf, turnLockOf } from './turns.js';

/** Names the test that a process belongs to. */
export const TEST_VARIABLE: string = 'RUNTIME_CI_TEST';

export function preloadedLibrary(scratch: string): string {
  return path.join(scratch, 'launch', PRELOADED_LIBRARY);
}

/** Under these variables, a program of the target's reaches the launcher, whatever starts it. */
export function launchEnv({ env, inherited }: Pick<Leg, 'env' | 'inherited'>, scratch: string): Variables {
  const theirs = env.LD_PRELOAD ?? inherited.LD_PRELOAD;
  return { LD_PRELOAD: [preloadedLibrary(scratch), theirs].filter(Boolean).join(':') };
}

/** The launcher goes by a variable of its own, since a project may set qemu's. */
export function cpuEnv({ target }: Pick<Leg, 'target'>, cpu: string): Variables {
  const model = qemuCpu(cpu, architectureOf(target.arch));
  return model ? { QEMU_CPU: model, RUNTIME_CI_CPU: model } : {};
}

export function tagEnv(tag: string): Variables {
  return { [TEST_VARIABLE]: tag };
}

/**
 * Whether a program of the target's would start if the launcher missed it.
 * @limit Emulation: Where the host could run the target's code itself, as with x86 models on x86, interpreters are
 * emulated too. A test fails if a plain tool such as `sh` loads the project's code.
 */
export function hostRunsTarget({ target, host }: Pick<Leg, 'target' | 'host'>): boolean {
  return [target.arch, architectureOf(target.arch).runsOn].includes(host.arch);
}

/**
 * In a leg that emulates nothing, the launcher only watches.
 * @limit Emulation: The host needs `cc`, ptrace and seccomp, and neither root nor binfmt.
 * @limit Emulation: On a host of another architecture, a statically linked host program cannot start the target's, and
 * the host's Python cannot load the target's libraries. Leave such a test out with `tests.exclude`.
 */
export async function prepareLauncher(workspace: StepRunner): Promise<void> {
  const folder = path.dirname(preloadedLibrary(workspace.scratch));
  if (/[\s:]/.test(folder)) {
    throw new UserError(
      `Emulation and tracing cannot use ${workspace.scratch}, whose path has a space or a colon. Set TMPDIR.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  prepareTurns(workspace.scratch);
  writeLauncherSettings(launcherSettings(workspace, await chooseMode(workspace), folder));
  await installLauncher(
    folder,
    {
      identity: workspace.executor.identity,
      runScript: (script, cwd) => workspace.probe(['sh', '-c', script], { cwd }),
    },
    openProgramCache(workspace),
  );
}

async function chooseMode({ leg, scratch, executor }: StepRunner): Promise<LaunchMode> {
  const { arch, emulation, board } = leg.target;
  let emulator: Emulator | undefined;
  if (emulation) {
    const program = (await executor.locate([emulation.emulator])).get(emulation.emulator);
    // The host's list of libraries may hold a 32-bit C library, which does not fit the cross toolchain's loader.
    const targetLibraries = arch === 'i686' ? path.join(emulation.sysroot, 'lib') : undefined;
    if (program) emulator = { program, targetLibraries };
  }
  if (board) return { kind: 'relay', brokerFolder: relayFolderOf(scratch), emulator };
  return emulator ? { kind: 'emulate', emulator } : { kind: 'watch' };
}

function launcherSettings(
  { leg, scratch, executor }: StepRunner,
  mode: LaunchMode,
  folder: string,
): LauncherSettings {
  const { arch } = leg.target;
  return {
    mode,
    target: {
      elf: architectureOf(arch).elf,
      isHostArchitecture: arch === leg.host.arch,
      runsOnHost: hostRunsTarget(leg),
    },
    inContainer: !executor.onHost,
    files: {
      launcher: path.join(withoutLinks(folder), LAUNCHER),
      preload: preloadedLibrary(scratch),
      log: launchLogOf(scratch),
      stopFolder: turnFolderOf(scratch),
      tracerLock: turnLockOf(scratch),
      qemuLogFolder: traceFolderOf(scratch),
      stackFolder: stackFolderOf(scratch),
    },
    project: {
      repository: withoutLinks(leg.repository),
      scratch: withoutLinks(scratch),
      buildFolder: path.join(withoutLinks(scratch), SCRATCH_BUILD),
      cacheFolder: leg.settings.cache?.disk && leg.cacheDir ? withoutLinks(leg.cacheDir) : undefined,
      startedMs: Date.now(),
    },
  };
}

function withoutLinks(folder: string): string {
  return statOf(folder) ? realpathSync(folder) : folder;
}

/**
 * A pull request chooses its own `cc`, so what it compiles is kept for no other job. No container sees the cache.
 * @limit Emulation: A host keeps the compiled launcher only from jobs that are not for a pull request.
 */
function openProgramCache({ leg, io }: StepRunner): ProgramCache | undefined {
  const folder = leg.cold ? undefined : programCacheFolder(io.env);
  return folder ? new ProgramCache(folder, leg.trust.pullRequest ? 'read' : 'read-write') : undefined;
}
