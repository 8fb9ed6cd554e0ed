// What a leg remembers in cache-dir. Another version, or any damage, reads as nothing, and so gives a cold build.
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';

/** Raise it with any change to what is stored, or to what a stored value means. */
const VERSION = 'runtime-ci state 2';

export class StoredState<Value> {
  constructor(private readonly file: string) {}

  read(): Value | undefined {
    try {
      const bytes = readFileSync(this.file);
      const json = bytes.subarray(bytes.indexOf('\n') + 1);
      const heading = bytes.toString('utf8', 0, bytes.length - json.length);
      return heading === headingOf(json) ? (JSON.parse(json.toString()) as Value) : undefined;
    } catch {
      return undefined;
    }
  }

  exists(): boolean {
    return existsSync(this.file);
  }

  write(value: Value): void {
    const json = Buffer.from(JSON.stringify(value));
    const partial = `${this.file}.${process.pid}`;
    mkdirSync(path.dirname(this.file), { recursive: true });
    writeFileSync(partial, headingOf(json));
    appendFileSync(partial, json);
    renameSync(partial, this.file);
  }

  remove(): void {
    rmSync(this.file, { force: true, recursive: true });
  }
}

function headingOf(json: Buffer): string {
  return `${VERSION} ${createHash('sha256').update(json).digest('hex')}\n`;
}
