// Which build type a CMake tree gets, and what takes its place when nobody names one.
import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { assertionsNote, chooseDefaultBuild, optimizationNote } from '../../model/default-build.js';
import type { Leg } from '../../model/leg.js';
import type { LegSetup } from '../../model/setup.js';
import { cachedVariable } from '../../build-systems/cmake/cmake-cache.js';
import { expandMacros } from './presets.js';
import { type CmakeProject, definitionAmong } from './project.js';

const INITIAL_CACHE = 'default-build-cache.cmake';
const SCRIPTS: Readonly<Record<string, URL>> = {
  [INITIAL_CACHE]: new URL('./default-build-cache.cmake', import.meta.url),
  'default-build.cmake': new URL('./default-build.cmake', import.meta.url),
};
const TYPES = { debug: 'Debug', release: 'Release' } as const;
const MULTI_CONFIG = /Multi-Config|^Visual Studio|^Xcode/;
const HOOK = 'CMAKE_PROJECT_INCLUDE_BEFORE';

/** Tells default-build.cmake which build to make. */
export const DEFAULT_BUILD_VARIABLE: string = 'RUNTIME_CI_DEFAULT_BUILD';

/** What goes around the user's own arguments for the configure step. */
export interface BuildTypeChoice {
  /** Undefined when the project is left to choose. */
  readonly type?: string;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** The type that the user named, in any of the ways that CMake has. `tested` is the test preset's configuration. */
export function namedBuildType(leg: Leg, project: CmakeProject, tested?: string): string | undefined {
  const given = (variable: string): string | undefined =>
    definitionAmong(project.args, variable) ?? presetVariable(leg, project, variable);
  const configurations = given('CMAKE_CONFIGURATION_TYPES');
  return (
    definitionAmong(project.args, 'CMAKE_BUILD_TYPE') ??
    leg.settings.cmake?.['build-type'] ??
    [
      tested,
      given('CMAKE_DEFAULT_BUILD_TYPE'),
      presetVariable(leg, project, 'CMAKE_BUILD_TYPE'),
      environmentType(leg, project),
      configurations?.includes(';') ? undefined : configurations,
    ].find(Boolean)
  );
}

export function chooseBuildType(setup: LegSetup, project: CmakeProject, tested?: string): BuildTypeChoice {
  const { leg, scratch } = setup;
  const named = namedBuildType(leg, project, tested);
  if (named !== undefined) {
    const setting = leg.settings.cmake?.['build-type'];
    return { type: named, before: setting ? [`-DCMAKE_BUILD_TYPE=${setting}`] : [], after: [] };
  }
  const kind = chooseDefaultBuild(leg);
  if (kind === 'debug' || kind === 'release')
    return { type: TYPES[kind], before: [`-DCMAKE_BUILD_TYPE=${TYPES[kind]}`], after: [] };

  // CMake applies a preset's variable after an initial cache, unless the command line has defined it too.
  const presetHook = presetVariable(leg, project, HOOK);
  return {
    before: [
      `-D${DEFAULT_BUILD_VARIABLE}=${kind}`,
      ...(presetHook === undefined ? [] : [`-D${HOOK}=${presetHook}`]),
    ],
    after: ['-C', path.join(scratch, INITIAL_CACHE)],
  };
}

/** Puts the scripts where a container sees them too. No compiler's command line names them. */
export function writeDefaultBuildScripts({ scratch }: LegSetup): void {
  for (const [name, source] of Object.entries(SCRIPTS)) copyFileSync(source, path.join(scratch, name));
}

/** The configuration to build and test in a configured folder. A multi-config tree has several. */
export function readConfiguration(folder: string, { type }: BuildTypeChoice): string {
  const cached = (variable: string): string | undefined => cachedVariable(folder, variable);
  if (!MULTI_CONFIG.test(cached('CMAKE_GENERATOR') ?? '')) return cached('CMAKE_BUILD_TYPE') ?? '';
  const offered = cached('CMAKE_CONFIGURATION_TYPES')?.split(';') ?? [];
  const candidates = [
    type,
    cached('RUNTIME_CI_CONFIGURATION'),
    cached('CMAKE_DEFAULT_BUILD_TYPE'),
    cached('CMAKE_BUILD_TYPE'),
    offered[0],
  ];
  return candidates.find(Boolean) ?? '';
}

/** How the build in a configured folder is stricter than the project's own, if it is. */
export function stricterRuleIn(folder: string, error: unknown): string | undefined {
  const setting = 'cmake.build-type';
  if (cachedVariable(folder, 'RUNTIME_CI_UNDEFINED_NDEBUG') === 'TRUE') return assertionsNote(setting);
  const isOptimized = cachedVariable(folder, 'RUNTIME_CI_OPTIMIZED') === 'TRUE';
  return isOptimized ? optimizationNote(error, setting) : undefined;
}

export function presetVariable(leg: Leg, project: CmakeProject, variable: string): string | undefined {
  const entry = project.presets?.configure.get(project.preset ?? '')?.cacheVariables?.[variable];
  const value = typeof entry === 'object' ? entry?.value : entry;
  return typeof value === 'string' ? expanded(leg, project, value) : undefined;
}

function environmentType(leg: Leg, project: CmakeProject): string {
  return expanded(leg, project, '$env{CMAKE_BUILD_TYPE}');
}

function expanded(leg: Leg, { preset, presets }: CmakeProject, text: string): string {
  return expandMacros(text, {
    source: leg.source,
    parent: { ...leg.inherited, ...leg.env },
    preset: presets?.configure.get(preset ?? ''),
  });
}
