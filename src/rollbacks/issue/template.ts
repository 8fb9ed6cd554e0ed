import { UserError } from '../../errors/errors.js';
import { didYouMean } from '../../text/suggest.js';

export const DEFAULT_TITLE: string = 'Rolled back {change}: {title}';

export const PLACEHOLDERS = {
  change: "The change, as `#12` or a commit's short id.",
  'change-url': 'Its address.',
  title: 'Its title.',
  author: "Its author's login. `@{author}` mentions them.",
  rollback: "The rollback's short commit id.",
  'rollback-url': 'Its address.',
  reason: "The rollback's own words, as a block quote.",
  extent: '`rolled back`, or `partially rolled back (2 of 40 changed lines)`.',
} as const;
const NAMES = Object.keys(PLACEHOLDERS);
const PLACEHOLDER = /\{\{? ?([a-z][\w-]*) ?\}\}?/gi;

export type PlaceholderValues = Readonly<Record<keyof typeof PLACEHOLDERS, string>>;

function normalName(name: string): string {
  return name.toLowerCase().replaceAll('_', '-');
}

export function parseTemplate(template: string): string {
  for (const [written, name = ''] of template.matchAll(PLACEHOLDER)) {
    if (NAMES.includes(normalName(name))) continue;
    const known = NAMES.map((placeholder) => `{${placeholder}}`).join(', ');
    throw new UserError(`There is no ${written}. Use ${known}.${didYouMean(name, NAMES)}`);
  }
  return template.replaceAll('\r\n', '\n');
}

/** Fills the placeholders in one pass, so that a value which looks like a placeholder stays as it is. */
export function fill(template: string, values: PlaceholderValues): string {
  return template.replace(
    PLACEHOLDER,
    (_, name: string) => values[normalName(name) as keyof PlaceholderValues],
  );
}
