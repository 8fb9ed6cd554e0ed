import { splitNames } from '../../config/values.js';
import { flag, list, listParsedBy, optionalText, type OptionValues } from '../framework/options.js';
import { forceLabelOption, tokenOption } from '../shared/github-options.js';
import { configOption, pathOption } from '../shared/options.js';

export const planOptions = {
  path: pathOption,
  config: configOption,
  token: tokenOption(
    'Lists the changed files and checks who added the label. With `pull-requests: write` it removes the label.',
  ),
  label: forceLabelOption,
  legs: list({ description: 'Start only these legs, whatever their events, branches and paths.' }),
  profiles: listParsedBy({ description: 'Profiles to add to every leg.' }, splitNames),
  'opt-in': list({
    description: 'The `opt-in` legs to turn on, or `all`.',
    variables: ['RUNTIME_CI_OPT_IN'],
  }),
  'repeat-verdict': flag({
    description:
      "After an unrelated label or an edit of the title or body, have `verdict` repeat the commit's verdict, or build if it has none. It needs `actions: read`.",
  }),
  'split-legs': flag({
    description:
      'Put the legs that have `build-on` into `split-builds` and `split-tests`, and not into `matrix`. The workflow needs jobs for those.',
  }),
  event: optionalText({
    description: 'Plan for this event. Default: `pull_request` with --base or --fork, or else a manual run.',
    cliOnly: true,
  }),
  base: optionalText({
    description: 'Measure changes, uncommitted ones too, from the merge base with this branch.',
    cliOnly: true,
  }),
  branch: optionalText({
    description: 'The branch that is pushed, or merged into. Default: --base, or the current branch.',
    cliOnly: true,
  }),
  history: flag({
    description: "Read the default branch's history from `origin`, as a workflow's plan does.",
    cliOnly: true,
  }),
  fork: flag({ description: "Plan for a fork's pull request.", cliOnly: true }),
};

export type PlanOptions = OptionValues<typeof planOptions>;
