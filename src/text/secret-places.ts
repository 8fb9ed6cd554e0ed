// Finds a known secret where a plain search would not: as a word, across wrapped lines and colours, and cut short.
import { positions, type Span } from './spans.js';

/** A shorter part of a secret tells little, and hiding it would riddle ordinary text. */
export const SHORTEST_PART: number = 6;
/** The searches here look no further than this before a secret. */
export const LOOKBEHIND: number = 64;

/** What `clip` and `clipStart` leave where they cut. */
const CUT = '…';
/** A colour's code, or an escape of C or of a URL, ends in a letter or a digit that belongs to no word. */
const ESCAPE_AT_END = /(\[[\d;]*[mK]|\\[nrt]|%[\dA-F]{2})$/;
const ESCAPE = '\u001B';
/** base64 and xxd break their lines after 60 characters or more, and grep and compilers colour a part of a word. */
const WRAP = new RegExp(String.raw`\r?\n(?<=[A-Za-z\d+/]{60}\r?\n)|${ESCAPE}\[[\d;]{0,40}[mK]`, 'g');
const UNFINISHED_COLOUR = new RegExp(String.raw`${ESCAPE}(\[[\d;]{0,40})?$`);

/** Where `word` stands alone. One such as `test` or `root` is also left in the names of files. */
export function wordOccurrences(word: string, text: string, from: number = 0): Span[] {
  const isOrdinary = /^[a-z]+$/.test(word);
  const joinedBefore = isOrdinary ? /(\w[.-]?|\/)$/ : /\w$/;
  const joinedAfter = isOrdinary ? /^([.-]?\w|\/)/ : /^\w/;
  const spans: Span[] = [];
  for (const at of positions(word, text, from)) {
    const end = at + word.length;
    const before = text.slice(Math.max(0, at - 16), at);
    const continuesWord = joinedBefore.test(before) && !ESCAPE_AT_END.test(before);
    if (!continuesWord && !joinedAfter.test(text.slice(end, end + 2))) spans.push([at, end]);
  }
  return spans;
}

/** Where `word` starts, if only the text to come can tell whether it stands alone. */
export function undecidedWord(word: string, text: string): number {
  const ending = [word, `${word}.`, `${word}-`].find((each) => text.endsWith(each));
  return text.length - (ending?.length ?? 0);
}

/** `text` without the start of a colour's code at its end, behind which a secret may go on. */
export function withoutUnfinishedColour(text: string): string {
  const unfinished = UNFINISHED_COLOUR.exec(text.slice(-LOOKBEHIND))?.[0] ?? '';
  return text.slice(0, text.length - unfinished.length);
}

export interface Unwrapped {
  readonly text: string;
  /** The place in the original text of a character of this one. */
  readonly placeOf: (at: number) => number;
}

/** A place in the unwrapped text, and how many characters were taken out up to there. */
interface Wrap {
  readonly at: number;
  readonly removed: number;
}

/** `text` without its colours, and the line ends that an encoder put into it. Undefined if it has none. */
export function unwrapped(text: string): Unwrapped | undefined {
  const wraps: Wrap[] = [];
  let removed = 0;
  const joined = text.replace(WRAP, (lineEnd: string, index: number) => {
    wraps.push({ at: index - removed, removed: removed + lineEnd.length });
    removed += lineEnd.length;
    return '';
  });
  if (wraps.length === 0) return undefined;
  return { text: joined, placeOf: (at) => at + removedUpTo(wraps, at) };
}

/** The search is binary, since a coloured log has a code in every line. */
function removedUpTo(wraps: readonly Wrap[], at: number): number {
  let low = 0;
  let high = wraps.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((wraps[middle]?.at ?? 0) <= at) low = middle + 1;
    else high = middle;
  }
  return wraps[low - 1]?.removed ?? 0;
}

/** A secret's start before a cut, its end after one, and its middle between two. */
export function remnants(secret: string, text: string): Span[] {
  const spans: Span[] = [];
  let previous: number | undefined;
  for (const cut of positions(CUT, text)) {
    const after = cut + CUT.length;
    const lastBefore = text.slice(Math.max(0, cut - SHORTEST_PART), cut);
    const firstAfter = text.slice(after, after + SHORTEST_PART);
    for (const at of lastBefore.length === SHORTEST_PART ? positions(lastBefore, secret) : []) {
      const head = secret.slice(0, at + SHORTEST_PART);
      if (text.endsWith(head, cut)) spans.push([cut - head.length, cut]);
    }
    for (const at of firstAfter.length === SHORTEST_PART ? positions(firstAfter, secret) : []) {
      const tail = secret.slice(at);
      if (text.startsWith(tail, after)) spans.push([after, after + tail.length]);
    }
    if (previous !== undefined && cut - previous >= SHORTEST_PART) {
      if (secret.includes(text.slice(previous, cut))) spans.push([previous, cut]);
    }
    previous = after;
  }
  return spans;
}
