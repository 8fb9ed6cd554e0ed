// Reads the sections of a WebAssembly module, which may be an object in an archive.
import { type FileRange, readHeader, readRange, subrange } from './file-range.js';

export const WASM_MAGIC: string = '\0asm';
export const CODE_SECTION: number = 10;

const CUSTOM_SECTION = 0;
const HEADER_BYTES = 8;
const LONGEST_NUMBER = 5;
const LONGEST_NAME = 64;

export interface WasmSection {
  readonly id: number;
  /** Only a custom section has one. Its range starts after it. */
  readonly name?: string;
  readonly range: FileRange;
}

export function listWasmSections(module: FileRange): WasmSection[] {
  const sections: WasmSection[] = [];
  for (let offset = HEADER_BYTES; offset < module.size;) {
    const id = readHeader(module, offset, 1).readUInt8();
    const { range, end } = readSized(module, offset + 1);
    // Not even a custom section can be empty, so this is the padding of a damaged file.
    if (range.size === 0) break;
    if (id === CUSTOM_SECTION) {
      const label = readSized(range, 0);
      const name = readRange(subrange(label.range, 0, LONGEST_NAME)).toString();
      sections.push({ id, name, range: subrange(range, label.end) });
    } else {
      sections.push({ id, range });
    }
    offset = end;
  }
  return sections;
}

/** The bytes that follow their own count, which is in LEB128. */
function readSized(within: FileRange, offset: number): { range: FileRange; end: number } {
  let size = 0;
  let start = offset;
  for (const byte of readHeader(within, offset, LONGEST_NUMBER)) {
    size += (byte & 0x7f) * 128 ** (start++ - offset);
    if (byte < 0x80) break;
  }
  return { range: subrange(within, start, size), end: start + size };
}
