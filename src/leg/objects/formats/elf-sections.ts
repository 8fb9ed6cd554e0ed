// Reads the sections of an ELF file, which may be a member of an archive. The segments are in model/elf.ts.
import { ELF_HEADER_BYTES, type ElfKind, ElfLayout } from '../../model/elf.js';
import { type FileRange, readHeader, readRange, subrange } from './file-range.js';

const TYPE_AT = 16;
const RELOCATABLE = 1;
/** A C++ object has a group of sections for each inline function, and none of them says how it was compiled. */
const IN_GROUP = 0x200;
/** The header holds this in place of a section's number that does not fit it. */
const EXTENDED_NUMBER = 0xffff;
const FILE_SYMBOL = 4;
const WRITABLE = 1;
const LOADED = 2;
const WITHOUT_BYTES = 8;

/** A section that takes memory when the program runs. */
export interface LoadedSection {
  readonly size: number;
  readonly isWritable: boolean;
  /** Whether the file holds its contents. Otherwise it starts as zeros. */
  readonly hasBytes: boolean;
}

export interface ElfSections {
  readonly kind: ElfKind;
  readonly isLinked: boolean;
  /** The header's flags, whose meaning depends on the machine. */
  readonly flags: number;
  readonly sections: ReadonlyMap<string, FileRange>;
  /** The names of the files that it was compiled from. A stripped file has none. */
  readSources(): string[];
  readonly loaded: readonly LoadedSection[];
  /** The values of the symbols that it defines for other files. */
  readGlobalSymbols(): Map<string, number>;
}

interface SectionHeader {
  readonly nameAt: number;
  readonly type: number;
  readonly flags: number;
  readonly offset: number;
  readonly size: number;
  readonly link: number;
}

export function readElfSections(range: FileRange): ElfSections {
  const header = readHeader(range, 0, ELF_HEADER_BYTES);
  const layout = new ElfLayout(header);
  const { sections, rows } = readSections(range, header, layout);
  return {
    kind: layout.kind,
    isLinked: layout.number(header, TYPE_AT, 2) !== RELOCATABLE,
    flags: layout.number(header, 24 + 3 * layout.width, 4),
    sections,
    readSources: () =>
      readSymbols(sections, layout, (info) => (info & 0xf) === FILE_SYMBOL).map(([name]) => name),
    loaded: rows
      .filter(({ flags }) => flags & LOADED)
      .map(({ size, flags, type }) => ({
        size,
        isWritable: (flags & WRITABLE) !== 0,
        hasBytes: type !== WITHOUT_BYTES,
      })),
    readGlobalSymbols: () =>
      new Map(readSymbols(sections, layout, (info, section) => info >> 4 !== 0 && section !== 0)),
  };
}

function readSections(
  range: FileRange,
  header: Buffer,
  layout: ElfLayout,
): { sections: Map<string, FileRange>; rows: SectionHeader[] } {
  const { width } = layout;
  const rowBytes = 16 + 6 * width;
  const tableAt = layout.number(header, 24 + 2 * width);
  const sections = new Map<string, FileRange>();
  if (tableAt === 0) return { sections, rows: [] };

  // A file with very many sections keeps their count, and the number of the one with their names, in the first row.
  const first = parseSectionHeader(readHeader(range, tableAt, rowBytes), layout);
  const count = layout.number(header, 36 + 3 * width, 2) || first.size;
  const namesNumber = layout.number(header, 38 + 3 * width, 2);

  const table = readRange(subrange(range, tableAt, count * rowBytes));
  const rows = Array.from(splitRows(table, rowBytes), (row) => parseSectionHeader(row, layout));
  const namesRow = rows[namesNumber === EXTENDED_NUMBER ? first.link : namesNumber];
  if (!namesRow) return { sections, rows };
  const names = readRange(subrange(range, namesRow.offset, namesRow.size));
  for (const { nameAt, flags, offset, size } of rows) {
    if (!(flags & IN_GROUP)) sections.set(stringAt(names, nameAt), subrange(range, offset, size));
  }
  return { sections, rows };
}

function parseSectionHeader(row: Buffer, layout: ElfLayout): SectionHeader {
  const { width } = layout;
  return {
    nameAt: layout.number(row, 0, 4),
    type: layout.number(row, 4, 4),
    flags: layout.number(row, 8),
    offset: layout.number(row, 8 + 2 * width),
    size: layout.number(row, 8 + 3 * width),
    link: layout.number(row, 8 + 4 * width, 4),
  };
}

/** A symbol's `info` has its binding in the high four bits, and its type in the low four. */
function readSymbols(
  sections: ReadonlyMap<string, FileRange>,
  layout: ElfLayout,
  isWanted: (info: number, section: number) => boolean,
): [name: string, value: number][] {
  const symbols = sections.get('.symtab');
  const strings = sections.get('.strtab');
  if (!symbols || !strings) return [];
  const rowBytes = layout.width === 8 ? 24 : 16;
  const typeAt = layout.width === 8 ? 4 : 12;
  const names = readRange(strings);
  const found: [string, number][] = [];
  for (const row of splitRows(readRange(symbols), rowBytes)) {
    if (isWanted(row.readUInt8(typeAt), layout.number(row, typeAt + 2, 2)))
      found.push([stringAt(names, layout.number(row, 0, 4)), layout.number(row, layout.width)]);
  }
  return found;
}

function* splitRows(table: Buffer, rowBytes: number): Generator<Buffer> {
  for (let at = 0; at + rowBytes <= table.length; at += rowBytes) yield table.subarray(at, at + rowBytes);
}

function stringAt(strings: Buffer, at: number): string {
  const rest = strings.subarray(at);
  return rest.toString('utf8', 0, Math.max(rest.indexOf(0), 0));
}
