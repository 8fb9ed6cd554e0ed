// What a leg on macOS or Windows can be. What needs Linux is refused, or left out where no verdict depends on it.
import type { Platform } from '../../../config/platforms.js';
import type { Settings } from '../../../config/settings.js';
import { UserError } from '../../../errors/errors.js';
import type { Machine } from '../../../os/machine.js';
import { type PortableSystem, SYSTEM_NAMES } from '../../../os/system.js';
import { HOST_PLATFORM, type Leg } from '../../model/leg.js';
import type { Placement } from './target.js';

/** Undefined for a leg that is for Linux and is on Linux. `platform` is the host's own if the leg names none. */
export function placeOnPortableHost(platform: Platform, host: Machine): Placement | undefined {
  const { name, arch, cuda } = platform;
  const wanted = name === HOST_PLATFORM && !cuda ? host.os : platform.hostOs;
  if (!wanted && !host.os) return undefined;
  const placement: Placement = {
    target: { platform: name, os: wanted ?? 'linux', arch, toolPrefix: '' },
    device: { kind: cuda ? 'gpu' : 'native' },
  };
  if (wanted === host.os && arch === host.arch) return placement;
  const needed = wanted ? `${SYSTEM_NAMES[wanted]} on ${arch}` : 'Linux';
  const found = `${SYSTEM_NAMES[host.os ?? 'linux']} on ${host.arch}`;
  const subject = name === HOST_PLATFORM ? 'CUDA' : name;
  return {
    ...placement,
    unmetRequirement: `${subject} needs a host with ${needed}, but this one has ${found}. Check the job's runs-on.`,
  };
}

/**
 * The settings without the extras that need Linux, and a warning that names those.
 * @limit macOS and Windows: A leg keeps no compiler cache, installs no `toolchain.packages`, and ignores `tests.data`.
 * It warns of each.
 */
export function withoutLinuxExtras(
  settings: Settings,
  system: PortableSystem | undefined,
): { settings: Settings; warnings: string[] } {
  if (!system) return { settings, warnings: [] };
  const { cache = {}, tests, toolchain } = settings;
  const names = namesOfSet({
    'the compiler cache': [cache.disk, cache.read, cache.push, cache.execute].some(Boolean),
    'tests.data': tests?.data,
    'toolchain.packages': toolchain?.packages?.length,
  });
  return {
    settings: {
      ...settings,
      cache: undefined,
      tests: { ...tests, data: undefined },
      toolchain: { ...toolchain, packages: undefined },
    },
    warnings:
      names.length > 0
        ? [`Left out on ${SYSTEM_NAMES[system]}, for want of Linux: ${names.join(', ')}.`]
        : [],
  };
}

/**
 * @limit macOS and Windows: Only CMake and Meson build there, and on macOS also a script with no `script.harness`.
 * CUDA, CPU models, boards, containers, sanitizers, coverage, `tests.wrapper`, packages, TFCI and `build-on` need
 * Linux, and are refused.
 */
export function refuseLinuxFeatures(
  {
    settings,
    driver,
    half,
    image,
    tfci,
    target,
  }: Pick<Leg, 'settings' | 'driver' | 'half' | 'image' | 'tfci' | 'target'>,
  system: PortableSystem,
): void {
  const { toolchain, tests, board } = settings;
  // `arm.*` may stand among the defaults of a matrix whose other legs it is not for.
  const arm = target.arch === 'aarch64' ? settings.arm : undefined;
  const isScriptOnMac = driver === 'script' && system === 'macos';
  const names = namesOfSet({
    [`the ${driver} driver`]: driver !== 'cmake' && driver !== 'meson' && !isScriptOnMac,
    'script.harness': isScriptOnMac && settings.script?.harness,
    'CPU models (cpus)': [arm?.cpus, settings.target?.cpus].some((cpus) => cpus?.length),
    'a sysroot': arm?.sysroot ?? settings.target?.sysroot,
    'board.ssh': board?.ssh,
    container: image,
    sanitizers: toolchain?.sanitizers?.length,
    coverage: toolchain?.coverage,
    'tests.wrapper': tests?.wrapper,
    package: settings.package?.length,
    'TFCI layers': tfci,
    'build-on, save-build and use-build': half,
  });
  if (names.length === 0) return;
  throw new UserError(
    `This leg is for ${SYSTEM_NAMES[system]}, and only a leg on Linux can have: ${names.join('; ')}. ` +
      'Move such settings to a leg or a profile that is for Linux.',
  );
}

function namesOfSet(values: Readonly<Record<string, unknown>>): string[] {
  return Object.keys(values).filter((name) => Boolean(values[name]));
}
