import { optionalText, type OptionValues } from '../framework/options.js';
import { tokenOption } from '../shared/github-options.js';
import { planOption, resultsOption, searchOption } from '../shared/options.js';

export const recordOptions = {
  plan: planOption,
  results: resultsOption,
  token: tokenOption(
    'It needs `contents: write` for the history, `issues: write`, and `actions: write` to start a search.',
  ),
  search: searchOption(
    "The workflow that searches for a breakage's culprit, if the repository has it, or `none`.",
  ),
  html: optionalText({ description: 'A file for the history as one page, as `history --html` writes it.' }),
};

export type RecordOptions = OptionValues<typeof recordOptions>;
