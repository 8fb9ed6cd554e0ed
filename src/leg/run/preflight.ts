// Finds what would stop a leg before any time is spent compiling.
import { UserError } from '../../errors/errors.js';
import type { Harness } from '../contracts.js';
import { runsPytest } from '../harnesses/pytest/settings.js';
import type { Handover } from '../model/handover.js';
import { buildsForTests, type Leg } from '../model/leg.js';
import { makesPackages } from '../model/packaging.js';
import { nameFilter } from '../model/selection.js';
import type { LegSetup } from '../model/setup.js';
import { checkSanitizerSettings } from '../monitors/sanitizers/monitor.js';
import { preparePython } from '../wheels/tools.js';
import { warnOfEdits } from '../release/packages.js';
import { checkPackageSettings, packagingTools } from '../release/requirements.js';
import { installCcacheGuard, usesCcache } from '../steps/ccache.js';
import { Container } from '../steps/container.js';
import { defaultEngine } from '../steps/container-engine.js';
import { ContainerExecutor } from '../steps/container-executor.js';
import { clearDeadJobs } from '../steps/job-record.js';
import { hasApt, installAvailable, requireTools } from '../steps/require-tools.js';
import { type Steps, stepsFor } from '../steps/steps.js';
import type { Tool } from '../steps/tools.js';
import { harnessesOf } from '../testing/loop.js';
import { withCarriedLibraries } from '../transfer/libraries.js';
import { type AfterBefore, runBefore } from './before.js';
import { ensureFreeDisk } from './disk.js';
import { finishUnbuilt } from './finish.js';
import { restoreHandover, withHandedVariables } from './handover.js';
import { hookTools, runsBefore } from './hooks.js';
import { removeKeptBuilds } from './kept-builds.js';
import { adoptOwnToolchain, foreseePlacement, notePlacement, withPlacement } from './own-toolchain.js';
import { loadParts, type Parts } from './parts.js';
import type { ResolvedLeg } from './resolve/resolve.js';

/** A leg with its steps and parts. One that has passed the preflight can start to build. */
export interface ReadyLeg {
  readonly leg: ResolvedLeg;
  readonly steps: Steps;
  readonly parts: Parts;
}

/** The checks that need no tool and change nothing. */
export function checkSettings({ leg, selection }: LegSetup, { traits }: Harness): void {
  checkPackageSettings(leg);
  checkSanitizerSettings(leg);
  if (buildsForTests(leg) && leg.settings.tests?.wrapper && traits.cannotPrefix) {
    const advice = traits.runsUserCommand ? ' Put the wrapper in that command, or set script.harness.' : '';
    throw new UserError(`tests.wrapper cannot be put before each test, as ${traits.cannotPrefix}.${advice}`);
  }
  // A script's own tools may speak another dialect of regular expressions.
  if (leg.driver !== 'script' || leg.settings.script?.harness || runsPytest(leg)) nameFilter(selection);
}

export interface PreflightOptions {
  /** Picks the parts of a leg whose variables have changed. */
  readonly load: (leg: ResolvedLeg) => Promise<Parts>;
  /** The user's own signal, which does not abort on a timeout. */
  readonly cancellation: AbortSignal;
  /** What `steps.before` handed over where the build was saved. */
  readonly handover?: Handover;
}

/** `steps.before` runs between the checks of the machine and those of the tools. */
export async function preflight(planned: ReadyLeg, options: PreflightOptions): Promise<ReadyLeg> {
  const { leg, steps: onHost, parts } = planned;
  const { load, cancellation, handover } = options;
  if (leg.unmetRequirement) throw new UserError(leg.unmetRequirement);
  await clearDeadJobs(onHost.io);
  await removeKeptBuilds(leg, onHost.io);
  await ensureFreeDisk(onHost);
  await warnOfEdits(onHost);

  const started = leg.image ? await startContainer(onHost, leg.image) : onHost;
  let outcome: AfterBefore = { leg };
  if (runsBefore(leg)) {
    outcome = await installAndRunBefore(leg, started, parts);
  } else if (handover) {
    outcome = { leg: withHandedVariables(leg, await restoreHandover(started, handover), started) };
  }
  const steps = stepsFor(started, outcome.leg);
  const finishing = { steps, device: parts.device, cancellation };
  if ('failure' in outcome) return finishUnbuilt(finishing, outcome.failure);
  try {
    // A builder reads files of the project's, which `steps.before` may have changed.
    const current = runsBefore(leg) || handover ? await load(outcome.leg) : parts;
    return await prepareToolchain(outcome.leg, steps, current);
  } catch (error) {
    return finishUnbuilt(finishing, error);
  }
}

async function installAndRunBefore(leg: ResolvedLeg, steps: Steps, parts: Parts): Promise<AfterBefore> {
  await installAvailable(steps, listTools(leg, parts), leg.settings.toolchain?.packages ?? []);
  await requireTools(steps, hookTools(leg), []);
  const foreseen = await foreseePlacement(leg, steps);
  if (foreseen)
    await installAvailable(steps, (await loadParts(withPlacement(leg, foreseen))).device.tools, []);
  const outcome = await runBefore(leg, steps, parts, foreseen);
  if (!foreseen || !('failure' in outcome)) return outcome;
  // The leg ends here, so it is reported as what its steps were told.
  notePlacement(steps, foreseen);
  return { ...outcome, leg: withPlacement(outcome.leg, foreseen) };
}

async function prepareToolchain(leg: ResolvedLeg, started: Steps, planned: Parts): Promise<ReadyLeg> {
  let steps = started;
  let parts = planned;
  await requireAllTools(steps, parts);
  const compiles = leg.half !== 'test';
  if (!compiles) steps = withCarriedLibraries(steps);
  const adopted = compiles ? await adoptOwnToolchain(leg, steps, parts) : undefined;
  if (adopted) {
    if (adopted.unmetRequirement) throw new UserError(adopted.unmetRequirement);
    steps = stepsFor(steps, adopted);
    parts = await loadParts(adopted);
    await requireAllTools(steps, parts);
  }

  // Which counter a leg needs is known only once its toolchain is.
  if (parts.counting) await requireTools(steps, parts.counting.tools, []);
  if (usesCcache(leg)) installCcacheGuard(steps);
  if (compiles) await preparePython(steps);
  if (compiles && makesPackages(leg.settings))
    steps = steps.with({ leg: { ...steps.leg, toolchainFacts: await parts.toolchain(steps) } });
  steps = await parts.device.prepare(steps);
  for (const monitor of parts.monitors) await monitor.prepare?.(steps, parts.device);
  return { leg: adopted ?? leg, steps, parts };
}

/** All missing tools are named at once. */
async function requireAllTools(steps: Steps, parts: Parts): Promise<void> {
  const { leg, executor } = steps;
  const packages = leg.settings.toolchain?.packages ?? [];
  // A machine that only tests may have the packages' libraries without their headers. The loader says if it has not.
  const wantsPackages = leg.half !== 'test' || (executor.onHost ? leg.installsTools : await hasApt(steps));
  await requireTools(steps, listTools(leg, parts), wantsPackages ? packages : []);
}

function listTools(leg: Leg, parts: Parts): Tool[] {
  const { builder, device, monitors } = parts;
  // No builder needs an interpreter's tools, and a machine that only compiles does not either.
  const interpreted = leg.runsTests ? harnessesOf(parts).filter(({ traits }) => traits.runsInterpreter) : [];
  return [
    ...builder.tools,
    ...interpreted.flatMap((harness) => harness.tools?.(leg) ?? []),
    ...device.tools,
    ...monitors.flatMap((monitor) => monitor.tools ?? []),
    ...(leg.half === 'test' ? [] : packagingTools(leg)),
    ...hookTools(leg),
  ];
}

async function startContainer(onHost: Steps, image: string): Promise<Steps> {
  const engine = onHost.leg.settings.container?.engine ?? defaultEngine(onHost.io.env);
  await requireTools(onHost, [{ program: engine, apt: engine === 'docker' ? 'docker.io' : engine }], []);
  return onHost.with({
    executor: new ContainerExecutor(onHost, await Container.start(onHost, engine, image)),
  });
}
