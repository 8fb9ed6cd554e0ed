import { explain } from '../../errors/errors.js';
import type { Status } from '../../result/result.js';
import type { Build, BuildFolder, Driver } from '../drivers/driver.js';
import { measuresCoverage } from '../model/coverage-flags.js';
import { LegError, ProjectFailure, statusOf } from '../model/failure.js';
import { RevisedLeg } from '../model/revised-leg.js';
import type { Selection } from '../model/selection.js';
import { type Artifact, makePackages, warnOfEdits } from '../release/packages.js';
import { stageArtifacts } from '../release/stage.js';
import { openStore } from '../../storage/open.js';
import { blameDefaultForStep } from '../runners/illegal/blame-default.js';
import type { Verdict } from '../testing/judge.js';
import { type Devices, runTests } from '../testing/loop.js';
import type { StepRunner } from '../workspace/step-runner.js';
import type { Workspace } from '../workspace/workspace.js';
import { inBothTrees, needsAssertionsTree, withRemark } from './assertions-tree.js';
import { prepareObjectCheck } from './check-objects.js';
import { CoverageMeter } from './coverage/meter.js';
import { findReaders } from './coverage/readers.js';
import { blameFullDisk } from './disk.js';
import { runAfter, runBefore } from './hooks.js';
import { keepFiles } from './keep.js';
import { checkSettings, preflight } from './preflight.js';
import { checkSanitizersWork } from './sanitizer-checks.js';

/**
 * A leg from its checks to its last upload. Returns the verdict's sentence, and only if the leg is green.
 * `cancellation` is the user's own signal, which unlike the runner's does not abort on a timeout.
 */
export async function runPipeline(
  runner: StepRunner,
  driver: Driver,
  selection: Selection,
  cancellation: AbortSignal,
): Promise<string> {
  const { leg, io, journal } = runner;
  checkSettings(leg, selection);
  const store = leg.stageTo && (await openStore(leg.stageTo, io));
  const { workspace, ...devices } = await preflight(runner, driver, selection);
  await checkSanitizersWork(workspace, driver, devices.board);
  const readers = measuresCoverage(leg) ? await findReaders(workspace, driver) : undefined;
  await warnOfEdits(workspace);
  const folder = await driver.open(workspace);
  journal.note({ buildFolder: folder.path });
  const meter = readers && new CoverageMeter(workspace, folder, readers);

  const finish = async (status: Status): Promise<void> => {
    try {
      await runAfter(workspace, folder.path, status, cancellation);
    } finally {
      if (!cancellation.aborted) await keepFiles(workspace, folder, cancellation);
    }
  };
  let made: { message: string; artifacts: Artifact[] };
  try {
    const { build, message } = await buildAndTestAll(workspace, driver, folder, devices, meter).finally(() =>
      meter?.finish(cancellation),
    );
    made = { message, artifacts: await makePackages(workspace, build, folder.path) };
  } catch (thrown) {
    const error = blameDefaultForStep(workspace.leg, folder.path, blameFullDisk(workspace, thrown));
    if (cancellation.aborted || error instanceof RevisedLeg) throw error;
    await finish(statusOf(error)).catch((later: unknown) => {
      journal.warn(`keep did not finish. ${explain(later)}`);
    });
    throw error;
  }
  await finish(leg.runsTests ? 'passed' : 'built');
  if (store) await workspace.stage('Stage', () => stageArtifacts(workspace, made.artifacts, store));
  return made.message;
}

interface Tested {
  readonly build: Build;
  readonly message: string;
}

async function buildAndTestAll(
  workspace: Workspace,
  driver: Driver,
  folder: BuildFolder,
  devices: Devices,
  meter: CoverageMeter | undefined,
): Promise<Tested> {
  const check = (place: Workspace, tree: BuildFolder): Promise<Tested> =>
    buildAndTest(place, tree, devices, meter).catch((error: unknown) => {
      throw withRemark(error, tree.stricterRule?.(error));
    });
  try {
    await runBefore(workspace, folder.path);
  } catch (error) {
    folder.close?.();
    throw error;
  }
  if (needsAssertionsTree(workspace.leg, driver)) return inBothTrees(workspace, driver, folder, check);
  return check(workspace, folder);
}

async function buildAndTest(
  workspace: Workspace,
  folder: BuildFolder,
  devices: Devices,
  meter: CoverageMeter | undefined,
): Promise<Tested> {
  let build: Build;
  let verdict: Verdict | undefined;
  let doubt: string | undefined;
  const objects = await prepareObjectCheck(workspace, folder);
  try {
    build = await folder.compile();
    objects.afterBuild();
    const suite = meter?.around(build.suite) ?? build.suite;
    if (workspace.leg.runsTests) verdict = await runTests(workspace, suite, devices, folder);
  } finally {
    doubt = folder.close?.();
  }
  for (const warning of verdict?.warnings ?? []) workspace.journal.warn(warning);
  if (verdict?.passed === false) throw new ProjectFailure(verdict.message);
  if (doubt) throw new LegError(doubt);
  objects.afterTests();
  return { build, message: verdict?.message ?? 'It compiled, and the leg asked for no tests.' };
}
