import { mergeSettings } from '../../../config/merge.js';
import type { Arch, Platform } from '../../../config/platforms.js';
import type { Settings } from '../../../config/settings.js';
import { UserError } from '../../../errors/errors.js';
import type { Machine } from '../../../os/machine.js';
import { cpuName } from '../../devices/qemu/cpu-names.js';
import { type Emulation, emulationVariables } from '../../devices/qemu/emulation.js';
import { type Architecture, architectureOf, isArm } from '../../model/architectures.js';
import type { Core } from '../../model/cortex-cores.js';
import { HOST_PLATFORM, type Target } from '../../model/leg.js';
import type { LegRequest } from '../../model/request.js';
import type { Variables } from '../../model/step.js';
import { placeOnPortableHost } from './portable-hosts.js';
import { systemOf } from '../../model/systems.js';
import { placeOnSystem } from './other-system.js';

interface TargetRequest {
  readonly arch?: LegRequest['arch'];
  /** Whether capabilities were given, which makes a leg with no platform a CUDA one. */
  readonly cuda: boolean;
  /** Whether the tests run on another machine, so that any platform may be cross-compiled. */
  readonly mayCross?: boolean;
}

/** Where a leg's tests run. `run/parts.ts` makes the device. */
export type DeviceChoice =
  | { readonly kind: 'native' }
  | { readonly kind: 'gpu' }
  | { readonly kind: 'qemu'; readonly emulation: Emulation }
  /** `emulation` serves the build, if the board has another architecture than the host. */
  | { readonly kind: 'board'; readonly destination: string; readonly emulation?: Emulation }
  | { readonly kind: 'wine' }
  | { readonly kind: 'wasi' }
  | { readonly kind: 'cortex-m'; readonly core: Core }
  /** `emulator` is the command that the toolchain names, if it names one. */
  | { readonly kind: 'prefix'; readonly compiler: readonly string[]; readonly emulator?: readonly string[] };

/** What a leg compiles for, and where it tests. */
export interface Placement {
  readonly target: Target;
  readonly device: DeviceChoice;
  /** Why this host cannot run the leg. A dry run goes ahead all the same. */
  readonly unmetRequirement?: string;
}

/** A toolchain of the project's own, which was found to make programs for Linux on another architecture. */
export interface LinuxToolchain {
  /** The CPU model that it names, for a leg with no `cpus`. */
  readonly cpu?: string;
  readonly arch: string;
  readonly compiler: readonly string[];
  /** The start of the names of its binutils, such as `mips-linux-gnu-`. */
  readonly toolPrefix: string;
  /** Where its C library is. */
  readonly sysroot: string;
}

type TargetSettings = NonNullable<Settings['target']>;

export function placeLeg(
  named: Platform | undefined,
  request: TargetRequest,
  settings: Settings,
  host: Machine,
): Placement {
  const platform = platformFor(named, request, host);
  const portable = placeOnPortableHost(platform, host);
  if (portable) return portable;
  const { name, arch, cuda } = platform;
  const system = systemOf({ crossTriple: arch });
  if (system) return placeOnSystem(platform, system, settings, host);
  const architecture = architectureOf(arch);
  const foreign = arch !== host.arch;
  const target: Target = { platform: name, os: 'linux', arch, toolPrefix: '' };
  const device: DeviceChoice = { kind: cuda ? 'gpu' : 'native' };
  if (cuda && namedBoard(settings)) {
    throw new UserError(
      "A CUDA leg cannot test on a board. For a Jetson's GPU, run the job on the Jetson. For its CPU, use a platform without CUDA.",
    );
  }
  if (arch === 'x86_64' && !named && !namedBoard(settings) && settings.arm?.['require-hardware']) {
    const unmetRequirement =
      'This leg requires ARM hardware (arm.require-hardware), but this host is x86_64.';
    return { target, device, unmetRequirement };
  }
  const crosses = platform.cross || (request.mayCross === true && !cuda && architecture.cross !== undefined);
  if (foreign && !crosses) return { target, device, unmetRequirement: wrongHost(platform, host) };

  const crossTriple = foreign ? architecture.cross?.triple : undefined;
  const crossTarget = { ...target, crossTriple, toolPrefix: crossTriple ? `${crossTriple}-` : '' };
  const sysroot = crossTriple ? `/usr/${crossTriple}` : '/';
  return withDevice(crossTarget, architecture, settings, { cuda, host, sysroot });
}

/** For a leg with no platform, whose own toolchain turns out to be for another architecture. */
export function placeOwnToolchain(own: LinuxToolchain, settings: Settings, host: Machine): Placement {
  const { arch, compiler, toolPrefix, sysroot, cpu } = own;
  const architecture = architectureOf(arch);
  const baselineCpu = cpu ? cpuName(cpu, architecture) : architecture.baselineCpu;
  const target: Target = { platform: arch, os: 'linux', arch, toolPrefix, ownCompiler: compiler };
  return withDevice(target, { ...architecture, baselineCpu }, settings, { cuda: false, host, sysroot });
}

/** The emulator that the leg's steps can reach, for the tests or for the build alone. */
export function emulationIn({ device }: Pick<Placement, 'device'>): Emulation | undefined {
  return 'emulation' in device ? device.emulation : undefined;
}

/** The variables that every step of a leg gets for the sake of its device. */
export function deviceVariables(placement: Placement, settings: Settings): Variables {
  const emulation = emulationIn(placement);
  return emulation ? emulationVariables(emulation, placement.target.arch, settings.env) : {};
}

function withDevice(
  target: Target,
  architecture: Architecture,
  settings: Settings,
  { cuda, host, sysroot: usual }: { cuda: boolean; host: Machine; sysroot: string },
): Placement {
  const { name, emulator, baselineCpu } = architecture;
  const chosen = settingsFor(architecture, settings);
  const { cpus = [], sysroot, 'require-hardware': needsHardware = false } = chosen;
  if (cpus.length > 0 && (needsHardware || cuda)) {
    throw new UserError(
      `A leg that needs real ${cuda ? 'GPUs' : 'hardware'} cannot emulate CPU models. Remove cpus.`,
    );
  }
  const board = namedBoard(settings);
  if (cpus.length > 0 && board)
    throw new UserError('A leg that tests on a board cannot emulate CPU models. Remove cpus or board.ssh.');
  const foreign = name !== host.arch;
  const emulation: Emulation = {
    emulator,
    sysroot: sysroot ?? usual,
    cpus: cpus.length > 0 ? [...new Set(cpus.map((cpu) => cpuName(cpu, architecture)))] : [baselineCpu],
    overlapsCpus: chosen['overlap-cpus'] ?? false,
  };
  const key = `${settings.target?.['require-hardware'] ? 'target' : 'arm'}.require-hardware`;
  const isEmulated = foreign || cpus.length > 0;
  let device: DeviceChoice = { kind: cuda ? 'gpu' : 'native' };
  if (board) device = { kind: 'board', destination: board, emulation: isEmulated ? emulation : undefined };
  else if (isEmulated) device = { kind: 'qemu', emulation };
  return {
    target: { ...target, sysroot, buildEmulator: isEmulated ? emulator : undefined },
    device,
    unmetRequirement:
      needsHardware && foreign && !board
        ? `This leg requires real ${name} hardware (${key}), but this host is ${host.arch}.`
        : undefined,
  };
}

function namedBoard({ board, tests }: Settings): string | undefined {
  return board?.ssh && tests?.run !== false ? board.ssh : undefined;
}

/** `arm.*` may stand among the defaults of a matrix whose other legs it is not for. */
function settingsFor({ family }: Architecture, { arm, target }: Settings): TargetSettings {
  return mergeSettings([{ target: family === 'arm' ? arm : {} }, { target }]).target ?? {};
}

function platformFor(named: Platform | undefined, request: TargetRequest, host: Machine): Platform {
  const { cuda } = request;
  if (named && cuda && !named.cuda) {
    throw new UserError(
      `cuda-capabilities is set, but ${named.name} has no CUDA. Use linux_x86_cuda or linux_arm64_cuda.`,
    );
  }
  if (!request.arch) return named ?? { name: HOST_PLATFORM, arch: hostArch(host), cuda, cross: false };
  if (!named) return { name: request.arch, arch: request.arch, cuda, cross: !cuda };
  // The runner always sends arch's default, so only `armhf` shows a choice that a profile can contradict.
  if (!isArm(named.arch) || (request.arch === 'armhf' && named.arch !== 'armhf')) {
    throw new UserError(
      `A leg has one platform, but this one has arch ${request.arch} and ${named.name}. Keep one.`,
    );
  }
  return { ...named, cross: !named.cuda };
}

function hostArch(host: Machine): Arch {
  if (host.arch === 'x86_64' || host.arch === 'aarch64') return host.arch;
  throw new UserError(`Legs run on x86-64 and ARM64 hosts, but this one is ${host.arch}.`);
}

function wrongHost({ name, arch, cuda }: Platform, host: Machine): string {
  const remedy =
    arch === 'aarch64' && !cuda
      ? 'To cross-compile and emulate, use arm-ci (runtime-ci arm) or the profile linux_arm64_cross_compile.'
      : "Check the job's runs-on.";
  return `${name} needs an ${arch} host, but this one is ${host.arch}. ${remedy}`;
}
