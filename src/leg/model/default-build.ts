// How a leg builds a project for which nobody has named a build type.
import { detailsOfError } from './failure.js';
import { measuresCoverage, sanitizersOf } from './instrumentation.js';
import type { Leg } from './leg.js';
import { makesPackages } from './packaging.js';
import { testsWheel } from './wheels.js';

/**
 * `debug` and `release` are the build system's own types. The other two name no type, so that the project chooses
 * its code and its tests as it does by hand, and keep assertions on. `optimized` adds the optimisation of a release.
 * `sanitized` has too little of it to remove a faulty access before a sanitizer sees it.
 */
export type DefaultBuild = 'optimized' | 'sanitized' | 'debug' | 'release';

export function chooseDefaultBuild(leg: Leg): DefaultBuild {
  if (leg.buildsAsShipped) return 'release';
  // An optimiser drops some lines, and counts others that did not run.
  if (measuresCoverage(leg)) return 'debug';
  // Where pytest tries the only binaries that ship, this tree is for the project's other tests alone.
  const shipsOnlyTestedWheel = testsWheel(leg) && !leg.settings.package?.includes('library');
  if (makesPackages(leg.settings) && !shipsOnlyTestedWheel) return 'release';
  return sanitizersOf(leg).length > 0 ? 'sanitized' : 'optimized';
}

/** For the message of a red leg that may be green by hand. `setting` is the one that names a build type. */
export function assertionsNote(setting: string): string {
  return (
    'The project turns assertions off with NDEBUG, and the leg turned them on, as it names no build type. ' +
    `To build without them, set ${setting}.`
  );
}

/** How GCC and clang mark a warning that has become an error. */
const FATAL_WARNING = /\[-Werror[=,\]]/;

/** For the message of a tree that the leg optimised, if `error` is a warning's, which may not appear by hand. */
export function optimizationNote(error: unknown, setting: string): string | undefined {
  const { output = '', diagnostics = [] } = detailsOfError(error);
  const texts = [output, ...diagnostics.map(({ message }) => message)];
  if (!texts.some((text) => FATAL_WARNING.test(text))) return undefined;
  return (
    'The leg optimised the code, as it names no build type, and some warnings appear only then. ' +
    `To build without that, set ${setting}.`
  );
}
