// A value as a workflow's file writes it, with `${{ }}` where GitHub fills something in.
import { fieldsOf } from '../../os/secret-variables.js';

/** The names, in lower case, by which an expression can reach a secret besides `secrets`, such as `inputs.key`. */
export type SecretNames = ReadonlySet<string>;

const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/;
const STRING = /'((?:[^']|'')*)'/g;

export function isLiteral(template: string): boolean {
  return !EXPRESSION.test(template);
}

export function usesSecret(template: string, names: SecretNames): boolean {
  return partsOf(template).expressions.some((expression) => readsSecret(expression, names));
}

/** What GitHub filled in from secrets, if `template` gave `value`. In doubt, that is all of `value`. */
export function secretParts(template: string, value: string, names: SecretNames): string[] {
  const { literals, expressions } = partsOf(template.trim());
  const fillings = fillingsOf(literals, value);
  if (!fillings) return [value];
  const secrets = expressions.flatMap((expression, at) =>
    readsSecret(expression, names) ? secretsInResult(expression, fillings[at] ?? '') : [],
  );
  // Where one filling ends and the next begins is a guess.
  return expressions.length > 1 && fillings.some(Boolean) ? [value, ...secrets] : secrets;
}

function partsOf(template: string): { literals: string[]; expressions: string[] } {
  const parts = template.split(EXPRESSION);
  return {
    literals: parts.filter((_, at) => at % 2 === 0),
    expressions: parts.filter((_, at) => at % 2 === 1),
  };
}

function readsSecret(expression: string, names: SecretNames): boolean {
  const code = expression
    .replace(/\s*\[\s*'([\w-]+)'\s*\]/g, '.$1')
    .replace(STRING, '')
    .toLowerCase();
  const references = code.match(/[a-z_][\w.-]*/g) ?? [];
  return references.some((name) => /^secrets(\.|$)|^github\.token$/.test(name) || names.has(name));
}

function secretsInResult(expression: string, result: string): string[] {
  const strings = Array.from(expression.matchAll(STRING), ([, text = '']) => text.replaceAll("''", "'"));
  // The expression chose one of its own words, as `secrets.KEY && 'signed' || 'unsigned'` does.
  if (strings.includes(result)) return [];
  if (/tojson\(\s*secrets\s*\)/i.test(expression)) return Object.values(fieldsOf(result));
  const formats = strings.filter((text) => /\{\d+\}/.test(text));
  return [result, ...formats.flatMap((format) => fillingsOf(format.split(/\{\d+\}/), result) ?? [])];
}

/** What stands between the `literals` in `value`, whose outer white space may have been trimmed. */
function fillingsOf(literals: readonly string[], value: string): string[] | undefined {
  const first = (literals[0] ?? '').trim();
  const last = (literals.at(-1) ?? '').trim();
  if (!value.startsWith(first) || !value.endsWith(last)) return undefined;
  let rest = value.slice(first.length, value.length - last.length);
  const fillings: string[] = [];
  for (const literal of literals.slice(1, -1)) {
    const at = rest.indexOf(literal);
    if (at < 0) return undefined;
    fillings.push(rest.slice(0, at));
    rest = rest.slice(at + literal.length);
  }
  return [...fillings, rest].map((filling) => filling.trim());
}
