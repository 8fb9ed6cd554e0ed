import { DEFAULT_FORCE_LABEL } from '../../config/workflow-names.js';
import { UserError } from '../../errors/errors.js';
import { custom, type Option } from './options.js';
import { LABEL_LENGTH } from '../../github/limits.js';

export const forceLabelOption: Option<string> = custom(
  { description: 'The pull request label that starts every leg.', default: DEFAULT_FORCE_LABEL },
  (label) => {
    // It is also written into workflow expressions, which these would end or start.
    if (label.length <= LABEL_LENGTH && !/\p{Cc}|\$\{\{|\}\}/u.test(label)) return label;
    throw new UserError(`Give one label of up to ${LABEL_LENGTH} characters, with no double braces.`);
  },
);
