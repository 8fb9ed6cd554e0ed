// A leg that has passed its checks, from its build to its last package.
import type { BuildFolder, BuildOutput } from '../contracts.js';
import { LegError, ProjectFailure } from '../model/failure.js';
import { type Artifact, deliverPackages, makePackages } from '../release/packages.js';
import type { Steps } from '../steps/steps.js';
import type { Verdict } from '../testing/judge.js';
import { runTests } from '../testing/loop.js';
import { inBothTrees, needsAssertionsTree, withRemark } from './assertions-tree.js';
import { keepPreparedFolder } from './benchmark-trees.js';
import { prepareObjectCheck } from './check-objects.js';
import { finish, finishRed, finishUnbuilt } from './finish.js';
import type { Parts } from './parts.js';
import { type AddWheel, adviseOnDriver, checkTestedWheel, wheelAdder } from './tested-wheel.js';

/** What a green leg has to show. */
export interface Product {
  /** The verdict, in a sentence. */
  readonly message: string;
  readonly artifacts: readonly Artifact[];
}

/** What becomes of a leg's build. */
export interface Course {
  /** Called with each tree once it is compiled. It gives no verdict if the tree is not tested here. */
  test(steps: Steps, built: BuildOutput): Promise<Verdict | undefined>;
  /** Called with the last tree, once nothing has failed. A message replaces the verdict's. */
  conclude(
    steps: Steps,
    built: BuildOutput,
  ): Promise<Pick<Product, 'artifacts'> & { readonly message?: string }>;
}

/** The build is tested where it was made, as it is. */
export function usualCourse(parts: Parts): Course {
  return {
    test: async (steps, built) => (steps.leg.runsTests ? runTests(steps, built, parts) : undefined),
    conclude: async (steps, built) => ({
      artifacts: await deliverPackages(steps, await makePackages(steps, parts, built)),
    }),
  };
}

interface Tested {
  readonly built: BuildOutput;
  readonly message: string;
}

/**
 * Returns only if the leg is green. `cancellation` is the user's own signal, which unlike that of `steps` does not
 * abort on a timeout.
 */
export async function runPipeline(
  steps: Steps,
  parts: Parts,
  cancellation: AbortSignal,
  course: Course = usualCourse(parts),
): Promise<Product> {
  const { leg, journal } = steps;
  const { builder, device, monitors } = parts;
  const finishing = { steps, device, cancellation };
  const folder = await builder.open(steps).catch((error: unknown) => finishUnbuilt(finishing, error));
  journal.note({ buildFolder: folder.path });

  let product: Product;
  try {
    const work = (): Promise<Tested> => buildAndTestAll(steps, parts, course, folder);
    // Fitting a saved build to this machine lists its cases, which may ask the device.
    const tested = folder.saved && device.reserve ? device.reserve(steps, work, folder.saved) : work();
    const { built, message } = await tested.finally(async () => {
      for (const monitor of monitors) await monitor.finish?.(steps, folder, cancellation);
    });
    const hasBenchmarks = leg.benchmarks ?? leg.whyUncounted;
    const counted =
      hasBenchmarks && (await (await import('./benchmarks.js')).runBenchmarks(steps, parts, built));
    product = { message, ...(await course.conclude(steps, built)) };
    if (counted) product = { ...product, message: `${product.message} ${counted}` };
  } catch (thrown) {
    return finishRed(finishing, folder, thrown);
  }
  await finish(finishing, folder, leg.runsTests ? 'passed' : 'built');
  return product;
}

async function buildAndTestAll(
  steps: Steps,
  parts: Parts,
  course: Course,
  folder: BuildFolder,
): Promise<Tested> {
  const { builder, device } = parts;
  const addWheel = wheelAdder(steps, builder);
  const check = (treeSteps: Steps, tree: BuildFolder): Promise<Tested> =>
    buildAndTest(treeSteps, course, tree, addWheel).catch((error: unknown) => {
      throw withRemark(error, tree.stricterRule?.(error));
    });
  keepPreparedFolder(steps, builder);
  const tested = await (needsAssertionsTree(steps.leg, builder)
    ? inBothTrees(steps, builder, folder, check)
    : check(steps, folder));
  await checkTestedWheel(steps, device, tested.built);
  return tested;
}

async function buildAndTest(
  steps: Steps,
  course: Course,
  folder: BuildFolder,
  addWheel: AddWheel,
): Promise<Tested> {
  let built: BuildOutput;
  let verdict: Verdict | undefined;
  let untrusted: string | undefined;
  const objects = await prepareObjectCheck(steps, folder);
  try {
    built = await folder.compile().catch((error: unknown) => {
      throw withRemark(error, adviseOnDriver(steps.leg));
    });
    objects.afterBuild();
    built = await addWheel(built);
    verdict = await course.test(steps, built);
  } finally {
    untrusted = folder.close?.();
  }
  for (const warning of verdict?.warnings ?? []) steps.journal.warn(warning);
  if (verdict?.status === 'error') throw new LegError(verdict.message);
  if (verdict?.status === 'failed')
    throw new ProjectFailure(verdict.message, { noTestRan: verdict.noTestRan });
  if (untrusted) throw new LegError(untrusted);
  objects.afterTests();
  return { built, message: verdict?.message ?? 'It compiled, and the leg asked for no tests.' };
}
