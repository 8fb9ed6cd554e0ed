import { flag, optionalText, type OptionValues } from '../framework/options.js';
import { repositoryOption, tokenOption } from '../shared/github-options.js';
import { planOption, resultsOption } from '../shared/options.js';

export const releaseOptions = {
  plan: planOption,
  results: resultsOption,
  tag: optionalText({
    description: 'The tag, which must be on the commit that was built. Default: the one that the run is for.',
  }),
  token: tokenOption('A token with `contents: write`.'),
  repo: repositoryOption,
  'dry-run': flag({ description: 'Check everything, and write nothing.' }),
};

export type ReleaseOptions = OptionValues<typeof releaseOptions>;
