// A toolchain for another system than Linux, whose programs the project starts through an emulator of its own, such
// as Wine or Node. The leg only watches: some test must be seen to give a program of the target's to an emulator.
import { mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import type { Device, Lease, TestSetting, Variant } from '../../contracts.js';
import { forgetLaunches, readLaunches } from '../../launcher/launch-log.js';
import { tagEnv } from '../../launcher/launcher.js';
import { LegError } from '../../model/failure.js';
import type { Leg, OperatingSystem } from '../../model/leg.js';
import type { Step, StepResult } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { compilerTool, type Tool } from '../../steps/tools.js';
import { rejectHostTests } from '../host-tests.js';
import { programFor, Tags, WHOLE_RUN } from '../tags.js';
import { findEmulatorRuns, readPrefixEvidence, rejectBlindPasses } from './evidence.js';
import { prepareRecorder, recorderEnv } from './recorder.js';

export interface PrefixOptions {
  readonly compiler: readonly string[];
  /** The command that the toolchain names. A script names none, and starts its emulator itself. */
  readonly emulator?: readonly string[];
}

/** Wine's first start sets up its whole folder, which must not be cut short. */
const TRIAL_SECONDS = 300;
/** On bare metal, a program without the project's start-up code never ends. */
const BARE_METAL_TRIAL_SECONDS = 5;
/** It prints a word that neither its source nor its file holds, and fails. */
const TRIAL_SOURCE = `int puts(const char *);
int main(void) {
  static volatile char word[] = "emulated?";
  word[8] = '!';
  puts((const char *)word);
  return 42;
}
`;

const PROGRAM_SUFFIXES: Partial<Record<OperatingSystem, string>> = {
  windows: '.exe',
  wasi: '.wasm',
  emscripten: '.js',
};

export class PrefixDevice implements Device {
  readonly tools: readonly Tool[];
  readonly place: string;
  readonly variants: readonly Variant[] = [undefined];
  readonly runsOnHost: boolean = false;
  readonly requirement: Device['requirement'];
  /** Whether the emulator was seen to exit with 0 for a program that fails. */
  private dropsExitCodes: boolean = false;

  constructor(
    { target, runsTests }: Leg,
    private readonly options: PrefixOptions,
  ) {
    const [program] = options.emulator ?? [];
    // The host's compiler builds the library that sees what tests start.
    const emulator = program ? [{ program, advice: 'install the emulator that the toolchain names' }] : [];
    this.tools = runsTests ? [compilerTool('cc'), ...emulator] : [];
    this.place = `for ${target.arch}`;
    this.requirement = {
      action: `ran ${programFor(target.arch)}`,
      advice:
        'A test must start one through an emulator such as Wine or Node, which CMake takes from CMAKE_CROSSCOMPILING_EMULATOR and Meson from exe_wrapper. To compile only, add the profile build_only.',
    };
  }

  async prepare(steps: Steps): Promise<Steps> {
    if (!steps.leg.runsTests) return steps;
    await Promise.all([prepareRecorder(steps), this.tryEmulator(steps)]);
    return steps;
  }

  runOnce(steps: Steps, step: Step): Promise<StepResult> {
    return steps.attempt({ ...step, command: [...(this.options.emulator ?? []), ...step.command] });
  }

  lease<Value>(steps: Steps, { built }: TestSetting, work: (lease: Lease) => Promise<Value>): Promise<Value> {
    const { scratch, journal } = steps;
    const tags = new Tags();
    forgetLaunches(scratch);
    // Whatever the tests turn out to run, the target's code does not run on this host's CPU.
    journal.note({ emulation: { emulatedCpus: [] } });
    return work({
      launch: () => ({ env: { ...recorderEnv(steps), ...tagEnv(WHOLE_RUN) }, uncached: true }),
      launchOf: (test) => ({ env: tagEnv(tags.give(test, undefined)) }),
      collect: (tests, fixtures) => {
        const runs = findEmulatorRuns(steps, this.options.emulator?.[0], readLaunches(scratch));
        journal.note({ emulation: { emulatedCpus: [], emulator: [...runs.values()][0] } });
        const evidence = readPrefixEvidence(runs, tests, tags.find, fixtures);
        const seen = { tests, evidence, tags, fixtures };
        return [
          ...evidence,
          ...rejectHostTests(steps.leg, built, seen),
          ...(this.dropsExitCodes ? rejectBlindPasses(steps, this.options.emulator?.[0] ?? '', seen) : []),
        ];
      },
    });
  }

  /**
   * A command such as `true` would be given every test's program, and pass it. So the emulator gets a program that
   * fails, or else a file that is no program. One that fails for any reason has shown all that can be asked of it.
   */
  private async tryEmulator(steps: Steps): Promise<void> {
    const { compiler, emulator } = this.options;
    if (!emulator) return;
    const { os, arch } = steps.leg.target;
    const cwd = mkdtempSync(path.join(steps.scratch, 'emulator-trial-'));
    const program = path.join(cwd, `trial${PROGRAM_SUFFIXES[os] ?? ''}`);
    writeFileSync(path.join(cwd, 'trial.c'), TRIAL_SOURCE);
    const compiled = await steps.probeIfPresent([
      ...compiler,
      '-w',
      path.join(cwd, 'trial.c'),
      '-o',
      program,
    ]);
    if (compiled.exitCode !== 0) writeFileSync(program, 'This is no program.\n', { mode: 0o755 });

    const seconds = os === 'none' ? BARE_METAL_TRIAL_SECONDS : TRIAL_SECONDS;
    const { exitCode, tail } = await steps.attempt({
      stage: 'Try the emulator',
      wrapper: ['timeout', '-k', '5', String(seconds)],
      command: [...emulator, program],
      cwd,
    });
    // Some simulators always exit with 0, and their projects go by what the tests print.
    this.dropsExitCodes = exitCode === 0;
    if (exitCode !== 0 || tail.includes('emulated!')) return;
    throw new LegError(
      `The toolchain's emulator, ${join(emulator)}, does not run ${arch} programs: it exits with 0 for one that fails.`,
      { output: tail },
    );
  }
}
