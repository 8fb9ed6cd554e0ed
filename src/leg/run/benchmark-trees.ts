// The builds that benchmarks run in: the head as it ships, and the base. Each is made where the tested one was, since
// the launcher knows that path, and since the two must differ in nothing but their source.
import { cpSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { removeFolder } from '../../os/files.js';
import { linkSource } from '../builders/cmake/source-link.js';
import type { Builder } from '../contracts.js';
import { countingFolder } from '../counting/counter.js';
import { chooseDefaultBuild } from '../model/default-build.js';
import type { Leg } from '../model/leg.js';
import { scratchBuildFolder } from '../model/setup.js';
import { remapPaths, remapVariables } from '../relocation/remap.js';
import { Journal } from '../steps/journal.js';
import { type Steps, stepsFor } from '../steps/steps.js';
import { runBeforeSteps } from './before.js';
import { withoutHandedVariables } from './handover.js';
import { loadBuildSystem } from './parts.js';
import type { ResolvedLeg } from './resolve/resolve.js';

/** Whether the tested tree has our assertions, so that it is not what ships. */
function needsOwnTree(leg: Leg, builder: Builder): boolean {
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
  work: (steps: Steps) => Promise<Value>,
): Promise<Value> {
  if (!needsOwnTree(steps.leg, builder)) return work(steps);
  steps.io.log.info('Benchmarks measure code as it ships, so it is built again, for release.');
  const shipped = asideFromResult(steps, { ...steps.leg, buildsAsShipped: true });
  return withTestedTreeAside(steps, async () => {
    copyFolder(countingFolder(steps, 'prepared'), scratchBuildFolder(steps));
    await build(shipped);
    return work(shipped);
  });
}

/**
 * Calls `work` while the build folder holds a build of the source in `root`, with the settings of the head's `leg`.
 * `steps.before` runs again for it, since what that prepares may be made from the source.
 */
export function withBase<Value>(
  steps: Steps,
  { leg, root }: { leg: ResolvedLeg; root: string },
  work: (steps: Steps) => Promise<Value>,
): Promise<Value> {
  const head = withoutHandedVariables({ ...leg, ...steps.leg });
  const { repository, source, settings, env, tfciEnv, compilers, target, inherited } = head;
  const outputDir = countingFolder(steps, 'base-output');
  // The head's tools are in the job's own temporary folder, where the same commands could not put them again.
  const temporary = countingFolder(steps, 'base-temp');
  for (const folder of [outputDir, temporary]) mkdirSync(folder);
  const base = {
    ...head,
    ...remapPaths({ repository, source, settings, env, tfciEnv, compilers, target }, repository, root),
    inherited: remapVariables(inherited, repository, root),
    outputDir,
    buildsAsShipped: true,
    checksNames: false,
  };
  return withTestedTreeAside(steps, async () => {
    const outcome = await runBeforeSteps(base, asideFromResult(steps, base), { RUNNER_TEMP: temporary });
    if ('failure' in outcome) throw outcome.failure;
    const prepared = asideFromResult(steps, outcome.leg);
    await build(prepared);
    return work(prepared);
  });
}

/** Steps whose warnings and findings say nothing of the leg's own build. Only their time is noted. */
function asideFromResult(steps: Steps, leg: Leg): Steps {
  const journal = new Journal((entry) => {
    if (entry.kind === 'time')
      steps.journal.time(entry.stage === 'Benchmarks' ? entry.stage : 'Builds for benchmarks', entry.seconds);
  });
  return stepsFor(steps, leg).with({ journal });
}

async function build(steps: Steps): Promise<void> {
  const { builder, harness } = await loadBuildSystem(steps.leg);
  const folder = await builder.open(steps);
  try {
    const built = await folder.compile();
    await harness?.compileTests?.(steps, built);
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
    if (existsSync(folder)) await removeFolder(folder);
    renameSync(aside, folder);
    if (steps.leg.driver === 'cmake') linkSource(steps.leg, folder);
  }
}

function copyFolder(from: string, to: string): void {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
}
