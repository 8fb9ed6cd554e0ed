import { type Command, defineCommand } from '../command/command.js';
import { admitOptions, planOptions, verdictOptions } from './options.js';

export const matrixCommands: readonly Command[] = [
  defineCommand({
    name: 'plan',
    summary: 'Work out which legs of runtime-ci.yml an event starts, and why.',
    action: { name: 'plan-matrix', icon: 'grid' },
    options: planOptions,
    argument: 'path',
    outputs: {
      matrix: 'For `strategy.matrix`: `{"include": [{"name": …, "runs-on": …}]}`.',
      count: 'The number of legs to start. GitHub refuses an empty matrix, so guard the job with it.',
      sha: 'The commit that every leg must check out. For a pull request, its head.',
      plan: 'For the `verdict` action.',
    },
    outputsOnError: { count: '0' },
    run: async (values, context) => (await import('./plan/run.js')).planMatrix(values, context),
  }),
  defineCommand({
    name: 'verdict',
    summary: 'Pass only if every planned leg reported a success for the planned commit.',
    action: { name: 'verdict', icon: 'check-circle' },
    options: verdictOptions,
    argument: 'results',
    outputs: { status: '`passed`, `failed`, or `error` when there is no plan to judge by.' },
    outputsOnError: { status: 'error' },
    run: async (values, context) => (await import('./verdict/run.js')).giveVerdict(values, context),
  }),
  defineCommand({
    name: 'admit',
    summary: "For a self-hosted runner's job-started hook: fail unless the job's event may use this machine.",
    options: admitOptions,
    outputs: {},
    run: async (values, context) => (await import('./admit.js')).admit(values, context),
  }),
];
