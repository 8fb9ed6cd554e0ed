import { lstatSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, UserError } from '../errors/errors.js';

/** What is to become of a file. */
export interface FileDraft {
  readonly file: string;
  /** All of a new file, or what is added to the end of one. */
  readonly text: string;
  readonly state: 'new' | 'kept' | 'extended' | 'replaced';
}

const OPEN_FLAGS = { new: 'wx', extended: 'a', replaced: 'w' } as const;

export function draftUnlessPresent(file: string, text: string): FileDraft {
  // A link that points nowhere is there too.
  return { file, text, state: lstatSync(file, { throwIfNoEntry: false }) ? 'kept' : 'new' };
}

export async function writeDrafts(drafts: readonly FileDraft[]): Promise<void> {
  for (const { file, text, state } of drafts) {
    if (state === 'kept') continue;
    try {
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, text, { flag: OPEN_FLAGS[state] });
    } catch (error) {
      throw new UserError(`Cannot write ${file}: ${messageOf(error)}. Fix that, and run this again.`);
    }
  }
}
