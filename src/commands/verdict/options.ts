import { splitNames } from '../../config/values.js';
import { JOB_RESULTS, parseNeeds } from '../../matrix/verdict/needs.js';
import { oneOf } from '../../text/choice.js';
import { custom, flag, listParsedBy, optionalText, type OptionValues } from '../framework/options.js';
import { tokenOption } from '../shared/github-options.js';
import { planOption, resultsOption } from '../shared/options.js';

export const verdictOptions = {
  plan: planOption,
  results: resultsOption,
  'job-result': custom(
    {
      description:
        "The matrix job's `needs.<job>.result`. It catches a job that failed or was cancelled after a result was written.",
    },
    (value) => (value ? oneOf(value, JOB_RESULTS) : undefined),
  ),
  needs: custom(
    { description: "`toJSON(needs)`, so that the workflow's other jobs must succeed too." },
    parseNeeds,
  ),
  'may-skip': listParsedBy({ description: 'The jobs in `needs` that may be skipped.' }, splitNames),
  'mark-complete': flag({
    description:
      "When the whole matrix is green, list its staged packages in a file beside them. It needs the legs' storage credentials.",
  }),
  base: optionalText({
    description:
      'The branch to compare with, for lost tests, new warnings and the coverage of changed lines. It reads the history from `origin`.',
    cliOnly: true,
  }),
  token: tokenOption(
    "Reads the commit's verdict after an unrelated label, which needs `actions: read`, and the history and the changed lines, which need `contents: read`.",
  ),
};

export type VerdictOptions = OptionValues<typeof verdictOptions>;
