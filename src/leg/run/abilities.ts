// What kinds of leg a machine could run, for `doctor`.
import type { Platform } from '../../config/platforms.js';
import type { Environment } from '../../os/environment.js';
import type { Machine } from '../../os/machine.js';
import { chooseCompilers } from '../model/compilers.js';
import { legEnvironment } from '../model/environment.js';
import { systemOf } from '../model/systems.js';
import { buildEmulatorTools, CMAKE_TOOLS, compilerTools, cudaTools, type Tool } from '../steps/tools.js';
import { placeLeg } from './resolve/target.js';

export interface PlatformAbility {
  readonly tools: readonly Tool[];
  /** How it runs once it has its tools. */
  readonly runs: 'natively' | 'emulated' | 'on-gpu' | 'on-another-host';
}

export function platformAbility(platform: Platform, host: Machine, env: Environment): PlatformAbility {
  const { target, device, unmetRequirement } = placeLeg(platform, { cuda: false }, {}, host);
  if (unmetRequirement) return { tools: [], runs: 'on-another-host' };
  const cuda = device.kind === 'gpu';
  const leg = {
    target,
    compilers: chooseCompilers({ env: legEnvironment({}, target, env), inherited: env }, { cuda }),
  };
  const tools = [
    ...CMAKE_TOOLS,
    // MSVC is on PATH only once a leg has set it up.
    ...(host.os === 'windows' ? [] : compilerTools(leg, ['cc', 'cxx'])),
    ...cudaTools(leg),
    ...buildEmulatorTools(leg),
    ...(systemOf(target)?.emulators ?? []),
  ];
  if (cuda) return { tools, runs: 'on-gpu' };
  return { tools, runs: device.kind === 'native' ? 'natively' : 'emulated' };
}
