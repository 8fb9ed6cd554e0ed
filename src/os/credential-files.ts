// The files in which a job keeps its credentials.
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { readText } from '../text/read-text.js';
import type { Environment } from './environment.js';
import { isInside, statOf } from './files.js';
import { namesCredentials } from './secret-names.js';
import { fieldsOf, looksRandom, secretsIn } from './secret-variables.js';

export const MAX_CREDENTIAL_BYTES: number = 64 * 1024;

/**
 * The real paths of the files and folders that credential variables name, each with its variable. A relative name
 * may start from any of `folders`, and none of those counts as a credential itself.
 */
export function credentialFiles(env: Environment, folders: readonly string[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const [name, value] of Object.entries(env)) {
    if (!value?.trim() || !namesCredentials(name)) continue;
    const places = value
      .split(path.delimiter)
      .flatMap((given) => folders.map((folder) => path.resolve(folder, given.trim())));
    for (const place of places.filter((each) => existsSync(each)).map((each) => realpathSync(each)))
      if (!folders.some((folder) => isInside(folder, place))) files.set(place, name);
  }
  return files;
}

/** The secrets in a credential file that holds one token, or JSON. A private key is known by its shape. */
export async function secretsInFile(file: string): Promise<string[]> {
  if (!statOf(file)?.isFile()) return [];
  const text = (await readText(file, MAX_CREDENTIAL_BYTES).catch(() => '')).trim();
  const isToken = /^[^\s{]+$/.test(text) && looksRandom(text);
  return isToken ? [text] : secretsIn(fieldsOf(text));
}
