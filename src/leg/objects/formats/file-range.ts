import { closeSync, openSync, readSync } from 'node:fs';

/** A part of a file, such as a member of an archive or a section of an object. */
export interface FileRange {
  readonly file: string;
  readonly offset: number;
  readonly size: number;
}

const CHUNK_BYTES = 256 * 1024;
/** Chunks overlap by this much, so `searchRange` finds any text that is no longer. */
const MAX_MATCH_BYTES = 16 * 1024;

/** A part of `range`. It never reaches beyond `range`, whatever a damaged header says. */
export function subrange(range: FileRange, offset: number, size: number = Infinity): FileRange {
  const start = Math.min(offset, range.size);
  return { file: range.file, offset: range.offset + start, size: Math.min(size, range.size - start) };
}

export function readRange({ file, offset, size }: FileRange): Buffer {
  const bytes = Buffer.alloc(size);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, bytes, { position: offset });
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a header of a fixed size. What lies past the end of `range` reads as zeros. */
export function readHeader(range: FileRange, offset: number, size: number): Buffer {
  return Buffer.concat([readRange(subrange(range, offset, size))], size);
}

/** The first match of `pattern` in `range`, which is read only as far as that. */
export function searchRange(range: FileRange | undefined, pattern: RegExp): RegExpExecArray | undefined {
  for (let offset = 0; range && offset < range.size; offset += CHUNK_BYTES) {
    const chunk = readRange(subrange(range, offset, CHUNK_BYTES + MAX_MATCH_BYTES));
    const match = pattern.exec(chunk.toString('latin1'));
    if (match) return match;
  }
  return undefined;
}
