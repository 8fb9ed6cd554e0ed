// Unified diffs, from git or from GitHub's API.

/** A file of a commit or a pull request, as GitHub lists it. */
export interface FileDiff {
  readonly filename: string;
  readonly previous_filename?: string;
  /** Such as `added` or `renamed`. Only GitHub gives it. */
  readonly status?: string;
  /** The hunks of a unified diff. A binary or very large file has none. */
  readonly patch?: string;
  /** How many lines were added and removed. */
  readonly changes?: number;
}

/** The flags whose output `parseDiff` reads, whatever the user's settings. */
export const DIFF_FLAGS: readonly string[] = [
  '--no-prefix',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '-M',
  '-U0',
];

/** The command whose output `parseDiff` reads. Revisions follow it. */
export const DIFF: readonly string[] = ['-c', 'core.quotePath=false', 'diff', ...DIFF_FLAGS];

/** A name that git quotes stays quoted. */
export function parseDiff(output: string): FileDiff[] {
  return `\n${output}`.split('\ndiff --git ').slice(1).map(fileDiffIn);
}

function fileDiffIn(section: string): FileDiff {
  const hunks = section.indexOf('\n@@');
  const header = hunks < 0 ? section : section.slice(0, hunks);
  // Unless the file was renamed, the first line is its name twice.
  const names = header.split('\n', 1)[0] ?? '';
  return {
    filename: /^rename to (.+)$/m.exec(header)?.[1] ?? names.slice(0, (names.length - 1) / 2),
    previous_filename: /^rename from (.+)$/m.exec(header)?.[1],
    patch: hunks >= 0 ? section.slice(hunks + 1) : header.includes('\nBinary files ') ? undefined : '',
  };
}

/** The text of each line that a patch adds, by its number in the new file. */
export function linesAddedBy(patch: string): Map<number, string> {
  const added = new Map<number, string>();
  let number = 0;
  for (const line of patch.split('\n')) {
    if (line.startsWith('@@')) number = Number(/\+(\d+)/.exec(line)?.[1]);
    else if (line.startsWith('+')) added.set(number++, line.slice(1));
    else if (!/^[-\\]/.test(line)) number++;
  }
  return added;
}
