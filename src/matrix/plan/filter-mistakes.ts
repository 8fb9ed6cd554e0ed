// Mistakes in a leg's filters, under which a run would be green with that leg untested, whatever the change.
import { distance } from 'fastest-levenshtein';
import type { MatrixEntry } from '../../config/matrix.js';
import { branchMatcher, matchInside, pathMatcher } from '../../config/patterns.js';
import { UserError } from '../../errors/errors.js';
import type { TrackedFile } from '../../github/commit-reader.js';
import type { Trigger } from '../../github/trigger.js';
import { quoted } from '../../text/clip.js';
import type { Decision, PathCheck } from './decide.js';
import type { PlanSubject } from './subject.js';

const USUAL_DEFAULTS = ['main', 'master', 'trunk'];
const MAX_TYPOS = 2;

/**
 * Refuses a leg that was meant for the default branch and names it wrongly. Other legs may keep such a run green.
 * @limit Matrix: A name in `branches` is refused if no branch has it and it looks meant for the default branch. Any
 * other may be of a branch that is yet to come.
 */
export async function checkBranchNames(entries: readonly MatrixEntry[], subject: PlanSubject): Promise<void> {
  const { branch } = subject.trigger;
  // Not every event names the default branch.
  const defaults = subject.defaultBranch === undefined ? USUAL_DEFAULTS : [subject.defaultBranch];
  if (branch === undefined || !defaults.includes(branch)) return;
  for (const { name, branches } of entries) {
    if (!branches || branchMatcher(branches)(branch)) continue;
    for (const pattern of branches.map((each) => each.replace(/^refs\/heads\//, ''))) {
      if (pattern === branch || !looksMeantFor(branch, pattern)) continue;
      if ((await subject.hasBranch(pattern)) !== false) continue;
      throw new UserError(
        `The leg ${quoted(name)} has ${quoted(pattern)} in its \`branches\`, and there is no such branch. ` +
          `Write ${quoted(branch)}, or take that name out.`,
      );
    }
  }
}

function looksMeantFor(branch: string, pattern: string): boolean {
  if (/[!*?[{(]/.test(pattern)) return false;
  // Names that differ in their numbers are other releases, and no typos.
  const digits = (name: string): string => name.replace(/\D/g, '');
  return pattern
    .toLowerCase()
    .split(/\s+/)
    .map((word) => word.replace(/^(origin|upstream|heads)\//, ''))
    .some(
      (word) =>
        USUAL_DEFAULTS.includes(word) ||
        (digits(word) === digits(branch) && distance(word, branch.toLowerCase()) <= MAX_TYPOS),
    );
}

/** Whether no change at all could have started a leg in this run. A push may leave its tests to the pull requests. */
export function testsNothing(decisions: readonly Decision[], { event, branch }: Trigger): boolean {
  if (decisions.some(({ state, skippedBy }) => state !== 'skipped' || skippedBy === 'paths')) return false;
  if (event !== 'push' || branch === undefined) return true;
  return !decisions.some(
    ({ skippedBy, entry: { events = [], branches } }) =>
      skippedBy === 'events' &&
      events.includes('pull_request') &&
      (!branches || branchMatcher(branches)(branch)),
  );
}

/**
 * A mistyped or outdated pattern would skip its leg for every change, so a leg that has one runs.
 * @limit Matrix: A moved file counts as changed in both places, and a moved submodule as a change to every path in it.
 * @limit Matrix: A leg always runs if a pattern in its `paths`, or a name in its braces, matches no tracked file.
 * Beside one that does match, a pattern for a suffix, such as `src/*.cc`, needs only its folder.
 */
export function makePathCheck({ trackedFiles }: PlanSubject): PathCheck {
  let listing: ReturnType<typeof trackedFiles> | undefined;
  return async (entry) => {
    try {
      const tracked = await (listing ??= trackedFiles());
      return tracked
        ? findPathMistake(entry, tracked)
        : 'Its paths are not checked: the tracked files are not known.';
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return `Its paths are not checked. ${error.message}`;
    }
  };
}

function findPathMistake(entry: MatrixEntry, tracked: readonly TrackedFile[]): string | undefined {
  const { paths = ['**'], 'paths-ignore': ignored = [] } = entry;
  const unmatched = paths
    .filter((pattern) => !pattern.startsWith('!'))
    .flatMap((pattern) => [pattern, ...expandBraces(pattern)])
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
function expandBraces(pattern: string): string[] {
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
