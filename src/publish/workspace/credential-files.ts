// Tells files that hold credentials from the project's own.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from '../../git/checkout.js';
import type { Io } from '../../io/io.js';
import { credentialFiles } from '../../os/credential-files.js';
import { isInside } from '../../os/files.js';
import { secretsIn } from '../../os/secret-variables.js';
import { isStockPassword } from '../../text/stock-passwords.js';

/** google-github-actions/auth leaves this file in the workspace. */
const GOOGLE_CREDENTIALS = /(^|\/)gha-creds-[^/]*\.json$/;

export class CredentialFiles {
  private readonly root: string;
  private readonly named: readonly string[];

  constructor({ root, git }: Checkout, { env, cwd }: Io) {
    this.root = root;
    this.named = [...credentialFiles(env, [cwd, root, git.folder]).keys()];
  }

  /** `name` is the file's path in the repository. */
  has(name: string): boolean {
    const file = path.join(this.root, name);
    return GOOGLE_CREDENTIALS.test(name) || this.named.some((place) => isInside(file, place));
  }

  /** Most jobs have none, and a look at the index's bytes spares them a run of git. */
  async mayBeIn(indexFile: string): Promise<boolean> {
    return this.named.length > 0 || (await readFile(indexFile)).includes('-creds-');
  }
}

const ONLY_LOGINS = /^([._]netrc|\.git-credentials|\.pgpass)$/;
const SETTINGS = /^(\.env(rc|\.[\w.-]+)?|\.npmrc|\.pypirc)$/;
const SAMPLE = /\.(example|sample|template|dist)$/;
const SETTING = /(?<![\w-])([\w-]+)[ \t]*=[ \t]*["']?([^\s"']+)/g;

/**
 * Whether `text`, from the file at the path `file`, is a login. Tools write logins into files of their own, with values
 * that no variable of the job holds. Files of settings are often harmless, so their values are looked at.
 */
export function holdsLogin(file: string, text: string): boolean {
  const name = path.posix.basename(file);
  if (ONLY_LOGINS.test(name)) return true;
  if (!SETTINGS.test(name) || SAMPLE.test(name)) return false;
  return [...text.matchAll(SETTING)].some(
    ([, key = '', value = '']) =>
      !value.startsWith('$') && secretsIn({ [key]: value }).some((secret) => !isStockPassword(secret)),
  );
}
