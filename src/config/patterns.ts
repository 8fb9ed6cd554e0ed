// Lists of globs in runtime-ci.yml. A leading `!` takes back what earlier patterns matched.
import picomatch from 'picomatch';
import * as field from './fields.js';

export type Matcher = (name: string) => boolean;

const MAX_PATTERN_LENGTH = 500;
const GLOB_OPTIONS = { dot: true, nonegate: true };

export function patterns(
  description: string,
  { mayBeEmpty }: { mayBeEmpty?: boolean } = {},
): field.Field<string[]> {
  return field
    .items(description)
    .unwrap()
    .transform(rejoinBraces)
    .refine((list) => list.every((pattern) => /[^!]/.test(pattern)), {
      error: 'has an empty pattern. Put quotes around one that starts with "!" or "#".',
    })
    .refine((list) => list.every((pattern) => pattern.length <= MAX_PATTERN_LENGTH), {
      error: `has a pattern longer than ${MAX_PATTERN_LENGTH} characters.`,
    })
    .refine((list) => list.every((pattern) => openBraces(pattern) <= 0), {
      error: 'has a "{" that is never closed. Close it, or write "\\{" for the character itself.',
    })
    .refine((list) => mayBeEmpty === true || list.length > 0, {
      error: 'is an empty list. Give a pattern, or leave the key out.',
    })
    .optional();
}

/** A list in one string splits on commas, and those of `*.{c,h}` must stay. */
function rejoinBraces(pieces: readonly string[]): string[] {
  const list: string[] = [];
  let open = 0;
  for (const piece of pieces) {
    list.push(open > 0 ? `${list.pop() ?? ''},${piece}` : piece.trim());
    open += openBraces(piece);
  }
  return list;
}

function openBraces(text: string): number {
  const unescaped = text.replace(/\\./g, '');
  return unescaped.split('{').length - unescaped.split('}').length;
}

/** Matches paths as .gitignore does: with no inner slash at any depth, and a folder stands for all in it. */
export function pathMatcher(list: readonly string[]): Matcher {
  return lastMatch(list, pathGlobs);
}

function pathGlobs(pattern: string): string[] {
  const body = pattern.replace(/\/$/, '');
  const rooted = body.includes('/') ? body.replace(/^\.?\//, '') : `**/${body}`;
  return ['.', './', '/'].includes(pattern) ? ['**'] : [rooted, `${rooted}/**`];
}

/** How many of the paths inside `folder` a list matches, whatever they are. In doubt, it says `some`. */
export function matchInside(list: readonly string[], folder: string): 'none' | 'some' | 'all' {
  let matched: 'none' | 'some' | 'all' = list[0]?.startsWith('!') ? 'all' : 'none';
  for (const pattern of list) {
    const whole = pattern.startsWith('!') ? 'none' : 'all';
    const globs = pathGlobs(pattern.replace(/^!/, '')).flatMap(acrossFolders);
    if (picomatch(globs, GLOB_OPTIONS)(folder)) matched = whole;
    else if (matched !== whole && globs.some((glob) => mayReachInto(glob, folder))) matched = 'some';
  }
  return matched;
}

function mayReachInto(glob: string, folder: string): boolean {
  // A slash inside braces or parentheses is no boundary between names, so all from there on is taken as `**`.
  const parts = glob.replace(/[^/]*[{(][^})]*\/.*/, '**').split('/');
  for (const [index, name] of folder.split('/').entries()) {
    const part = parts[index];
    if (part?.includes('**')) return true;
    if (!part || !picomatch(part, GLOB_OPTIONS)(name)) return false;
  }
  return true;
}

/** The folders that a list spells out on the way to what it matches: `a` and `a/b` for `a/b/*.c`. */
export function foldersNamedBy(list: readonly string[]): string[] {
  return list.flatMap((pattern) => {
    const parts = (pathGlobs(pattern.replace(/^!/, ''))[0] ?? '').split('/');
    return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
  });
}

export function branchMatcher(list: readonly string[]): Matcher {
  return lastMatch(list, (pattern) => [pattern.replace(/^refs\/heads\//, '')]);
}

function lastMatch(list: readonly string[], toGlobs: (pattern: string) => string[]): Matcher {
  const rules = list.map((pattern) => {
    const globs = toGlobs(pattern.replace(/^!/, '')).flatMap(acrossFolders);
    return { wanted: !pattern.startsWith('!'), matches: picomatch(globs, GLOB_OPTIONS) };
  });
  // A list that opens with an exception takes it from everything.
  const otherwise = rules[0]?.wanted === false;
  return (name) => rules.findLast(({ matches }) => matches(name))?.wanted ?? otherwise;
}

/** In GitHub's own filters `**` crosses folders wherever it stands, as in `src/**.c` and `r2.**`. */
function acrossFolders(glob: string): string[] {
  const spelt = glob.replace(/(?<=^|\/)\*\*(?=[^/*])/g, '**/*');
  return /[^/*]\*\*$/.test(spelt) ? [spelt.slice(0, -1), `${spelt.slice(0, -1)}/**`] : [spelt];
}
