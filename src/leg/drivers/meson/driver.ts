import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Leg } from '../../model/leg.js';
import { installFolder } from '../../model/packaging.js';
import { type LegSetup, scratchBuildFolder } from '../../model/setup.js';
import { previewBatches } from '../../testing/rounds.js';
import { runWithCcache } from '../../workspace/ccache.js';
import { emulationTools, MESON, NINJA, type Tool, toolchainTools } from '../../workspace/tools.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Build, BuildFolder, Driver, Preview } from '../driver.js';
import { namesBuildType, stricterRuleOf } from './build-type.js';
import { buildOptions, projectInfo } from './introspection.js';
import { machineFile } from './machine-file.js';
import { ownCompiler } from './own-compiler.js';
import { checkSetup } from './setup-checks.js';
import {
  binariesOf,
  buildStep,
  installStep,
  machineFileOf,
  setupStep,
  TEST_PROGRAMS,
  testStep,
} from './steps.js';
import { MesonSuite } from './suite.js';

export function mesonDriver(leg: Leg): Driver {
  return { tools: toolsOf(leg), choosesBuildType: !namesBuildType(leg), ownCompiler, preview, open };
}

function toolsOf(leg: Leg): Tool[] {
  const usesCxx = /'cpp'/.test(readFileSync(path.join(leg.source, 'meson.build'), 'utf8'));
  return [
    MESON,
    NINJA,
    ...toolchainTools(leg, usesCxx ? ['cc', 'cxx'] : ['cc']),
    // Meson runs a program of the target's while it configures, even for a leg with no tests.
    ...emulationTools({ ...leg, runsTests: true }),
  ];
}

function preview(setup: LegSetup): Preview {
  return {
    folder: scratchBuildFolder(setup),
    steps: [
      setupStep(setup),
      buildStep(setup, [TEST_PROGRAMS]),
      ...previewBatches(setup).map(({ batch, runner }) => testStep(setup, batch, runner)),
    ],
    install: [installStep(setup, installFolder(setup))],
  };
}

function open(workspace: Workspace): Promise<BuildFolder> {
  const folder = scratchBuildFolder(workspace);
  mkdirSync(folder);
  return Promise.resolve({
    path: folder,
    compile: () => compile(workspace, folder),
    stricterRule: (error) => stricterRuleOf(workspace.leg, error),
  });
}

async function compile(workspace: Workspace, folder: string): Promise<Build> {
  const { leg } = workspace;
  writeFileSync(machineFileOf(workspace), machineFile(leg, binariesOf(workspace)));
  await workspace.run(setupStep(workspace));
  checkSetup(workspace, folder);

  const hasTarget = readFileSync(path.join(folder, 'build.ninja')).includes(`\nbuild ${TEST_PROGRAMS}:`);
  const targets = hasTarget ? [TEST_PROGRAMS] : [];
  const ninja = { folder, targets: ['all', ...targets], repository: leg.repository };
  await runWithCcache(workspace, buildStep(workspace, targets), ninja);
  return {
    suite: new MesonSuite(workspace),
    install: async (destination) => {
      await workspace.run(installStep(workspace, destination));
      const prefix = String(buildOptions(folder).get('prefix'));
      return { root: path.join(destination, prefix).replace(/\/$/, ''), project: projectInfo(folder).name };
    },
  };
}
