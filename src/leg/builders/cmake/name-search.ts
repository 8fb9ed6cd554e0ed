// Looks for an option's name in files, on a host whose grep is another dialect or is missing.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { statOf, walk } from '../../../os/files.js';
import { literalPattern } from '../../../text/name-pattern.js';

/** No build file is this large, and a library may be too large to read. */
const MAX_BYTES = 16 * 2 ** 20;

/** Whether a text file in `places` has `name` as a word, other than in a `-D` that passes it on. */
export function isNamedInFiles(
  name: string,
  places: readonly string[],
  skipped: { readonly files: readonly string[]; readonly folders: readonly string[] },
): boolean {
  const word = new RegExp(`(?<!\\w|-D {0,9})${literalPattern(name)}(?!\\w)`);
  const isSkipped = picomatch([...skipped.files], { dot: true });
  for (const place of places) {
    for (const file of [place, ...walk(place, (folder) => skipped.folders.includes(path.basename(folder)))]) {
      const stats = isSkipped(path.basename(file)) ? undefined : statOf(file);
      if (!stats?.isFile() || stats.size > MAX_BYTES) continue;
      const bytes = readOrNothing(file);
      if (bytes.includes(name) && !bytes.includes(0) && word.test(bytes.toString())) return true;
    }
  }
  return false;
}

function readOrNothing(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch {
    // What we cannot read, CMake cannot either.
    return Buffer.alloc(0);
  }
}
