// Finds what would stop a leg before any time is spent compiling.
import { UserError } from '../../errors/errors.js';
import type { Harness } from '../contracts.js';
import { runsPytest } from '../harnesses/pytest/settings.js';
import { buildsForTests } from '../model/leg.js';
import { makesPackages } from '../model/packaging.js';
import { nameFilter } from '../model/selection.js';
import type { LegSetup } from '../model/setup.js';
import { checkSanitizerSettings } from '../monitors/sanitizers/monitor.js';
import { preparePython } from '../wheels/tools.js';
import { checkPackageSettings, packagingTools } from '../release/requirements.js';
import { installCcacheGuard, usesCcache } from '../steps/ccache.js';
import { defaultEngine } from '../steps/container-engine.js';
import { ContainerExecutor } from '../steps/container-executor.js';
import { clearDeadJobs } from '../steps/job-record.js';
import { requireTools } from '../steps/require-tools.js';
import type { Steps } from '../steps/steps.js';
import { harnessesOf } from '../testing/loop.js';
import { withCarriedLibraries } from '../transfer/libraries.js';
import { ensureFreeDisk } from './disk.js';
import { hookTools } from './hooks.js';
import { removeKeptBuilds } from './kept-builds.js';
import { adoptOwnToolchain } from './own-toolchain.js';
import { loadParts, type Parts } from './parts.js';
import type { ResolvedLeg } from './resolve/resolve.js';

/** A leg that can start to build. */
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

export async function preflight(leg: ResolvedLeg, onHost: Steps, planned: Parts): Promise<ReadyLeg> {
  if (leg.unmetRequirement) throw new UserError(leg.unmetRequirement);
  await clearDeadJobs(onHost.io);
  await removeKeptBuilds(leg, onHost.io);
  await ensureFreeDisk(onHost);

  let steps = leg.image ? await startContainer(onHost, leg.image) : onHost;
  let parts = planned;
  await requireAllTools(steps, parts);
  const compiles = leg.half !== 'test';
  if (!compiles) steps = withCarriedLibraries(steps);
  const adopted = compiles ? await adoptOwnToolchain(leg, steps, parts) : undefined;
  if (adopted) {
    if (adopted.unmetRequirement) throw new UserError(adopted.unmetRequirement);
    steps = steps.with({ leg: adopted, executor: steps.executor.forLeg(adopted) });
    parts = await loadParts(adopted);
    await requireAllTools(steps, parts);
  }

  if (usesCcache(leg)) installCcacheGuard(steps);
  if (compiles) await preparePython(steps);
  if (compiles && makesPackages(leg.settings))
    steps = steps.with({ leg: { ...steps.leg, toolchainFacts: await parts.toolchain(steps) } });
  steps = await parts.device.prepare(steps);
  for (const monitor of parts.monitors) await monitor.prepare?.(steps, parts.device);
  return { leg: adopted ?? leg, steps, parts };
}

/** All missing tools are named at once. */
function requireAllTools(steps: Steps, parts: Parts): Promise<void> {
  const { leg } = steps;
  const { builder, device, monitors } = parts;
  // No builder needs an interpreter's tools, and a machine that only compiles does not either.
  const interpreted = leg.runsTests ? harnessesOf(parts).filter(({ traits }) => traits.runsInterpreter) : [];
  const tools = [
    ...builder.tools,
    ...interpreted.flatMap((harness) => harness.tools?.(leg) ?? []),
    ...device.tools,
    ...monitors.flatMap((monitor) => monitor.tools ?? []),
    ...(leg.half === 'test' ? [] : packagingTools(leg)),
    ...(parts.counting?.tools ?? []),
    ...hookTools(leg),
  ];
  // A machine that only tests may have the packages' libraries without their headers. The loader says if it has not.
  const wantsPackages = leg.half !== 'test' || (leg.installsTools && steps.executor.onHost);
  return requireTools(steps, tools, (wantsPackages && leg.settings.toolchain?.packages) || []);
}

async function startContainer(onHost: Steps, image: string): Promise<Steps> {
  const engine = onHost.leg.settings.container?.engine ?? defaultEngine(onHost.io.env);
  await requireTools(onHost, [{ program: engine, apt: engine === 'docker' ? 'docker.io' : engine }], []);
  return onHost.with({
    executor: await onHost.stage('Container', () => ContainerExecutor.start(onHost, engine, image)),
  });
}
