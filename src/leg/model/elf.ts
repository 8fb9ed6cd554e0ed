import { closeSync, openSync, readSync } from 'node:fs';

export const ELF_MAGIC: string = '\x7FELF';
export const ELF_HEADER_BYTES: number = 64;

const MACHINE_AT = 18;
const SEGMENT = { load: 1, dynamic: 2, loader: 3 };
const TAG = { needed: 1, strings: 5, rpath: 15, runpath: 29 };
const EXECUTABLE = 1;
const LONGEST_STRING = 16 * 1024;
const LARGEST_TABLE = 64 * 1024;

/** What tells one architecture's files from another's. */
export interface ElfKind {
  readonly machine: number;
  readonly bits: 32 | 64;
  readonly order: 'little' | 'big';
}

export interface Segment {
  readonly offset: number;
  readonly address: number;
  readonly size: number;
}

export interface Elf extends ElfKind {
  readonly codeSegments: readonly Segment[];
  /** The path of a dynamic program's loader. */
  readonly loader?: string;
}

/** What an ELF file asks of the loader. */
export interface Dynamic {
  /** The same for files that can be loaded into one process. */
  readonly abi: string;
  readonly loader?: string;
  readonly needed: readonly string[];
  /** Its RPATH or RUNPATH. */
  readonly searched: readonly string[];
}

/** How a file of that kind starts, and what it holds for its machine. */
export function identifyingBytes({ machine, bits, order }: ElfKind): [start: Buffer, machine: Buffer] {
  const number = Buffer.from([machine % 256, machine >> 8]);
  return [
    Buffer.from([...Buffer.from(ELF_MAGIC), bits / 32, order === 'big' ? 2 : 1]),
    order === 'big' ? number.reverse() : number,
  ];
}

/** The headers of an ELF file, or undefined for any other file. */
export function readElf(file: string): Elf | undefined {
  return withElf(file, (elf) => ({
    ...elf.kind,
    codeSegments: elf
      .segments(SEGMENT.load)
      .filter(({ flags }) => flags & EXECUTABLE)
      .map(({ offset, address, size }) => ({ offset, address, size })),
    loader: elf.loader(),
  }));
}

/** Undefined for any other file, and for one that cannot be read. */
export function readDynamic(file: string): Dynamic | undefined {
  try {
    return withElf(file, readDynamicSection);
  } catch {
    return undefined;
  }
}

function readDynamicSection(elf: ElfFile): Dynamic {
  const { machine, bits, order } = elf.kind;
  const tags = elf.dynamicTags();
  const strings = tags.find(({ tag }) => tag === TAG.strings)?.value ?? 0;
  const holder = elf.segments(SEGMENT.load).findLast(({ address }) => address <= strings);
  const stringsOf = (...wanted: number[]): string[] =>
    tags.flatMap(({ tag, value }) =>
      holder && wanted.includes(tag) ? elf.text(strings - holder.address + holder.offset + value) : [],
    );
  return {
    abi: `${bits} ${order} ${machine}`,
    loader: elf.loader(),
    needed: stringsOf(TAG.needed),
    searched: stringsOf(TAG.rpath, TAG.runpath).flatMap((list) => list.split(':')),
  };
}

function withElf<Value>(file: string, use: (elf: ElfFile) => Value): Value | undefined {
  const descriptor = openSync(file, 'r');
  try {
    const header = readAt(descriptor, 0, ELF_HEADER_BYTES);
    return header.toString('latin1', 0, 4) === ELF_MAGIC ? use(new ElfFile(descriptor, header)) : undefined;
  } finally {
    closeSync(descriptor);
  }
}

/** What lies past the end of a damaged file reads as zeros. */
function readAt(descriptor: number, position: number, size: number): Buffer {
  const bytes = Buffer.alloc(Math.min(size, LARGEST_TABLE));
  if (Number.isSafeInteger(position + size)) readSync(descriptor, bytes, { position });
  return bytes;
}

/** How the numbers of an ELF file are written, which its header says. */
export class ElfLayout {
  readonly kind: ElfKind;
  /** The bytes of an address. */
  readonly width: number;
  private readonly isBig: boolean;

  constructor(header: Buffer) {
    this.width = header[4] === 2 ? 8 : 4;
    this.isBig = header[5] === 2;
    this.kind = {
      machine: this.number(header, MACHINE_AT, 2),
      bits: this.width === 8 ? 64 : 32,
      order: this.isBig ? 'big' : 'little',
    };
  }

  number(bytes: Buffer, at: number, size: number = this.width): number {
    if (size === 8) return Number(this.isBig ? bytes.readBigUInt64BE(at) : bytes.readBigUInt64LE(at));
    return this.isBig ? bytes.readUIntBE(at, size) : bytes.readUIntLE(at, size);
  }
}

class ElfFile extends ElfLayout {
  constructor(
    private readonly descriptor: number,
    private readonly header: Buffer,
  ) {
    super(header);
  }

  segments(type: number): (Segment & { readonly flags: number })[] {
    const { header, width } = this;
    const entryBytes = width === 8 ? 56 : 32;
    const count = this.number(header, 32 + 3 * width, 2);
    return this.rows(this.number(header, 24 + width), count * entryBytes, entryBytes)
      .filter((row) => this.number(row, 0, 4) === type)
      .map((row) => ({
        flags: this.number(row, width === 8 ? 4 : 24, 4),
        offset: this.number(row, width),
        address: this.number(row, 2 * width),
        size: this.number(row, 4 * width),
      }));
  }

  loader(): string | undefined {
    const segment = this.segments(SEGMENT.loader).find(({ size }) => size > 0);
    return segment && this.text(segment.offset);
  }

  dynamicTags(): { tag: number; value: number }[] {
    return this.segments(SEGMENT.dynamic)
      .slice(0, 1)
      .flatMap(({ offset, size }) => this.rows(offset, size, 2 * this.width))
      .map((row) => ({ tag: this.number(row, 0), value: this.number(row, this.width) }));
  }

  text(position: number): string {
    const bytes = readAt(this.descriptor, position, LONGEST_STRING);
    return bytes.toString('utf8', 0, Math.max(bytes.indexOf(0), 0));
  }

  private rows(position: number, size: number, rowBytes: number): Buffer[] {
    const table = readAt(this.descriptor, position, size);
    return Array.from({ length: Math.floor(table.length / rowBytes) }, (_, at) =>
      table.subarray(at * rowBytes, (at + 1) * rowBytes),
    );
  }
}
