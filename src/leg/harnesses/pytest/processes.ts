// Starts pytest's processes, each with a folder of its own for its orders, its events and its output.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import type { Exit } from '../../../os/stream.js';
import type { BatchPlan, BuildOutput, Launch, TestLaunch } from '../../contracts.js';
import { LegError } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import type { Step } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import type { TestPython } from './environment.js';

/**
 * @limit pytest: A test may take {seconds}, unless `tests.timeout` is set. Importing a file of tests, or exiting, may
 * take that long whatever `tests.timeout` is.
 */
const DEFAULT_TIMEOUT_SECONDS = 1500;
/** A test that runs again for its stacks must outlast the moment at which they are taken. */
const TRACE_GRACE_SECONDS = 30;

const SCRIPTS: Readonly<Record<string, URL>> = {
  'supervise.py': new URL('./supervise.py', import.meta.url),
  'start_pytest.py': new URL('./start_pytest.py', import.meta.url),
  'runtime_ci_pytest.py': new URL('./runtime_ci_pytest.py', import.meta.url),
  'runtime_ci_choice.py': new URL('./runtime_ci_choice.py', import.meta.url),
  'runtime_ci_system.py': new URL('./runtime_ci_system.py', import.meta.url),
  'runtime_ci_meter.py': new URL('./runtime_ci_meter.py', import.meta.url),
};

export interface ProcessPlan extends TestLaunch {
  readonly folder: string;
  /** These go after the project's own. */
  readonly args?: readonly string[];
  /** What the plugin is told. Without `tests` it lists them. */
  readonly orders: {
    readonly tests?: readonly string[];
    readonly listing?: string;
    readonly watched?: readonly string[];
    readonly scansPasses?: boolean;
    readonly usesXdist?: boolean;
  };
}

export interface ProcessEnd extends Exit {
  /** Set if it was ended for taking too long: the limit, and the processes whose tests had passed it. */
  readonly late?: { readonly seconds: number; readonly pids: readonly number[] };
}

export function pytestArgs({ settings }: Leg, built: BuildOutput): string[] {
  const variable = /\$(RUNTIME_CI_BUILD_DIR\b|\{RUNTIME_CI_BUILD_DIR\})/g;
  return (settings.pytest?.args ?? []).map((arg) => arg.replace(variable, () => built.path));
}

export class Processes {
  readonly folder: string;
  private readonly scripts: string;
  private count: number = 0;
  private limits: { testSeconds: number; quietSeconds: number } = { testSeconds: 0, quietSeconds: 0 };

  constructor(
    private readonly steps: Steps,
    private readonly built: BuildOutput,
    private readonly python: TestPython,
  ) {
    this.folder = mkdtempSync(path.join(steps.scratch, 'pytest-'));
    this.scripts = path.join(this.folder, 'scripts');
    mkdirSync(this.scripts);
    for (const [name, url] of Object.entries(SCRIPTS)) copyFileSync(url, path.join(this.scripts, name));
  }

  /** Its last part is a name that no other process of the leg has. */
  newFolder(): string {
    const folder = path.join(this.folder, `${path.basename(this.folder)}-${++this.count}`);
    mkdirSync(folder);
    return folder;
  }

  /** Returns once all have ended, however they did. */
  async run(
    plans: readonly ProcessPlan[],
    { stage, title, purpose }: Pick<Step, 'stage' | 'title'> & Partial<Pick<BatchPlan, 'purpose'>>,
    launch: Launch = {},
  ): Promise<void> {
    const { steps, scripts } = this;
    const { python, venv, env, appendEnv } = this.python;
    const programs = venv && path.dirname(python);
    const { prefix = [], commandPrefix = [], timeoutFactor = 1, jobs = 1 } = launch;
    const args = pytestArgs(steps.leg, this.built);
    const start = [...commandPrefix, ...prefix, python, path.join(scripts, 'start_pytest.py'), ...args];
    const usual = DEFAULT_TIMEOUT_SECONDS * timeoutFactor;
    const grace = purpose === 'trace' ? TRACE_GRACE_SECONDS : 0;
    const testSeconds = (steps.leg.settings.tests?.timeout ?? usual) + grace;
    this.limits = { testSeconds, quietSeconds: Math.max(testSeconds, usual) };
    const processes = plans.map((plan) => {
      writeFileSync(path.join(plan.folder, 'orders.json'), JSON.stringify(plan.orders));
      return {
        folder: plan.folder,
        command: [...start, ...(plan.args ?? [])],
        env: { ...plan.env, RUNTIME_CI_PYTEST: plan.folder },
        appendEnv: plan.appendEnv ?? {},
      };
    });
    const file = path.join(this.folder, 'processes.json');
    writeFileSync(file, JSON.stringify({ ...this.limits, jobs, programs, processes }));
    const { exitCode, tail } = await steps.attempt({
      stage,
      title,
      // The supervisor starts the command that the log shows, and ignores these words.
      wrapper: [python, '-I', '-S', path.join(scripts, 'supervise.py'), file],
      command: ['pytest', ...args],
      cwd: steps.leg.source,
      env: { ...env, ...launch.env },
      appendEnv: { ...appendEnv, ...launch.appendEnv },
    });
    if (exitCode !== 0) throw new LegError("pytest's processes could not be run.", { output: tail });
  }

  /** Undefined for a process that was stopped with the leg, or never started. */
  endOf(folder: string): ProcessEnd | undefined {
    const file = path.join(folder, 'end.json');
    if (!existsSync(file)) return undefined;
    const { code, late } = JSON.parse(readFileSync(file, 'utf8')) as { code: number; late: number[] | null };
    const signal = Object.entries(constants.signals).find(([, number]) => number === -code)?.[0];
    const { testSeconds, quietSeconds } = this.limits;
    return {
      ...(signal ? { exitCode: null, signal: signal as NodeJS.Signals } : { exitCode: code, signal: null }),
      late: late ? { seconds: late.length > 0 ? testSeconds : quietSeconds, pids: late } : undefined,
    };
  }
}
