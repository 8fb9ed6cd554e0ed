import { stringify } from 'yaml';

/** Text as one YAML value, quoted if it has to be. */
export function scalar(text: string): string {
  return stringify(text, { lineWidth: 0, singleQuote: true }).trimEnd();
}

/** A value on one line. In a list there, commas and brackets need quotes too. */
export function flowValue(value: unknown): string {
  const style = {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    lineWidth: 0,
    singleQuote: true,
  } as const;
  return stringify(value, style).trimEnd();
}

export function expression(source: string): string {
  return `\${{ ${source} }}`;
}

/** Text as a string inside a workflow expression. */
export function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
