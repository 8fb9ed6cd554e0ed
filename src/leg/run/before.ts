// `steps.before` runs ahead of all that depends on the compiler, since it may install one.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Capability } from '../../config/values.js';
import { UserError } from '../../errors/errors.js';
import { visibleGpus } from '../../os/gpus.js';
import { locateEmulator, withEmulatedBuild } from '../devices/qemu/emulation.js';
import { prepareLauncher } from '../launcher/launcher.js';
import { capabilitiesOf, distinct } from '../model/cuda-capabilities.js';
import { ProjectFailure } from '../model/failure.js';
import { handoverFiles, handoverFolder } from '../model/handover.js';
import { scratchBuildFolder } from '../model/setup.js';
import type { Step, Variables } from '../model/step.js';
import { findMissing } from '../steps/require-tools.js';
import { type Steps, stepsFor } from '../steps/steps.js';
import { withRemark } from './assertions-tree.js';
import { portableHandover, readHandedVariables, withHandedVariables } from './handover.js';
import { hookSteps, runHook } from './hooks.js';
import { withPlacement } from './own-toolchain.js';
import { capabilitiesAsked, type Parts } from './parts.js';
import type { ResolvedLeg } from './resolve/resolve.js';
import { emulationIn, type Placement } from './resolve/target.js';

export interface AfterBefore {
  /** It has what the steps handed over, up to and with the one that failed. */
  readonly leg: ResolvedLeg;
  readonly failure?: unknown;
}

/**
 * @limit Legs: With no platform, `steps.before` gets the architecture and the emulator of a toolchain for Linux only
 * if that is there when its first step starts. To run the target's programs in a step that installs the compiler, name
 * a platform.
 */
export async function runBefore(
  leg: ResolvedLeg,
  steps: Steps,
  parts: Parts,
  foreseen: Placement | undefined,
): Promise<AfterBefore> {
  const placed = withPlacement(leg, foreseen);
  const equipped = await withWhatDeviceOffers(placed, stepsFor(steps, placed), parts);
  steps.journal.note({ buildFolder: scratchBuildFolder(steps) });
  return runBeforeSteps(leg, stepsFor(equipped, leg), parts.device.hidingEnv, foreseen);
}

/**
 * Makes the build folder, and runs each step with what those before it have handed over, and with `env`. `foreseen`
 * holds for these steps alone, since they may replace the toolchain that it comes from.
 */
export async function runBeforeSteps(
  leg: ResolvedLeg,
  steps: Steps,
  env?: Variables,
  foreseen?: Placement,
): Promise<AfterBefore> {
  const buildFolder = scratchBuildFolder(steps);
  mkdirSync(buildFolder);
  mkdirSync(handoverFolder(steps), { recursive: true });

  let variables: Variables = {};
  let handed = leg;
  const run = async (current: Steps, step: Step): Promise<void> => {
    const collect = async (): Promise<void> => {
      variables = { ...variables, ...(await readHandedVariables(current, step)) };
      handed = withHandedVariables(leg, variables, steps);
    };
    for (const file of Object.values(handoverFiles(steps))) writeFileSync(file, '');
    try {
      await runHook(current, [step]);
    } catch (error) {
      // Its secrets must be hidden all the same, and a half-written file must not hide why it failed.
      await collect().catch(() => undefined);
      throw error;
    }
    await collect();
  };
  try {
    for (const at of (leg.settings.steps?.before ?? []).keys()) {
      const current = stepsFor(steps, withPlacement(handed, foreseen));
      const step = hookSteps(current, 'before', buildFolder)[at];
      if (step) await run(current, { ...step, env: { ...step.env, ...env } });
    }
  } catch (error) {
    return { leg: handed, failure: withRemark(error, await describeMissingPackages(steps, error)) };
  }
  warnOfOverruledCompilers(steps, variables);
  if (leg.half !== 'build' || handed === leg) return { leg: handed };
  return { leg: { ...handed, handover: await portableHandover(steps, variables) } };
}

/** The device is not prepared yet, but the steps may build a dependency for it, and run what they have built. */
async function withWhatDeviceOffers(leg: ResolvedLeg, steps: Steps, { builder }: Parts): Promise<Steps> {
  if (leg.device.kind === 'gpu') {
    const asked = capabilitiesAsked(leg, builder);
    return steps.with({
      capabilities: distinct(asked.length > 0 ? asked : await presentCapabilities(steps)),
    });
  }
  const emulation = builder.buildsToolsForHost ? undefined : emulationIn(leg);
  if (!emulation || (await steps.executor.locate([emulation.emulator, 'cc'])).size < 2) return steps;
  await prepareLauncher(steps, { kind: 'emulate', emulator: await locateEmulator(steps, emulation) });
  return withEmulatedBuild(steps, emulation);
}

/** The device reports later what is wrong with the cards. */
async function presentCapabilities({ leg, io }: Steps): Promise<Capability[]> {
  try {
    return leg.half === 'build' ? [] : capabilitiesOf(await visibleGpus(io.env, io.signal));
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

async function describeMissingPackages(steps: Steps, error: unknown): Promise<string | undefined> {
  if (!(error instanceof ProjectFailure)) return undefined;
  const missing = await findMissing(steps, [], steps.leg.settings.toolchain?.packages ?? []);
  const names = missing.map(({ program }) => program).join(', ');
  return names && `It ran without these of toolchain.packages, which are not installed: ${names}.`;
}

function warnOfOverruledCompilers({ leg, journal }: Steps, variables: Variables): void {
  for (const key of ['cc', 'cxx'] as const) {
    const name = key.toUpperCase();
    const named = leg.settings.toolchain?.[key];
    if (named && name in variables && variables[name] !== named)
      journal.warn(`The ${name} that steps.before hands over is not used, as toolchain.${key} is set.`);
  }
}
