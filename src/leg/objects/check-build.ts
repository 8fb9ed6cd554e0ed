// Checks that a build's binaries are what the leg says they are. A project can ignore any compiler or flag that it is
// given, so only the binaries can tell.
import type { Sanitizer } from '../../config/kinds.js';
import type { Capability } from '../../config/values.js';
import { LegError } from '../model/failure.js';
import type { Binary } from './binary.js';
import { BuildOutputs, isForArchitecture, type ProjectFolders } from './build-outputs.js';
import { BuildRules } from './build-rules.js';
import { type AskedCompiler, checkEveryCompiler, checkSomeCompiler } from './compilers.js';
import { checkCapabilities, checkSomeDeviceCode, findDeviceCode, nameCapabilities } from './cuda.js';
import { checkEverySanitized, checkSomeSanitized } from './sanitizers.js';

export interface BuiltCode extends ProjectFolders {
  readonly binaries: readonly Binary[];
  /** Whether all of them are known to be this leg's. Otherwise some may be left over, and no one file is blamed. */
  readonly isExact: boolean;
  /** The leg's own build commands. */
  readonly commands: string;
}

/** What the leg says of its code. */
export interface Expectations {
  readonly arch: string;
  /** Set in a cross build that runs no test, where nothing else would show that its code is all for the host. */
  readonly hostArch?: string;
  readonly compilers: readonly AskedCompiler[];
  readonly sanitizers: readonly Sanitizer[];
  readonly cuda?: {
    /** Those that the leg names. A leg that names none takes whatever the project compiles for. */
    readonly capabilities: readonly Capability[];
    /** A leg that runs tests may compile its kernels while they run, and must be seen to reach the driver anyway. */
    readonly needsDeviceCode: boolean;
  };
}

/** Throws a `LegError` for the first expectation that the binaries do not meet. It reports the capabilities first. */
export function checkBuild(
  built: BuiltCode,
  expected: Expectations,
  reportCapabilities: (names: string[]) => void,
): void {
  // Tools for the build machine, and firmware for another processor, have compilers and flags of their own.
  const binaries = built.binaries.filter(
    (binary) => binary.kind === 'device' || isForArchitecture(binary, expected.arch),
  );
  const outputs = new BuildOutputs(binaries, built);
  if (binaries.length === 0 && expected.hostArch) checkNotAllForHost(built, expected);

  if (expected.cuda) {
    const { capabilities, needsDeviceCode } = expected.cuda;
    const code = findDeviceCode(outputs);
    reportCapabilities(nameCapabilities(code, capabilities));
    if (needsDeviceCode) checkSomeDeviceCode(code);
    if (code.length > 0) checkCapabilities(code, capabilities);
  }

  const rules = new BuildRules(outputs, built.commands);
  if (built.isExact) checkEveryCompiler(outputs, rules, expected.compilers);
  else checkSomeCompiler(outputs, expected.compilers);
  checkSomeSanitized(outputs, expected.sanitizers);
  if (built.isExact) checkEverySanitized(outputs, rules, expected.sanitizers);
}

function checkNotAllForHost(built: BuiltCode, { arch, hostArch }: Expectations): void {
  const outputs = new BuildOutputs(built.binaries, built);
  const offenders = built.binaries
    .filter((binary) => binary.arch === hostArch)
    .map((binary) => ({ binary, sources: outputs.findJudgedSources(binary) }))
    .filter(({ sources }) => sources.length > 0);
  if (!built.isExact || offenders.length === 0) return;
  throw new LegError(
    `Nothing in the build was compiled for ${arch}. The host's compiler compiled ${outputs.describe(offenders)}. ` +
      'Have the project use $CC and $CXX, as in make CC="$CC", and pass the toolchain on to each ExternalProject.',
  );
}
