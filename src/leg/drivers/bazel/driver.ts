import { mkdirSync } from 'node:fs';
import type { Leg } from '../../model/leg.js';
import { scratchBuildFolder } from '../../model/setup.js';
import type { Step } from '../../model/step.js';
import { previewBatches } from '../../testing/rounds.js';
import { ownEntryFolder } from '../../workspace/cache-store.js';
import { compilerTools, emulationTools } from '../../workspace/tools.js';
import type { Build, Driver, Preview } from '../driver.js';
import { needsOurToolchain } from './cross-package.js';
import { installLibrary, libraryCall, wheelCall } from './packages.js';
import { type BazelSetup, readBazelProject } from './project.js';
import { BazelServer, EXIT, placesOf } from './server.js';
import { bazelProgram, bazelStep, type Call } from './steps.js';
import { BazelSuite } from './suite.js';
import { compileCall, listingCall, testCall } from './test-calls.js';

/** Stands in a preview for the digest of the compilers, which only running them can give. */
const UNKNOWN_TOOLS = 'TOOLS';

/** @limit Bazel: Bazel may bring its own compilers, CUDA and Python, so the leg does not check those beforehand. */
export function bazelDriver(leg: Leg): Driver {
  const project = readBazelProject(leg);
  return {
    // Bazel may bring its own compilers, CUDA and Python, so only those that the leg adds are asked for.
    tools: [
      { program: bazelProgram(leg.inherited), advice: 'install Bazelisk, as bazel-contrib/setup-bazel does' },
      ...(needsOurToolchain({ leg, project }) ? compilerTools(leg, ['cc', 'cxx']) : []),
      ...emulationTools(leg),
    ],
    own: project.own,
    warnings: project.warnings,
    preview: (setup) => preview({ ...setup, project }),
    open: async (workspace) => {
      const folder = scratchBuildFolder(workspace);
      mkdirSync(folder);
      const server = await BazelServer.open(workspace, project);
      return {
        path: folder,
        linksInto: server.outputBase,
        compile: () => compile(server),
        close: () => {
          server.trimDiskCache();
          return undefined;
        },
      };
    },
  };
}

function preview(setup: BazelSetup): Preview {
  const { leg } = setup;
  const { cache, executor } = leg.sharing;
  const places = placesOf(setup, UNKNOWN_TOOLS, (name) => ownEntryFolder(leg, name));
  const stepOf = (call: Call): Step =>
    bazelStep(setup, { toolsKey: UNKNOWN_TOOLS, cache, executor, ...places }, call);
  const calls = [
    ...(leg.runsTests ? [listingCall(setup)] : []),
    ...(!leg.runsTests || leg.target.cuda ? [compileCall(setup, [])] : []),
    ...previewBatches(setup).map(({ batch, runner }) => testCall(setup, batch, runner, [])),
  ];
  return {
    folder: scratchBuildFolder(setup),
    steps: calls.map(stepOf),
    install: [stepOf(libraryCall(setup))],
    wheel: [stepOf(wheelCall(setup))],
  };
}

async function compile(server: BazelServer): Promise<Build> {
  const { leg } = server.workspace;
  if (!leg.runsTests) await server.run(compileCall(server.setup, []), [EXIT.success, EXIT.noTests]);
  return {
    suite: new BazelSuite(server),
    install: (folder) => installLibrary(server, folder),
    buildWheel: async () =>
      (await server.run(wheelCall(server.setup))).events.outputs().map(({ file }) => file),
  };
}
