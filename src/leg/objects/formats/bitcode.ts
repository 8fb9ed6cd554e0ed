// Reads what an object from `clang -flto` says of itself. Such a file is LLVM bitcode: a series of blocks, two of
// which hold a symbol table and its strings as plain bytes, for linkers.
import { type FileRange, readHeader, readRange, subrange } from './file-range.js';

export const BITCODE_MAGIC: string = 'BC\xC0\xDE';

const BLOCK_HEADER_BYTES = 8;
const STRING_BLOCK = 23;
const SYMBOL_BLOCK = 25;
/** The symbol table starts with a header, in which each string is an offset and a size. */
const SYMBOL_HEADER = { bytes: 60, producerAt: 4, tripleAt: 44, sourceAt: 52 };

export interface Bitcode {
  /** The version of LLVM that wrote it. */
  readonly producer: string;
  readonly triple: string;
  readonly source: string;
  /** The strings, among which are the names of its symbols. */
  readonly strings: FileRange;
}

export function readBitcode(range: FileRange): Bitcode | undefined {
  const blocks = listBlocks(range);
  const stringBlock = blocks.get(STRING_BLOCK);
  const symbolBlock = blocks.get(SYMBOL_BLOCK);
  if (!stringBlock || !symbolBlock) return undefined;

  const strings = findBlob(stringBlock);
  const header = readHeader(findBlob(symbolBlock), 0, SYMBOL_HEADER.bytes);
  const readString = (at: number): string =>
    readRange(subrange(strings, header.readUInt32LE(at), header.readUInt32LE(at + 4))).toString();
  return {
    producer: readString(SYMBOL_HEADER.producerAt),
    triple: readString(SYMBOL_HEADER.tripleAt),
    source: readString(SYMBOL_HEADER.sourceAt),
    strings,
  };
}

/** A block starts with two bits that say so, and then its number. Its second word is its length in words. */
function listBlocks(range: FileRange): Map<number, FileRange> {
  const blocks = new Map<number, FileRange>();
  let offset = BITCODE_MAGIC.length;
  while (offset + BLOCK_HEADER_BYTES <= range.size) {
    const header = readHeader(range, offset, BLOCK_HEADER_BYTES);
    const start = header.readUInt32LE(0);
    if ((start & 0b11) !== 1) break;
    const size = 4 * header.readUInt32LE(4);
    blocks.set((start >> 2) & 0xff, subrange(range, offset + BLOCK_HEADER_BYTES, size));
    offset += BLOCK_HEADER_BYTES + size;
  }
  return blocks;
}

/**
 * Both blocks hold one record. Its length starts at the fourth byte, and its bytes start at the next whole word. The
 * length is in groups of six bits, of which the highest says that another follows, and only the first fits in one word.
 */
function findBlob(block: FileRange): FileRange {
  const hasLongLength = (readHeader(block, 3, 1).readUInt8(0) & 0b100000) !== 0;
  return subrange(block, hasLongLength ? 8 : 4);
}
