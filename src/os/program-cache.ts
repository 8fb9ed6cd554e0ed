// Keeps the small programs that runtime-ci compiles for itself, so that a host compiles each only once.
//
// A file's name ends with the hash of its content. So a reader passes over a file that another job is still writing,
// or that a dead job left unfinished, and no lock is needed. The cache only saves time: whatever the file system
// refuses counts as a miss.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { codeOf } from '../errors/errors.js';
import { pathsIn, statOf } from './files.js';

const MAX_AGE_MS = 14 * 24 * 60 * 60 * 1000;

export class ProgramCache {
  constructor(
    private readonly folder: string,
    private readonly access: 'read' | 'read-write',
  ) {}

  /** Copies the program with this key to `file`, and returns whether there was one. */
  restore(key: string, file: string): boolean {
    const names = unlessRefused(() => readdirSync(this.folder)) ?? [];
    for (const name of names.filter((each) => each.startsWith(`${key}.`))) {
      const program = unlessRefused(() => readFileSync(path.join(this.folder, name)));
      if (!program || name !== entryName(key, program)) continue;
      writeFileSync(file, program, { mode: 0o755 });
      return true;
    }
    return false;
  }

  /** Keeps a copy of `file`, and removes old programs, which an earlier release or compiler may have made. */
  save(key: string, file: string): void {
    if (this.access === 'read') return;
    const program = readFileSync(file);
    unlessRefused(() => {
      for (const entry of pathsIn(this.folder)) {
        if (Date.now() - (statOf(entry)?.mtimeMs ?? Infinity) > MAX_AGE_MS) rmSync(entry, { force: true });
      }
      writeFileSync(path.join(this.folder, entryName(key, program)), program);
    });
  }
}

function entryName(key: string, program: Buffer): string {
  return `${key}.${createHash('sha256').update(program).digest('hex')}`;
}

function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return undefined;
  }
}
