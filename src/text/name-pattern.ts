/** A regular expression that matches these names and no others. Empty if there are none. */
export function patternForNames(names: readonly string[]): string {
  const literals = new Set(names.map(literalPattern));
  return literals.size > 0 ? `^(${[...literals].join('|')})$` : '';
}

/** A regular expression that matches `text` as it is. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
