// Carries new locks from the job that resolved them to the job that proposes them. The first has run packages' build
// code, which may have written anything, so the second takes only texts, and only for the locks that it finds itself.
import { lstatSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { UserError } from '../errors/errors.js';
import { clip, quoted } from '../text/clip.js';
import { readText } from '../text/read-text.js';
import type { NewLock } from './remake.js';
import { type LockSlot, MAX_LOCK_BYTES, REASON_LENGTH } from './request.js';

const savedFormat = z.object({
  version: z.literal(1),
  locks: z.array(
    z.object({
      name: z.string(),
      text: z
        .string()
        .max(MAX_LOCK_BYTES)
        .refine((text) => !text.includes('\0')),
      inferred: z.string().optional(),
    }),
  ),
});

type SavedLocks = z.output<typeof savedFormat>;

export async function saveLocks(file: string, locks: readonly NewLock[]): Promise<void> {
  const saved: SavedLocks = {
    version: 1,
    locks: locks.map(({ name, newText, inferred }) => ({ name, text: newText, inferred })),
  };
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, JSON.stringify(saved));
}

/** The new text of each of `slots`. The file must hold those and no others. */
export async function loadLocks(file: string, slots: readonly LockSlot[]): Promise<NewLock[]> {
  const refusal = (reason: string): UserError =>
    new UserError(`The locks in ${file} were refused, and nothing was changed: ${reason}`);
  if (lstatSync(file, { throwIfNoEntry: false })?.isFile() === false)
    throw refusal('it is not a plain file.');
  // JSON may take two characters for one.
  const saved = parse(await readText(file, 2 * MAX_LOCK_BYTES * slots.length));
  if (!saved) throw refusal('it is not what `save-locks` writes.');
  const advice = 'Give both steps the same commit, `requirements`, `python-versions` and `lock-pattern`.';
  const stray = saved.locks.find(({ name }) => !slots.some((slot) => slot.name === name));
  if (stray) throw refusal(`${quoted(stray.name)} is not one of the locks. ${advice}`);
  return slots.map((slot) => {
    const [lock, second] = saved.locks.filter(({ name }) => name === slot.name);
    if (!lock || second) throw refusal(`it must hold ${slot.name} once. ${advice}`);
    const inferred = lock.inferred && clip(lock.inferred, REASON_LENGTH);
    return { ...slot, newText: lock.text, inputs: [], inferred };
  });
}

function parse(text: string): SavedLocks | undefined {
  try {
    return savedFormat.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
