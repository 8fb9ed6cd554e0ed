import { isClang } from '../../model/environment.js';
import { sanitizersOf } from '../../model/instrumentation.js';
import type { Leg } from '../../model/leg.js';
import type { ScriptVariables } from './variables.js';

/**
 * When it is given no flags, autoconf compiles with `-g -O2`, which removes some faulty accesses before a sanitizer
 * sees them. A maintainer who types `CFLAGS=-fsanitize=address` switches that default off, so a leg does too.
 * @limit Sanitizers: Without `script.harness`, a script's build keeps its own optimisation, which can remove a faulty
 * access. Give it `-Og`, as with `toolchain.cflags`.
 */
export function autoconfFlags(leg: Leg): Pick<ScriptVariables, 'CFLAGS' | 'CXXFLAGS'> {
  const isAutomake = leg.driver === 'script' && leg.settings.script?.harness === 'automake';
  if (!isAutomake || sanitizersOf(leg).length === 0) return {};
  const flagsFor = (variable: string, compiler: string): string | undefined => {
    const isGiven = (leg.env[variable] ?? leg.inherited[variable]) !== undefined;
    if (isGiven) return undefined;
    // clang takes -Og for -O1, which removes a write to a block that is never read.
    return isClang(compiler) ? '-g -O0' : '-g -Og';
  };
  return { CFLAGS: flagsFor('CFLAGS', leg.compilers.cc), CXXFLAGS: flagsFor('CXXFLAGS', leg.compilers.cxx) };
}
