// Names the state of all that goes into the bundle. dist/ holds the name of the state that it was built from.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SELF = fileURLToPath(import.meta.url);
const ROOT = path.resolve(SELF, '../..');

export function sourceDigest(root = ROOT) {
  const sources = readdirSync(path.join(root, 'src'), { recursive: true }).filter((name) =>
    /\.(ts|c|h|py|sh|cmake)$/.test(name),
  );
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...sources.sort().map((name) => `src/${name}`)])
    hash.update(`${file}\0`).update(readFileSync(path.join(root, file)));
  return hash.digest('hex');
}

export function isBundleCurrent(root = ROOT) {
  return readFileSync(path.join(root, 'dist/SOURCE-DIGEST'), 'utf8').trim() === sourceDigest(root);
}

if (process.argv[1] === SELF) console.log(sourceDigest());
