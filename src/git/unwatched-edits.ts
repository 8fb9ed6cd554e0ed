// `git status` does not look at a file that is marked assume-unchanged or skip-worktree.
import { lstatSync } from 'node:fs';
import path from 'node:path';
import type { Git } from './git.js';

/** `ls-files -v` tags such a file with a small letter or with `S`. Modes that start with 100 are of plain files. */
const UNWATCHED_FILE = /^[a-zS] 100\d+ (\w+) \d\t(.+)$/s;

/** The marked files that differ from the index. Those that a sparse checkout leaves out are no edits. */
export async function unwatchedEdits(git: Git): Promise<string[]> {
  const entries = (await git.run(['ls-files', '-z', '-v', '--stage'])).split('\0');
  const files = entries.flatMap((entry) => {
    const [, id, name] = UNWATCHED_FILE.exec(entry) ?? [];
    if (name === undefined) return [];
    const isThere = lstatSync(path.join(git.folder, name), { throwIfNoEntry: false })?.isFile();
    return isThere ? [{ id, name }] : [];
  });
  if (files.length === 0) return [];
  const ids = (await git.run(['hash-object', '--', ...files.map(({ name }) => name)])).split('\n');
  return files.filter(({ id }, at) => id !== ids[at]).map(({ name }) => name);
}
