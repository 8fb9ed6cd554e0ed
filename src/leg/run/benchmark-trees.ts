// The builds that benchmarks run in: the head as it ships, and the base. Each is made where the tested one was, since
// the launcher knows that path, and since the two must differ in nothing but their source.
import { cpSync, mkdirSync, renameSync } from 'node:fs';
import { codeOf, UserError } from '../../errors/errors.js';
import { removeFolder } from '../../os/files.js';
import { linkSource } from '../builders/cmake/source-link.js';
import type { Builder, BuildPlace } from '../contracts.js';
import { countingFolder } from '../counting/counter.js';
import { chooseDefaultBuild } from '../model/default-build.js';
import { detailsOfError, LegError, ProjectFailure, RevisedLeg } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import { scratchBuildFolder } from '../model/setup.js';
import { remapPaths, remapVariables } from '../relocation/remap.js';
import { Journal } from '../steps/journal.js';
import { type Steps, stepsFor } from '../steps/steps.js';
import { withRemark } from './assertions-tree.js';
import { runBeforeSteps } from './before.js';
import { withoutHandedVariables } from './handover.js';
import { loadBuildSystem } from './parts.js';
import type { ResolvedLeg } from './resolve/resolve.js';

const SHIPPED_TREE_FAILED = 'That was in the tree for the benchmarks, which is built for release.';

/** A step of the base's build failed. The message is a clause. */
export class UnbuiltBase extends LegError {
  override readonly name: string = 'UnbuiltBase';
}

/** Whether the tested tree has our assertions, so that it is not what ships. */
function needsOwnTree(leg: Leg, builder: Builder): boolean {
  // Bazel's default mode does not optimise either.
  if (leg.driver === 'bazel') return !leg.buildsAsShipped;
  return builder.choosesBuildType === true && chooseDefaultBuild(leg) !== 'release';
}

/** Keeps what `steps.before` has left in the build folder, since it may not bear a second run in one source. */
export function keepPreparedFolder(steps: Steps, builder: Builder): void {
  if (steps.leg.benchmarks && needsOwnTree(steps.leg, builder))
    copyFolder(scratchBuildFolder(steps), countingFolder(steps, 'prepared'));
}

/** Calls `work` while the build folder holds the head as it ships. */
export function withShippedHead<Value>(
  steps: Steps,
  builder: Builder,
  tested: BuildPlace,
  work: (steps: Steps, built: BuildPlace) => Promise<Value>,
): Promise<Value> {
  if (!needsOwnTree(steps.leg, builder)) return work(steps, tested);
  steps.io.log.info('Benchmarks measure code as it ships, so it is built again, for release.');
  const shipped = asideFromResult(steps, asShipped(steps, steps.leg));
  return withTestedTreeAside(steps, async () => {
    copyFolder(countingFolder(steps, 'prepared'), scratchBuildFolder(steps));
    const built = await build(shipped).catch((error: unknown) => {
      throw withRemark(error, SHIPPED_TREE_FAILED);
    });
    return work(shipped, built);
  });
}

/**
 * Calls `work` while the build folder holds a build of the source in `root`, with the settings of the head's `leg`.
 * `steps.before` runs again for it, since what that prepares may be made from the source.
 */
export function withBase<Value>(
  steps: Steps,
  { leg, root }: { leg: ResolvedLeg; root: string },
  work: (steps: Steps, built: BuildPlace) => Promise<Value>,
): Promise<Value> {
  const head = withoutHandedVariables({ ...leg, ...steps.leg });
  const { repository, source, settings, env, tfciEnv, compilers, target, inherited } = head;
  // The head's tools are in the job's own temporary folder, where the same commands could not put them again.
  const temporary = countingFolder(steps, 'base-temp');
  mkdirSync(temporary);
  const base = {
    ...asShipped(steps, head),
    ...remapPaths({ repository, source, settings, env, tfciEnv, compilers, target }, repository, root),
    inherited: remapVariables(inherited, repository, root),
    checksNames: false,
  };
  return withTestedTreeAside(steps, async () => {
    const blameBase = (error: unknown): never => {
      if (steps.io.signal.aborted || !isFaultOfBase(error)) throw error;
      const [reason = ''] = error.message.split('\n');
      throw new UnbuiltBase(
        `the base does not build with this leg's settings (${reason.replace(/\.$/, '')})`,
        detailsOfError(error),
      );
    };
    const outcome = await runBeforeSteps(base, asideFromResult(steps, base), { RUNNER_TEMP: temporary });
    const prepared = asideFromResult(steps, 'failure' in outcome ? blameBase(outcome.failure) : outcome.leg);
    return work(prepared, await build(prepared).catch(blameBase));
  });
}

/** A full disk or a killed compiler is the machine's fault, and must not excuse a change from its comparison. */
function isFaultOfBase(error: unknown): error is Error {
  if (error instanceof LegError) return error instanceof ProjectFailure;
  return error instanceof UserError || error instanceof RevisedLeg || codeOf(error) === 'ENOENT';
}

/** The leg, for a build as the code ships. It leaves the files in the leg's own `output-dir` alone. */
function asShipped<Given extends Leg>(steps: Steps, leg: Given): Given {
  const outputDir = countingFolder(steps, 'output');
  mkdirSync(outputDir, { recursive: true });
  return { ...leg, buildsAsShipped: true, runsTests: false, outputDir };
}

/** Steps whose warnings and findings say nothing of the leg's own build. Only their time is noted. */
function asideFromResult(steps: Steps, leg: Leg): Steps {
  const journal = new Journal((entry) => {
    if (entry.kind === 'time')
      steps.journal.time(entry.stage === 'Benchmarks' ? entry.stage : 'Builds for benchmarks', entry.seconds);
  });
  // The base's compilers warn of other lines than the change's.
  return stepsFor(steps, leg).with({ journal, warningLog: undefined });
}

async function build(steps: Steps): Promise<BuildPlace> {
  const { builder, harness } = await loadBuildSystem(steps.leg);
  const folder = await builder.open(steps);
  try {
    const built = await folder.compile();
    await harness?.compileTests?.(steps, built);
    return built;
  } finally {
    folder.close?.();
  }
}

async function withTestedTreeAside<Value>(steps: Steps, work: () => Promise<Value>): Promise<Value> {
  const folder = scratchBuildFolder(steps);
  const aside = countingFolder(steps, 'tested');
  renameSync(folder, aside);
  try {
    return await work();
  } finally {
    await removeFolder(folder);
    renameSync(aside, folder);
    if (steps.leg.driver === 'cmake') linkSource(steps.leg, folder);
  }
}

function copyFolder(from: string, to: string): void {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
}
