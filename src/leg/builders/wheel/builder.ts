// The driver for a Python project, which its own back end builds.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import type { Builder, BuildFolder, BuildPreview } from '../../contracts.js';
import type { Leg } from '../../model/leg.js';
import { type LegSetup, scratchBuildFolder } from '../../model/setup.js';
import { wheelTools } from '../../wheels/tools.js';
import { makeWheelForTests, wheelSteps } from '../../wheels/wheel.js';
import type { Steps } from '../../steps/steps.js';
import { toolchainTools } from '../../steps/tools.js';

const NO_LIBRARY =
  'The wheel driver makes no library. Give package: library to a leg with the cmake or meson driver.';

export function wheelBuilder(leg: Leg): Builder {
  if (leg.settings.package?.includes('library')) throw new UserError(NO_LIBRARY);
  return {
    tools: [...toolchainTools(leg, leg.env.CXX ? ['cc', 'cxx'] : ['cc']), ...wheelTools(leg)],
    loadSealer: async () => (await import('./sealer.js')).wheelSealer,
    preview,
    open,
    install: () => Promise.reject(new UserError(NO_LIBRARY)),
  };
}

function wheelFolder(setup: LegSetup): string {
  return path.join(scratchBuildFolder(setup), 'dist');
}

function preview(setup: LegSetup): BuildPreview {
  // Only the back end knows the wheel's name.
  const built = { path: scratchBuildFolder(setup), wheel: path.join(wheelFolder(setup), '*.whl') };
  return { built, compile: wheelSteps(setup), install: [] };
}

function open(steps: Steps): Promise<BuildFolder> {
  const folder = scratchBuildFolder(steps);
  mkdirSync(folder, { recursive: true });
  return Promise.resolve({
    path: folder,
    compile: async () => ({ path: folder, wheel: await makeWheelForTests(steps, {}, wheelFolder(steps)) }),
  });
}
