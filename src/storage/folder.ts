import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { link, mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { codeOf, messageOf, UserError } from '../errors/errors.js';
import { sha256OfFile } from '../os/checksum.js';
import type { Store, Upload } from './store.js';

/** @limit Staging: A folder's file system needs hard links. */
export class FolderStore implements Store {
  constructor(
    private readonly folder: string,
    private readonly signal: AbortSignal,
  ) {}

  urlOf(name: string): string {
    return path.join(this.folder, name);
  }

  async checksumOf(name: string): Promise<string | undefined> {
    return existsSync(this.urlOf(name)) ? sha256OfFile(this.urlOf(name)) : undefined;
  }

  async create({ name, file }: Upload): Promise<boolean> {
    const partial = this.urlOf(`.${randomUUID()}.partial`);
    try {
      await mkdir(this.folder, { recursive: true });
      await writeFile(partial, createReadStream(file), { signal: this.signal, flush: true });
      // Unlike a rename, a link fails when the name is taken.
      await link(partial, this.urlOf(name));
      return true;
    } catch (error) {
      if (codeOf(error) === 'EEXIST' && existsSync(this.urlOf(name))) return false;
      throw new UserError(`Cannot stage ${name} in ${this.folder}: ${messageOf(error)}`);
    } finally {
      await rm(partial, { force: true }).catch(() => undefined);
    }
  }
}
