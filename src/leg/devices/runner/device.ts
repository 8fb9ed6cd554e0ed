// A system other than Linux, whose programs a runner of ours starts in an emulator. The build's files name the runner,
// and a preloaded library sends it every such program that is started directly. What it notes is the evidence.
import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Device, Launch, Lease, TestSetting, Variant } from '../../contracts.js';
import { checkPreloadable, preloadEnv, tagEnv } from '../../launcher/launcher.js';
import { LegError } from '../../model/failure.js';
import { buildsForTests, type Leg } from '../../model/leg.js';
import type { LegSetup } from '../../model/setup.js';
import type { Step, StepResult, Variables } from '../../model/step.js';
import { systemOf } from '../../model/systems.js';
import type { Steps } from '../../steps/steps.js';
import { compilerTool, type Tool } from '../../steps/tools.js';
import { rejectHostTests } from '../host-tests.js';
import { NO_TARGET_PROGRAM, programFor, Tags, WHOLE_RUN } from '../tags.js';
import { eventFile, eventFolder, readEvents, type RunEvent } from './events.js';
import { readRunEvidence } from './evidence.js';
import { carry, forwardingLibrary, installRunner, runnerFolder, runnerProgram } from './files.js';
import type { Runtime } from './runtime.js';
import { prepareToolchain, TRIAL_GREETING, TRIAL_PROGRAM, usesCxx } from './toolchain.js';

/**
 * A project's timeouts are meant for real CPUs.
 * @limit Platforms: Under Meson, a test's own timeout is {count} times as long.
 */
const SLOWDOWN = 10;
const TRIAL_SECONDS = 120;

export class RunnerDevice implements Device {
  readonly tools: readonly Tool[];
  readonly place: string;
  readonly variants: readonly Variant[];
  readonly runsOnHost: boolean = false;
  readonly requirement: Device['requirement'];
  /** Known once the device is prepared. */
  private emulatorVersion: string | undefined;

  constructor(
    leg: Leg,
    private readonly builderTools: readonly Tool[],
    private readonly runtime: Runtime,
  ) {
    const { platform, arch } = leg.target;
    const wantsStacks = leg.runsTests && leg.settings.tests?.stacks !== false;
    const tools = [
      ...(systemOf(leg.target)?.emulators ?? []),
      ...(wantsStacks ? [runtime.stackTool] : []),
      // The host's compiler builds the preloaded library, which a saved build brings.
      ...(leg.half === 'test' ? [] : [compilerTool('cc')]),
    ];
    this.tools = buildsForTests(leg) ? tools : [];
    this.place = `on ${platform}`;
    this.variants = [runtime.cpu];
    this.requirement = {
      action: `ran ${programFor(arch)}`,
      advice: `A test must start one directly or through the leg's emulator, and not through an emulator of its own. ${NO_TARGET_PROGRAM}`,
    };
  }

  async prepare(given: Steps): Promise<Steps> {
    const { leg, journal } = given;
    const { runtime } = this;
    journal.note({ os: leg.target.os, emulation: { emulatedCpus: runtime.cpu ? [runtime.cpu] : [] } });
    checkPreloadable(given);
    mkdirSync(runnerFolder(given), { recursive: true });
    const steps =
      leg.half === 'test' ? given : await prepareToolchain(given, runtime, usesCxx(leg, this.builderTools));
    if (!buildsForTests(leg)) return steps;

    await installRunner(steps, runtime.name, runtime.nodeOptions ?? []);
    this.emulatorVersion = await runtime.start(steps);
    await this.tryEmulator(steps);
    const target = { ...leg.target, runner: runnerProgram(steps) };
    return steps.with({ leg: { ...steps.leg, target }, ambient: this.listingEnv(steps) });
  }

  identify(): unknown {
    return [this.emulatorVersion, process.version];
  }

  runOnce(steps: Steps, step: Step): Promise<StepResult> {
    return steps.attempt({ ...step, command: [runnerProgram(steps), ...step.command] });
  }

  listingEnv(setup: LegSetup): Variables {
    return preloadEnv(setup.leg, forwardingLibrary(setup));
  }

  previewLaunch(setup: LegSetup): Launch {
    return {
      env: { ...this.listingEnv(setup), ...tagEnv(WHOLE_RUN) },
      timeoutFactor: SLOWDOWN,
      uncached: true,
    };
  }

  async lease<Value>(
    steps: Steps,
    { built }: TestSetting,
    work: (lease: Lease) => Promise<Value>,
  ): Promise<Value> {
    const { cpu, emulator } = this.runtime;
    const folder = runnerFolder(steps);
    const tags = new Tags();
    const eventsOf = (tag: string): RunEvent[] => readEvents(folder, tag);
    mkdirSync(eventFolder(folder));
    try {
      return await work({
        // A test's last try is the one that counts.
        beforeBatch: ({ tests, variant }) => {
          for (const tag of tests?.map((test) => tags.give(test, variant)) ?? [WHOLE_RUN])
            rmSync(eventFile(folder, tag), { force: true });
        },
        launch: () => this.previewLaunch(steps),
        launchOf: (test, variant) => ({ env: tagEnv(tags.give(test, variant)) }),
        crashesOf: (test) => ({
          crashes: eventsOf(tags.find(test)).flatMap((event) =>
            event.kind === 'crashed' ? event.crash : [],
          ),
          isShared: tags.find(test) === WHOLE_RUN,
        }),
        collect: (tests, fixtures) => {
          const { evidence, sawStart } = readRunEvidence(tests, tags.find, eventsOf, fixtures);
          if (sawStart) steps.journal.note({ emulation: { emulatedCpus: cpu ? [cpu] : [], emulator } });
          return [...evidence, ...rejectHostTests(steps.leg, built, { tests, evidence, tags, fixtures })];
        },
      });
    } finally {
      rmSync(eventFolder(folder), { recursive: true, force: true });
    }
  }

  /** A broken emulator is the machine's fault, and would otherwise look like the project's. */
  private async tryEmulator(steps: Steps): Promise<void> {
    const cwd = runnerFolder(steps);
    await carry(steps, TRIAL_PROGRAM, async () => {
      // Only a saved build of another release, or from another kind of host, has brought none.
      if (steps.leg.half === 'test') await prepareToolchain(steps, this.runtime, false);
    });
    const { exitCode, tail } = await steps.attempt({
      stage: 'Try the emulator',
      wrapper: ['timeout', '-k', '5', String(TRIAL_SECONDS)],
      command: [runnerProgram(steps), path.join(cwd, TRIAL_PROGRAM)],
      cwd,
    });
    if (exitCode === 42 && tail.includes(TRIAL_GREETING)) return;
    throw new LegError(`${this.runtime.emulator} cannot run a small ${steps.leg.target.arch} program here.`, {
      output: tail,
    });
  }
}
