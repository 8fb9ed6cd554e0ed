// qemu's user mode, as the build and the tests of a leg reach it. A cross build for a board has it for the build alone.
import path from 'node:path';
import type { Variant } from '../../contracts.js';
import type { Emulator } from '../../launcher/launcher-settings.js';
import { launchEnv } from '../../launcher/launcher.js';
import { architectureOf } from '../../model/architectures.js';
import type { LegSetup } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { cpuEnv, qemuCpu } from './cpu-names.js';

export interface Emulation {
  /** Such as `qemu-aarch64`. */
  readonly emulator: string;
  readonly cpus: readonly string[];
  /** Where the emulator finds the target's libraries. */
  readonly sysroot: string;
  /** Whether one test may run on several models at once. */
  readonly overlapsCpus: boolean;
}

/** What every step of the leg gets, so that a qemu which the project starts by itself works too. */
export function emulationVariables(
  { sysroot, cpus }: Emulation,
  arch: string,
  own: Variables = {},
): Variables {
  const cpu = qemuCpu(cpus[0] ?? '', architectureOf(arch));
  return {
    QEMU_LD_PREFIX: sysroot,
    ...(cpu && { QEMU_CPU: cpu }),
    LSAN_OPTIONS: own.LSAN_OPTIONS ?? NO_LEAK_CHECK,
  };
}

/** The leak checker traces its own process, which qemu cannot emulate. */
export const NO_LEAK_CHECK: string = 'detect_leaks=0';

/** Under these variables, whatever a program starts of the target's runs on `cpu`. */
export function modelEnv({ leg, scratch }: LegSetup, cpu: Variant): Variables {
  return { ...launchEnv(leg, scratch), ...cpuEnv(leg, cpu ?? '') };
}

/** The emulator, as the launcher must be told of it. */
export async function locateEmulator(
  { leg, executor }: Steps,
  { emulator, sysroot }: Emulation,
): Promise<Emulator> {
  return {
    program: (await executor.locate([emulator])).get(emulator) ?? '',
    // The host's list of libraries may hold a 32-bit C library, which does not fit the cross toolchain's loader.
    targetLibraries: leg.target.arch === 'i686' ? path.join(sysroot, 'lib') : undefined,
  };
}

/** Steps in which the build can start the target's programs, on the first model. The launcher must be prepared. */
export function withEmulatedBuild(steps: Steps, { cpus }: Emulation): Steps {
  return steps.with({ ambient: modelEnv(steps, cpus[0]) });
}
