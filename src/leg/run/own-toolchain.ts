// A leg that names no platform is for whatever its own toolchain makes.
import { existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { givenToolchain } from '../builders/compiled-target.js';
import type { OwnToolchain } from '../contracts.js';
import { architectureOfElf, DEFAULT_CPU } from '../model/architectures.js';
import { givenCompiler } from '../model/compilers.js';
import { readElf } from '../model/elf.js';
import { HOST_PLATFORM, type OperatingSystem } from '../model/leg.js';
import { makesPackages } from '../model/packaging.js';
import type { Steps } from '../steps/steps.js';
import { loadParts, type Parts } from './parts.js';
import { settingsForHalf } from './resolve/halves.js';
import type { ResolvedLeg } from './resolve/resolve.js';
import { deviceVariables, emulationIn, type Placement, placeOwnToolchain } from './resolve/target.js';

/** What a triple says of its system. The first match counts. */
const SYSTEMS: readonly (readonly [RegExp, OperatingSystem])[] = [
  [/linux/, 'linux'],
  [/mingw|windows|cygwin|msvc/, 'windows'],
  [/wasi/, 'wasi'],
  [/emscripten/, 'emscripten'],
  [/-none\b|-elf$|-eabi(hf)?$|-unknown-unknown$|^[^-]+$/, 'none'],
];

/**
 * The leg as it must be for the project's toolchain, if that is not for this host. A toolchain that does not work is
 * for the build to report.
 * @limit Emulation: For an architecture that has no platform, qemu chooses the model, which is reported as `default`.
 */
export async function adoptOwnToolchain(
  leg: ResolvedLeg,
  steps: Steps,
  parts: Parts,
): Promise<ResolvedLeg | undefined> {
  // CMake and Meson show this in what they compile. The other builders do not.
  if (leg.target.arch === 'x86_64' && givenCompiler(leg)?.includes('-m32'))
    steps.journal.note({ arch: 'i686' });
  const placement = await findPlacement(leg, steps, parts);
  if (!placement) return undefined;
  notePlacement(steps, placement);
  return withPlacement(leg, placement);
}

/**
 * Where a toolchain for Linux that is there ahead of `steps.before` would put the leg. That step may yet install or
 * replace it, so nothing is noted, and what is wrong with it is left for `adoptOwnToolchain` to find.
 */
export async function foreseePlacement(leg: ResolvedLeg, steps: Steps): Promise<Placement | undefined> {
  if (leg.target.platform !== HOST_PLATFORM) return undefined;
  try {
    // Parts remember their toolchain, so the leg's own must not be asked yet.
    const placement = await findPlacement(leg, steps, await loadParts(leg));
    return placement?.target.os === 'linux' ? placement : undefined;
  } catch (error) {
    if (error instanceof UserError && !steps.io.signal.aborted) return undefined;
    throw error;
  }
}

export function withPlacement(leg: ResolvedLeg, placement: Placement | undefined): ResolvedLeg {
  if (!placement) return leg;
  return { ...leg, ...placement, env: { ...leg.env, ...deviceVariables(placement, leg.settings) } };
}

export function notePlacement({ io, journal }: Steps, { target: { arch, os } }: Placement): void {
  io.log.info(`The project's toolchain makes code for ${arch}.`);
  journal.note({ arch, os: os === 'linux' ? undefined : os });
}

async function findPlacement(
  leg: ResolvedLeg,
  steps: Steps,
  { ownToolchain }: Parts,
): Promise<Placement | undefined> {
  const { target, device } = leg;
  // Only Linux runs the programs of other systems.
  if (leg.host.os) return undefined;
  // These legs are red unless a test runs on their device, whatever the compiler is.
  if (target.crossTriple || device.kind === 'gpu') return undefined;
  // Asking the builder can take a configure step. With a platform, what it compiles later shows a wrong toolchain.
  const own = target.platform === HOST_PLATFORM ? await ownToolchain(steps) : givenToolchain(leg);
  const triple = own && (await askCompiler(steps, own, '-dumpmachine'));
  if (!own || !triple || !/^[\w.+-]+$/.test(triple)) return undefined;

  const os = SYSTEMS.find(([pattern]) => pattern.test(triple))?.[1] ?? 'other';
  return os === 'linux' ? placeForLinux(leg, steps, own) : placeForOtherSystem(leg, own, os, triple);
}

function placeForOtherSystem(
  leg: ResolvedLeg,
  own: OwnToolchain,
  os: OperatingSystem,
  triple: string,
): Placement {
  const { settings, target, device } = leg;
  const conflict = [
    target.platform !== HOST_PLATFORM && `the platform ${target.platform}`,
    device.kind === 'qemu' && 'cpus',
    device.kind === 'board' && 'a board',
    settings.target?.['require-hardware'] === true && 'target.require-hardware',
    makesPackages(settings) && 'packages',
  ].find(Boolean);
  if (conflict) {
    throw new UserError(
      `The project's toolchain makes code for ${triple}, and only a leg for Linux can have ${conflict}. Take that out, or use a toolchain for Linux.`,
    );
  }
  return {
    target: { platform: triple, os, arch: triple, toolPrefix: '', ownCompiler: own.compiler },
    device: { kind: 'prefix', compiler: own.compiler, emulator: own.emulator },
  };
}

async function placeForLinux(
  leg: ResolvedLeg,
  steps: Steps,
  own: OwnToolchain,
): Promise<Placement | undefined> {
  if (leg.target.platform !== HOST_PLATFORM) return undefined;
  const program = path.join(steps.scratch, 'sample');
  // A sample from before `steps.before` may be another compiler's.
  rmSync(program, { force: true });
  writeFileSync(`${program}.c`, 'int main(void) { return 0; }\n');
  await askCompiler(steps, own, `${program}.c`, '-o', program);
  const elf = existsSync(program) ? readElf(program) : undefined;
  const architecture = elf && architectureOfElf(elf);
  if (!architecture || architecture.name === leg.host.arch) return undefined;

  const [library, objdump] = await Promise.all([
    askCompiler(steps, own, '-print-file-name=libc.so'),
    askCompiler(steps, own, '-print-prog-name=objdump'),
  ]);
  const sysroot = sysrootAround(library, elf.loader);
  // With -m32 and the host's own 32-bit libraries, nothing need be emulated.
  const runsHere = architecture.runsOn === leg.host.arch && sysroot === '/';
  if (runsHere && !emulationIn(leg)) return undefined;
  const toolchain = {
    arch: architecture.name,
    compiler: own.compiler,
    toolPrefix: objdump.replace(/objdump$/, ''),
    sysroot,
    // Only a CMake toolchain file keeps its own model. Any other leg is tested on the baseline.
    cpu: leg.driver === 'cmake' ? modelNamedBy(own.emulator) : undefined,
  };
  return placeOwnToolchain(toolchain, settingsForHalf(leg.settings, leg.half), leg.host);
}

/** The CPU model that a toolchain's own command for qemu asks for. */
function modelNamedBy(emulator: readonly string[] = []): string | undefined {
  if (!emulator.some((word) => word.includes('qemu'))) return undefined;
  return emulator.find((_, at) => /^--?cpu$/.test(emulator[at - 1] ?? '')) ?? DEFAULT_CPU;
}

async function askCompiler(steps: Steps, { compiler }: OwnToolchain, ...args: string[]): Promise<string> {
  return (await steps.probeIfPresent([...compiler, ...args])).stdout.trim();
}

/** The nearest folder above the C library under which the program's loader is found. */
function sysrootAround(library: string, loader: string | undefined): string {
  if (!loader || !path.isAbsolute(library)) return '/';
  let folder = existsSync(library) ? realpathSync(library) : path.resolve(library);
  while (folder !== '/' && !existsSync(path.join(folder, loader))) folder = path.dirname(folder);
  return folder === '/usr' ? '/' : folder;
}
