import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { quote } from 'shlex';
import {
  emulatorStandIn,
  needsEmulatorStandIn,
  writeEmulatorStandIn,
} from '../../build-systems/emulator-stand-in.js';
import { buildOptions, projectInfo } from '../../build-systems/meson/introspection.js';
import { binariesSection, machineFile } from '../../build-systems/meson/machine-file.js';
import type { Builder, BuildFolder, BuildOutput, BuildPreview, Installed } from '../../contracts.js';
import type { Leg } from '../../model/leg.js';
import { installFolder } from '../../model/packaging.js';
import { type LegSetup, scratchBuildFolder } from '../../model/setup.js';
import { runWithCcache } from '../../steps/ccache.js';
import type { Steps } from '../../steps/steps.js';
import { buildEmulatorTools, MESON, NINJA, type Tool, toolchainTools } from '../../steps/tools.js';
import { describeStricterRule, namesBuildType } from './build-type.js';
import { detectToolchain, findEmulator } from './own-compiler.js';
import { checkSetup } from './setup-checks.js';
import {
  buildStep,
  installStep,
  machineBinaries,
  machineFilePath,
  setupStep,
  TEST_PROGRAMS,
} from './steps.js';

export function mesonBuilder(leg: Leg): Builder {
  return {
    tools: neededTools(leg),
    choosesBuildType: !namesBuildType(leg),
    detectToolchain,
    loadSealer: async () => (await import('./sealer.js')).mesonSealer,
    preview,
    open,
    install,
  };
}

function neededTools(leg: Leg): Tool[] {
  const usesCxx = /'cpp'/.test(readFileSync(path.join(leg.source, 'meson.build'), 'utf8'));
  return [
    MESON,
    NINJA,
    ...toolchainTools(leg, usesCxx ? ['cc', 'cxx'] : ['cc']),
    // Meson runs a program of the target's while it configures, even for a leg with no tests.
    ...buildEmulatorTools(leg),
  ];
}

function preview(setup: LegSetup): BuildPreview {
  return {
    built: { path: scratchBuildFolder(setup) },
    compile: [setupStep(setup), buildStep(setup, [TEST_PROGRAMS])],
    install: [installStep(setup, installFolder(setup))],
  };
}

function open(steps: Steps): Promise<BuildFolder> {
  const folder = scratchBuildFolder(steps);
  mkdirSync(folder, { recursive: true });
  return Promise.resolve({
    path: folder,
    compile: () => compile(steps, folder),
    stricterRule: (error) => describeStricterRule(steps.leg, error),
  });
}

async function compile(steps: Steps, folder: string): Promise<BuildOutput> {
  const { leg } = steps;
  writeFileSync(machineFilePath(steps), machineFile(leg, machineBinaries(steps)));
  await steps.run(setupStep(steps, await standInForEmulator(steps)));
  checkSetup(steps, folder);

  const hasTarget = readFileSync(path.join(folder, 'build.ninja')).includes(`\nbuild ${TEST_PROGRAMS}:`);
  const targets = hasTarget ? [TEST_PROGRAMS] : [];
  const ninja = { folder, targets: ['all', ...targets], repository: leg.repository };
  await runWithCcache(steps, buildStep(steps, targets), ninja);
  return { path: folder };
}

/** Returns the arguments that put the stand-in in place of the project's own emulator, where that is needed. */
async function standInForEmulator(steps: Steps): Promise<string[]> {
  const emulator = needsEmulatorStandIn(steps.leg) ? await findEmulator(steps) : undefined;
  if (!emulator) return [];
  writeEmulatorStandIn(steps, emulator);
  const file = path.join(steps.scratch, 'meson-emulator.ini');
  writeFileSync(file, binariesSection({ exe_wrapper: quote(emulatorStandIn(steps)) }));
  return [`--cross-file=${file}`];
}

async function install(steps: Steps, built: BuildOutput, destination: string): Promise<Installed> {
  await steps.run(installStep(steps, destination));
  const prefix = String(buildOptions(built.path).get('prefix'));
  return { root: path.join(destination, prefix).replace(/\/$/, ''), project: projectInfo(built.path).name };
}
