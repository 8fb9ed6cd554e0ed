// The flags that a leg adds to the project's own: for stacks, sanitizers and coverage.
import path from 'node:path';
import type { Sanitizer } from '../../config/kinds.js';
import type { Environment } from '../../os/environment.js';
import { isClang } from './environment.js';
import { buildsForTests, type Leg } from './leg.js';
import { baselineFlags, makesPackages } from './packaging.js';
import { type LegSetup, scratchBuildFolder } from './setup.js';
import type { Variables } from './step.js';

/** Another vendor's compiler may not know `-g1`. */
const GCC_OR_CLANG = /(^|[\s/-])(cc|c\+\+|gcc|g\+\+|clang|clang\+\+)(-[\d.]+)?(-posix|-win32)?['"]?(\s|$)/;

export function sanitizersOf({ settings }: Pick<Leg, 'settings'>): Sanitizer[] {
  return [...new Set(settings.toolchain?.sanitizers)];
}

export function sanitizerFlags(leg: Leg): string[] {
  const sanitizers = sanitizersOf(leg);
  return [
    ...sanitizers.map((name) => `-fsanitize=${name}`),
    ...(sanitizers.includes('undefined') ? ['-fno-sanitize-recover=undefined'] : []),
    ...(sanitizers.length > 0 ? ['-fno-omit-frame-pointer'] : []),
  ];
}

/** For compiling and linking alike. Without them the leg would not check what it was asked to. */
export function checkingFlags(leg: Leg): string[] {
  return [...sanitizerFlags(leg), ...coverageFlags(leg)];
}

/**
 * Line tables, which change no code. They go first, so that a `-g` of the project's wins.
 * @limit Stacks: A leg that makes packages adds no `-g1`, so its stacks have no lines, unless its driver is `wheel`.
 * An optimiser can drop a caller's frame, or merge two lines.
 */
export function lineFlags(leg: Leg): string[] {
  const { settings, compilers, sharing } = leg;
  // A leg that only compiles may be filling a shared cache for those that test.
  const isWanted = (buildsForTests(leg) || sharing.cache !== undefined) && settings.tests?.stacks !== false;
  const isKnown = [compilers.cc, compilers.cxx].every((command) => GCC_OR_CLANG.test(command));
  if (!isWanted || !isKnown || leg.host.os || makesPackages(settings)) return [];
  // Valgrind 3.19 gives up on clang's DWARF 5. The version alone would ask for all debug information, so it goes first.
  const countsNatively = leg.benchmarks !== undefined && !leg.target.buildEmulator;
  return countsNatively || settings.tests?.wrapper?.includes('valgrind') ? ['-gdwarf-4', '-g1'] : ['-g1'];
}

/** They go with the compiler's command, where no `CFLAGS` of the project's can replace them. */
export function addedFlags(leg: Leg): string[] {
  return [...lineFlags(leg), ...baselineFlags(leg), ...checkingFlags(leg)];
}

/**
 * What nvcc passes on for host code. It calls GCC, whose checks need GCC's own runtime.
 * @limit Sanitizers: In a `.cu` file only the host's code is checked, and only when the compiler is GCC.
 */
export function nvccHostFlags(leg: Leg): string[] {
  const sanitizing = isClang(leg.compilers.cxx) ? [] : sanitizerFlags(leg);
  return [...lineFlags(leg), ...baselineFlags(leg), ...sanitizing].map((flag) => `-Xcompiler=${flag}`);
}

/**
 * The checking flags before the usual variables' values, those in `given` first. They reach a compiler that the
 * project chooses itself, another language's linker, and a build that the project starts.
 */
export function checkingVariables(leg: Leg, given: Variables = {}): Variables {
  const flags = checkingFlags(leg);
  if (flags.length === 0) return {};
  const env: Environment = { ...leg.inherited, ...leg.env, ...given };
  return Object.fromEntries(
    ['CFLAGS', 'CXXFLAGS', 'LDFLAGS'].map((name) => [name, [...flags, env[name] ?? ''].join(' ').trim()]),
  );
}

export function measuresCoverage({ settings }: Pick<Leg, 'settings'>): boolean {
  return settings.toolchain?.coverage ?? false;
}

/** For compiling and linking alike. gcov works most counts out from others, so a race would make lines seem to run. */
export function coverageFlags(leg: Leg): string[] {
  return measuresCoverage(leg) ? ['--coverage', '-fprofile-update=prefer-atomic'] : [];
}

/** Where tests write their counts if they cannot write beside the objects. A board shares this folder. */
export function countsFolder(setup: LegSetup): string {
  return path.join(scratchBuildFolder(setup), 'coverage-counts');
}
