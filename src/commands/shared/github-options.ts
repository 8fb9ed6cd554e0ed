// Options for reaching GitHub, which several commands have.
import { DEFAULT_FORCE_LABEL } from '../../config/workflow-names.js';
import { UserError } from '../../errors/errors.js';
import { LABEL_LENGTH } from '../../github/limits.js';
import { parseRepository, type Repository } from '../../github/repository.js';
import { custom, type Option } from '../framework/options.js';

/** `description` says which permissions the command needs. */
export function tokenOption(description: string): Option<string | undefined> {
  return custom(
    {
      description,
      actionDefault: '${{ github.token }}',
      variables: ['GITHUB_TOKEN', 'GH_TOKEN'],
      secret: true,
    },
    parseToken,
  );
}

export function parseToken(text: string): string | undefined {
  if (/[^\x21-\x7E]/.test(text))
    throw new UserError('A token is one word. Copy it again, with nothing else.');
  return text || undefined;
}

/** The CLI's `--repo`. Hand its value to `findRepository`. */
export const repositoryOption: Option<Repository | undefined> = custom(
  {
    description: 'The repository, as `owner/name`. Default: $GITHUB_REPOSITORY, or the `origin` remote.',
    cliOnly: true,
  },
  (text) => (text ? parseRepository(text) : undefined),
);

export function parseLabel(text: string): string {
  if (Array.from(text).length <= LABEL_LENGTH) return text;
  throw new UserError(`A label has at most ${LABEL_LENGTH} characters. Separate several with commas.`);
}

export const forceLabelOption: Option<string> = custom(
  { description: 'The pull request label that starts every leg.', default: DEFAULT_FORCE_LABEL },
  (label) => {
    // It is also written into workflow expressions, which these would end or start.
    if (label.length <= LABEL_LENGTH && !/\p{Cc}|\$\{\{|\}\}/u.test(label)) return label;
    throw new UserError(`Give one label of up to ${LABEL_LENGTH} characters, with no double braces.`);
  },
);
