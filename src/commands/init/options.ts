import { custom, flag, type OptionValues, text } from '../framework/options.js';
import { forceLabelOption } from '../shared/github-options.js';
import { parseSource } from '../../scaffold/workflows/settings.js';

export const options = {
  path: text({ description: "The project's root.", default: '.' }),
  uses: custom(
    {
      description:
        "Where the workflows find runtime-ci, as `owner/runtime-ci@ref`. Default: where the project's do, or the " +
        'repository that this program was cloned from, at its major tag.',
    },
    (value) => (value ? parseSource(value) : undefined),
  ),
  label: forceLabelOption,
  'build-only': flag({ description: 'Write legs that only compile, for a project with no tests.' }),
  nightly: flag({ description: 'Also run the legs every night.' }),
  presubmit: flag({ description: "Also run the project's linters on pull requests." }),
  culprit: flag({ description: 'Also search for the commit that turned the default branch red.' }),
  rollbacks: flag({ description: 'Also keep an issue for each rolled-back change.' }),
  'cherry-picks': flag({
    description: 'Also open cherry-pick pull requests, for a backport label or on demand.',
  }),
  requirements: flag({ description: 'Also refresh the Python locks every week.' }),
  releases: flag({ description: "Also draft a GitHub Release of the legs' packages for each version tag." }),
  update: flag({
    description: 'Bring the workflows that init wrote up to date, with your edits, and show the difference.',
  }),
  'dry-run': flag({ description: 'Print the files, and write nothing.' }),
};

export type InitOptions = OptionValues<typeof options>;
