import type { Batch, BuildOutput } from '../../contracts.js';
import type { LegSetup } from '../../model/setup.js';
import type { Step } from '../../model/step.js';
import { outsideCache } from '../../steps/ccache.js';

export function mesonCommand({ harnessCommand = ['meson'] }: BuildOutput): readonly string[] {
  return harnessCommand;
}

/** What listing and running the tests have in common. A suite that is asked for runs although the setup excludes it. */
export function testCommand({ leg, selection }: LegSetup, built: BuildOutput): string[] {
  const testSetup = leg.settings.meson?.['test-setup'];
  return [
    ...mesonCommand(built),
    'test',
    '--no-rebuild',
    ...(testSetup ? [`--setup=${testSetup}`] : []),
    ...selection.labels.map((label) => `--suite=${label}`),
  ];
}

export function testStep(setup: LegSetup, built: BuildOutput, batch: Batch, logBase?: string): Step {
  const { jobs = setup.leg.jobs, env = {}, appendEnv } = batch.launch;
  return {
    stage: batch.stage,
    title: batch.title,
    command: [
      ...testCommand(setup, built),
      '--print-errorlogs',
      '--no-stdsplit',
      `--num-processes=${jobs}`,
      ...(logBase ? [`--logbase=${logBase}`] : []),
    ],
    cwd: built.path,
    ...outsideCache(setup, env),
    appendEnv,
  };
}
