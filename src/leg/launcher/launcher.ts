// Sets up the preloaded library and the launcher, which together put a leg's programs on its CPU model or its board.
import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { statOf } from '../../os/files.js';
import { ProgramCache } from '../../os/program-cache.js';
import { programCacheFolder } from '../../os/state-folders.js';
import { version } from '../../product/version.js';
import { architectureOf } from '../model/architectures.js';
import { targetCompiler } from '../model/compilers.js';
import type { Leg } from '../model/leg.js';
import { carriedFolder, type LegSetup, SCRATCH_BUILD } from '../model/setup.js';
import type { Variables } from '../model/step.js';
import type { Steps } from '../steps/steps.js';
import { launchLogFile, qemuLogFolder, stackFolder } from './launch-log.js';
import { type CompilerPlace, installLauncher, LAUNCHER, PRELOADED_LIBRARY } from './launcher-build.js';
import { type LauncherSettings, type LaunchMode, writeLauncherSettings } from './launcher-settings.js';
import { prepareTracerLock, stopFolder, tracerLock } from './leftovers.js';

/** Names the test that a process belongs to. */
export const TEST_VARIABLE: string = 'RUNTIME_CI_TEST';

export function preloadedLibrary(scratch: string): string {
  return path.join(scratch, 'launch', PRELOADED_LIBRARY);
}

/** Under these variables, a program of the target's reaches the launcher, whatever starts it. */
export function launchEnv(leg: Pick<Leg, 'env' | 'inherited'>, scratch: string): Variables {
  return preloadEnv(leg, preloadedLibrary(scratch));
}

/** The variable that preloads `library`, before any of the job's own. */
export function preloadEnv({ env, inherited }: Pick<Leg, 'env' | 'inherited'>, library: string): Variables {
  return { LD_PRELOAD: [library, env.LD_PRELOAD ?? inherited.LD_PRELOAD].filter(Boolean).join(':') };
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
 * @limit Emulation: The host needs `cc`, ptrace and seccomp, and neither root nor binfmt.
 * @limit Emulation: On a host of another architecture, a statically linked host program cannot start the target's, and
 * the host's Python cannot load the target's libraries. Leave such a test out with `tests.exclude`.
 */
export async function prepareLauncher(steps: Steps, mode: LaunchMode): Promise<void> {
  const folder = path.dirname(preloadedLibrary(steps.scratch));
  checkPreloadable(steps);
  mkdirSync(folder, { recursive: true });
  prepareTracerLock(steps.scratch);
  writeLauncherSettings(launcherSettings(steps, mode, folder));
  const carried = carriedLauncher(steps.scratch, steps.leg.host.arch);
  if (existsSync(carried) && (await steps.executor.locate(['cc'])).size === 0) {
    for (const name of [LAUNCHER, PRELOADED_LIBRARY].filter((each) => !existsSync(path.join(folder, each))))
      copyFileSync(path.join(carried, name), path.join(folder, name));
    return;
  }
  await installLauncher(folder, compilerPlace(steps), openProgramCache(steps));
}

/**
 * Compiles the launcher for the machines that may test a saved build: one like this host, and one of the target's.
 * Without it, such a machine needs its own `cc` to emulate or to take stacks.
 */
export async function carryLauncher(steps: Steps): Promise<void> {
  const { leg, scratch } = steps;
  const { arch } = leg.target;
  const compilers = new Map<string, readonly string[]>([[leg.host.arch, ['cc']]]);
  if (arch !== leg.host.arch && arch === 'aarch64') compilers.set(arch, targetCompiler(leg));
  const carry = async ([hostArch, compiler]: [string, readonly string[]]): Promise<void> => {
    const folder = carriedLauncher(scratch, hostArch);
    try {
      await installLauncher(folder, { ...compilerPlace(steps), compiler }, openProgramCache(steps));
      rmSync(path.join(folder, 'sources'), { recursive: true, force: true });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      rmSync(folder, { recursive: true, force: true });
    }
  };
  await Promise.all([...compilers].map(carry));
}

/** A launcher reads the settings of its own release alone. */
function carriedLauncher(scratch: string, hostArch: string): string {
  return carriedFolder(scratch, `launcher-${version}-${hostArch}`);
}

function compilerPlace(steps: Steps): CompilerPlace {
  return {
    identity: steps.executor.identity,
    runScript: (script, cwd) => steps.probe(['sh', '-c', script], { cwd }),
  };
}

/** LD_PRELOAD has no way to quote the path of a library in the job's folder. */
export function checkPreloadable({ scratch }: LegSetup): void {
  if (!/[\s:]/.test(scratch)) return;
  throw new UserError(
    `Emulation and tracing cannot use ${scratch}, whose path has a space or a colon. Set TMPDIR.`,
  );
}

function launcherSettings(
  { leg, scratch, executor }: Steps,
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
      log: launchLogFile(scratch),
      stopFolder: stopFolder(scratch),
      tracerLock: tracerLock(scratch),
      qemuLogFolder: qemuLogFolder(scratch),
      stackFolder: stackFolder(scratch),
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
export function openProgramCache({ leg, io }: Steps): ProgramCache | undefined {
  const folder = leg.cold ? undefined : programCacheFolder(io.env);
  return folder ? new ProgramCache(folder, leg.trust.pullRequest ? 'read' : 'read-write') : undefined;
}
