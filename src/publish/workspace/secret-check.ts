// What is pushed cannot be taken back, so a change that holds a secret is refused.
import { UserError } from '../../errors/errors.js';
import type { Commit, Tip } from '../../git/commits.js';
import { jobSecrets } from '../../github/secrets/job-secrets.js';
import { secretsInValue } from '../../os/secret-variables.js';
import { shapesIn } from '../../text/secret-shapes.js';
import { Secrets, SHORTEST_INSIDE_WORDS } from '../../text/secrets.js';
import { isStockPassword } from '../../text/stock-passwords.js';
import type { Publisher } from '../publisher.js';
import { type AddedText, readAddedText } from './added-text.js';
import { type CredentialFiles, holdsLogin } from './credential-files.js';

const MAX_NAMED = 10;

/** Maps a secret to the files whose new lines hold it. */
type FilesBySecret = Map<string, Set<string>>;

/** Lists the secrets that the job holds, and the tokens that it has given to the publisher. */
export async function listKnownSecrets({ tokens, io, checkout }: Publisher): Promise<string[]> {
  // A job that updates a dependency writes a checksum from a variable, which a guess would take for a key.
  const held = await jobSecrets(io, checkout.root, { guesses: false });
  return [...new Set([...tokens.flatMap((token) => secretsInValue(token)), ...held])];
}

/**
 * Each commit is checked, since one may add what the next removes.
 * @limit Pull requests: A change is refused if a new line, a new file's name or a commit's message holds one of the
 * job's secrets or a token's shape. So is a new file with a private key or a login, unless `add-paths` is given.
 * Compressed files are not opened.
 */
export async function refuseSecrets(
  publisher: Publisher,
  { start, commits, mayAddKeys }: { start: Tip; commits: readonly Commit[]; mayAddKeys: boolean },
  known: readonly string[],
  credentialFiles: CredentialFiles,
): Promise<void> {
  const held: FilesBySecret = new Map();
  const shaped: FilesBySecret = new Map();
  const places = new Set<string>();
  const finders = known
    .filter((secret) => !isStockPassword(secret))
    .map((secret) => ({ secret, finder: makeFinder(secret) }));
  const search = ({ file, isNewFile, text }: AddedText): void => {
    if (credentialFiles.has(file)) places.add(`${file} (a credential file)`);
    if (isNewFile && !mayAddKeys && holdsLogin(file, text)) places.add(`${file} (a login)`);
    for (const { secret, finder } of finders) if (finder.occursIn(text)) note(held, secret, file);
    for (const { kind, span } of shapesIn(text)) {
      if (kind === 'token') note(shaped, text.slice(...span), file);
      if (kind === 'private key' && isNewFile && !mayAddKeys) places.add(`${file} (a private key)`);
    }
  };
  for (const commit of commits) {
    search({ file: "a commit's message", isNewFile: false, text: commit.message });
    await readAddedText(publisher, commit, search);
  }
  const report = (files: ReadonlySet<string>, what: string): void => {
    for (const file of files) places.add(`${file} (${what})`);
  };
  for (const [secret, files] of held) {
    // A service's password may be the project's name, and an account's name is often kept as a secret.
    const mayBeWord = !/\d/.test(secret) || secret.length < SHORTEST_INSIDE_WORDS;
    if (!(mayBeWord && (await isPublished(publisher, start, secret)))) report(files, 'a secret of the job');
  }
  for (const [token, files] of shaped)
    if (!held.has(token) && !(await isPublished(publisher, start, token))) report(files, 'a token');
  if (places.size === 0) return;
  throw new UserError(
    `The change holds a secret, so nothing was pushed: ${[...places].slice(0, MAX_NAMED).join(', ')}. ` +
      'Take it out, have git ignore the file, or name the files to propose in `add-paths`.',
  );
}

function makeFinder(secret: string): Secrets {
  const finder = new Secrets();
  finder.add(secret);
  return finder;
}

function note(files: FilesBySecret, secret: string, file: string): void {
  files.set(secret, (files.get(secret) ?? new Set<string>()).add(file));
}

/** Whether the repository has this text already. It goes by standard input, which other users cannot see. */
async function isPublished({ connection }: Publisher, start: Tip, text: string): Promise<boolean> {
  if (text.includes('\n')) return false;
  const search = ['grep', '--quiet', '--fixed-strings', '--word-regexp', '-f', '-', start.id];
  return (await connection.git.attempt(search, { input: text })).exitCode === 0;
}
