/** The start of `text`, at most `limit` UTF-16 units long, never cut inside a character. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** The end of `text`, at most `limit` UTF-16 units long, never cut inside a character. */
export function clipStart(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `…${text.slice(text.length - limit + 1).replace(/^[\uDC00-\uDFFF]/, '')}`;
}

/** A user's value, fit to stand inside a message. */
export function quoted(value: string): string {
  return JSON.stringify(clip(value, 200));
}
