// The half of a leg that tests a saved build. It has this in place of its builder.
import { lstatSync, mkdirSync, renameSync, statSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { isFolder, moveOver, statOf } from '../../os/files.js';
import type { Builder, BuildFolder, Harness, Sealer } from '../contracts.js';
import { targetCompiler } from '../model/compilers.js';
import { readDynamic } from '../model/elf.js';
import { makesPackages } from '../model/packaging.js';
import { scratchBuildFolder } from '../model/setup.js';
import { listOutputs } from '../relocation/outputs.js';
import type { Steps } from '../steps/steps.js';
import { pythonTools } from '../steps/tools.js';
import { ASSERTING_TREE, unpackArchive } from '../transfer/archive.js';
import { checkResolved, findUnresolved } from '../transfer/libraries.js';
import type { Manifest } from '../transfer/manifest.js';
import { takeCarriedWarnings } from '../transfer/warnings.js';
import { loadSealer } from './parts.js';
import type { Site } from './relocate.js';
import type { ResolvedLeg } from './resolve/resolve.js';
import { emulationIn } from './resolve/target.js';

/** Where the build waits until its turn comes. */
const MAIN_TREE = 'main';

export async function unpackSavedBuild(steps: Steps, { leg }: Site, manifest: Manifest): Promise<void> {
  const { scratch, journal } = steps;
  await steps.stage('Unpack the build', () => unpackArchive(leg.buildFile ?? '', manifest, steps.io));
  if (!isFolder(scratchBuildFolder(steps)) || manifest.built.path !== scratchBuildFolder(steps))
    throw new UserError(`${leg.buildFile ?? ''} is damaged: it has no build folder.`);
  renameSync(scratchBuildFolder(steps), path.join(scratch, MAIN_TREE));
  await takeCarriedWarnings(steps, leg.buildFile ?? '');
  journal.note({
    arch: manifest.compiledArch,
    cudaCapabilities: manifest.foundCapabilities,
    uncommittedInBuild: manifest.uncommitted,
    // The verdict and the history go by the results of the jobs that test, and need each count once.
    benchmarks: (leg.settings.tests?.shard?.index ?? 1) === 1 ? manifest.benchmarks : undefined,
  });
}

/** `own` is the builder that made it. */
export function savedBuilder(site: Site, manifest: Manifest, own: Builder, harness: Harness): Builder {
  const refuse = (): never => {
    throw new Error('A saved build was asked to compile.');
  };
  return {
    tools: [...(harness.tools?.(site.leg) ?? []), ...pythonTools(site.leg)],
    choosesBuildType: manifest.asserting !== undefined,
    own: { capabilities: manifest.capabilities },
    preview: refuse,
    install: refuse,
    open: async (steps) => open(steps, site, manifest, await loadSealer({ builder: own })),
  };
}

async function open(steps: Steps, site: Site, manifest: Manifest, sealer: Sealer): Promise<BuildFolder> {
  const { scratch, leg } = steps;
  const { path: folder, writesInSource } = manifest.built;
  const hasCompiler = (await steps.executor.locate(targetCompiler(leg).slice(0, 1))).size > 0;
  let programs = new Map<string, number>();
  mkdirSync(folder, { recursive: true });
  return {
    path: folder,
    writesInSource,
    saved: manifest.built,
    compile: async () => {
      const asserting = makesPackages(leg.settings) ? undefined : manifest.asserting;
      moveOver(path.join(scratch, asserting ? ASSERTING_TREE : MAIN_TREE), folder);
      const outputs = listOutputs(scratch, site.copy);
      await checkLibraries(steps, site.leg, manifest, outputs);
      if (writesInSource) programs = timesOfPrograms(outputs);
      return sealer.unseal(steps, asserting ?? manifest.built, outputs);
    },
    stricterRule: (error) =>
      writesInSource && !hasCompiler
        ? 'This machine has no compiler for the project, so script.build must compile all that script.test runs.'
        : sealer.stricterRule?.(leg, folder, error),
    close: () => {
      const [rebuilt] =
        [...programs].find(([file, time]) => Math.abs((statOf(file)?.mtimeMs ?? time) - time) > 1) ?? [];
      return (
        rebuilt &&
        `script.test wrote ${path.basename(rebuilt)} again, so what it tested is not the saved build. Leave all compiling to script.build.`
      );
    },
  };
}

/** A board has its own libraries, and says itself which it lacks. */
async function checkLibraries(
  steps: Steps,
  leg: ResolvedLeg,
  manifest: Manifest,
  outputs: readonly string[],
): Promise<void> {
  if (leg.device.kind === 'board') return;
  const arch = manifest.compiledArch ?? manifest.arch;
  checkResolved(await findUnresolved(steps, outputs, arch, emulationIn(leg)), manifest);
}

function timesOfPrograms(outputs: readonly string[]): Map<string, number> {
  const programs = outputs.filter((file) => lstatSync(file).isFile() && readDynamic(file));
  return new Map(programs.map((file) => [file, statSync(file).mtimeMs]));
}
