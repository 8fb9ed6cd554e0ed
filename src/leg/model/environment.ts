import path from 'node:path';
import { join } from 'shlex';
import type { Settings } from '../../config/settings.js';
import type { Environment } from '../../os/environment.js';
import { joinForWindows } from '../../os/portable/windows-arguments.js';
import { IS_WINDOWS } from '../../os/system.js';
import { splitWords } from '../../text/split.js';
import { architectureOf } from './architectures.js';
import type { Leg, Target } from './leg.js';
import type { Step, Variables } from './step.js';
import { systemOf } from './systems.js';

/** The leg's compilers and flags, in the variables that CMake, make, Meson and autoconf all read. */
export function legEnvironment(settings: Settings, target: Target, inherited: Environment): Variables {
  const { crossTriple, sysroot } = target;
  const { toolchain = {}, env: own = {} } = settings;
  // The job's own compilers and flags are for the host's code.
  const base = { ...(crossTriple ? crossTools(crossTriple, sysroot) : inherited), ...own };
  // GitHub's Windows has MinGW on PATH, which CMake and Meson would take before MSVC.
  const cc =
    toolchain.cc ?? base.CC ?? (IS_WINDOWS ? familyOf(toolchain.cxx ?? base.CXX ?? 'cl').cc : undefined);
  const cxx = toolchain.cxx ?? base.CXX ?? (IS_WINDOWS ? familyOf(cc ?? '').cxx : undefined);
  const flags = (name: string, added: readonly string[]): string =>
    [base[name], joinForHost(added)].filter(Boolean).join(' ');

  const variables: Environment = {
    ...(crossTriple ? base : own),
    CC: cc && aimed(cc, target),
    CXX: cxx && [aimed(cxx, target), ...(systemOf(target)?.cxxFlags ?? [])].join(' '),
    CFLAGS: flags('CFLAGS', [...targetFlags(cc ?? '', target), ...(toolchain.cflags ?? [])]),
    CXXFLAGS: flags('CXXFLAGS', [...targetFlags(cxx ?? '', target), ...(toolchain.cxxflags ?? [])]),
    LDFLAGS: flags('LDFLAGS', toolchain.ldflags ?? []),
  };
  // An empty variable would switch off a Makefile's own default, so it is set only to hide the job's.
  const isNeeded = (name: string, value: string): boolean =>
    value !== '' || name in own || Boolean(inherited[name]);
  const entries = Object.entries(variables).filter(
    ([name, value]) => value !== undefined && isNeeded(name, value),
  );
  return Object.fromEntries(entries) as Variables;
}

/** Words as one variable's value, quoted as the host's build tools will split it. */
export function joinForHost(words: readonly string[]): string {
  return IS_WINDOWS ? joinForWindows(words) : join(words);
}

export function isClang(compiler: string): boolean {
  return splitWords(compiler).some((word) => !word.startsWith('-') && path.basename(word).includes('clang'));
}

/** Whether the compiler takes MSVC's options, as clang-cl does too. */
export function isMsvc(compiler: string): boolean {
  return splitWords(compiler).some((word) => /(^|[\\/])(clang-)?cl(\.exe)?$/i.test(word));
}

/** The compilers that go with this one on Windows, where those of two families cannot link each other's C++. */
function familyOf(compiler: string): { cc: string; cxx: string } {
  if (isMsvc(compiler)) return { cc: compiler, cxx: compiler };
  return isClang(compiler) ? { cc: 'clang', cxx: 'clang++' } : { cc: 'gcc', cxx: 'g++' };
}

/** One clang compiles for every architecture, and must be told which. So must one GCC for every Cortex-M core. */
function aimed(compiler: string, { crossTriple, compilerFlags = [] }: Target): string {
  const needsTarget = crossTriple && isClang(compiler) && !/\s--?target\b/.test(compiler);
  return [compiler, ...(needsTarget ? [`--target=${crossTriple}`] : []), ...compilerFlags].join(' ');
}

export function targetFlags(compiler: string, { crossTriple, arch, sysroot }: Target): string[] {
  if (!crossTriple) return [];
  const own =
    isClang(compiler) || systemOf({ crossTriple }) ? [] : (architectureOf(arch).cross?.gccFlags ?? []);
  return [...own, ...(sysroot ? [`--sysroot=${sysroot}`] : [])];
}

/** What gives a step of a cross build the job's own compilers and flags back. The user's `env` stays. */
export function hostToolchain({ target, settings, inherited }: Leg): Pick<Step, 'env' | 'unset'> {
  if (!target.crossTriple) return {};
  const names = [...Object.keys(crossTools(target.crossTriple)), 'CFLAGS', 'CXXFLAGS', 'LDFLAGS'];
  const valueOf = (name: string): string | undefined => settings.env?.[name] ?? inherited[name];
  return {
    env: Object.fromEntries(names.flatMap((name) => (valueOf(name) ? [[name, valueOf(name) ?? '']] : []))),
    unset: names.filter((name) => !valueOf(name)),
  };
}

function crossTools(triple: string, sysroot: string = ''): Variables {
  const system = systemOf({ crossTriple: triple });
  if (system) return { ...system.tools, PKG_CONFIG_LIBDIR: `${sysroot || `/usr/${triple}`}/lib/pkgconfig` };
  // Debian calls the folder of i686's libraries by its older name.
  const multiarch = triple.replace('i686', 'i386');
  return {
    CC: `${triple}-gcc`,
    CXX: `${triple}-g++`,
    AR: `${triple}-ar`,
    RANLIB: `${triple}-ranlib`,
    STRIP: `${triple}-strip`,
    PKG_CONFIG_LIBDIR: `${sysroot}/usr/lib/${multiarch}/pkgconfig:${sysroot}/usr/share/pkgconfig`,
    PKG_CONFIG_SYSROOT_DIR: sysroot,
  };
}

/** What stands between the items of a variable: on Windows a semicolon in a list of folders, and else a colon. */
export function separatorIn(variable: string): string {
  return variable.endsWith('PATH') ? path.delimiter : ':';
}

/** `variables`, each after what `own` has in it. */
export function appendVariables(own: Environment, variables: Variables = {}): Variables {
  return Object.fromEntries(
    Object.entries(variables).map(([name, added]) => [
      name,
      own[name] ? `${own[name]}${separatorIn(name)}${added}` : added,
    ]),
  );
}
