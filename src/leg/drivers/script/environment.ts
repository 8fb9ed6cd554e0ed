import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import type { Environment } from '../../../os/environment.js';
import { cmakeArchitectures, nvccFlags } from '../../model/cuda-capabilities.js';
import { addedFlags, checkingFlags, lineFlags, nvccHostFlags } from '../../model/instrumentation.js';
import type { Leg } from '../../model/leg.js';
import { baselineFlags, prefixMaps } from '../../model/packaging.js';
import type { Selection } from '../../model/selection.js';
import type { LegSetup } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import { behindCcache, ccacheEnv } from '../../workspace/ccache.js';
import { pythonOf } from '../../workspace/tools.js';
import { machineFile } from '../meson/machine-file.js';
import { autoconfFlags } from './autoconf-flags.js';
import { takesCompilerAsOneWord } from './compiler-variable.js';
import type { ScriptVariables } from './variables.js';

/** Another driver's hooks need no lines for stacks. */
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
  const { crossTriple, emulation, arch } = leg.target;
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
    PYTHON: pythonOf(leg),
    MAKEFLAGS: leg.env.MAKEFLAGS ?? `-j${leg.jobs}`,
    MESON_ARGS: crossTriple && `--cross-file=${mesonCrossFile(setup)}`,
    RUNTIME_CI_ARCH: arch,
    RUNTIME_CI_TRIPLE: crossTriple,
    RUNTIME_CI_EMULATOR: emulation?.emulator,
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
