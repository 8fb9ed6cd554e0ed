// Parts of a text, and their replacement by a mask.

export type Span = [start: number, end: number];

export const MASK: string = '***';

/** The text from `start` to `until`, with one mask for spans that overlap. The last may reach past `until`. */
export function masked(
  text: string,
  spans: readonly Span[],
  start: number = 0,
  until: number = text.length,
): { text: string; maskedUntil: number } {
  let result = '';
  let done = start;
  for (const [from, to] of spans.toSorted(([left], [right]) => left - right)) {
    if (from >= until) break;
    if (from >= done) result += text.slice(done, from) + MASK;
    done = Math.max(done, to);
  }
  return { text: result + text.slice(done, until), maskedUntil: Math.max(done, until) };
}

export function* positions(part: string, text: string, from: number = 0): Generator<number> {
  for (let at = text.indexOf(part, from); at >= 0; at = text.indexOf(part, at + 1)) yield at;
}

/** Where `part` stands in `text`. Places that overlap make one span. */
export function occurrences(part: string, text: string, from: number = 0): Span[] {
  const spans: Span[] = [];
  for (const at of positions(part, text, from)) {
    const last = spans.at(-1);
    if (last && at < last[1]) last[1] = at + part.length;
    else spans.push([at, at + part.length]);
  }
  return spans;
}

/** Where the end of `text` starts to spell `part` without finishing it. Its length, if nowhere. */
export function unfinishedStart(part: string, text: string): number {
  for (const at of positions(part.charAt(0), text, text.length - part.length + 1)) {
    if (part.startsWith(text.slice(at))) return at;
  }
  return text.length;
}
