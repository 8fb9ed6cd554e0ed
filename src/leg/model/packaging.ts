import path from 'node:path';
import { join } from 'shlex';
import type { Settings } from '../../config/settings.js';
import type { Environment } from '../../os/environment.js';
import type { Leg } from '../model/leg.js';
import type { Variables } from '../model/step.js';
import type { LegSetup } from './setup.js';

/** 1980, the earliest time that a wheel can hold. */
export const FIXED_TIME: string = '315532800';

export const HEADER_FILE: RegExp = /\.(h|hh|hpp|hxx|inc|inl|cuh)$/;

/** Where a package is worked on. It moves to `output-dir` only once it has passed its checks. */
export function workFolder({ scratch }: LegSetup, name: string): string {
  return path.join(scratch, 'packaging', name);
}

export function installFolder(setup: LegSetup): string {
  return workFolder(setup, 'installed');
}

export function makesPackages({ package: kinds = [] }: Settings): boolean {
  return kinds.length > 0;
}

/**
 * Compiler flags that keep the names of the source and build folders out of a package's binaries.
 * @limit Packages: A leg that packages compiles with `-ffile-prefix-map`, so `__FILE__` is like `./src/a.c` in its
 * tests too, and sets `SOURCE_DATE_EPOCH` unless the job has.
 * @limit Packages: An archive's bytes still vary if the project writes the date or its own path into them, or sets
 * `CMAKE_C_FLAGS` outright. A wheel's and CUDA code's may vary too.
 */
export function prefixMaps({ settings, source }: Leg, buildFolder?: string): string {
  const maps = [`${source}=.`, ...(buildFolder ? [`${buildFolder}=build`] : [])];
  return makesPackages(settings) ? join(maps.map((map) => `-ffile-prefix-map=${map}`)) : '';
}

/**
 * What puts a compiler whose default is newer on the architecture's baseline. It goes with the compiler's command, since
 * Meson and some projects put `CFLAGS` after their own flags, where it would overrule a `-march` of theirs.
 */
export function baselineFlags({ toolchainFacts }: Leg): string[] {
  return toolchainFacts?.baselineFlag ? [toolchainFacts.baselineFlag] : [];
}

/** `CC` and `CXX` with that flag, for a build that finds its compilers there. */
export function baselineCompilers(leg: Leg): Variables {
  const flags = join(baselineFlags(leg));
  return flags ? { CC: `${leg.compilers.cc} ${flags}`, CXX: `${leg.compilers.cxx} ${flags}` } : {};
}

/** The leg's `CFLAGS` and `CXXFLAGS` with the prefix maps added. */
export function pathFreeFlags(leg: Leg, buildFolder?: string): Variables {
  const flags = prefixMaps(leg, buildFolder);
  if (!flags) return {};
  const env: Environment = { ...leg.inherited, ...leg.env };
  return Object.fromEntries(
    ['CFLAGS', 'CXXFLAGS'].map((name) => [name, `${env[name] ?? ''} ${flags}`.trim()]),
  );
}
