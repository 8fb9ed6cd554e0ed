import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import type { Environment } from '../../../os/environment.js';
import { statOf, walk } from '../../../os/files.js';
import { cmakeArchitectures, nvccFlags } from '../../model/cuda-capabilities.js';
import { isClang } from '../../model/environment.js';
import {
  addedFlags,
  checkingFlags,
  lineFlags,
  nvccHostFlags,
  sanitizersOf,
} from '../../model/instrumentation.js';
import { emulatorInBuildFiles, type Leg } from '../../model/leg.js';
import { baselineFlags, prefixMaps } from '../../model/packaging.js';
import { DEFAULT_OUTPUT_ROOT } from '../../model/paths.js';
import type { Selection } from '../../model/selection.js';
import type { LegSetup } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import { behindCcache, ccacheEnv } from '../../steps/ccache.js';
import { pythonProgram } from '../../steps/tools.js';
import { machineFile } from '../meson/machine-file.js';
import type { ScriptVariables } from './variables.js';

/** The hooks of a leg that another build system compiles need no line tables for stacks. */
function compilerFlags(leg: Leg): string[] {
  const wantsLines = leg.driver === 'script' && lineFlags(leg).length > 0;
  return wantsLines && !takesCompilerAsOneWord(leg) ? addedFlags(leg) : checkingFlags(leg);
}

function mesonCrossFile({ scratch }: LegSetup): string {
  return path.join(scratch, 'meson-cross.ini');
}

/**
 * What the project's commands are told, the same for the build and the tests.
 * `cached` puts the compilers behind ccache, if the leg has a cache.
 */
export function scriptEnvironment(
  setup: LegSetup,
  buildDir: string,
  options: { cached: boolean },
): Variables {
  const { leg, capabilities } = setup;
  const { cc, cxx, nvcc } = leg.compilers;
  const cached = (compiler: string): string => (options.cached ? behindCcache(leg, compiler) : compiler);
  // These flags are not in CFLAGS, which would switch off a Makefile's own default.
  const flags = [...compilerFlags(leg), ...baselineFlags(leg), prefixMaps(leg, buildDir)];
  const flagged = (compiler: string): string => [compiler, ...flags].join(' ').trim();
  const { crossTriple, arch } = leg.target;
  const variables: ScriptVariables = {
    ...(options.cached && ccacheEnv(setup, buildDir)),
    CC: cached(flagged(cc)),
    CXX: cached(flagged(cxx)),
    ...autoconfFlags(leg),
    // Meson takes CC for the compiler of the machine that it runs on.
    CC_FOR_BUILD: crossTriple && 'cc',
    CXX_FOR_BUILD: crossTriple && 'c++',
    NVCC: nvcc && cached(nvcc),
    NVCCFLAGS: nvcc && join([...nvccFlags(capabilities), ...nvccHostFlags(leg)]),
    CUDAARCHS: nvcc && cmakeArchitectures(capabilities),
    PYTHON: pythonProgram(leg),
    // Microsoft's nmake reads this variable too, and stops at `-j`.
    MAKEFLAGS: leg.env.MAKEFLAGS ?? (leg.host.os === 'windows' ? undefined : `-j${leg.jobs}`),
    MESON_ARGS: crossTriple && `--cross-file=${mesonCrossFile(setup)}`,
    RUNTIME_CI_ARCH: arch,
    RUNTIME_CI_TRIPLE: crossTriple,
    RUNTIME_CI_EMULATOR: emulatorInBuildFiles(leg),
    RUNTIME_CI_BUILD_DIR: buildDir,
    RUNTIME_CI_REPOSITORY: leg.repository,
    RUNTIME_CI_JOBS: String(leg.jobs),
    ...selectionVariables(setup.selection),
  };
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== undefined));
}

export function selectionVariables({
  include,
  exclude,
  labels,
  excludedLabels,
  shard,
}: Selection): Environment {
  return {
    RUNTIME_CI_TEST_INCLUDE: include,
    RUNTIME_CI_TEST_EXCLUDE: exclude,
    RUNTIME_CI_TEST_LABELS: labels.join(',') || undefined,
    RUNTIME_CI_TEST_EXCLUDE_LABELS: excludedLabels.join(',') || undefined,
    RUNTIME_CI_SHARD: shard && `${shard.index}/${shard.total}`,
  };
}

/** Writes the files that the variables name. */
export function prepareScriptEnvironment(setup: LegSetup, env: Variables): void {
  if (setup.leg.target.crossTriple)
    writeFileSync(mesonCrossFile(setup), machineFile(setup.leg, { c: env.CC, cpp: env.CXX }));
}

/**
 * When it is given no flags, autoconf compiles with `-g -O2`, which removes some faulty accesses before a sanitizer
 * sees them. A maintainer who types `CFLAGS=-fsanitize=address` switches that default off, so a leg does too.
 * @limit Sanitizers: Without `script.harness`, a script's build keeps its own optimisation, which can remove a faulty
 * access. Give it `-Og`, as with `toolchain.cflags`.
 */
function autoconfFlags(leg: Leg): Pick<ScriptVariables, 'CFLAGS' | 'CXXFLAGS'> {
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

// Whether `$CC` can take a flag. Lines in stacks are not worth a broken build, so it is no unless that is certain.

/** Such as `"$CC"`, `"$(CC)"`, `-DCMAKE_C_COMPILER=$CC` and `environ['CC']`. */
const AS_ONE_WORD =
  /["']\$[{(]?(CC|CXX)(:?-[^}]*)?[})]?["']|=\$[{(]?(CC|CXX)\b|["'](CC|CXX)["']|ENV\{(CC|CXX)\}|\benv\.(CC|CXX)\b/;
/** `CC="$CC" make` passes every word on. */
const PASSED_ON = /\b(CC|CXX)="\$[{(]?\1[})]?"/g;
const MAY_BE_SCRIPT =
  /\/[^./]+$|\.(sh|bash|mk|make|mak|py|pl|rb|[cm]?js|lua|cmake)$|\/(Makefile[^/]*|CMakeLists\.txt)$/;
const MAX_SCRIPTS = 2000;
const MAX_SCRIPT_BYTES = 2 ** 20;

/** @limit Stacks: A script gets no `-g1` if it does not use `$CC`, or takes it as one word, as in `"$CC"`. */
export function takesCompilerAsOneWord({ settings: { script, steps }, source }: Leg): boolean {
  const takes = (text: string): boolean => AS_ONE_WORD.test(text.replace(PASSED_ON, ''));
  if (takes([script?.build, script?.test, steps?.before, steps?.after].flat().join('\n'))) return true;
  let scripts = 0;
  for (const file of walk(source, (folder) =>
    ['.git', DEFAULT_OUTPUT_ROOT].includes(path.basename(folder)),
  )) {
    const facts = MAY_BE_SCRIPT.test(file) ? statOf(file) : undefined;
    if (!facts?.isFile() || facts.size > MAX_SCRIPT_BYTES) continue;
    const text = readFileSync(file, 'utf8');
    // A program that an earlier run built is no script.
    if (!text.includes('\0') && (++scripts > MAX_SCRIPTS || takes(text))) return true;
  }
  return false;
}
