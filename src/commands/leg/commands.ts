import { type Command, type Context, defineCommand, type Outcome } from '../framework/command.js';
import { clearLastJob } from '../shared/leg-options.js';
import { armOptions, buildOptions, type LegOptions, type LegOutput, legOutputs } from './options.js';

const legCommand = {
  argument: 'path',
  outputs: legOutputs,
  outputsOnError: { status: 'error', 'tests-passed': '0', 'tests-failed': '0', 'tests-skipped': '0' },
  run: async (options: LegOptions, context: Context): Promise<Outcome<LegOutput>> =>
    (await import('./run.js')).runLegCommand(options, context),
};

export const legCommands: readonly Command[] = [
  defineCommand({
    ...legCommand,
    name: 'build',
    summary: 'Compile and test a C, C++ or CUDA project, and report the result.',
    action: { name: 'runtime-build', icon: 'box', post: clearLastJob },
    options: buildOptions,
  }),
  defineCommand({
    ...legCommand,
    name: 'arm',
    summary: 'Compile and test for ARM: natively on an ARM host, and elsewhere on emulated CPU models.',
    action: { name: 'arm-ci', icon: 'cpu', post: clearLastJob },
    options: armOptions,
  }),
];
