// Options that several commands have.
import { SEARCH_WORKFLOW } from '../../config/workflow-names.js';
import { UserError } from '../../errors/errors.js';
import { custom, type Option, optionalText, text } from '../framework/options.js';

export const pathOption: Option<string> = text({ description: "The project's root.", default: '.' });

export const configOption: Option<string | undefined> = optionalText({
  description: 'The file that lists the legs. Default: `runtime-ci.yml` in `path`.',
});

export const planOption: Option<string | undefined> = optionalText({
  description: 'The `plan` output of `plan-matrix`, or a file that holds it.',
});

export const resultsOption: Option<string> = text({
  description: "A folder that holds the legs' output folders.",
  default: 'runtime-ci-output',
});

/** The workflow that searches for a culprit. Its value is undefined for `none`. */
export function searchOption(description: string): Option<string | undefined> {
  return custom({ description, default: SEARCH_WORKFLOW }, parseWorkflow);
}

function parseWorkflow(text: string): string | undefined {
  if (text.toLowerCase() === 'none') return undefined;
  const file = /^(?:(?:\.\/)?\.github\/workflows\/)?([^/]+\.ya?ml)$/.exec(text)?.[1];
  if (file) return file;
  throw new UserError(`Give the name of a workflow's file, such as ${SEARCH_WORKFLOW}, or none.`);
}
