import { UserError } from '../../errors/errors.js';
import { SEARCH_WORKFLOW } from '../../config/workflow-names.js';
import { tokenOption } from '../framework/github-options.js';
import { custom, type OptionValues } from '../framework/options.js';
import { verdictOptions } from '../verdict/options.js';

export const recordOptions = {
  plan: verdictOptions.plan,
  results: verdictOptions.results,
  token: tokenOption(
    'It needs `contents: write` for the history, `issues: write`, and `actions: write` to start a search.',
  ),
  search: custom(
    {
      description:
        "The workflow that searches for a breakage's culprit, if the repository has it, or `none`.",
      default: SEARCH_WORKFLOW,
    },
    parseWorkflow,
  ),
};

export type RecordOptions = OptionValues<typeof recordOptions>;

function parseWorkflow(text: string): string | undefined {
  if (text.toLowerCase() === 'none') return undefined;
  const file = /^(?:(?:\.\/)?\.github\/workflows\/)?([^/]+\.ya?ml)$/.exec(text)?.[1];
  if (file) return file;
  throw new UserError(`Give the name of a workflow's file, such as ${SEARCH_WORKFLOW}, or none.`);
}
