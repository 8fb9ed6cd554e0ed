// Writes a new resolution into an existing lock, so that only the lines of what changed differ.
import path from 'node:path';
import { byName } from './changes.js';
import { detailOf } from './contents.js';
import { fileIn, isPin, isSetting, type LockPart, type Pin, type LockSetting } from './lock-file.js';

export function splice(
  old: readonly LockPart[],
  pins: readonly Pin[],
  settings: readonly LockSetting[],
): LockPart[] {
  const oldPins = old.filter(isPin);
  const before = byName(oldPins);
  const after = byName(pins);
  const annotated = oldPins.some(({ via }) => via.length > 0);
  const needsOf = (name: string, all: readonly Pin[]): string =>
    all
      .flatMap((pin) => (pin.via.includes(name) ? [pin.name] : []))
      .sort()
      .join();
  // pip-compile also lists the extras that an extra asks for, and uv does not.
  const sameExtras = (was: Pin, pin: Pin): boolean =>
    was.extras === pin.extras ||
    (pin.extras.split(',').every((extra) => was.extras.split(',').includes(extra)) &&
      needsOf(pin.name, oldPins) === needsOf(pin.name, pins));
  const written = (name: string): Pin[] =>
    (after.get(name) ?? []).map((pin) => {
      const candidates = before.get(name) ?? [];
      const same = candidates.find(
        (was) => was.version === pin.version && detailOf(was) === detailOf(pin) && sameExtras(was, pin),
      );
      return rewritten(pin, same, same ?? candidates[0], annotated);
    });

  const parts = old.flatMap((part): LockPart[] => {
    if (isSetting(part)) return settings.includes(part) ? [part] : [];
    if (!isPin(part)) return [part];
    return before.get(part.name)?.[0] === part ? written(part.name) : [];
  });
  for (const name of after.keys()) {
    if (!before.has(name)) parts.splice(placeFor(name, parts), 0, ...written(name));
  }
  const added = settings.filter((setting) => !old.includes(setting));
  if (added.length === 0) return parts;
  const last = parts.findLastIndex(isSetting);
  if (last !== -1) return parts.toSpliced(last + 1, 0, ...added);
  return parts.toSpliced(placeFor('', parts), 0, ...added, '');
}

function rewritten(pin: Pin, same: Pin | undefined, old: Pin | undefined, annotated: boolean): Pin {
  // Comments on the pin's own line are aligned with its length.
  const fits = old && (same ?? old.notes.startsWith('\n')) && reasonsOf(old) === reasonsOf(pin);
  const notes = fits || !annotated ? (old?.notes ?? '') : pin.notes;
  return { ...pin, requirement: (same ?? pin).requirement, notes };
}

/** Tools spell one file's path in several ways, so only its name is compared. */
function reasonsOf({ via }: Pin): string {
  return [...new Set(via.map((item) => path.posix.basename(fileIn(item) ?? item)))].sort().join();
}

/** In order among the first run of pins. pip-compile keeps a second run, of "unsafe" packages, at the end. */
function placeFor(name: string, parts: readonly LockPart[]): number {
  let place = parts.findIndex(isPin);
  if (place === -1) return parts.length - Number(parts.at(-1) === '');
  for (let part = parts[place]; isPin(part) && part.name < name; part = parts[place]) place++;
  return place;
}
