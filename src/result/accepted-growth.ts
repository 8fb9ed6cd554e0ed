// The line with which a commit's message or a pull request's description accepts a benchmark's known cost.

export const ACCEPT_LINE: string = 'Accept-Growth';

/** What a leg's message says just before the line that it offers. */
export const HOW_TO_ACCEPT: string =
  "add this line to a commit's message or to the pull request's description:";

/** A fix may quote the leg's whole message, and does not mean to accept the cost that it mends. */
const OFFERED_LINE = new RegExp(
  `${HOW_TO_ACCEPT.replaceAll(' ', String.raw`\s+`)}\\s*${ACCEPT_LINE}:.*`,
  'g',
);
/** A template's comments and quoted code hold examples, which accept nothing. An open one runs to the end. */
const EXAMPLES = /<!--[^]*?(?:-->|$)|(```|~~~)[^]*?(?:\1|$)/g;
const LINE = /^[ \t\uFEFF]*(?:[*-][ \t]+)?accept[- ]growth[ \t]*:(.*)$/gim;

/** The benchmarks that a text accepts, in lower case. Words after a semicolon, a bracket or ` - ` are the reason. */
export function acceptedIn(text: string): string[] {
  const lines = [...text.replace(EXAMPLES, '').replace(OFFERED_LINE, '').matchAll(LINE)];
  const names = lines.flatMap(([, value = '']) => (value.split(/[;(]| [-–—] /, 1)[0] ?? '').split(','));
  const bare = names.map((name) => name.replace(/[`"']/g, '').trim().replace(/\.$/, '').toLowerCase());
  return [...new Set(bare.filter(Boolean))];
}
