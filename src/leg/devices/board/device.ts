// A board that is reached over ssh. The harness and its scripts run on the runner, and the launcher relays each
// program of the target's to the board's agent.
import type { Device, HarnessTraits, Launch, Lease, TestSetting, Variant } from '../../contracts.js';
import { forgetLaunches, readLaunches, relayFolder } from '../../launcher/launch-log.js';
import { launchEnv, prepareLauncher, tagEnv } from '../../launcher/launcher.js';
import type { Leg } from '../../model/leg.js';
import type { LegSetup } from '../../model/setup.js';
import type { Step, StepResult, Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { buildEmulatorTools, compilerTool, type Tool } from '../../steps/tools.js';
import { rejectHostTests } from '../host-tests.js';
import {
  explainIllegalInstructions,
  type FaultTracer,
  rejectExpectedIllegalInstructions,
  traceRealCpu,
} from '../illegal-instructions.js';
import { checkCpuModels } from '../qemu/cpu-models.js';
import { type Emulation, locateEmulator, modelEnv, withEmulatedBuild } from '../qemu/emulation.js';
import { NO_TARGET_PROGRAM, Tags, WHOLE_RUN } from '../tags.js';
import { type Board, checkBoard } from './check.js';
import { readBoardEvidence } from './evidence.js';
import { leaseBoard } from './lease.js';
import { sharedTemporary } from './places.js';

export interface BoardOptions {
  /** The board's ssh destination. */
  readonly destination: string;
  /** For a board of another architecture than the host's: what runs the target's programs until it is leased. */
  readonly emulation?: Emulation;
  /** Whether the build itself starts programs of the target's. */
  readonly emulatesBuild: boolean;
}

export class BoardDevice implements Device {
  readonly tools: readonly Tool[];
  readonly place: string;
  readonly variants: readonly Variant[] = [undefined];
  readonly isScarce: boolean = true;
  readonly runsOnHost: boolean = false;
  readonly requirement: Device['requirement'] = {
    action: 'ran a program on the board',
    advice: NO_TARGET_PROGRAM,
  };
  private checked: Board | undefined;

  constructor(
    leg: Leg,
    private readonly options: BoardOptions,
  ) {
    this.place = `on ${options.destination}`;
    this.tools = [
      ...buildEmulatorTools(leg),
      // The host's compiler builds the launcher, and the target's the agent.
      compilerTool('cc'),
      { program: 'ssh', apt: 'openssh-client' },
      ...(leg.target.ownCompiler ? [] : [compilerTool(leg.compilers.cc)]),
    ];
  }

  async prepare(steps: Steps): Promise<Steps> {
    const { destination, emulation, emulatesBuild } = this.options;
    this.checked = await checkBoard(steps, destination);
    const emulator = emulation && (await locateEmulator(steps, emulation));
    await Promise.all([
      emulation && checkCpuModels(steps, emulation),
      prepareLauncher(steps, { kind: 'relay', brokerFolder: relayFolder(steps.scratch), emulator }),
    ]);
    return emulation && emulatesBuild ? withEmulatedBuild(steps, emulation) : steps;
  }

  /** The board gets only the step's folder. */
  runOnce(steps: Steps, step: Step): Promise<StepResult> {
    const { leg } = steps;
    const alone: Leg = {
      ...leg,
      // Under its own name, the leg would lose what the board has kept of its last build.
      name: `${leg.name} trial`,
      repository: step.cwd,
      source: step.cwd,
      settings: { ...leg.settings, board: { ...leg.settings.board, copy: [] } },
    };
    const env = { ...boardEnv(steps), ...tagEnv(WHOLE_RUN), ...step.env };
    return leaseBoard(steps.with({ leg: alone }), this.board(), { path: step.cwd }, () =>
      steps.attempt({ ...step, env }),
    );
  }

  listingEnv(setup: LegSetup): Variables {
    const { emulation } = this.options;
    return emulation ? modelEnv(setup, emulation.cpus[0]) : {};
  }

  previewLaunch(setup: LegSetup, _: Variant, { runsUserCommand }: HarnessTraits): Launch {
    return {
      env: { ...boardEnv(setup), ...(runsUserCommand && tagEnv(WHOLE_RUN)) },
      uncached: true,
      // Only the paths outside a sandbox are copied to the board.
      unsandboxed: true,
    };
  }

  lease<Value>(
    steps: Steps,
    { built, traits }: TestSetting,
    work: (lease: Lease) => Promise<Value>,
  ): Promise<Value> {
    const { leg, scratch } = steps;
    const board = this.board();
    const tags = new Tags();
    const tracer: FaultTracer = {
      realCpu: board.machine.cpu,
      trace: (_, run) => traceRealCpu(scratch, () => run({})),
    };
    // What ran before the tests, in a trial or in the build, is no evidence about them.
    forgetLaunches(scratch);
    return leaseBoard(steps, board, built, (leased) =>
      work({
        beforeBatch: ({ purpose }) => {
          leased.beginRun({ takesStacks: purpose === 'trace' });
        },
        launch: () => ({
          ...this.previewLaunch(steps, undefined, traits),
          jobs: leg.settings.tests?.jobs ?? board.machine.cores,
        }),
        launchOf: (test) => ({ env: tagEnv(tags.give(test, undefined)) }),
        settle: () => leased.endRun(),
        collect: (tests, fixtures) => {
          // The log is written by the tests' own processes, and the broker knows for itself what it started.
          const evidence = readBoardEvidence(leg, readLaunches(scratch), tests, tags.find, fixtures).filter(
            ({ kind }) => kind !== 'device-used' || leased.wasUsed,
          );
          return [
            ...evidence,
            ...rejectHostTests(leg, built, { tests, evidence, tags, fixtures }),
            ...rejectExpectedIllegalInstructions(tests),
          ];
        },
        diagnose: (tests, reruns) => explainIllegalInstructions(steps, tests, reruns, tracer),
        debugging: { prepare: () => Promise.resolve({}), awaitStacks: () => leased.awaitStacks() },
      }),
    );
  }

  private board(): Board {
    if (!this.checked) throw new Error('The board was used before it was prepared.');
    return this.checked;
  }
}

function boardEnv({ leg, scratch }: LegSetup): Variables {
  return { ...launchEnv(leg, scratch), TMPDIR: sharedTemporary(scratch) };
}
