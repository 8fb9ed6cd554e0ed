import { matchInside, pathMatcher } from '../../config/patterns.js';
import { UserError } from '../../errors/errors.js';
import type { Git } from '../../git/git.js';
import { quoted } from '../../text/clip.js';
import type { Decision } from './decide.js';

interface Tracked {
  readonly name: string;
  /** A submodule or a link, inside which git lists nothing. */
  readonly mayBeFolder: boolean;
}

/**
 * A mistyped pattern skips its leg for every change. It is only a warning, since the file may be yet to come.
 * @limit Matrix: A moved file counts as changed in both places, and a moved submodule as a change to every path in it.
 * When `paths` skips a leg, the plan warns of each pattern that matches no tracked file.
 */
export async function unmatchedPathWarnings(decisions: readonly Decision[], git: Git): Promise<string[]> {
  const entries = new Set(
    decisions.filter(({ unchanged, entry }) => unchanged && entry.paths).map(({ entry }) => entry),
  );
  const tracked = entries.size > 0 ? await trackedIn(git) : [];
  if (tracked.length === 0) return [];
  const isUnmatched = (pattern: string): boolean => {
    const matches = pathMatcher([pattern]);
    return !tracked.some(
      ({ name, mayBeFolder }) =>
        matches(name) ||
        (mayBeFolder && pattern.replace(/\/$/, '').includes('/') && matchInside([pattern], name) !== 'none'),
    );
  };
  return [...entries].flatMap(({ name, paths = [] }) =>
    paths
      .filter((pattern) => !pattern.startsWith('!') && isUnmatched(pattern))
      .map(
        (pattern) =>
          `The leg ${quoted(name)} is skipped, and ${quoted(pattern)} in its paths matches no file that this repository tracks. ` +
          (/\s/.test(pattern)
            ? 'Separate patterns with commas.'
            : "Check its spelling, from the repository's root."),
      ),
  );
}

/** Empty without git or a checkout, neither of which a plan needs. */
async function trackedIn(git: Git): Promise<Tracked[]> {
  try {
    const lines = (await git.run(['ls-files', '--stage', '-z'])).split('\0').filter(Boolean);
    return lines.map((line) => ({
      name: line.slice(line.indexOf('\t') + 1),
      mayBeFolder: /^1[26]0000/.test(line),
    }));
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}
