// `steps.before` and `steps.after`: the user's commands around any build.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../errors/errors.js';
import type { Status } from '../../result/result.js';
import { prepareScriptEnvironment, scriptEnvironment } from '../build-systems/script/environment.js';
import { scriptStep } from '../build-systems/script/steps.js';
import type { Device } from '../contracts.js';
import { handoverFiles } from '../model/handover.js';
import type { Leg } from '../model/leg.js';
import type { LegSetup } from '../model/setup.js';
import type { Step, Variables } from '../model/step.js';
import type { Steps } from '../steps/steps.js';
import type { Tool } from '../steps/tools.js';

/**
 * How long `steps.after` may take once the leg's own time is up.
 * @limit Legs: `steps.after` gets {seconds} once the leg has timed out. It does not run after a cancel, or when the
 * leg stops before it has a build folder.
 */
const OVERTIME_SECONDS = 300;

export function hookTools({ settings: { steps } }: Leg): Tool[] {
  return steps?.before?.length || steps?.after?.length ? [{ program: 'bash', apt: 'bash' }] : [];
}

export function runsBefore({ settings, half }: Leg): boolean {
  return half !== 'test' && Boolean(settings.steps?.before?.length);
}

/** A step for each layer of settings that has commands, so that none inherits another's folder or `exit`. */
export function hookSteps(
  setup: LegSetup,
  hook: 'before' | 'after',
  buildDir: string,
  status?: Status,
): Step[] {
  const { settings, outputDir, half } = setup.leg;
  // `before` belongs to the build, and `after` to the tests.
  if (half === (hook === 'before' ? 'test' : 'build')) return [];
  return (settings.steps?.[hook] ?? []).map((commands) =>
    scriptStep(setup, hook === 'before' ? 'Before' : 'After', commands, {
      ...scriptEnvironment(setup, buildDir, { cached: false }),
      RUNTIME_CI_OUTPUT_DIR: outputDir,
      ...temporaryVariable(setup),
      ...(hook === 'before' && handoverFiles(setup)),
      ...(status && { RUNTIME_CI_STATUS: status }),
    }),
  );
}

/** Commands that come from a workflow unpack their tools there, and a terminal or a container has no such folder. */
function temporaryVariable(setup: LegSetup): Variables {
  const { env, inherited, image, settings } = setup.leg;
  const isPassed = Boolean(image) && settings.container?.['pass-env']?.includes('RUNNER_TEMP') === true;
  return isPassed || (env.RUNNER_TEMP ?? inherited.RUNNER_TEMP)
    ? {}
    : { RUNNER_TEMP: temporaryFolder(setup) };
}

function temporaryFolder({ scratch }: LegSetup): string {
  return path.join(scratch, 'temp');
}

/** Runs in a leg that has timed out too, and until `cancellation`. Its failure fails a green leg, and hides no other. */
export async function runAfter(
  steps: Steps,
  device: Device,
  buildDir: string,
  status: Status,
  cancellation: AbortSignal,
): Promise<void> {
  const commands = hookSteps(steps, 'after', buildDir, status);
  if (commands.length === 0) return;
  if (status === 'passed' || status === 'built') {
    const run = (): Promise<void> => runHook(steps, commands);
    return device.reserve?.(steps, run) ?? run();
  }
  if (steps.io.signal.aborted) await steps.record.endProcesses();
  // A red leg must not wait for the device again, which may be what it lacked.
  const unreserved = commands.map((step) => ({ ...step, env: { ...step.env, ...device.hidingEnv } }));
  await runHook(steps.withOvertime(OVERTIME_SECONDS, cancellation), unreserved).catch((error: unknown) => {
    steps.journal.warn(`steps.after failed too. ${messageOf(error)}`);
  });
}

export async function runHook(steps: Steps, commands: readonly Step[]): Promise<void> {
  mkdirSync(temporaryFolder(steps), { recursive: true });
  for (const step of commands) {
    prepareScriptEnvironment(steps, step.env ?? {});
    await steps.run({ ...step, declaresSecrets: true });
  }
}
