import path from 'node:path';
import { split } from 'shlex';
import { UserError } from '../errors/errors.js';

/** Splits on commas and line ends, and drops blank items. */
export function splitList(text: string): string[] {
  return text
    .split(/[,\r\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** A quoted part, or a backslash that escapes neither a quote nor a space. */
const QUOTED_OR_BACKSLASH = /'[^']*'|"(?:\\.|[^"\\])*"|\\["' ]|(\\)/g;

/** Splits as a POSIX shell would, with nothing expanded. On Windows, the backslashes of a path stay. */
export function splitWords(text: string): string[] {
  try {
    // A line continuation with nothing before it would otherwise become an empty word.
    const whole = text.replace(/\\\r?\n/g, '');
    if (path.sep === '/') return split(whole);
    return split(whole.replace(QUOTED_OR_BACKSLASH, (part, backslash?: string) => part + (backslash ?? '')));
  } catch {
    throw new UserError('It has an unclosed quote or ends in a backslash. Write it as you would in a shell.');
  }
}
