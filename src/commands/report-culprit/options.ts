import { UserError } from '../../errors/errors.js';
import { custom, type OptionValues, text } from '../framework/options.js';
import { parseToken, tokenOption } from '../shared/github-options.js';
import { configOption, pathOption, searchOption } from '../shared/options.js';

function parseBreakage(id: string): string {
  if (/^[\w-]+$/.test(id)) return id;
  throw new UserError('Give the id that record handed to the search.');
}

export const options = {
  path: pathOption,
  config: configOption,
  finding: text({
    description: 'The file that `culprit` wrote. Without it, the issue says that the search failed.',
    default: 'finding.json',
  }),
  breakage: custom({ description: "The breakage's id in the history." }, parseBreakage),
  token: tokenOption(
    'It needs `contents: write` and `issues: write`, `pull-requests: write` for a revert, and `actions: write` to go on with a search.',
  ),
  'revert-token': custom(
    {
      description: "An App's or a personal token for the revert, so that its checks start without approval.",
      secret: true,
    },
    parseToken,
  ),
  search: searchOption('The workflow to start again if the search ran out of time, or `none`.'),
};

export type ReportOptions = OptionValues<typeof options>;
