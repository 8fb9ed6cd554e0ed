import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { quote } from 'shlex';

export interface Slot {
  /** The name of its lock file. */
  readonly name: string;
  /** What `variable` holds for the program that takes the slot. */
  readonly value: string;
}

/** Writes a program that waits for a free slot, and holds it while it runs its arguments. Returns its path. */
export function writeSlotLauncher(folder: string, variable: string, slots: readonly Slot[]): string {
  const launcher = path.join(folder, 'launch');
  const tries = slots.map(
    ({ name, value }) =>
      `  exec 9<${quote(path.join(folder, name))}; flock -n 9 && export ${variable}=${quote(value)} && exec "$@"\n`,
  );
  mkdirSync(folder, { recursive: true });
  for (const { name } of slots) writeFileSync(path.join(folder, name), '');
  // A launcher that starts another would wait for a second slot, and with all slots taken, for ever.
  const once = '[ -z "$RUNTIME_CI_HAS_SLOT" ] || exec "$@"\nexport RUNTIME_CI_HAS_SLOT=1\n';
  writeFileSync(launcher, `#!/bin/sh\n${once}while :; do\n${tries.join('')}  sleep 0.1\ndone\n`, {
    mode: 0o755,
  });
  return launcher;
}
