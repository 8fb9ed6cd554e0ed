// A package ships with NDEBUG, under which a test that checks with assert() cannot fail. So its tests first run in a
// tree with assertions, as they would in a leg that makes no package.
import { cpSync, renameSync, rmSync } from 'node:fs';
import type { Builder, BuildFolder } from '../contracts.js';
import { chooseDefaultBuild } from '../model/default-build.js';
import { ProjectFailure } from '../model/failure.js';
import { buildsForTests, type Leg } from '../model/leg.js';
import type { Steps } from '../steps/steps.js';

const ASSERTIONS_FAILED =
  "That was in the tree with assertions, which is tested before the package's own. To test only what ships, name a build type.";
const PACKAGE_FAILED =
  "That was in the package's own tree, which is built for release. The tree with assertions had passed.";

export function needsAssertionsTree(leg: Leg, builder: Builder): boolean {
  if (leg.buildsAsShipped) return false;
  return buildsForTests(leg) && builder.choosesBuildType === true && chooseDefaultBuild(leg) === 'release';
}

export function withoutPackages(leg: Leg): Leg {
  return { ...leg, settings: { ...leg.settings, package: [] } };
}

/**
 * Has `check` build and test the tree with assertions, and then the package's in `folder`. Both are built at the same
 * path, which launchers and boards know, and both start with what `steps.before` left there. A red one stays in place.
 */
export async function inBothTrees<Value>(
  steps: Steps,
  builder: Builder,
  folder: BuildFolder,
  check: (steps: Steps, folder: BuildFolder) => Promise<Value>,
): Promise<Value> {
  const { leg, io } = steps;
  const prepared = `${folder.path}.prepared`;
  renameSync(folder.path, prepared);
  // The builder looks for its tools as it opens, and they may be among these files.
  cpSync(prepared, folder.path, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  const asserting = steps.with({ leg: withoutPackages(leg) });
  const first = await builder.open(asserting);

  io.log.info('The package is built with NDEBUG, so the tests first run in a tree with assertions.');
  await check(asserting, first).catch((error: unknown) => {
    throw withRemark(error, ASSERTIONS_FAILED);
  });

  steps.journal.note({ tests: [] });
  rmSync(first.path, { recursive: true });
  renameSync(prepared, folder.path);

  io.log.info("The tree with assertions has passed. The package's own tree is next.");
  return check(steps, folder).catch((error: unknown) => {
    throw withRemark(error, PACKAGE_FAILED);
  });
}

/** `error` with a further line, if it is the project's failure and there is something to add. */
export function withRemark(error: unknown, remark: string | undefined): unknown {
  if (!remark || !(error instanceof ProjectFailure)) return error;
  return new ProjectFailure(`${error.message}\n${remark}`, error.details);
}
