// Moves single files over the connection, and reads the agent's account of its mirror.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import type { Connection } from '../agent/connection.js';
import { joinFields, KIND, splitFields } from '../agent/frames.js';
import { type Entry, unlessOutOfReach } from './scan.js';

/** An entry on the board that differs from what we last knew. */
export interface Change {
  readonly name: string;
  readonly kind: Entry['kind'] | 'gone';
  /** The board's own, which cannot be compared with one of the runner's. */
  readonly stamp: string;
  readonly mode: number;
  readonly modifiedMs: number;
  readonly target: string;
}

export interface Upload {
  readonly hash: string;
  readonly bytes: number;
  readonly stamp: Promise<Buffer>;
}

const CHUNK_BYTES = 256 * 1024;

/** Each folder comes before what it holds, and what has gone comes last. */
export async function changesOnBoard(connection: Connection): Promise<Change[]> {
  const changes: Change[] = [];
  await connection.request(KIND.changes, [], (body) => {
    const [name = '', kind, stamp = '', mode, modified, target = ''] = splitFields(body).map(String);
    const facts = { mode: Number(mode) & 0o777, modifiedMs: Number(modified) / 1e6 };
    changes.push({ name, kind: kind as Change['kind'], stamp, target, ...facts });
  });
  return changes;
}

/** A file that cannot be read has no content. */
function* splitIntoChunks(file: string): Generator<Buffer> {
  const descriptor = unlessOutOfReach(() => openSync(file, 'r'));
  if (descriptor === undefined) return;
  try {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let size; (size = readSync(descriptor, chunk)) > 0;) yield chunk.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

export async function upload(
  connection: Connection,
  file: string,
  name: string,
  entry: Entry,
): Promise<Upload> {
  const hash = createHash('sha256');
  let bytes = 0;
  connection.send(KIND.put, 0, joinFields([name]));
  for (const chunk of splitIntoChunks(file)) {
    hash.update(chunk);
    bytes += chunk.length;
    connection.send(KIND.data, 0, chunk);
    await connection.drained();
  }
  const seconds = Math.floor(entry.modifiedMs / 1000);
  const nanoseconds = Math.floor((entry.modifiedMs - seconds * 1000) * 1e6);
  const stamp = connection.request(KIND.finish, [entry.mode, seconds, nanoseconds]);
  return { hash: hash.digest('hex'), bytes, stamp };
}

/** Returns the content's hash, or undefined if the board has no such file. */
export async function download(
  connection: Connection,
  name: string,
  into: string,
): Promise<string | undefined> {
  const hash = createHash('sha256');
  const descriptor = openSync(into, 'w');
  try {
    const reply = await connection.request(KIND.get, [name], (chunk) => {
      hash.update(chunk);
      writeFileSync(descriptor, chunk);
    });
    return reply.length > 0 ? hash.digest('hex') : undefined;
  } finally {
    closeSync(descriptor);
  }
}
