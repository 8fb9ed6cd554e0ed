import path from 'node:path';
import type { BuildOutput } from '../../contracts.js';
import { architectureOf } from '../../model/architectures.js';
import { cmakeArchitectures } from '../../model/cuda-capabilities.js';
import { hostToolchain } from '../../model/environment.js';
import { checkingVariables } from '../../model/instrumentation.js';
import { emulatorInBuildFiles, type Leg } from '../../model/leg.js';
import { baselineCompilers, makesPackages, pathFreeFlags } from '../../model/packaging.js';
import type { LegSetup } from '../../model/setup.js';
import type { Step } from '../../model/step.js';
import { systemOf } from '../../model/systems.js';
import { ccacheEnv, outsideCache, usesCcache } from '../../steps/ccache.js';
import { addedDefinitions, addedVariables, withoutFolderInLines } from './added-flags.js';
import type { BuildTypeChoice } from './build-type.js';
import { emulatorHookArguments } from './emulator-hook.js';
import { type CmakeProject, DEFAULT_GENERATOR, generatorAmong, leavesGeneratorToCmake } from './project.js';
import { linksSource, seenFrom } from './source-link.js';

/** The paths of programs that CMake is told to use. */
export interface Programs {
  readonly nvcc?: string;
  readonly python?: string;
}

/** Everything on the configure step's command line but its folders. */
export function configureArguments(
  setup: LegSetup,
  project: CmakeProject,
  { nvcc, python }: Programs,
  buildType: BuildTypeChoice,
): string[] {
  const { leg, capabilities } = setup;
  const { preset, args } = project;
  const emulator = emulatorHookArguments(setup, project);
  const hasGenerator = Boolean(preset ?? generatorAmong(args)) || leavesGeneratorToCmake(leg, args);
  const launcher = usesCcache(leg) ? 'ccache' : undefined;
  const definitions: Record<string, string | undefined> = {
    ...crossDefinitions(leg),
    ...addedDefinitions(leg, project),
    CMAKE_C_COMPILER_LAUNCHER: launcher,
    CMAKE_CXX_COMPILER_LAUNCHER: launcher,
    CMAKE_CUDA_COMPILER_LAUNCHER: nvcc && launcher,
    CMAKE_CUDA_COMPILER: nvcc,
    CMAKE_CUDA_ARCHITECTURES: nvcc && cmakeArchitectures(capabilities),
    // With no driver, a program that is started to list its tests could fail the build.
    CMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE: nvcc && leg.half === 'build' ? 'PRE_TEST' : undefined,
    // Installing blanks the build folder out of a run path, but its length would stay in the file.
    CMAKE_BUILD_RPATH_USE_ORIGIN: makesPackages(leg.settings) ? 'ON' : undefined,
    Python_EXECUTABLE: python,
    Python3_EXECUTABLE: python,
  };
  return [
    ...(preset ? [`--preset=${preset}`] : []),
    ...(hasGenerator ? [] : ['-G', DEFAULT_GENERATOR]),
    ...buildType.before,
    ...emulator.before,
    ...Object.entries(definitions).flatMap(([name, value]) => (value ? [`-D${name}=${value}`] : [])),
    ...args,
    ...buildType.after,
    ...emulator.after,
  ];
}

function crossDefinitions(leg: Leg): Record<string, string | undefined> {
  const { arch, crossTriple, sysroot } = leg.target;
  // CMake refuses try_run and test discovery without it. Other programs reach the emulator however they are started.
  const emulator = {
    CMAKE_CROSSCOMPILING_EMULATOR: arch === leg.host.arch ? undefined : emulatorInBuildFiles(leg),
  };
  if (!crossTriple) return emulator;
  return {
    ...systemDefinitions(leg),
    ...emulator,
    // Only clang is told these.
    ...Object.fromEntries(['C', 'CXX', 'ASM'].map((name) => [`CMAKE_${name}_COMPILER_TARGET`, crossTriple])),
    CMAKE_SYSROOT: sysroot,
    CMAKE_FIND_ROOT_PATH_MODE_PROGRAM: sysroot && 'NEVER',
  };
}

function systemDefinitions({ target }: Leg): Record<string, string | undefined> {
  const system = systemOf(target);
  if (!system)
    return {
      CMAKE_SYSTEM_NAME: 'Linux',
      CMAKE_SYSTEM_PROCESSOR: architectureOf(target.arch).cross?.processor,
    };
  return {
    ...system.cmake,
    // The host's headers and libraries are for Linux. A package in CMAKE_PREFIX_PATH is still found.
    CMAKE_SYSTEM_PREFIX_PATH: `/usr/${system.triple}`,
    CMAKE_SYSTEM_IGNORE_PREFIX_PATH: '/;/usr;/usr/local',
    // CMake gives assembly to the C compiler, but without the words that follow its name.
    CMAKE_ASM_FLAGS_INIT: target.compilerFlags?.join(' '),
  };
}

export function configureStep(
  setup: LegSetup,
  project: CmakeProject,
  folder: string,
  args: readonly string[],
): Step {
  const leg = seenFrom(setup.leg, folder);
  const pathFree = pathFreeFlags(leg, folder);
  return {
    stage: 'Configure',
    command: ['cmake', '-S', leg.source, '-B', folder, ...withoutFolderInLines(leg, args, folder)],
    cwd: setup.leg.source,
    ...outsideCache(setup, {
      // As a variable this is only a default, which a preset overrides.
      ...(project.preset &&
        !leavesGeneratorToCmake(leg, project.args) && { CMAKE_GENERATOR: DEFAULT_GENERATOR }),
      ...pathFree,
      ...addedVariables(leg, project, pathFree),
    }),
  };
}

/** Under DESTDIR, unlike a prefix, a rule with an absolute destination cannot write to the machine. */
export function installStep(
  { path: folder, configuration, env = {} }: BuildOutput,
  destination: string,
): Step {
  return {
    stage: 'Package',
    title: 'Install',
    command: ['cmake', '--install', folder, ...(configuration ? ['--config', configuration] : [])],
    cwd: folder,
    env: { ...env, DESTDIR: destination },
  };
}

export function buildStep(setup: LegSetup, { path: folder, configuration, env = {} }: BuildOutput): Step {
  const { jobs, settings } = setup.leg;
  const targets = settings.cmake?.targets ?? [];
  // CMake has noted the target's compilers, so the variables would only reach the tools that are built for the host.
  const host = setup.leg.target.crossBuildsSubprojects ? {} : hostToolchain(setup.leg);
  return {
    stage: 'Build',
    command: [
      'cmake',
      '--build',
      folder,
      '--parallel',
      String(jobs),
      ...(configuration ? ['--config', configuration] : []),
      ...targets.flatMap((target) => ['--target', target]),
    ],
    cwd: folder,
    unset: host.unset?.filter((name) => !(name in env)),
    env: {
      ...(host.env ?? baselineCompilers(setup.leg)),
      ...env,
      ...(!host.env && checkingVariables(setup.leg, env)),
      ...ccacheEnv(setup, folder, linksSource(setup.leg) ? path.dirname(folder) : undefined),
    },
  };
}
