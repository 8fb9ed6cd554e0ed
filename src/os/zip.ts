// Reads the files of a zip archive as streams. It knows nothing of Zip64, which starts at 4 GiB or 65,535 files.
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createInflateRaw } from 'node:zlib';
import { UserError } from '../errors/errors.js';

const END = { signature: 0x06054b50, length: 22 };
const DIRECTORY_ENTRY = { signature: 0x02014b50, length: 46 };
const LOCAL_HEADER = { signature: 0x04034b50, length: 30 };
const LONGEST_DIRECTORY = 16 * 2 ** 20;
const STORED = 0;

export interface ZipEntry {
  readonly name: string;
  readonly bytes: number;
  /** Fails if the content has another size than `bytes`. */
  readonly read: () => AsyncIterable<Buffer>;
}

interface EntryLocation {
  readonly header: number;
  readonly method: number;
  readonly packed: number;
  readonly bytes: number;
}

/** The archive's files, without its folders. It must have no comment at its end. */
export async function zipEntries(file: string): Promise<ZipEntry[]> {
  const end = await readAt(file, -END.length, END.length);
  if (!startsWith(end, END) || end.readUInt16LE(10) === 0xffff || end.readUInt32LE(12) > LONGEST_DIRECTORY)
    throw unreadable(file);
  let rest = await readAt(file, end.readUInt32LE(16), end.readUInt32LE(12));
  const entries: ZipEntry[] = [];
  for (let left = end.readUInt16LE(10); left > 0; left--) {
    if (!startsWith(rest, DIRECTORY_ENTRY)) throw unreadable(file);
    const place = {
      method: rest.readUInt16LE(10),
      packed: rest.readUInt32LE(20),
      bytes: rest.readUInt32LE(24),
      header: rest.readUInt32LE(42),
    };
    const nameEnd = DIRECTORY_ENTRY.length + rest.readUInt16LE(28);
    const name = rest.toString('utf8', DIRECTORY_ENTRY.length, nameEnd);
    if (!name.endsWith('/')) entries.push({ name, bytes: place.bytes, read: () => contentOf(file, place) });
    rest = rest.subarray(nameEnd + rest.readUInt16LE(30) + rest.readUInt16LE(32));
  }
  return entries;
}

async function* contentOf(
  file: string,
  { header, method, packed, bytes }: EntryLocation,
): AsyncGenerator<Buffer> {
  const local = await readAt(file, header, LOCAL_HEADER.length);
  if (!startsWith(local, LOCAL_HEADER)) throw unreadable(file);
  const start = header + LOCAL_HEADER.length + local.readUInt16LE(26) + local.readUInt16LE(28);
  const raw = packed > 0 ? createReadStream(file, { start, end: start + packed - 1 }) : Readable.from([]);
  // An error of either stream reaches the loop below.
  const content = method === STORED ? raw : pipeline(raw, createInflateRaw(), () => undefined);
  let seen = 0;
  for await (const chunk of content as AsyncIterable<Buffer>) {
    seen += chunk.length;
    if (seen > bytes) break;
    yield chunk;
  }
  if (seen !== bytes) throw unreadable(file);
}

/** A negative position counts from the end. */
async function readAt(file: string, position: number, length: number): Promise<Buffer> {
  const handle = await open(file);
  try {
    const start = position < 0 ? Math.max(0, (await handle.stat()).size + position) : position;
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, start);
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

function startsWith(bytes: Buffer, record: { signature: number; length: number }): boolean {
  return bytes.length >= record.length && bytes.readUInt32LE(0) === record.signature;
}

function unreadable(file: string): UserError {
  return new UserError(`${file} is damaged, or too large a zip archive.`);
}
