// The line with which a commit's message or a pull request's description accepts a benchmark's known cost.

export const ACCEPT_LINE: string = 'Accept-Growth';

/** A template's comments and quoted code hold examples, which accept nothing. An open one runs to the end. */
const EXAMPLES = /<!--[^]*?(?:-->|$)|(```|~~~)[^]*?(?:\1|$)/g;
const LINE = /^[ \t\uFEFF]*(?:[*-][ \t]+)?accept[- ]growth[ \t]*:(.*)$/gim;

/** The benchmarks that a text accepts, in lower case. Words after a semicolon, a bracket or ` - ` are the reason. */
export function acceptedIn(text: string): string[] {
  const lines = [...text.replace(EXAMPLES, '').matchAll(LINE)];
  const names = lines.flatMap(([, value = '']) => (value.split(/[;(]| [-–—] /, 1)[0] ?? '').split(','));
  const bare = names.map((name) => name.replace(/[`"']/g, '').trim().replace(/\.$/, '').toLowerCase());
  return [...new Set(bare.filter(Boolean))];
}
