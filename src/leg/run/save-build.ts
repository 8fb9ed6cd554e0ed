// The half of a leg that compiles, and writes all that its tests will need to one file.
import { cpSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { isInside } from '../../os/files.js';
import { byteSize } from '../../text/quantities.js';
import type { BuildOutput } from '../contracts.js';
import { presentPrograms } from '../devices/gpu/programs.js';
import { carryLauncher } from '../launcher/launcher.js';
import type { Handover } from '../model/handover.js';
import { makesPackages } from '../model/packaging.js';
import { carriedFolder } from '../model/setup.js';
import { systemOf } from '../model/systems.js';
import { type MadePackage, makePackages } from '../release/packages.js';
import { listTree, type SealedTree, sealTree } from '../relocation/outputs.js';
import { describeWorkflowVariables, digestTree, digestWorkflows, keyOf } from '../reuse/key.js';
import { thisBoot } from '../reuse/machine.js';
import { describeReuse, passInHistory } from '../reuse/passes.js';
import { TestData } from '../reuse/test-data.js';
import type { LegFacts } from '../steps/journal.js';
import type { Steps } from '../steps/steps.js';
import { ASSERTING_TREE, writeArchive } from '../transfer/archive.js';
import { carrySanitizerRuntimes, findUnresolved } from '../transfer/libraries.js';
import { BUILD_VERSION, type Manifest } from '../transfer/manifest.js';
import { withoutSecrets } from '../transfer/secret-files.js';
import { carryWarnings } from '../transfer/warnings.js';
import { keyOfBytes, unlessUnkeyable } from './keys.js';
import { loadSealer, type Parts } from './parts.js';
import type { Course } from './pipeline.js';
import type { Site } from './relocate.js';
import type { ResolvedLeg } from './resolve/resolve.js';
import { emulationIn } from './resolve/target.js';

/** `leg` is as the preflight left it, and `readFacts` gives what the checks of the objects have found. */
export function savingCourse(leg: ResolvedLeg, site: Site, parts: Parts, readFacts: () => LegFacts): Course {
  const { arch, os } = leg.target;
  if (os !== 'linux' && !systemOf(leg.target))
    throw new UserError(
      `Only a build for Linux can be saved, and this one is for ${arch}. One for another system needs a platform profile.`,
    );
  let asserting: BuildOutput | undefined;
  const seal = async (steps: Steps, built: BuildOutput): Promise<SealedTree> =>
    sealTree(steps, built, await loadSealer(parts), site.copy);
  return {
    test: async (steps, built) => {
      await parts.harness.compileTests?.(steps, built);
      if (makesPackages(leg.settings) && !makesPackages(steps.leg.settings))
        asserting = setAside(await seal(steps, built), steps);
      return undefined;
    },
    conclude: async (steps, built) => {
      const packages = await makePackages(steps, parts, built);
      return steps.stage('Save the build', async () => {
        const tree = await seal(steps, built);
        const keying = await findKey(steps, site, tree, leg.handover);
        const files = await gatherFiles(steps, tree, packages);
        const manifest = {
          ...(await describeBuild(leg, steps, site, { files, facts: readFacts() })),
          built: tree.built,
          asserting,
          packages: packages.map(({ file, needs }) => ({ name: path.basename(file), needs })),
          digest: keying?.digest,
          boot: thisBoot(),
        };
        const file = leg.buildFile ?? '';
        await writeArchive(file, manifest, await withoutSecrets(files, manifest, steps), steps.io);

        const reused = keying && !leg.mustTest ? passInHistory(leg, keying.key) : undefined;
        steps.journal.note({ key: keying?.key, reused });
        const saved = `It compiled, and the build of ${byteSize(statSync(file).size)} is saved for its tests.`;
        return { artifacts: [], message: reused ? describeReuse(reused) : saved };
      });
    },
  };
}

/** The package's own tree is built next, at the same path. */
function setAside({ built, leftOut }: SealedTree, { scratch }: Steps): BuildOutput {
  for (const file of leftOut.filter((each) => isInside(each, built.path))) rmSync(file, { recursive: true });
  renameSync(built.path, path.join(scratch, ASSERTING_TREE));
  mkdirSync(built.path);
  return built;
}

async function gatherFiles(
  steps: Steps,
  tree: SealedTree,
  packages: readonly MadePackage[],
): Promise<string[]> {
  const { scratch } = steps;
  for (const { file } of packages) cpSync(file, carriedFolder(scratch, 'packages', path.basename(file)));
  carryWarnings(steps);
  const built = [...tree.kept, ...listTree(path.join(scratch, ASSERTING_TREE))];
  await Promise.all([
    carryLauncher(steps),
    carrySanitizerRuntimes(steps, [...built, ...listTree(carriedFolder(scratch, 'sanitizer-trial'))]),
  ]);
  return [...built, ...listTree(carriedFolder(scratch))];
}

async function describeBuild(
  leg: ResolvedLeg,
  steps: Steps,
  { folder, copy, identity }: Site,
  { files, facts }: { files: readonly string[]; facts: LegFacts },
): Promise<Omit<Manifest, 'built' | 'packages'>> {
  if (!identity) throw new Error('A build was saved that has no identity.');
  const { arch, ownCompiler, toolPrefix } = leg.target;
  const emulation = emulationIn(leg);
  const unresolved = await findUnresolved(steps, files, facts.arch ?? arch, emulation);
  return {
    version: BUILD_VERSION,
    folder: folder.path,
    checkoutName: path.basename(copy.root),
    ...identity,
    uncommitted: leg.uncommitted?.length ? [...leg.uncommitted] : undefined,
    handover: leg.handover,
    arch,
    compiledArch: facts.arch,
    ownToolchain: ownCompiler && {
      compiler: [...ownCompiler],
      toolPrefix,
      sysroot: emulation?.sysroot ?? '/',
      cpu: emulation?.cpus[0],
    },
    capabilities: [...steps.capabilities],
    foundCapabilities: [...(facts.cudaCapabilities ?? [])],
    benchmarks: facts.benchmarks,
    unresolved: unresolved.map(({ name }) => name),
  };
}

/**
 * The job that tests never starts if the key has passed, so its machine is known only by its labels and its workflow.
 * @limit Saved builds: With `build-on`, the key knows the machine that tests by its labels alone, and of its
 * variables only those that the workflow gives to the build's job too. The scheduled run finds what has changed there.
 */
async function findKey(
  steps: Steps,
  site: Site,
  tree: SealedTree,
  handover: Handover | undefined,
): Promise<{ digest: string; key: string } | undefined> {
  const { leg, io } = steps;
  const patterns = leg.settings.tests?.data;
  if (!patterns) return undefined;
  return unlessUnkeyable(site, io, async () => {
    const { path: folder } = site.folder;
    const digest = keyOf(
      await digestTree(tree, folder),
      steps.executor.identity,
      handover,
      describeWorkflowVariables(steps),
      await digestWorkflows(steps, folder),
      ...presentPrograms(steps),
    );
    const data = new TestData(site.copy, patterns, tree.kept, tree.leftOut);
    return { digest, key: await keyOfBytes(digest, data, site) };
  });
}
