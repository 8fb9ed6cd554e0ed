import { contentsOf, type Pinned } from './contents.js';
import { type Bump, bumpBetween } from './versions.js';

export interface PinChange {
  readonly name: string;
  readonly kind: Bump['direction'] | 'added' | 'removed' | 'new hashes or markers';
  readonly from: string;
  readonly to: string;
  readonly major: boolean;
}

/** Empty when the two locks install the same, whatever their headers and comments say. */
export function changesOf(beforeText: string, afterText: string): PinChange[] {
  const before = contentsOf(beforeText);
  const after = contentsOf(afterText);
  const was = byName(before.pins);
  const is = byName(after.pins);
  const names = [...new Set([...was.keys(), ...is.keys()])].sort();
  const only = (
    settings: readonly string[],
    others: readonly string[],
    kind: PinChange['kind'],
  ): PinChange[] => {
    const known = new Set(others);
    return settings
      .filter((line) => !known.has(line))
      .map((name) => ({ name, kind, from: '', to: '', major: false }));
  };
  return [
    ...names.flatMap((name) => changeOf(name, was.get(name), is.get(name)) ?? []),
    ...only(before.settings, after.settings, 'removed'),
    ...only(after.settings, before.settings, 'added'),
  ];
}

export function byName<Named extends { readonly name: string }>(
  pins: readonly Named[],
): Map<string, Named[]> {
  const groups = new Map<string, Named[]>();
  for (const pin of pins) groups.set(pin.name, [...(groups.get(pin.name) ?? []), pin]);
  return groups;
}

function changeOf(
  name: string,
  before: readonly Pinned[] = [],
  after: readonly Pinned[] = [],
): PinChange | undefined {
  const listed = (pins: readonly Pinned[], key: keyof Pinned): string =>
    pins
      .map((pin) => pin[key])
      .sort()
      .join(', ');
  const change = { name, from: listed(before, 'version'), to: listed(after, 'version'), major: false };
  if (before.length === 0) return { ...change, kind: 'added' };
  if (after.length === 0) return { ...change, kind: 'removed' };
  if (change.from !== change.to) {
    const { direction, major } = bumpBetween(change.from, change.to);
    return { ...change, kind: direction, major };
  }
  return listed(before, 'detail') === listed(after, 'detail')
    ? undefined
    : { ...change, kind: 'new hashes or markers' };
}
