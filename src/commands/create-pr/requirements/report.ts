import { type Block, bullets, paragraph, table, type Text } from '../../../document/blocks.js';
import type { PinChange } from '../../../locks/changes.js';
import type { NewLock } from '../../../locks/remake.js';

export interface StaleLock extends NewLock {
  readonly changes: readonly PinChange[];
}

/** Major changes come first, and one that several Pythons share has one row. */
export function changeTable(locks: readonly StaleLock[]): Block {
  const rows = new Map<string, { change: PinChange; places: string[] }>();
  for (const { python, name, changes } of locks) {
    for (const change of changes) {
      const key = JSON.stringify(change);
      rows.set(key, { change, places: [...(rows.get(key)?.places ?? []), python ?? name] });
    }
  }
  const sorted = [...rows.values()].sort(
    ({ change: left }, { change: right }) =>
      Number(right.major) - Number(left.major) || left.name.localeCompare(right.name, 'en'),
  );
  return table(
    ['Package', 'Change', 'From', 'To', locks.every(({ python }) => python) ? 'Python' : 'Lock'],
    sorted.map(({ change: { name, kind, major, from, to }, places }): Text[] => [
      { code: name },
      major ? [`${kind}, `, { strong: 'major' }] : kind,
      { code: from },
      { code: to },
      places.join(', '),
    ]),
  );
}

/** Shows what was worked out, so that a reader can see that it is wrong. */
export function inferences(locks: readonly NewLock[]): Block[] {
  const items = locks.flatMap(({ name, inferred }): Text[] =>
    inferred ? [[{ code: name }, ': ', { code: inferred }]] : [],
  );
  if (items.length === 0) return [];
  return [paragraph('These locks record no options, which were worked out from their pins:'), bullets(items)];
}
