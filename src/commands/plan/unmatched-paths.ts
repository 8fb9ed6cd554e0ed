// A mistyped or outdated pattern would skip its leg for every change, so a leg that has one runs.
import type { MatrixEntry } from '../../config/matrix.js';
import { matchInside, pathMatcher } from '../../config/patterns.js';
import { UserError } from '../../errors/errors.js';
import type { TrackedFile } from '../../github/commit-reader.js';
import { quoted } from '../../text/clip.js';
import type { PlanEvent } from './plan-event.js';

/** Gives the reason why an entry's path filters cannot be trusted to skip it, if there is one. */
export type PathCheck = (entry: MatrixEntry) => Promise<string | undefined>;

/**
 * @limit Matrix: A moved file counts as changed in both places, and a moved submodule as a change to every path in it.
 * @limit Matrix: A leg always runs if a pattern in its `paths`, or a name in its braces, matches no tracked file.
 * Beside one that does match, a pattern for a suffix, such as `src/*.cc`, needs only its folder.
 */
export function pathCheckFor({ trackedFiles }: PlanEvent): PathCheck {
  let listing: ReturnType<typeof trackedFiles> | undefined;
  return async (entry) => {
    try {
      const tracked = await (listing ??= trackedFiles());
      return tracked
        ? faultIn(entry, tracked)
        : 'Its paths are not checked: the tracked files are not known.';
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return `Its paths are not checked. ${error.message}`;
    }
  };
}

function faultIn(entry: MatrixEntry, tracked: readonly TrackedFile[]): string | undefined {
  const { paths = ['**'], 'paths-ignore': ignored = [] } = entry;
  const unmatched = paths
    .filter((pattern) => !pattern.startsWith('!'))
    .flatMap((pattern) => [pattern, ...alternativesIn(pattern)])
    .find((pattern) => !matchesAny([withoutSuffix(pattern)], [], tracked));
  if (unmatched !== undefined) {
    const advice = /\s/.test(unmatched)
      ? 'Separate patterns with commas.'
      : "Check its spelling, from the repository's root.";
    return `${quoted(unmatched)} in its paths matches no tracked file. ${advice}`;
  }
  return matchesAny(paths, ignored, tracked) ? undefined : 'Its path filters leave no tracked file to watch.';
}

/** `{src,test}/**` names two folders, and either may be mistyped. The braces of `a.{c,h}` only list suffixes. */
function alternativesIn(pattern: string): string[] {
  return [...pattern.matchAll(/(?<![.\\])\{([^{}]*,[^{}]*)\}/g)].flatMap(({ 0: all, 1: list = '', index }) =>
    list
      .split(',')
      .filter(Boolean)
      .map((each) => pattern.slice(0, index) + each + pattern.slice(index + all.length)),
  );
}

/** A list may well name a suffix that the project has no file of yet, so only the folder of `src/*.cc` must exist. */
function withoutSuffix(pattern: string): string {
  return pattern.replace(/(?<=^|\/)\*+\.[^/\s]+$/, '**');
}

function matchesAny(
  paths: readonly string[],
  ignored: readonly string[],
  tracked: readonly TrackedFile[],
): boolean {
  const isWatched = pathMatcher(paths);
  const isIgnored = pathMatcher(ignored);
  // A pattern with no folder in it could match inside any submodule, which would excuse every mistake.
  const rooted = paths.filter((pattern) => pattern.replace(/\/$/, '').includes('/'));
  return tracked.some(
    ({ name, mayBeFolder }) =>
      (isWatched(name) && !isIgnored(name)) ||
      (mayBeFolder && matchInside(rooted, name) !== 'none' && matchInside(ignored, name) !== 'all'),
  );
}
