import path from 'node:path';
import { join, quote } from 'shlex';
import { findProgram } from '../../../os/find-program.js';
import { IS_WINDOWS } from '../../../os/system.js';
import type { Binaries } from '../../build-systems/meson/machine-file.js';
import { nvccFlags } from '../../model/cuda-capabilities.js';
import { isClang } from '../../model/environment.js';
import { addedFlags, checkingVariables, nvccHostFlags, sanitizersOf } from '../../model/instrumentation.js';
import { makesPackages, prefixMaps } from '../../model/packaging.js';
import { type LegSetup, scratchBuildFolder } from '../../model/setup.js';
import type { Step } from '../../model/step.js';
import { behindCcache, ccacheEnv, outsideCache } from '../../steps/ccache.js';
import { pythonProgram } from '../../steps/tools.js';
import { chooseMesonBuild, compilerFlagVariables } from './build-type.js';
import { isAmongArguments } from './given-options.js';

/** Since Meson 1.7, `all` leaves out what only the tests need. Meson 0.63 added this target. */
export const TEST_PROGRAMS: string = 'meson-test-prereq';

export function machineFilePath({ scratch }: LegSetup): string {
  return path.join(scratch, 'meson-machine.ini');
}

/** Meson puts any ccache that it finds before a compiler that it chose itself, so each is named. */
export function machineBinaries(setup: LegSetup): Binaries {
  const { leg } = setup;
  const folder = scratchBuildFolder(setup);
  const cached = (compiler: string): string => behindCcache(leg, compiler);
  // Meson names the sources by their paths from the build folder.
  const relativeMap = quote(`-ffile-prefix-map=${path.relative(folder, leg.source)}=.`);
  const maps = makesPackages(leg.settings) ? ` ${prefixMaps(leg, folder)} ${relativeMap}` : '';
  const { cc, cxx, nvcc } = leg.compilers;
  const python = pythonProgram(leg);
  return {
    c: [cached(cc), ...addedFlags(leg)].join(' ') + maps,
    cpp: [cached(cxx), ...addedFlags(leg)].join(' ') + maps,
    cuda: nvcc && cached(quote(nvcc)),
    // Windows has no python3.12, so Meson must be told the file.
    python:
      python && IS_WINDOWS ? quote(findProgram(python, { ...leg.inherited, ...leg.env }) ?? python) : python,
  };
}

/** `overrides` come after the user's own arguments. */
export function setupStep(setup: LegSetup, overrides: readonly string[] = []): Step {
  const { leg, capabilities } = setup;
  const args = leg.settings.meson?.args ?? [];
  const build = chooseMesonBuild(leg);
  // clang links a sanitizer's runtime into programs alone, so a shared library has undefined symbols.
  const leavesUndefined = sanitizersOf(leg).length > 0 && isClang(leg.compilers.cc);
  const flagVariables = compilerFlagVariables(leg, build);
  const { crossTriple } = leg.target;
  const cudaFlags = leg.env.CUFLAGS ?? leg.inherited.CUFLAGS ?? '';
  return {
    stage: 'Configure',
    command: [
      'meson',
      'setup',
      `--${crossTriple ? 'cross' : 'native'}-file=${machineFilePath(setup)}`,
      ...build.args,
      ...(makesPackages(leg.settings) && !isAmongArguments(leg, 'libdir') ? ['--libdir=lib'] : []),
      ...(leavesUndefined && !isAmongArguments(leg, 'b_lundef') ? ['-Db_lundef=false'] : []),
      ...args,
      ...overrides,
      scratchBuildFolder(setup),
      leg.source,
    ],
    cwd: leg.source,
    ...outsideCache(setup, {
      ...(crossTriple && {
        CC_FOR_BUILD: leg.env.CC_FOR_BUILD ?? 'cc',
        CXX_FOR_BUILD: leg.env.CXX_FOR_BUILD ?? 'c++',
      }),
      // Meson writes some lists in the order of Python's sets, and the same build must have the same bytes.
      ...(leg.settings.tests?.data && { PYTHONHASHSEED: '0' }),
      ...flagVariables,
      ...checkingVariables(leg, flagVariables),
      ...(leg.compilers.nvcc && {
        CUFLAGS: [...nvccHostFlags(leg), cudaFlags, join(nvccFlags(capabilities))].filter(Boolean).join(' '),
      }),
    }),
  };
}

export function buildStep(setup: LegSetup, targets: readonly string[]): Step {
  const folder = scratchBuildFolder(setup);
  return {
    stage: 'Build',
    command: ['ninja', '-j', String(setup.leg.jobs), 'all', ...targets],
    cwd: folder,
    env: ccacheEnv(setup, folder),
  };
}

export function installStep(setup: LegSetup, destination: string): Step {
  return {
    stage: 'Package',
    title: 'Install',
    command: ['meson', 'install', '--no-rebuild'],
    cwd: scratchBuildFolder(setup),
    ...outsideCache(setup, { DESTDIR: destination }),
  };
}
