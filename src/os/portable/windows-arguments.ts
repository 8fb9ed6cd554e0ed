/** A command line as Microsoft's C runtime splits it, and so as cl, Ninja and Meson read `CFLAGS` on Windows. */
export function joinForWindows(words: readonly string[]): string {
  return words.map(quote).join(' ');
}

/** Backslashes are special only before a quote, which includes the closing one. */
function quote(word: string): string {
  if (word !== '' && !/[\s"]/.test(word)) return word;
  return `"${word.replace(/(\\*)("|$)/g, (_, slashes: string, end: string) => slashes + slashes + (end && '\\"'))}"`;
}
