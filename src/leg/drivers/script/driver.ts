import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Leg } from '../../model/leg.js';
import { installFolder } from '../../model/packaging.js';
import { type LegSetup, scratchBuildFolder } from '../../model/setup.js';
import type { Step, Variables } from '../../model/step.js';
import { previewBatches } from '../../testing/rounds.js';
import { runWithCcache } from '../../workspace/ccache.js';
import { CMAKE_TOOLS, MAKE, MESON, type Tool, toolchainTools } from '../../workspace/tools.js';
import type { Workspace } from '../../workspace/workspace.js';
import { givenCompiler } from '../compiled-target.js';
import type { Build, BuildFolder, Driver, Preview } from '../driver.js';
import { AutomakeSuite } from './automake-suite.js';
import { prepareScriptEnvironment, scriptEnvironment } from './environment.js';
import { handOverSelection } from './handover.js';
import { OpaqueSuite } from './opaque-suite.js';
import { watchSourceBinaries } from './source-binaries.js';
import { scriptStep, testStep } from './steps.js';

/** Build tools that can be named up front when a line of the commands starts with one. */
const COMMON_TOOLS: readonly Tool[] = [MAKE, MESON, ...CMAKE_TOOLS];

export function scriptDriver(leg: Leg): Driver {
  return { tools: toolsOf(leg), ownCompiler: () => Promise.resolve(givenCompiler(leg)), preview, open };
}

function toolsOf(leg: Leg): Tool[] {
  const { build: building = '', test = '' } = leg.settings.script ?? {};
  const firstWords = `${building}\n${leg.runsTests ? test : ''}`
    .split('\n')
    .map((line) => line.trim().split(' ')[0]);
  return [
    { program: 'bash', apt: 'bash' },
    ...COMMON_TOOLS.filter(({ program }) => firstWords.includes(program)),
    ...toolchainTools(leg, leg.env.CXX ? ['cc', 'cxx'] : ['cc']),
  ];
}

function preview(setup: LegSetup): Preview {
  const { script = {} } = setup.leg.settings;
  const folder = scratchBuildFolder(setup);
  const env = scriptEnvironment(setup, folder, { cached: true });
  const batches = script.test ? previewBatches(setup) : [];
  return {
    folder,
    steps: [
      ...(script.build ? [scriptStep(setup, 'Build', script.build, env)] : []),
      ...batches.map(({ batch, runner }) => testStep(setup, env, batch, runner)),
    ],
    install: [installStep(setup, env, installFolder(setup))],
  };
}

function installStep(setup: LegSetup, env: Variables, destination: string): Step {
  const commands = setup.leg.settings.script?.install ?? '';
  return { ...scriptStep(setup, 'Package', commands, { ...env, DESTDIR: destination }), title: 'Install' };
}

function open(workspace: Workspace): Promise<BuildFolder> {
  const folder = scratchBuildFolder(workspace);
  mkdirSync(folder);
  return Promise.resolve({
    path: folder,
    compile: () => compile(workspace, folder),
    close: watchSourceBinaries(workspace),
  });
}

async function compile(workspace: Workspace, folder: string): Promise<Build> {
  const { leg } = workspace;
  const { build: commands, harness } = leg.settings.script ?? {};
  const env = {
    ...scriptEnvironment(workspace, folder, { cached: true }),
    ...(leg.runsTests && !harness && (await handOverSelection(workspace))),
  };
  prepareScriptEnvironment(workspace, env);
  if (commands) await runWithCcache(workspace, scriptStep(workspace, 'Build', commands, env));
  return {
    suite: harness ? new AutomakeSuite(workspace, env) : new OpaqueSuite(workspace, env),
    install: async (destination) => {
      await workspace.run(installStep(workspace, env, destination));
      const prefixes = ['usr/local', 'usr'].map((prefix) => path.join(destination, prefix));
      return { root: prefixes.find((root) => existsSync(root)) ?? destination };
    },
  };
}
