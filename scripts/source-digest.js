// Names the state of all that goes into the bundle. dist/ holds the name of the state that it was built from.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SELF = fileURLToPath(import.meta.url);
const ROOT = path.resolve(SELF, '../..');

/** The folders whose sources go into the bundle. The tests in native/ do not. */
const FOLDERS = ['src', 'native'];
const isSource = (file) => /\.(ts|c|h|py|sh|cmake)$/.test(file) && !file.startsWith('native/test/');

export function sourceDigest(root = ROOT) {
  const sources = FOLDERS.flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  ).filter(isSource);
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...sources.sort()])
    hash.update(`${file}\0`).update(readFileSync(path.join(root, file)));
  return hash.digest('hex');
}

export function isBundleCurrent(root = ROOT) {
  return readFileSync(path.join(root, 'dist/SOURCE-DIGEST'), 'utf8').trim() === sourceDigest(root);
}

if (process.argv[1] === SELF) console.log(sourceDigest());
