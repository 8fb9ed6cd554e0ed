import { flag, optionalText, type OptionValues } from '../framework/options.js';
import { tokenOption } from '../shared/github-options.js';
import { pathOption } from '../shared/options.js';

export const options = {
  path: pathOption,
  config: optionalText({
    description: 'The file that lists the checks. Default: `runtime-ci.yml` in `path`.',
  }),
  token: tokenOption('Lists the changed files when the checkout is shallow. Needs read access only.'),
  base: optionalText({
    description:
      "Check what changed since the merge base with this branch, uncommitted work too. Default: the event's change, or `origin/HEAD`.",
  }),
  'whole-files': flag({ description: 'Have formatters judge whole files, and not only the changed lines.' }),
  all: flag({ description: 'Check every tracked file.' }),
};

export type PresubmitOptions = OptionValues<typeof options>;
