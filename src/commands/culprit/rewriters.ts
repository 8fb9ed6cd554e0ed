// A break may be mended, and the test broken again by a later commit. Bisection can step over the mend, which most
// likely rewrites lines of the first break.
import { DIFF, linesAddedBy, parseDiff } from '../../git/diff.js';
import type { Git } from '../../git/git.js';

const MOST_FILES = 20;
/** In a line of more commits than this, a file that most of them change is a changelog or a version. */
const SHORT_LINE = 16;

/** The commits of `line` that changed or removed lines which `suspect` had added, oldest first. */
export async function rewritersOf(git: Git, line: readonly string[], suspect: string): Promise<string[]> {
  const [good, parent, bad] = [line[0], line[line.indexOf(suspect) - 1], line.at(-1)];
  if (!good || !parent || !bad || suspect === bad) return [];
  const diffs = parseDiff(await git.run([...DIFF, parent, suspect]));
  const lastSeenIn = new Set<string>();
  for (const { filename, patch = '' } of diffs.slice(0, MOST_FILES)) {
    const added = linesAddedBy(patch);
    const inFile = ['--first-parent', '--', filename];
    const changes = await git.run([
      '--literal-pathspecs',
      'rev-list',
      '--count',
      `${good}..${bad}`,
      ...inFile,
    ]);
    if (added.size === 0 || (line.length > SHORT_LINE && Number(changes) > line.length / 2)) continue;
    // In reverse, blame names the last commit that still has each line. It refuses a submodule.
    const { stdout } = await git.attempt([
      'blame',
      '--porcelain',
      '--reverse',
      `${suspect}..${bad}`,
      ...inFile,
    ]);
    for (const [, commit = '', number] of stdout.matchAll(/^([\da-f]{40,64}) \d+ (\d+)/gm))
      if (added.has(Number(number))) lastSeenIn.add(commit);
  }
  return line.filter((_, at) => lastSeenIn.has(line[at - 1] ?? ''));
}
