import { type Command, defineCommand } from '../framework/command.js';
import { clearLastJob } from '../shared/leg-options.js';
import { options } from './options.js';

export const culpritCommands: readonly Command[] = [
  defineCommand({
    name: 'culprit',
    summary: 'Find the commit that broke a leg, allowing for flaky tests and commits that do not build.',
    action: { name: 'culprit', icon: 'search', post: clearLastJob },
    options,
    argument: 'path',
    outputs: {
      status:
        '`found`, `range` (commits that do not build hide it), `flaky`, `environment` (the good end fails too) or `unfinished`.',
      culprit: "The culprit's full id. Empty unless the status is `found`.",
      suspects: 'The full ids of the commits that may be to blame, oldest first, one a line.',
      'finding-file': 'The path of `finding.json`, which `report-culprit` reads.',
    },
    outputsOnError: { status: 'unfinished', culprit: '', suspects: '' },
    run: async (values, context) => (await import('./run.js')).findCulprit(values, context),
  }),
];
