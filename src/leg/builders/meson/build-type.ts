// The options that give a Meson build its type, its optimisation and its assertions.
import { assertionsNote, chooseDefaultBuild, optimizationNote } from '../../model/default-build.js';
import { isClang, isMsvc } from '../../model/environment.js';
import type { Leg } from '../../model/leg.js';
import type { Variables } from '../../model/step.js';
import {
  isAmongArguments,
  isReadByProject,
  isSetByUser,
  passesOptimizationFlag,
  projectDefaults,
} from './given-options.js';

export interface MesonBuild {
  /** For `meson setup`, before the user's own. */
  readonly args: readonly string[];
  /** The optimisation as a compiler's flag, where the option must not be seen or is not enough. */
  readonly flag?: string;
  /** Whether it turns on assertions that the project turns off. */
  readonly undefinesNdebug?: boolean;
  /** Whether it optimises as a release does, where the project would not. */
  readonly optimizes?: boolean;
}

export function namesBuildType(leg: Leg): boolean {
  return leg.settings.meson?.['build-type'] !== undefined || isSetByUser(leg, 'buildtype');
}

export function chooseMesonBuild(leg: Leg): MesonBuild {
  const setting = leg.settings.meson?.['build-type'];
  if (setting && !isAmongArguments(leg, 'buildtype')) return { args: [`--buildtype=${setting}`] };
  if (namesBuildType(leg)) return { args: [] };

  const kind = chooseDefaultBuild(leg);
  const defaults = projectDefaults(leg);
  const mayChooseAssertions = !isSetByUser(leg, 'b_ndebug');
  if (kind === 'debug') return { args: ['--buildtype=debug'] };
  if (kind === 'release') {
    // Unlike CMake's, Meson's release keeps assertions unless it is told otherwise.
    const definesNdebug = mayChooseAssertions && !defaults.has('b_ndebug');
    return { args: ['--buildtype=release', ...(definesNdebug ? ['-Db_ndebug=true'] : [])] };
  }

  const undefinesNdebug = mayChooseAssertions && turnsAssertionsOff(defaults);
  const level = optimizationLevel(leg, kind === 'sanitized', defaults);
  // A project that sets a level of its own has seen one by hand too, and only the option can replace it.
  const isHidden = level !== undefined && !choosesLevel(defaults) && isReadByProject(leg, 'optimization');
  // Meson puts the project's own arguments after the option's flag, and those of CFLAGS after both.
  const isOverridden = level !== undefined && kind === 'sanitized' && passesOptimizationFlag(leg);
  return {
    args: [
      ...(level === undefined || isHidden ? [] : [`-Doptimization=${level}`]),
      ...(undefinesNdebug ? ['-Db_ndebug=false'] : []),
    ],
    flag: isHidden || isOverridden ? `-O${isMsvc(leg.compilers.cc) ? '2' : level}` : undefined,
    undefinesNdebug,
    optimizes: kind === 'optimized' && level !== undefined,
  };
}

/** How the build that ended in `error` is stricter than the project's own, if it is. */
export function describeStricterRule(leg: Leg, error: unknown): string | undefined {
  const setting = 'meson.build-type';
  const { undefinesNdebug, optimizes } = chooseMesonBuild(leg);
  if (undefinesNdebug) return assertionsNote(setting);
  return optimizes ? optimizationNote(error, setting) : undefined;
}

/** The leg's `CFLAGS` and `CXXFLAGS` after the build's flag, if it has one. */
export function compilerFlagVariables({ env, inherited }: Leg, { flag }: MesonBuild): Variables {
  if (!flag) return {};
  return Object.fromEntries(
    ['CFLAGS', 'CXXFLAGS'].map((name) => [name, `${flag} ${env[name] ?? inherited[name] ?? ''}`.trim()]),
  );
}

function turnsAssertionsOff(defaults: ReadonlyMap<string, string>): boolean {
  const choice = defaults.get('b_ndebug')?.toLowerCase();
  const isRelease = ['release', 'plain'].includes(defaults.get('buildtype') ?? '');
  return choice === 'true' || (choice === 'if-release' && isRelease);
}

function choosesLevel(defaults: ReadonlyMap<string, string>): boolean {
  return defaults.has('buildtype') || defaults.has('optimization');
}

/** Undefined where the user's or the project's own level stays. */
function optimizationLevel(
  leg: Leg,
  isSanitized: boolean,
  defaults: ReadonlyMap<string, string>,
): string | undefined {
  if (isSetByUser(leg, 'optimization')) return undefined;
  if (!isSanitized) return choosesLevel(defaults) ? undefined : '3';
  const own = defaults.get('optimization') ?? defaults.get('buildtype');
  if (own === '0' || own === 'debug') return undefined;
  // clang takes -Og for -O1, which removes a write to a block that is never read.
  return isClang(leg.compilers.cc) ? '0' : 'g';
}
