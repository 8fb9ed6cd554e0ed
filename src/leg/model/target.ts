import { mergeSettings } from '../../config/merge.js';
import type { Arch, Platform } from '../../config/platforms.js';
import type { Settings } from '../../config/settings.js';
import { UserError } from '../../errors/errors.js';
import type { Machine } from '../../os/machine.js';
import { type Architecture, architectureOf } from './architectures.js';
import { cpuName } from './cpu-names.js';
import type { Emulation, Target } from './leg.js';
import type { LegRequest } from './request.js';

interface TargetRequest {
  readonly arch?: LegRequest['arch'];
  /** Whether capabilities were given, which makes a leg with no platform a CUDA one. */
  readonly cuda: boolean;
}

/** What a toolchain of the project's own was found to make. */
export interface OwnToolchain {
  /** The model that it names, for a leg with no `cpus`. */
  readonly cpu?: string;
  readonly arch: string;
  readonly compiler: readonly string[];
  /** The start of the names of its binutils, such as `mips-linux-gnu-`. */
  readonly toolPrefix: string;
  /** Where its C library is. */
  readonly sysroot: string;
}

type TargetSettings = NonNullable<Settings['target']>;

/** The platform of a leg that names none. */
export const HOST_PLATFORM: string = 'host';

export function targetOf(
  named: Platform | undefined,
  request: TargetRequest,
  settings: Settings,
  host: Machine,
): Target {
  const platform = platformFor(named, request, host);
  const { name, arch, cuda } = platform;
  const architecture = architectureOf(arch);
  const foreign = arch !== host.arch;
  const plain = { platform: name, arch, cuda, toolPrefix: '' };
  if (cuda && boardOf(settings)) {
    throw new UserError(
      "A CUDA leg cannot test on a board. For a Jetson's GPU, run the job on the Jetson. For its CPU, use a platform without CUDA.",
    );
  }
  if (arch === 'x86_64' && !named && !boardOf(settings) && settings.arm?.['require-hardware']) {
    const unmetRequirement =
      'This leg requires ARM hardware (arm.require-hardware), but this host is x86_64.';
    return { ...plain, unmetRequirement };
  }
  if (foreign && !platform.cross) return { ...plain, unmetRequirement: wrongHost(platform, host) };

  const crossTriple = foreign ? architecture.cross?.triple : undefined;
  return {
    ...plain,
    ...execution(architecture, settings, { cuda, host, sysroot: crossTriple ? `/usr/${crossTriple}` : '/' }),
    crossTriple,
    toolPrefix: crossTriple ? `${crossTriple}-` : '',
  };
}

/** The target of a leg with no platform, whose own toolchain turns out to be for another architecture. */
export function adoptedTarget(own: OwnToolchain, settings: Settings, host: Machine): Target {
  const { arch, compiler, toolPrefix, sysroot, cpu } = own;
  const architecture = architectureOf(arch);
  const baselineCpu = cpu ? cpuName(cpu, architecture) : architecture.baselineCpu;
  return {
    ...{ platform: arch, arch, cuda: false, toolPrefix, ownCompiler: compiler },
    ...execution({ ...architecture, baselineCpu }, settings, { cuda: false, host, sysroot }),
  };
}

function execution(
  architecture: Architecture,
  settings: Settings,
  { cuda, host, sysroot: usual }: { cuda: boolean; host: Machine; sysroot: string },
): Pick<Target, 'emulation' | 'board' | 'sysroot' | 'unmetRequirement'> {
  const { name, emulator, baselineCpu } = architecture;
  const chosen = settingsFor(architecture, settings);
  const { cpus = [], sysroot, 'require-hardware': needsHardware = false } = chosen;
  if (cpus.length > 0 && (needsHardware || cuda)) {
    throw new UserError(
      `A leg that needs real ${cuda ? 'GPUs' : 'hardware'} cannot emulate CPU models. Remove cpus.`,
    );
  }
  const board = boardOf(settings);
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
  return {
    sysroot,
    board,
    emulation: foreign || cpus.length > 0 ? emulation : undefined,
    unmetRequirement:
      needsHardware && foreign && !board
        ? `This leg requires real ${name} hardware (${key}), but this host is ${host.arch}.`
        : undefined,
  };
}

function boardOf({ board, tests }: Settings): string | undefined {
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
  if (architectureOf(named.arch).family !== 'arm' || (request.arch === 'armhf' && named.arch !== 'armhf')) {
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
