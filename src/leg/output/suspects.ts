// For output in no known form: the lines that look like a failure, and the places that they name.
import { clip } from '../../text/clip.js';
import { detached } from '../../text/output-tail.js';
import { printable } from '../../text/printable.js';
import * as marker from './markers.js';

/** @limit Reports: A test that fails in no known way also shows the first {count} lines that look like a failure. */
const MAX_SUSPECTS = 20;
const LONGEST_LINE = 300;

const HINT = /fail|error|fatal|panic|mismatch|assert|expected|\w:\d+:/i;
const ALARMING =
  /(?<![\w/.-])(?:fail(?:s|ed|ure)?|error|fatal|panic|mismatch|assert(?:ion)?|(?:un)?expected)(?![\w/-]|\.\w)/i;
/** A count of none, a pass whose name has an alarming word, or a compiler's remark. */
const HARMLESS =
  /\b(?:0|no) (?:\w+ )?(?:fail|error)|(?:fail|error)\w*\s*[:=]\s*0\b|^\W*(?:ok|pass(?:ed)?|xfail|skip(?:ped)?|run)\b|\b(?:ok|pass(?:ed)?)\W*$|\b(?:warning|note|info): |:IGNORE|: Skipped$|#\s*todo\b/i;
const LEADING_PLACE = /^\s*(?:[A-Za-z]:)?[^\s:]{1,300}\.\w{1,4}:\d+:/;
/** As compilers, Boost, Perl and libuv spell a place. */
const PLACE =
  /(?<![\w./+-])(?<file>(?:(?:[A-Za-z]:|\.\.)[\\/][\w.\\/+-]{1,300}|[\w./+-]{1,300})\.[A-Za-z]\w{0,3})(?::|\(|,? (?:on |at )?line )(?<line>\d{1,9})\b/;

export function looksLikeFailure(line: string): boolean {
  return ALARMING.test(line) && !HARMLESS.test(line);
}

export function startsWithPlace(line: string): boolean {
  return LEADING_PLACE.test(line) && !HARMLESS.test(line);
}

export function placeIn(line: string): { file: string; line: number } | undefined {
  const parts = PLACE.exec(line)?.groups;
  return parts && { file: parts.file ?? '', line: Number(parts.line) };
}

/** Keeps the first lines that look like a failure. Those that only name a place cannot crowd them out. */
export class Suspects {
  private readonly lines: string[] = [];
  private alarming: number = 0;
  private placed: number = 0;

  read(block: string): void {
    if (this.alarming >= MAX_SUSPECTS || !HINT.test(block)) return;
    for (const whole of block.split('\n')) {
      if (!HINT.test(whole)) continue;
      const line = clip(printable(whole.slice(0, LONGEST_LINE * 2)).trimEnd(), LONGEST_LINE);
      const isWanted = looksLikeFailure(line)
        ? this.alarming++ < MAX_SUSPECTS
        : this.placed < MAX_SUSPECTS / 2 && startsWithPlace(line) && ++this.placed > 0;
      if (isWanted) this.lines.push(detached(line));
    }
  }

  /** `tail`, after the lines that it lacks. */
  before(tail: string): string {
    const earlier = [...new Set(this.lines)].filter((line) => !tail.includes(line.replace(/…$/, '')));
    return earlier.length > 0 ? [...earlier, marker.GAP, tail].join('\n') : tail;
  }
}
