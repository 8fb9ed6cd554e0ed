import { UserError } from '../../errors/errors.js';
import { fullName, repositoryIn } from '../../github/repository.js';
import { version } from '../../product/version.js';

/** The copy of runtime-ci that a project's workflows call. */
export interface Source {
  readonly repository: string;
  readonly ref: string;
}

const MAJOR_TAG = `v${version.split('.')[0] ?? ''}`;

/** The source to write when none is known, as the documentation spells it. */
export const PLACEHOLDER: Source = { repository: 'OWNER/runtime-ci', ref: MAJOR_TAG };

export function parseSource(text: string): Source {
  const [, address = text, ref = MAJOR_TAG] = /^(.+\/.+)@([^@:]+)$/.exec(text) ?? [];
  const repository = repositoryIn(address);
  if (repository && /^\w[\w./-]*$/.test(ref)) return { repository: fullName(repository), ref };
  throw new UserError('Write it as owner/runtime-ci@v1, with a tag, a branch or a commit after the @.');
}
