// A mirror outlives its leg. With it the board keeps the hash of each file, which holds while the file's stamp does.
import { readFileSync, writeFileSync } from 'node:fs';
import * as z from 'zod';
import type { Connection } from '../agent/connection.js';
import { entryAt } from './scan.js';
import { type Change, download, upload } from './transfer.js';

export interface Hashed {
  /** The board's. */
  readonly stamp: string;
  readonly hash: string;
}

/** Any other format only means that everything is copied again. */
export const INDEX_NAME: string = 'index-1.json';

const indexFormat = z.array(z.tuple([z.string(), z.object({ stamp: z.string(), hash: z.string() })]));

/** The hashes of those of `listing` that nothing has touched since. `spare` is a file to work in. */
export async function readIndex(
  connection: Connection,
  listing: ReadonlyMap<string, Change>,
  spare: string,
): Promise<Map<string, Hashed>> {
  await download(connection, INDEX_NAME, spare);
  try {
    const entries = indexFormat.parse(JSON.parse(readFileSync(spare, 'utf8')));
    return new Map(entries.filter(([name, { stamp }]) => listing.get(name)?.stamp === stamp));
  } catch {
    // There is none yet, or its job was stopped while writing it.
    return new Map();
  }
}

export async function writeIndex(
  connection: Connection,
  hashes: ReadonlyMap<string, Hashed>,
  spare: string,
): Promise<void> {
  writeFileSync(spare, JSON.stringify([...hashes]));
  const entry = entryAt(spare);
  if (entry) await (await upload(connection, spare, INDEX_NAME, { ...entry, mode: 0o600 })).stamp;
}
