import { type Command, defineCommand } from '../framework/command.js';
import { planOptions } from './options.js';

export const planCommands: readonly Command[] = [
  defineCommand({
    name: 'plan',
    summary: 'Work out which legs of runtime-ci.yml an event starts, and why.',
    action: { name: 'plan-matrix', icon: 'grid' },
    options: planOptions,
    argument: 'path',
    outputs: {
      matrix: 'For `strategy.matrix`: `{"include": [{"name": …, "runs-on": …}]}`.',
      count: 'The number of legs to start. GitHub refuses an empty matrix, so guard the job with it.',
      'split-builds': 'With `split-legs`, the matrix of the jobs that save a build. Empty if there are none.',
      'split-tests':
        'With `split-legs`, the jobs that may test those builds, for `plan-tests`. Empty if there are none.',
      sha: 'The commit that every leg must check out. For a pull request, its merge.',
      repeats: "`true` when the run only repeats the commit's verdict. Your own jobs can then be skipped.",
      plan: 'For the `verdict` and `record` actions.',
      history: "For every leg's `history` input.",
      records: "`true` when the run's results belong in the history, so that `record` should run.",
    },
    outputsOnError: { count: '0' },
    run: async (values, context) => (await import('./run.js')).planMatrix(values, context),
  }),
];
