// How much of a change a commit's files hold. Messages are no evidence of that: half of a fix can bear its subject.
import type { Commit, Tip } from './commits.js';
import { DIFF, linesAddedBy, parseDiff } from './diff.js';
import type { Git } from './git.js';
import { mergeOnto, treeBefore } from './replay.js';

/** Whether a branch has a change. The answer is `unclear` when every part that it lacks conflicts with it. */
export type Presence = 'whole' | 'lacking' | 'unclear';

const CONFLICT = /^<{7} \w+.*\r?\n([^]*?)^(?:\|{7} [^]*?)?={7}\r?\n[^]*?^>{7} \w+.*\r?\n/gm;

/** A change is `lacking` if any part of it still applies to `tip`. */
export async function presenceOf(git: Git, change: Commit, tip: Tip): Promise<Presence> {
  const { tree, conflicts } = await mergeOnto(git, change, tip);
  if (!conflicts) return tree === tip.tree ? 'whole' : 'lacking';
  const changed = await git.run(['diff-tree', '-r', '-z', '--name-only', tip.tree, tree]);
  for (const file of changed.split('\0').filter(Boolean)) {
    if (!conflicts.includes(file)) return 'lacking';
    const merged = await contentOf(git, tree, file);
    const withOurSides = merged.replace(CONFLICT, '$1');
    // A conflict with no markers, such as one over a deleted file, is about the whole file.
    if (withOurSides === merged) continue;
    if (withOurSides.trimEnd() !== (await contentOf(git, tip.tree, file)).trimEnd()) return 'lacking';
  }
  return 'unclear';
}

/**
 * Whether `commit` made the whole change. One that was fitted to other surroundings counts if, in each file, it adds
 * every line that the change adds and leaves none that the change removes. Indentation may differ.
 */
export async function makesChange(git: Git, commit: Commit, change: Commit): Promise<boolean> {
  const presence = await presenceOf(git, change, commit);
  if (presence !== 'unclear') return presence === 'whole';
  const diffOf = async (of: Commit): Promise<string> =>
    git.run([...DIFF, await treeBefore(git, of), of.tree]);
  const made = parseDiff(await diffOf({ ...commit, parents: commit.parents.slice(0, 1) }));
  for (const { filename, patch } of parseDiff(await diffOf(change))) {
    const own = made.find((file) => file.filename === filename)?.patch;
    if (!patch || !own) return false;
    if (surplus([...linesAddedBy(patch).values()], [...linesAddedBy(own).values()]).length > 0) return false;
    const unremoved = surplus(linesRemovedBy(patch), linesRemovedBy(own));
    const content = await contentOf(git, commit.tree, filename);
    if (surplus(unremoved, content.split('\n')).length < unremoved.length) return false;
    // Lines that the target words otherwise must have gone too.
    if (linesRemovedBy(own).length < linesRemovedBy(patch).length) return false;
  }
  return true;
}

function linesRemovedBy(patch: string): string[] {
  return patch.split('\n').flatMap((line) => (line.startsWith('-') ? line.slice(1) : []));
}

/** The lines that are left once each of `others` has cancelled one like it. Blank lines do not count. */
function surplus(lines: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const other of others) counts.set(other.trim(), (counts.get(other.trim()) ?? 0) + 1);
  return lines.filter((line) => {
    const left = counts.get(line.trim()) ?? 0;
    counts.set(line.trim(), left - 1);
    return left <= 0 && line.trim() !== '';
  });
}

/** A file that the tree lacks is empty. */
async function contentOf(git: Git, tree: string, file: string): Promise<string> {
  return (await git.attempt(['cat-file', 'blob', `${tree}:${file}`])).stdout;
}
