// The commits that a search chooses from.
import { UserError } from '../../errors/errors.js';
import type { Checkout } from '../../git/checkout.js';
import type { Git } from '../../git/git.js';
import { isShallow } from '../../git/private-repository.js';
import { shortId } from '../../git/short-id.js';
import { quoted } from '../../text/clip.js';

interface Ends {
  readonly good: string;
  readonly bad: string;
}

const FULL_ID = /^([\da-f]{40}|[\da-f]{64})$/i;

/**
 * From `good` to `bad`, both included. What the checkout lacks is fetched into `trial`.
 * @limit Culprit: A search follows first parents. If a merge is the culprit, the report gives the ends of a search
 * inside it.
 */
export async function lineBetween(ends: Ends, checkout: Checkout, trial: Git): Promise<string[]> {
  const idOf = async (name: string): Promise<string | undefined> =>
    (await commitNamed(checkout.git, name)) ?? commitNamed(trial, name);
  const lacking: string[] = [];
  for (const name of [ends.good, ends.bad]) if (!(await idOf(name))) lacking.push(name);
  const wanted = lacking.filter((name) => FULL_ID.test(name));
  // Even with both ends, a shallow history may lack the first parents between them.
  if (isShallow(checkout) || wanted.length > 0) {
    const extent = isShallow(checkout) ? ['--unshallow', '--tags', 'origin', 'HEAD'] : ['origin'];
    await trial.attempt(['fetch', '--quiet', '--force', ...extent, ...wanted]);
  }

  const advice = isShallow(checkout)
    ? 'The checkout is shallow: set fetch-depth: 0, or run git fetch --unshallow.'
    : undefined;
  const required = async (end: keyof Ends): Promise<string> => {
    const id = await idOf(ends[end]);
    if (id) return id;
    throw new UserError(
      `${end} is ${quoted(ends[end])}, and there is no such commit. ${advice ?? 'Check it, or fetch it.'}`,
    );
  };
  const [good, bad] = [await required('good'), await required('bad')];
  if (good === bad) throw new UserError(`good and bad are the same commit, ${shortId(good)}.`);
  const line = await pathBetween(trial, { good, bad });
  if (line) return line;
  throw new UserError(
    `good (${shortId(good)}) is not an ancestor of bad (${shortId(bad)}). ${advice ?? 'Check that they are not swapped.'}`,
  );
}

async function commitNamed(git: Git, name: string): Promise<string | undefined> {
  const { exitCode, stdout } = await git.attempt(['rev-parse', '--verify', '--quiet', `${name}^{commit}`]);
  return exitCode === 0 ? stdout.trim() : undefined;
}

/** It follows first parents, so a merge counts as one commit, and leaves them only where they would miss `good`. */
async function pathBetween(git: Git, { good, bad }: Ends): Promise<string[] | undefined> {
  const listing = await git.run(['rev-list', '--parents', '--ancestry-path', `${good}..${bad}`, '--']);
  const parentsOf = new Map(
    listing
      .split('\n')
      .map((row): [string, string[]] => [row.split(' ', 1)[0] ?? '', row.split(' ').slice(1)]),
  );
  const line = [bad];
  for (let commit = bad; commit !== good;) {
    const parent = parentsOf.get(commit)?.find((id) => id === good || parentsOf.has(id));
    if (!parent) return undefined;
    line.push((commit = parent));
  }
  return line.reverse();
}
