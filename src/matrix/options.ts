import {
  custom,
  flag,
  list,
  listOf,
  listParsedBy,
  oneOf,
  optionalText,
  type OptionValues,
  text,
} from '../command/options.js';
import { splitNames } from '../config/values.js';
import { forceLabelOption } from '../github/force-label.js';
import { tokenOption } from '../github/options.js';

export const planOptions = {
  path: text({ description: "The project's root.", default: '.' }),
  config: optionalText({ description: 'The file that lists the legs. Default: `runtime-ci.yml` in `path`.' }),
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
  fork: flag({ description: "Plan for a fork's pull request.", cliOnly: true }),
};

export const verdictOptions = {
  plan: optionalText({ description: 'The `plan` output of `plan-matrix`, or a file that holds it.' }),
  results: text({
    description: "A folder that holds the legs' output folders.",
    default: 'runtime-ci-output',
  }),
  'job-result': custom(
    {
      description:
        "The matrix job's `needs.<job>.result`. It catches a job that failed or was cancelled after a result was written.",
    },
    (value) => (value ? oneOf(value, ['success', 'failure', 'cancelled', 'skipped']) : undefined),
  ),
};

const lowerCase = (item: string): string => item.toLowerCase();

export const admitOptions = {
  label: forceLabelOption,
  token: tokenOption('Looks up the role of whoever added the label. It needs to read metadata, and no more.'),
  approvers: listOf({ description: 'Logins whose label counts, in place of asking GitHub.' }, lowerCase),
  'also-events': listOf({ description: 'Further events to admit, such as `release`.' }, lowerCase),
};

export type PlanOptions = OptionValues<typeof planOptions>;
export type VerdictOptions = OptionValues<typeof verdictOptions>;
export type AdmitOptions = OptionValues<typeof admitOptions>;
