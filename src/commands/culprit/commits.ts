// What a search asks git: the commits that it chooses from, and which of them rewrote a suspect's lines.
import { UserError } from '../../errors/errors.js';
import type { Checkout } from '../../git/checkout.js';
import { DIFF, linesAddedBy, parseDiff } from '../../git/diff.js';
import type { Git } from '../../git/git.js';
import { isShallow } from '../../git/private-repository.js';
import { shortId } from '../../git/short-id.js';
import { quoted } from '../../text/clip.js';

interface Ends {
  readonly good: string;
  readonly bad: string;
}

interface SearchRange {
  /** From the good end to the bad one, both included. */
  readonly line: string[];
  /** The good commit, if it is on another branch. The line then starts at the merge base, as `git bisect` does. */
  readonly offBranch?: string;
}

const FULL_ID = /^([\da-f]{40}|[\da-f]{64})$/i;

/**
 * Lists the commits from `good` to `bad`. What the checkout lacks is fetched into `trial`.
 * @limit Culprit: A search follows first parents. If a merge is the culprit, the report gives the ends of a search
 * inside it.
 */
export async function listCommitsBetween(ends: Ends, checkout: Checkout, trial: Git): Promise<SearchRange> {
  const findId = async (name: string): Promise<string | undefined> =>
    (await resolveCommit(checkout.git, name)) ?? resolveCommit(trial, name);
  const lacking: string[] = [];
  for (const name of [ends.good, ends.bad]) if (!(await findId(name))) lacking.push(name);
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
    const id = await findId(ends[end]);
    if (id) return id;
    throw new UserError(
      `${end} is ${quoted(ends[end])}, and there is no such commit. ${advice ?? 'Check it, or fetch it.'}`,
    );
  };
  const good = await required('good');
  const bad = await required('bad');
  if (good === bad) throw new UserError(`good and bad are the same commit, ${shortId(good)}.`);
  const line = await findPath(trial, { good, bad });
  if (line) return { line };
  const base = (await trial.attempt(['merge-base', good, bad])).stdout.trim();
  const fromBase = base && base !== bad ? await findPath(trial, { good: base, bad }) : undefined;
  if (fromBase) return { line: fromBase, offBranch: good };
  const ids = `good (${shortId(good)}) and bad (${shortId(bad)})`;
  throw new UserError(
    base === bad
      ? `Of ${ids}, good is the later. Check that they are not swapped.`
      : `${ids} have no commit in common. ${advice ?? 'Check them.'}`,
  );
}

async function resolveCommit(git: Git, name: string): Promise<string | undefined> {
  const { exitCode, stdout } = await git.attempt(['rev-parse', '--verify', '--quiet', `${name}^{commit}`]);
  return exitCode === 0 ? stdout.trim() : undefined;
}

/** The path follows first parents, so a merge counts as one commit, and leaves them only where they would miss `good`. */
async function findPath(git: Git, { good, bad }: Ends): Promise<string[] | undefined> {
  const listing = await git.run(['rev-list', '--parents', '--ancestry-path', `${good}..${bad}`, '--']);
  const parents = new Map(
    listing
      .split('\n')
      .map((row): [string, string[]] => [row.split(' ', 1)[0] ?? '', row.split(' ').slice(1)]),
  );
  const line = [bad];
  for (let commit = bad; commit !== good;) {
    const parent = parents.get(commit)?.find((id) => id === good || parents.has(id));
    if (!parent) return undefined;
    line.push(parent);
    commit = parent;
  }
  return line.reverse();
}

const MAX_FILES = 20;
/** In a line of more commits than this, a file that most of them change is a changelog or a version. */
const SHORT_LINE = 16;

/** Finds the commits of `line` that changed or removed lines which `suspect` had added, oldest first. */
export async function findRewriters(git: Git, line: readonly string[], suspect: string): Promise<string[]> {
  const good = line[0];
  const parent = line[line.indexOf(suspect) - 1];
  const bad = line.at(-1);
  if (!good || !parent || !bad || suspect === bad) return [];
  const diffs = parseDiff(await git.run([...DIFF, parent, suspect]));
  const lastSeenIn = new Set<string>();
  for (const { filename, patch = '' } of diffs.slice(0, MAX_FILES)) {
    const added = linesAddedBy(patch);
    const inFile = ['--first-parent', '--', filename];
    const changes = await git.run([
      '--literal-pathspecs',
      'rev-list',
      '--count',
      `${good}..${bad}`,
      ...inFile,
    ]);
    if (added.size === 0 || (line.length > SHORT_LINE && Number(changes) > line.length / 2)) continue;
    // In reverse, blame names the last commit that still has each line. It refuses a submodule.
    const { stdout } = await git.attempt([
      'blame',
      '--porcelain',
      '--reverse',
      `${suspect}..${bad}`,
      ...inFile,
    ]);
    for (const [, commit = '', number] of stdout.matchAll(/^([\da-f]{40,64}) \d+ (\d+)/gm))
      if (added.has(Number(number))) lastSeenIn.add(commit);
  }
  return line.filter((_, at) => lastSeenIn.has(line[at - 1] ?? ''));
}
