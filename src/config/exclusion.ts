// `expand.exclude`: the combinations that get no leg.
import { UserError } from '../errors/errors.js';
import { quoted } from '../text/clip.js';
import { nearestOrAll } from '../text/suggest.js';
import { isMapping } from './merge.js';

/** It matches each combination that has all of these items, whatever else that has. */
export type Exclusion = readonly { readonly list: number; readonly item: number }[];

export interface NamedList {
  readonly key: string;
  readonly items: readonly string[];
}

/** A list named `exclude` may also hold profiles, like any other. Only mappings are combinations. */
export function holdsCombinations(raw: unknown): boolean {
  return [raw].flat().some(isMapping);
}

/** An entry that could match no combination of `lists` is refused. */
export function parseExclusion(raw: unknown, lists: readonly NamedList[]): Exclusion {
  if (lists.length === 0) throw new UserError('matches nothing, as expand has no list.');
  const pairs = isMapping(raw) && !Array.isArray(raw) ? flatten(raw) : [];
  if (pairs.length === 0)
    throw new UserError('must name the items of a combination, such as "{ compiler: gcc, python: 3.11 }".');
  const keys = lists.map(({ key }) => key);
  return pairs.map(([key, value]) => {
    const list = indexAmong(keys, key);
    const items = lists[list]?.items;
    if (!items)
      throw new UserError(
        `matches nothing, as expand has no list ${quoted(key)}. ${nearestOrAll(key, keys)}`,
      );
    if (typeof value !== 'string')
      throw new UserError(`must give ${key} one item. Write an entry for each combination.`);
    const item = indexAmong(items, value);
    if (item < 0)
      throw new UserError(
        `matches nothing, as ${key} has no item ${quoted(value)}. ${nearestOrAll(value, items)}`,
      );
    return { list, item };
  });
}

/** `combination` has the position of its item in each list. */
export function isExcluded(combination: readonly number[], exclusions: readonly Exclusion[]): boolean {
  return exclusions.some((exclusion) => exclusion.every(({ list, item }) => combination[list] === item));
}

/** `cmake: { build-type: Debug }` is the usual way to write the setting `cmake.build-type`. */
function flatten(mapping: Record<string, unknown>, prefix: string = ''): [key: string, value: unknown][] {
  return Object.entries(mapping).flatMap(([key, value]): [string, unknown][] =>
    isMapping(value) && !Array.isArray(value) ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

function indexAmong(names: readonly string[], wanted: string): number {
  const plain = (name: string): string => name.trim().toLowerCase();
  return names.includes(wanted) ? names.indexOf(wanted) : names.map(plain).indexOf(plain(wanted));
}
