// The host's own CPU.
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import type { Device, Lease, ListedTest } from '../contracts.js';
import { launchEnv, prepareLauncher, tagEnv } from '../launcher/launcher.js';
import { architectureOf } from '../model/architectures.js';
import type { Leg } from '../model/leg.js';
import type { Variables } from '../model/step.js';
import type { Steps } from '../steps/steps.js';
import { explainIllegalInstructions, type FaultTracer, traceRealCpu } from './illegal-instructions.js';
import { WHOLE_RUN } from './tags.js';

export function nativeDevice({ target }: Leg): Device {
  return {
    tools: [],
    place: `for ${target.arch} on this machine`,
    variants: [undefined],
    runsOnHost: true,
    prepare: (steps) => Promise.resolve(steps),
    runOnce: (steps, step) => steps.attempt(step),
    lease: (steps, _, work) => work(hostLease(steps)),
  };
}

/** What any device does whose programs are the host's own processes. */
export function hostLease(steps: Steps): Lease {
  const { leg, scratch } = steps;
  // The launcher is compiled only once a test has failed, and then it only watches.
  const watch = async (): Promise<Variables> => {
    await prepareLauncher(steps, { kind: 'watch' });
    return { ...launchEnv(leg, scratch), ...tagEnv(WHOLE_RUN) };
  };
  const tracer: FaultTracer = {
    realCpu: leg.host.cpu,
    trace: async (_, run) => {
      const env = await watch().catch((error: unknown) => {
        if (error instanceof UserError) return undefined;
        throw error;
      });
      return env ? traceRealCpu(scratch, () => run(env)) : 'tracing needs a C compiler for the host, as cc';
    },
  };
  return {
    beforeBatch: ({ purpose, tests = [] }) => {
      if (purpose === 'first') checkOwnEmulator(steps, tests);
    },
    diagnose: (tests, reruns) => explainIllegalInstructions(steps, tests, reruns, tracer),
    debugging: { prepare: watch },
  };
}

/** A toolchain file may name an emulator for the host's own architecture, and the leg would report the real CPU. */
function checkOwnEmulator({ leg, journal }: Steps, tests: readonly ListedTest[]): void {
  const { emulator } = architectureOf(leg.target.arch);
  const emulated = tests.find(
    ({ command }) => path.basename(command?.[0] ?? '').replace(/-static$/, '') === emulator,
  );
  if (!emulated) return;
  const fact = `The project runs ${emulated.name} under ${emulator}, not on the real CPU.`;
  const { arm, target } = leg.settings;
  if (target?.['require-hardware'] ?? arm?.['require-hardware'])
    throw new UserError(`${fact} The leg has require-hardware, so remove CMAKE_CROSSCOMPILING_EMULATOR.`);
  journal.warn(`${fact} For the result to name the model, put it in target.cpus.`);
}
