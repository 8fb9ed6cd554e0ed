// A leg's `expand` key: lists whose every combination is a leg.
import * as z from 'zod';
import { UserError } from '../errors/errors.js';
import { quoted } from '../text/clip.js';
import { type Exclusion, holdsCombinations, type NamedList, parseExclusion } from './exclusion.js';
import * as field from './fields.js';
import { type Settings, settingFields } from './settings.js';

/** What one item of a list adds to a leg. */
export interface Variant {
  /** What the item adds to the leg's name. */
  readonly suffix: string;
  readonly profiles: readonly string[];
  readonly settings: Settings;
}

export interface Expansion {
  readonly lists: readonly (readonly Variant[])[];
  readonly exclusions: readonly Exclusion[];
}

/** The settings that `expand` knows without a dot. The list is closed, since any other bare name lists profiles. */
const BARE_SETTINGS: ReadonlySet<string> = new Set([
  'driver',
  'tfci',
  'source',
  'env',
  'python',
  'jobs',
  'timeout',
  'min-free-disk',
  'toolchain',
  'cmake',
  'bazel',
  'script',
  'tests',
  'arm',
  'cuda',
  'container',
  'cache',
  'package',
  'library',
  'wheel',
  'stage-to',
  'upload',
]);

const someSettings = field.mapping(settingFields);

const someItems = field.items('The items.');

const LIST_OR_COMBINATIONS = {
  description: 'The items, or under `exclude` the combinations that get no leg.',
  anyOf: [...field.SCALARS.anyOf, { type: 'array', items: { type: 'object' } }, { type: 'object' }],
};

export const expansion = z
  .record(z.string(), z.unknown().meta(LIST_OR_COMBINATIONS), {
    error: 'must hold lists by name, such as "python: [3.11, 3.12]".',
  })
  .meta({
    description:
      'Lists to make a leg for every combination of. A list named for a setting, such as `python` or `cmake.build-type`, holds its values. Any other holds profiles. `exclude` lists the combinations to leave out, such as `{ compiler: gcc, python: 3.11 }`.',
  })
  .transform(parseExpansion)
  .optional();

function parseExpansion(given: Record<string, unknown>, context: z.RefinementCtx): Expansion {
  const refuse = (path: PropertyKey[], message: string): never => {
    context.addIssue({ code: 'custom', path, message });
    return z.NEVER;
  };
  const excludes = holdsCombinations(given.exclude) || isEmptyList(given.exclude);
  const named = Object.entries(given).flatMap(([key, raw]): NamedList[] => {
    if (key === 'exclude' && excludes) return [];
    const { data: items = [], error } = someItems.safeParse(raw);
    if (key === 'include' && holdsCombinations(raw))
      refuse([key], 'cannot add combinations. Give each an entry of its own in "matrix".');
    else if (items.length === 0)
      refuse([key], error?.issues[0]?.message ?? 'is an empty list, which would leave no leg.');
    return [{ key, items }];
  });
  const lists = named.map(({ key, items }) =>
    items.map((item) => parseVariant(key, item, (message) => refuse([key], message))),
  );
  const exclusions = (excludes ? [given.exclude].flat() : []).map((raw, index) => {
    try {
      return parseExclusion(raw, named);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return refuse(['exclude', index], error.message);
    }
  });
  return { lists, exclusions };
}

function isEmptyList(raw: unknown): boolean {
  return Array.isArray(raw) && raw.length === 0;
}

function parseVariant(key: string, item: string, refuse: (message: string) => never): Variant {
  const suffix = item.replace(/[^\p{L}\p{M}\p{N}_.+-]+/gu, '_').replace(/^[-_]+/, '');
  const keys = key.split('.');
  if (keys.length === 1 && !BARE_SETTINGS.has(key)) {
    if (/^[\d.]+$/.test(item)) return refuse(`is not a setting, and ${quoted(item)} is not a profile.`);
    return { suffix, profiles: [item], settings: {} };
  }
  const parsed = someSettings.safeParse(
    keys.reduceRight<unknown>((value, name) => ({ [name]: value }), item),
  );
  if (!parsed.success) return refuse(parsed.error.issues[0]?.message ?? '');
  // A Python version applies its profile, so that what a project adds to `py312` applies too.
  const python = /^3\.([1-9]\d)$/.exec(parsed.data.python ?? '')?.[1];
  return python
    ? { suffix: `py3${python}`, profiles: [`py3${python}`], settings: parsed.data }
    : { suffix, profiles: [], settings: parsed.data };
}

export function shardVariants(total: number): Variant[] {
  return Array.from({ length: total }, (_, at) => ({
    suffix: `${at + 1}of${total}`,
    profiles: [],
    settings: { tests: { shard: { index: at + 1, total } } },
  }));
}
