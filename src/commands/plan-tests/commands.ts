import { type Command, defineCommand } from '../framework/command.js';
import { planTestsOptions } from './options.js';

export const planTestsCommands: readonly Command[] = [
  defineCommand({
    name: 'plan-tests',
    summary: 'Work out which saved builds are still to be tested, once the jobs that make them have ended.',
    action: { name: 'plan-tests', icon: 'filter' },
    options: planTestsOptions,
    argument: 'results',
    outputs: {
      matrix: "For `strategy.matrix`. Each job's `build` is the name of the build that it tests.",
      count: 'The number of jobs to start. GitHub refuses an empty matrix, so guard the job with it.',
    },
    outputsOnError: { count: '0' },
    run: async (values, context) => (await import('./run.js')).planTests(values, context),
  }),
];
