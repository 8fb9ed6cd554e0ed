// Keeps the job's credential files out of what is proposed.
import path from 'node:path';
import type { Checkout } from '../../../git/checkout.js';
import type { Io } from '../../../io/io.js';
import { credentialFiles, GOOGLE_CREDENTIALS } from '../../../os/credential-files.js';
import { isInside } from '../../../os/files.js';

/** Takes a file's name in the repository. */
export type CredentialTest = (name: string) => boolean;

export function credentialTest({ root, git }: Checkout, { env, cwd }: Io): CredentialTest {
  const named = [...credentialFiles(env, [cwd, root, git.folder]).keys()];
  return (name) =>
    GOOGLE_CREDENTIALS.test(name) || named.some((place) => isInside(path.join(root, name), place));
}
