import { mkdirSync } from 'node:fs';
import { type Call, chosenTargets } from '../../build-systems/bazel/command-line.js';
import { needsOurToolchain } from '../../build-systems/bazel/cross-package.js';
import type { BazelSetup } from '../../build-systems/bazel/project.js';
import { type BazelSession, EXIT } from '../../build-systems/bazel/server.js';
import type { Builder, BuildFolder } from '../../contracts.js';
import type { Leg } from '../../model/leg.js';
import { scratchBuildFolder } from '../../model/setup.js';
import type { Steps } from '../../steps/steps.js';
import { bazelProgram, compilerTools } from '../../steps/tools.js';
import { installLibrary, libraryCall, wheelCall } from './packages.js';

/**
 * Bazel starts tests while it still compiles, so in a leg that tests, its harness does the compiling too.
 * @limit Bazel: Bazel may bring its own compilers, CUDA and Python, so the leg does not check those beforehand.
 */
export function bazelBuilder(leg: Leg, session: BazelSession): Builder {
  const { project } = session;
  return {
    tools: [
      { program: bazelProgram(leg.inherited), advice: 'install Bazelisk, as bazel-contrib/setup-bazel does' },
      ...(needsOurToolchain({ leg, project }) ? compilerTools(leg, ['cc', 'cxx']) : []),
    ],
    buildsToolsForHost: true,
    own: project.own,
    warnings: project.warnings,
    preview: (setup) => ({
      built: { path: scratchBuildFolder(setup) },
      compile: session.preview(setup, (bazel) => (leg.runsTests ? [] : [buildCall(bazel)])),
      install: session.preview(setup, (bazel) => [libraryCall(bazel)]),
      wheel: session.preview(setup, (bazel) => [wheelCall(bazel)]),
    }),
    open: (steps) => open(steps, session),
    install: async (steps, _, destination) => installLibrary(await session.connect(steps), destination),
    buildWheel: async (steps) => {
      const server = await session.connect(steps);
      const { events } = await server.run(wheelCall(server.setup));
      return events.outputs().map(({ file }) => file);
    },
  };
}

function buildCall(setup: BazelSetup): Call {
  return { ...chosenTargets(setup), stage: 'Build', verb: 'build', profiled: true };
}

async function open(steps: Steps, session: BazelSession): Promise<BuildFolder> {
  const { leg } = steps;
  mkdirSync(scratchBuildFolder(steps), { recursive: true });
  const server = await session.connect(steps);
  const place = { path: scratchBuildFolder(steps), linksInto: server.outputBase };
  const { cflags = [], cxxflags = [] } = leg.settings.toolchain ?? {};
  const sanitized =
    session.project.own.sanitizer || [...cflags, ...cxxflags].some((flag) => flag.startsWith('-fsanitize='));
  return {
    ...place,
    compile: async () => {
      if (!leg.runsTests) await server.run(buildCall(server.setup), [EXIT.success, EXIT.noTests]);
      return { ...place, sanitized };
    },
    close: () => {
      server.trimDiskCache();
      return undefined;
    },
  };
}
