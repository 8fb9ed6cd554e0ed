import { UserError } from '../../errors/errors.js';
import { type Repository, repositoryIn } from '../../github/repository.js';
import { quoted } from '../../text/clip.js';

export type Reference = ({ readonly pull: number } | { readonly commit: string }) & {
  /** Set when the user gave an address. */
  readonly repository?: Repository;
};

/**
 * @limit Cherry-picks: A run takes {count} commits. A pull request that was fast-forwarded with a merge among its
 * commits is refused.
 */
export const MAX_COMMITS: number = 250;

const ADDRESS =
  /^(https?:\/\/[^/]+\/[^/]+\/[^/]+)\/(?:(?:pull\/\d+\/)?commits?\/(\w+)|pull\/(\d+))(?:[/?#]|$)/;

export function parseReferences(items: readonly string[]): Reference[] {
  if (items.length > MAX_COMMITS) throw new UserError(`Give at most ${MAX_COMMITS} commits at a time.`);
  return items.map(parseReference);
}

function parseReference(item: string): Reference {
  const [, address, commit, pull] = ADDRESS.exec(item) ?? [];
  const name = address ? (commit ?? `#${pull ?? ''}`) : item;
  const place = address ? { repository: repositoryIn(address) } : {};
  if (/^#[1-9]\d{0,9}$/.test(name)) return { pull: Number(name.slice(1)), ...place };
  if (/^[\da-f]{4,64}$/i.test(name)) return { commit: name.toLowerCase(), ...place };
  const hint = /^\d+(\.\d+)?e\+\d+$/i.test(name) ? ' YAML may have read an id as a number: quote it.' : '';
  throw new UserError(
    `${quoted(item)} is neither a commit id of at least 4 digits nor a pull request written as #123.${hint}`,
  );
}
