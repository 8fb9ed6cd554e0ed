import { pathMatcher } from '../../config/patterns.js';
import type { Check } from '../../config/presubmit.js';
import { quoted } from '../../text/clip.js';
import { misspelt } from '../../text/suggest.js';

/** These belong to a regular expression, or to several globs with no comma between them. */
const NO_GLOB = /[\s^$]|\\[.dw]|(?:^|\/)\.[*+](?!\w)|^[^(]*\|/;

/**
 * Says what is wrong with a check whose `files` would skip in every run what they were meant to match. `known` holds the
 * repository's files, whether or not the change touches them.
 */
export function idlePatternFault({ files = [] }: Check, known: readonly string[]): string | undefined {
  const isIdle = (patterns: readonly string[]): boolean => !known.some(pathMatcher(patterns));
  const mistyped = (pattern: string): boolean =>
    isIdle([pattern.replace(/^!/, '')]) && (NO_GLOB.test(pattern) || namesWhatIsAbsent(pattern, known));
  const idle = files.length > 0 && isIdle(files) ? files : files.filter(mistyped);
  if (idle.length === 0) return undefined;
  return (
    `No tracked file matches ${idle.map((pattern) => quoted(pattern)).join(', ')} in its \`files\`. Write a list of ` +
    "globs from the repository's root, such as ['*.c', 'include/'], with no regular expression."
  );
}

/** A list may name a kind of file that the project has none of yet, and an exception may match nothing. */
function namesWhatIsAbsent(pattern: string, known: readonly string[]): boolean {
  if (pattern.startsWith('!')) return false;
  const folder = /^[^*?[{(]*\//.exec(pattern)?.[0];
  if (folder) return !known.some(pathMatcher([folder]));
  const names = new Set(known.flatMap((file) => file.split('/')));
  return /^[\w-]+$/.test(pattern) && misspelt(pattern, [...names]) !== undefined;
}
