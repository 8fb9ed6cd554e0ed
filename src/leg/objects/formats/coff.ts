// Reads an object, a program or a DLL for Windows on x86-64.
import { type FileRange, readHeader, readRange, subrange } from './file-range.js';

/** A linked file starts with a program for DOS, and an object with the number of its machine. */
export const PE_MAGIC: string = 'MZ';
export const COFF_MAGIC: string = '\x64\x86';

const PE_SIGNATURE = 'PE\0\0';
const HEADER_BYTES = 20;
const SECTION_BYTES = 40;
const SYMBOL_BYTES = 18;
const IS_DLL = 0x2000;
const FILE_SYMBOL = 103;

export interface Coff {
  readonly kind: 'object' | 'program' | 'library';
  /** The address from which a linked file's line tables count. */
  readonly imageBase: number;
  readonly sections: ReadonlyMap<string, FileRange>;
  /** The names of the files that it was compiled from. A stripped file has none. */
  readSources(): string[];
}

/** Undefined for any other file. */
export function readCoff(range: FileRange): Coff | undefined {
  const start = readHeader(range, 0, 64);
  const isLinked = start.toString('latin1', 0, 2) === PE_MAGIC;
  const signatureAt = start.readUInt32LE(60);
  if (isLinked && readHeader(range, signatureAt, 4).toString('latin1') !== PE_SIGNATURE) return undefined;
  const headerAt = isLinked ? signatureAt + PE_SIGNATURE.length : 0;
  const header = readHeader(range, headerAt, HEADER_BYTES + 32);
  if (header.toString('latin1', 0, 2) !== COFF_MAGIC) return undefined;

  const symbols = subrange(range, header.readUInt32LE(8), header.readUInt32LE(12) * SYMBOL_BYTES);
  const strings = subrange(range, symbols.offset - range.offset + symbols.size);
  const longName = (at: number): string => textIn(readRange(subrange(strings, at, 512)));
  const tableAt = headerAt + HEADER_BYTES + header.readUInt16LE(16);
  const table = readRange(subrange(range, tableAt, header.readUInt16LE(2) * SECTION_BYTES));
  const sections = new Map<string, FileRange>();
  for (let at = 0; at + SECTION_BYTES <= table.length; at += SECTION_BYTES) {
    const name = textIn(table.subarray(at, at + 8));
    const bytes = subrange(range, table.readUInt32LE(at + 20), table.readUInt32LE(at + 16));
    sections.set(/^\/\d+$/.test(name) ? longName(Number(name.slice(1))) : name, bytes);
  }
  const linkedKind = header.readUInt16LE(18) & IS_DLL ? 'library' : 'program';
  return {
    kind: isLinked ? linkedKind : 'object',
    imageBase: isLinked ? Number(header.readBigUInt64LE(HEADER_BYTES + 24)) : 0,
    sections,
    readSources: () => readFileSymbols(readRange(symbols), longName),
  };
}

/** A file's name is in the rows that follow its symbol, unless GNU as has put it among the strings. */
function readFileSymbols(table: Buffer, longName: (at: number) => string): string[] {
  const files: string[] = [];
  for (let at = 0; at + 2 * SYMBOL_BYTES <= table.length;) {
    const next = at + SYMBOL_BYTES * (1 + table.readUInt8(at + 17));
    const rows = table.subarray(at + SYMBOL_BYTES, next);
    if (table.readUInt8(at + 16) === FILE_SYMBOL && rows.length > 0)
      files.push(rows.readUInt32LE(0) === 0 ? longName(rows.readUInt32LE(4)) : textIn(rows));
    at = next;
  }
  return files;
}

function textIn(bytes: Buffer): string {
  return bytes.toString().split('\0')[0] ?? '';
}
