// Places a leg whose platform is another system than Linux, and refuses what only Linux has.
import type { Platform } from '../../../config/platforms.js';
import type { Settings } from '../../../config/settings.js';
import { UserError } from '../../../errors/errors.js';
import type { Machine } from '../../../os/machine.js';
import { chooseCore, coreFlags } from '../../model/cortex-cores.js';
import { measuresCoverage, sanitizersOf } from '../../model/instrumentation.js';
import type { Leg, Target } from '../../model/leg.js';
import { CORTEX_M, type System, systemOf, WINDOWS } from '../../model/systems.js';
import type { Placement } from './target.js';

export function placeOnSystem(
  { name }: Platform,
  system: System,
  settings: Settings,
  host: Machine,
): Placement {
  const { triple, os, toolPrefix } = system;
  // The `arm` section is for Linux's ARM legs, and may stand among the defaults of the same matrix.
  const { cpus = [], sysroot } = settings.target ?? {};
  const target: Target = { platform: name, os, arch: triple, crossTriple: triple, toolPrefix, sysroot };
  const unmetRequirement =
    system.host && system.host !== host.arch && settings.tests?.run !== false
      ? `${name} needs an ${system.host} host to run its programs, but this one is ${host.arch}. Check the job's runs-on, or add the profile build_only.`
      : undefined;
  if (system === CORTEX_M) {
    const core = chooseCore(cpus.length > 0 ? cpus : (settings.arm?.cpus ?? []).filter(isMicrocontroller));
    return { target: { ...target, compilerFlags: coreFlags(core) }, device: { kind: 'cortex-m', core } };
  }
  if (cpus.length > 0) throw refusal(name, ['cpus']);
  return { target, device: { kind: system === WINDOWS ? 'wine' : 'wasi' }, unmetRequirement };
}

function isMicrocontroller(cpu: string): boolean {
  return /m[-_]?\d/.test(cpu);
}

/** @limit Platforms: `windows_mingw`, `wasm32_wasi` and `cortex_m` have no sanitizers, coverage, packages, Bazel, pytest, `tests.wrapper` or board. */
export function checkFitsSystem(leg: Pick<Leg, 'target' | 'settings' | 'driver'>): void {
  const { target, settings, driver } = leg;
  if (!systemOf(target)) return;
  const runsTests = settings.tests?.run !== false;
  const unfit = [
    (driver === 'bazel' || driver === 'wheel') && `the ${driver} driver`,
    ...sanitizersOf(leg).map((sanitizer) => `the ${sanitizer} sanitizer`),
    measuresCoverage(leg) && 'coverage',
    ...(settings.package ?? []).map((kind) => `package: ${kind}`),
    runsTests && settings.tests?.wrapper && 'tests.wrapper',
    runsTests && settings.pytest?.args && 'pytest',
    runsTests && settings.board?.ssh && 'board.ssh',
    runsTests && settings.target?.['require-hardware'] && 'target.require-hardware',
  ].filter((name) => typeof name === 'string' && name !== '');
  if (unfit.length > 0) throw refusal(target.platform, unfit.map(String));
}

function refusal(platform: string, names: readonly string[]): UserError {
  const [verb, pronoun] = names.length > 1 ? ['do', 'them'] : ['does', 'it'];
  return new UserError(
    `On ${platform}, ${names.join(' and ')} ${verb} not work. Take ${pronoun} out of this leg, or use a platform for Linux.`,
  );
}
