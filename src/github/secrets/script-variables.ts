// A step's script can hand a secret to later steps under another name, through GITHUB_ENV or GITHUB_OUTPUT.
import { type SecretNames, usesSecret } from './template.js';

export interface ScriptVariable {
  readonly variable: string;
  /** The value as a workflow would write it, with `${{ env.NAME }}` for a variable of the shell. */
  readonly template: string;
  /** A program made the value, and may only have logged in with the secret, as one that fetches a version does. */
  readonly isComputed: boolean;
}

/** `NAME=value`, or the `NAME<<EOF` that starts a value of several lines. A `\n` of printf may come before it. */
const ASSIGNMENT = /(["']?)(?:\\n)?\b([A-Za-z_][\w-]{0,200})(?:=(["']?)|<<([^\s"'\\]+))/g;
const EXPRESSION = /\$\{\{.*?\}\}/g;
/** `${NAME:+word}` is left out, since it only asks whether the variable is set. */
const EXPRESSION_OR_VARIABLE = /\$\{\{.*?\}\}|\$\{(\w+)\b(?!:?\+)[^{}]*\}|\$(\w+)/g;
const UNQUOTED_WORD = /^(?:\$\{\{.*?\}\}|[^\s;|>])*/;
const SUBSTITUTION = /\$\(|`/;
/** These commands print the text that they are given, perhaps in another form. */
const CONVERSION = /(\$\(|`)\s*(echo|printf|base64)\b/;
const ANY_SECRET = '${{ secrets.any }}';

/** The variables that `script` fills from a secret, in its order. The script is only read, so this is an estimate. */
export function scriptVariables(script: string, outer: SecretNames): ScriptVariable[] {
  const lines = asTemplate(script.replace(/\\\r?\n/g, ' ')).split(/\r?\n/);
  const direct = new Set(outer);
  const reached = new Set(outer);
  const found: ScriptVariable[] = [];
  for (const [index, line] of lines.entries()) {
    for (const match of line.matchAll(ASSIGNMENT)) {
      const [all, quoteBefore = '', variable = '', quoteAfter = '', delimiter] = match;
      const rest = line.slice(match.index + all.length);
      const { source, isExact } = delimiter
        ? { source: untilDelimiter([rest, ...lines.slice(index + 1)], delimiter), isExact: false }
        : valueAt(rest, quoteAfter || quoteBefore);
      if (!usesSecret(source, reached)) continue;
      const isComputed =
        !usesSecret(source, direct) || (SUBSTITUTION.test(source) && !CONVERSION.test(source));
      found.push({ variable, template: isExact ? source : ANY_SECRET, isComputed });
      reached.add(`env.${variable.toLowerCase()}`);
      if (!isComputed) direct.add(`env.${variable.toLowerCase()}`);
    }
  }
  return found;
}

function asTemplate(script: string): string {
  return script.replace(EXPRESSION_OR_VARIABLE, (all: string, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    return name === undefined ? all : `\${{ env.${name} }}`;
  });
}

/** The text that gives a variable its value. It is exact if it shows where in that value the secret stands. */
function valueAt(rest: string, quote: string): { source: string; isExact: boolean } {
  const withoutExpressions = rest.replace(EXPRESSION, ({ length }) => ' '.repeat(length));
  const end = quote ? withoutExpressions.indexOf(quote) : -1;
  const word = end > 0 ? rest.slice(0, end) : (UNQUOTED_WORD.exec(rest)?.[0] ?? '');
  // A command, or the arguments for printf's format, may take up the rest of the line.
  const goesOn = SUBSTITUTION.test(word) || word.includes('%s');
  return { source: goesOn ? rest : word, isExact: !goesOn };
}

function untilDelimiter(lines: readonly string[], delimiter: string): string {
  const end = lines.findIndex((line) => line.includes(delimiter));
  return lines.slice(0, end + 1).join('\n');
}
