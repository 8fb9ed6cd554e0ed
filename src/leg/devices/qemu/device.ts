// CPU models under qemu. The launcher puts every program of the target's on its model, whatever starts it, and its
// log is the evidence of where each test ran.
import type {
  BuildPlace,
  Device,
  HarnessTraits,
  Launch,
  Lease,
  TestSetting,
  Variant,
} from '../../contracts.js';
import { forgetLaunches, readLaunches } from '../../launcher/launch-log.js';
import { prepareLauncher, tagEnv } from '../../launcher/launcher.js';
import { endLeftovers } from '../../launcher/leftovers.js';
import { appendVariables } from '../../model/environment.js';
import { LegError, ProjectFailure } from '../../model/failure.js';
import { buildsForTests, type Leg, type ToolchainFacts } from '../../model/leg.js';
import type { LegSetup } from '../../model/setup.js';
import type { Step, StepResult, Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { buildEmulatorTools, type Tool } from '../../steps/tools.js';
import { rejectHostTests } from '../host-tests.js';
import {
  diedOfIllegalInstruction,
  explainIllegalInstructions,
  findHiddenFaults,
  ILLEGAL_INSTRUCTION,
  rejectExpectedIllegalInstructions,
} from '../illegal-instructions.js';
import { NO_TARGET_PROGRAM, programFor, Tags, WHOLE_RUN } from '../tags.js';
import { CachedPasses } from './cached-passes.js';
import { checkCpuModels } from './cpu-models.js';
import { cpuEnv } from './cpu-names.js';
import { type Emulation, locateEmulator, modelEnv, NO_LEAK_CHECK, withEmulatedBuild } from './emulation.js';
import { explainMissedEmulator, readEmulationEvidence } from './evidence.js';
import { qemuFaultTracer } from './fault-trace.js';
import { blameCompilerDefault, type CompilerDefault, tryToolchainOnModels } from './toolchain-trial.js';

export interface QemuOptions {
  readonly emulation: Emulation;
  /** Whether the build itself starts programs of the target's. */
  readonly emulatesBuild: boolean;
  /** The compiler that the build will use. */
  readonly toolchain: (steps: Steps) => Promise<ToolchainFacts>;
}

/**
 * A project's timeouts are meant for real CPUs.
 * @limit Meson: Under emulation, a test's own timeout is {count} times as long.
 */
const SLOWDOWN = 10;

export class QemuDevice implements Device {
  readonly tools: readonly Tool[];
  readonly place: string;
  readonly variants: readonly string[];
  readonly mixesVariants: boolean;
  readonly runsOnHost: boolean = false;
  readonly requirement: Device['requirement'];
  /** Known once the toolchain has been tried. */
  private compilerDefault: CompilerDefault | undefined;

  constructor(
    leg: Leg,
    private readonly options: QemuOptions,
  ) {
    const { arch } = leg.target;
    this.tools = buildsForTests(leg) ? buildEmulatorTools(leg) : [];
    this.place = `for ${arch} under emulation`;
    this.variants = options.emulation.cpus;
    this.mixesVariants = options.emulation.overlapsCpus;
    this.requirement = { action: `ran ${programFor(arch)}`, advice: NO_TARGET_PROGRAM };
  }

  /** The trial runs while the launcher compiles. A fault of the emulator's is the one to report. */
  async prepare(steps: Steps): Promise<Steps> {
    const { leg, executor, journal } = steps;
    const { emulation, emulatesBuild } = this.options;
    journal.note({ emulation: { emulatedCpus: [...emulation.cpus] } });
    // A leg that only compiles does without the emulator, if it lacks the tools.
    if (!leg.runsTests && (await executor.locate([emulation.emulator, 'cc'])).size < 2) return steps;
    const emulator = await locateEmulator(steps, emulation);
    const outcomes = await Promise.allSettled([
      buildsForTests(leg) && checkCpuModels(steps, emulation),
      prepareLauncher(steps, { kind: 'emulate', emulator }),
      leg.runsTests && leg.half !== 'test' && this.tryToolchain(steps),
    ]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return emulatesBuild ? withEmulatedBuild(steps, emulation) : steps;
  }

  runOnce(steps: Steps, step: Step): Promise<StepResult> {
    const env = { ...modelEnv(steps, this.variants[0]), ...tagEnv(WHOLE_RUN), ...step.env };
    return steps.attempt({
      ...step,
      env: { ...env, ...appendVariables(env, { LSAN_OPTIONS: NO_LEAK_CHECK }) },
    });
  }

  listingEnv(setup: LegSetup): Variables {
    return modelEnv(setup, this.variants[0]);
  }

  previewLaunch(setup: LegSetup, cpu: Variant, { runsUserCommand, sandbox }: HarnessTraits): Launch {
    return {
      env: {
        ...modelEnv(setup, cpu),
        ...(runsUserCommand && tagEnv(WHOLE_RUN)),
        // A sandbox keeps the leg's own variables from its tests.
        ...(sandbox && { QEMU_LD_PREFIX: this.options.emulation.sysroot }),
      },
      timeoutFactor: SLOWDOWN,
    };
  }

  lease<Value>(steps: Steps, setting: TestSetting, work: (lease: Lease) => Promise<Value>): Promise<Value> {
    const { leg, scratch } = steps;
    const { emulation } = this.options;
    const tags = new Tags();
    const tracer = qemuFaultTracer(steps, emulation);
    const cached = new CachedPasses(steps);
    let suspects: ReadonlySet<string> = new Set();
    // What ran before the tests, in a trial or in the build, is no evidence about them.
    forgetLaunches(scratch);
    return work({
      launch: ({ variant }) => ({
        ...this.previewLaunch(steps, variant, setting.traits),
        appendEnv: { LSAN_OPTIONS: NO_LEAK_CHECK },
      }),
      launchOf: (test, cpu, { otherVariants }) => ({
        env: { ...tagEnv(tags.give(test, cpu)), ...(otherVariants && cpuEnv(leg, cpu ?? '')) },
        appendEnv: { LSAN_OPTIONS: NO_LEAK_CHECK },
      }),
      afterBatch: (plan, attempts, outcome) => cached.review(plan, attempts, outcome),
      endLeftovers: () => endLeftovers(scratch),
      collect: (tests, fixtures) => {
        const seen = readEmulationEvidence(leg, emulation, readLaunches(scratch), tests, tags.find, fixtures);
        suspects = seen.suspects;
        return [
          ...seen.evidence,
          ...rejectHostTests(leg, setting.built, { tests, evidence: seen.evidence, tags, fixtures }),
          ...rejectExpectedIllegalInstructions(tests),
          ...cached.evidence(),
        ];
      },
      diagnose: async (tests, reruns) => {
        const passed = tests.filter(({ id = '', status }) => status === 'passed' && suspects.has(id));
        const evidence = [
          ...explainMissedEmulator(leg, emulation, tests),
          ...(await explainIllegalInstructions(steps, tests, reruns, tracer)),
          ...(await findHiddenFaults(steps, tests, passed, reruns, tracer)),
        ];
        const rejected = new Set(evidence.flatMap((item) => (item.kind === 'rejection' ? item.id : [])));
        const deaths = tests.filter((test) => diedOfIllegalInstruction(test) || rejected.has(test.id ?? ''));
        const message = this.blameDefault(
          setting.built,
          deaths.map(({ cpu }) => cpu),
        );
        return message ? [...evidence, { kind: 'error', message }] : evidence;
      },
      debugging: { prepare: () => Promise.resolve({}), stub: { sysroot: emulation.sysroot } },
    });
  }

  /** A program that the build starts, such as a generator, runs on the first model. */
  reviewError(error: unknown, place: BuildPlace): unknown {
    if (!(error instanceof ProjectFailure) || !ILLEGAL_INSTRUCTION.test(error.details.output ?? ''))
      return error;
    const message = this.blameDefault(place, this.variants.slice(0, 1));
    return message ? new LegError(message, error.details) : error;
  }

  private async tryToolchain(steps: Steps): Promise<void> {
    const { emulation, toolchain } = this.options;
    this.compilerDefault = await tryToolchainOnModels(steps, emulation, await toolchain(steps));
  }

  private blameDefault(place: BuildPlace, diedOn: readonly Variant[]): string | undefined {
    return this.compilerDefault && blameCompilerDefault(this.compilerDefault, place.path, diedOn);
  }
}
