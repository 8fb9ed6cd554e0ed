// Reads a profile that Callgrind wrote with `--dump-instr=yes --dump-line=no --compress-pos=no`.
import { addToProfile, type Profile } from './counter.js';

const OBJECT = /^(c?)ob=\((\d+)\)(?: (.*))?$/;
const COST = /^0x([\da-f]+) (\d+)/;
const UNKNOWN_OBJECT = '???';

export function parseCallgrind(text: string): Profile {
  const profile: Profile = new Map();
  const objects = new Map<string, string>();
  let object = '';
  let isCall = false;
  for (const line of text.split('\n')) {
    const [, address, instructions] = COST.exec(line) ?? [];
    // The line after `calls=` repeats all that the called function cost.
    if (address && !isCall) addToProfile(profile, object, parseInt(address, 16), Number(instructions));
    isCall = line.startsWith('calls=');

    const [, isCalled, id, name] = OBJECT.exec(line) ?? [];
    if (id === undefined) continue;
    // An object's path is written only where its number first appears, which may be in a call.
    if (name !== undefined) objects.set(id, name === UNKNOWN_OBJECT ? '' : name);
    if (!isCalled) object = objects.get(id) ?? '';
  }
  return profile;
}

/** Callgrind makes a process's file as it starts, and writes this line last. */
export function isWholeProfile(text: string): boolean {
  return /^totals: \d+\n/m.test(text);
}
