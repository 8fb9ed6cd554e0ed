import type { Batch, BuildOutput } from '../../contracts.js';
import type { LegSetup } from '../../model/setup.js';
import type { Step, Variables } from '../../model/step.js';
import { ccacheGuard } from '../../steps/ccache.js';
import { CMAKE_TOOLS, MAKE, MESON, type Tool } from '../../steps/tools.js';
import { scriptEnvironment } from './environment.js';

/** Build tools that can be named up front when a line of the commands starts with one. */
const COMMON_TOOLS: readonly Tool[] = [MAKE, MESON, ...CMAKE_TOOLS];

export function scriptTools(commands: string): Tool[] {
  const firstWords = commands.split('\n').map((line) => line.trim().split(' ')[0]);
  return [
    { program: 'bash', apt: 'bash' },
    ...COMMON_TOOLS.filter(({ program }) => firstWords.includes(program)),
  ];
}

export function scriptStep(setup: LegSetup, stage: string, commands: string, env: Variables): Step {
  const wrapper = env.CCACHE_STATSLOG ? ccacheGuard(setup) : undefined;
  return { stage, command: ['bash', '-eo', 'pipefail', '-c', commands], wrapper, cwd: setup.leg.source, env };
}

/** One run of `script.test`, with the script's variables in `env`. */
export function scriptTestStep(setup: LegSetup, env: Variables, { stage, title, launch }: Batch): Step {
  const { script, tests } = setup.leg.settings;
  const variables = { ...env, RUNTIME_CI_TEST_JOBS: String(launch.jobs ?? setup.leg.jobs), ...launch.env };
  const step = scriptStep(setup, stage, script?.test ?? '', variables);
  // macOS has no such program, so there the harness ends the step.
  const limit = tests?.timeout && !setup.leg.host.os ? ['timeout', '-k', '5', String(tests.timeout)] : [];
  return {
    ...step,
    title,
    command: [...(launch.commandPrefix ?? []), ...limit, ...step.command],
    appendEnv: launch.appendEnv,
  };
}

export function previewScriptTests(setup: LegSetup, built: BuildOutput, batches: readonly Batch[]): Step[] {
  if (!setup.leg.settings.script?.test) return [];
  const env = scriptEnvironment(setup, built.path, { cached: true });
  return batches.map((batch) => scriptTestStep(setup, env, batch));
}
