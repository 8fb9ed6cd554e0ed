import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { prepareScriptEnvironment, scriptEnvironment } from '../../build-systems/script/environment.js';
import { scriptStep, scriptTools } from '../../build-systems/script/steps.js';
import type {
  Builder,
  BuildFolder,
  BuildOutput,
  BuildPlace,
  BuildPreview,
  Installed,
} from '../../contracts.js';
import { LegError } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import { installFolder } from '../../model/packaging.js';
import { type LegSetup, scratchBuildFolder } from '../../model/setup.js';
import type { Step } from '../../model/step.js';
import { runWithCcache } from '../../steps/ccache.js';
import type { Steps } from '../../steps/steps.js';
import { type Tool, toolchainTools } from '../../steps/tools.js';
import { givenToolchain } from '../compiled-target.js';
import { handOverSelection } from './handover.js';
import { watchMacosTarget } from './macos-target.js';
import { watchSourceBinaries } from './source-binaries.js';

export function scriptBuilder(leg: Leg): Builder {
  return {
    tools: neededTools(leg),
    detectToolchain: () => Promise.resolve(givenToolchain(leg)),
    loadSealer: async () => (await import('./sealer.js')).scriptSealer,
    preview,
    open,
    install,
  };
}

function neededTools(leg: Leg): Tool[] {
  const { build: building = '', test = '' } = leg.settings.script ?? {};
  return [
    ...scriptTools(`${building}\n${leg.runsTests ? test : ''}`),
    ...toolchainTools(leg, leg.env.CXX ? ['cc', 'cxx'] : ['cc']),
  ];
}

function preview(setup: LegSetup): BuildPreview {
  const commands = setup.leg.settings.script?.build;
  const built = { path: scratchBuildFolder(setup), writesInSource: true };
  const env = scriptEnvironment(setup, built.path, { cached: true });
  return {
    built,
    compile: commands ? [scriptStep(setup, 'Build', commands, env)] : [],
    install: [installStep(setup, built, installFolder(setup))],
  };
}

function open(steps: Steps): Promise<BuildFolder> {
  const place = { path: scratchBuildFolder(steps), writesInSource: true };
  mkdirSync(place.path, { recursive: true });
  const findForeignCode = watchSourceBinaries(steps);
  const findOtherTarget = watchMacosTarget(steps);
  return Promise.resolve({
    ...place,
    // The tests may remove what the build has made, or compile more, so the target is checked after each.
    compile: async () => {
      const built = await compile(steps, place);
      const fault = findOtherTarget();
      if (fault) throw new LegError(fault);
      return built;
    },
    close: () => findForeignCode() ?? findOtherTarget(),
  });
}

async function compile(steps: Steps, place: BuildPlace): Promise<BuildOutput> {
  const { runsTests, settings } = steps.leg;
  const commands = settings.script?.build;
  const handedOver = runsTests && !settings.script?.harness ? await handOverSelection(steps) : {};
  const env = { ...scriptEnvironment(steps, place.path, { cached: true }), ...handedOver };
  prepareScriptEnvironment(steps, env);
  if (commands) await runWithCcache(steps, scriptStep(steps, 'Build', commands, env));
  return { ...place, env: handedOver };
}

function installStep(setup: LegSetup, built: BuildOutput, destination: string): Step {
  const commands = setup.leg.settings.script?.install ?? '';
  const env = { ...scriptEnvironment(setup, built.path, { cached: true }), DESTDIR: destination };
  return { ...scriptStep(setup, 'Package', commands, env), title: 'Install' };
}

async function install(steps: Steps, built: BuildOutput, destination: string): Promise<Installed> {
  await steps.run(installStep(steps, built, destination));
  const prefixes = ['usr/local', 'usr'].map((prefix) => path.join(destination, prefix));
  return { root: prefixes.find((root) => existsSync(root)) ?? destination };
}
