// `{ template: '{build}/data' }`: a value that names a folder of the leg's. Plain text is never expanded, since it may
// hold braces and dollar signs of its own.
import { UserError } from '../errors/errors.js';

const FOLDER_NAMES = ['source', 'build', 'repository'] as const;

export type Folders = Readonly<Record<(typeof FOLDER_NAMES)[number], string>>;

export const TEMPLATE = {
  type: 'object',
  properties: { template: { type: 'string' } },
  required: ['template'],
  additionalProperties: false,
};

const PLACEHOLDER = /([${]*)\{\s*([A-Za-z][\w-]*)\s*\}/g;
const ADVICE = 'A template can hold {source}, {build} and {repository}.';
/** The folders are known only once the leg runs. Until then their names stand between NULs, which no text may hold. */
const MARK = '\0';

export function isTemplate(raw: unknown): raw is { readonly template: unknown } {
  return typeof raw === 'object' && raw !== null && Object.keys(raw).join() === 'template';
}

/** The text of a template, with a mark for each folder that it names. */
export function markFolders(text: string): string {
  const marked = text.replace(PLACEHOLDER, (whole, before: string, given: string) => {
    const name = FOLDER_NAMES.find((known) => known === given.toLowerCase());
    if (name && before === '') return `${MARK}${name}${MARK}`;
    if (name) throw new UserError(`Write {${name}}, with one pair of braces and no dollar sign.`);
    // `${VARIABLE}` is for the tool that gets the value.
    if (before.includes('$')) return whole;
    throw new UserError(`{${given}} is no folder. ${ADVICE}`);
  });
  if (!namesFolder(marked)) throw new UserError(`It names no folder. ${ADVICE}`);
  return marked;
}

/** Whether a text, or any text in a list or a mapping, has a mark. */
export function namesFolder(value: unknown): boolean {
  if (typeof value === 'string') return value.includes(MARK);
  return typeof value === 'object' && value !== null && Object.values(value).some(namesFolder);
}

/** `value`, with the paths in place of the marks in each of its texts. */
export function fillFolders<Value>(value: Value, folders: Folders): Value {
  const fill = (item: unknown): unknown => {
    if (typeof item === 'string') {
      const parts = item.split(MARK);
      return parts.map((part, at) => (at % 2 === 1 ? folders[part as keyof Folders] : part)).join('');
    }
    if (Array.isArray(item)) return item.map(fill);
    if (typeof item !== 'object' || item === null) return item;
    return Object.fromEntries(Object.entries(item).map(([key, inner]) => [key, fill(inner)]));
  };
  return fill(value) as Value;
}
