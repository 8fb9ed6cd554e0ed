// Tells the job's credential files from the project's own.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from '../../../git/checkout.js';
import type { Io } from '../../../io/io.js';
import { credentialFiles } from '../../../os/credential-files.js';
import { isInside } from '../../../os/files.js';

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
