// A project's own wordings.
import { messageOf, UserError } from '../../errors/errors.js';
import type { ChangeReference } from './references.js';

/**
 * A project's pattern may backtrack, so it only ever sees this much at once.
 * @limit Rollbacks: Your own pattern sees {count} characters of each line, in any letter case. A match replaces the
 * built-in reading.
 */
const LONGEST_LINE = 1000;

/** One regular expression a line. A comma is part of the expression. */
export function parsePatterns(text: string): RegExp[] {
  return text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map(parsePattern);
}

function parsePattern(source: string): RegExp {
  let pattern: RegExp;
  try {
    pattern = new RegExp(source, 'gi');
  } catch (error) {
    throw new UserError(`${messageOf(error)}. Write one JavaScript regular expression a line.`);
  }
  if (/^\/.*\/[a-z]*$/.test(source)) throw new UserError('Write the expression without slashes around it.');
  if (!/\(\?<(?:pr|commit)>/.test(source)) {
    throw new UserError(String.raw`Name what it captures, with (?<pr>\d+) or (?<commit>[0-9a-f]+).`);
  }
  return pattern;
}

/** What the patterns capture in any line of the message. */
export function capturedBy(patterns: readonly RegExp[], message: string): ChangeReference[] {
  if (patterns.length === 0) return [];
  const lines = message.split(/\r?\n/).map((line) => line.slice(0, LONGEST_LINE));
  const matches = patterns.flatMap((pattern) => lines.flatMap((line) => [...line.matchAll(pattern)]));
  return matches.flatMap(({ groups: { pr = '', commit = '' } = {} }) => [
    ...(/^#?\d{1,9}$/.test(pr) ? [{ pull: Number(pr.replace('#', '')) }] : []),
    ...(/^[0-9a-f]{7,64}$/i.test(commit) ? [{ commit: commit.toLowerCase() }] : []),
  ]);
}
