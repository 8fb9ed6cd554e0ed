// A leg's `expand` key: lists whose every combination is a leg.
import * as z from 'zod';
import { quoted } from '../text/clip.js';
import * as field from './fields.js';
import { type Settings, settingFields } from './settings.js';

/** What one item of a list adds to a leg. */
export interface Variant {
  /** What the item adds to the leg's name. */
  readonly suffix: string;
  readonly profiles: readonly string[];
  readonly settings: Settings;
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

export const expansion = z
  .record(z.string(), field.items('The items.').unwrap(), {
    error: 'must hold lists by name, such as "python: [3.11, 3.12]".',
  })
  .meta({
    description:
      'Lists to make a leg for every combination of. A list named for a setting, such as `python` or `cmake.build-type`, holds its values. Any other holds profiles.',
  })
  .transform((lists, context) =>
    Object.entries(lists).map(([key, items]) => {
      const refuse = (message: string): never => {
        context.addIssue({ code: 'custom', path: [key], message });
        return z.NEVER;
      };
      if (items.length === 0) refuse('is an empty list, which would leave no leg.');
      return items.map((item) => parseVariant(key, item, refuse));
    }),
  )
  .optional();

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
