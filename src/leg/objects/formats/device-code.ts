// Reads which GPUs CUDA code was compiled for. NVIDIA does not document the fat binary, so the tests compare what is
// read here with what cuobjdump says. Only the entries' contents are ever compressed, and never their headers.
import type { ElfSections } from './elf-sections.js';
import { type FileRange, readHeader, searchRange, subrange } from './file-range.js';

export interface DeviceCode {
  /** `lto` is the compiler's intermediate code, which the device linker turns into either of the others. */
  readonly form: 'machine' | 'ptx' | 'lto';
  /** 86 for compute capability 8.6. */
  readonly number: number;
  /** `a`, `f` or nothing. */
  readonly suffix: string;
}

export const FAT_BINARY_MAGIC: string = '\x50\xED\x55\xBA';
export const CUDA_ELF_MACHINE: number = 190;

/** The second holds relocatable code, from `-rdc`. */
const FAT_BINARY_SECTIONS: readonly string[] = ['.nv_fatbin', '__nv_relfatbin'];
const CONTAINER = { bytes: 16, headerSizeAt: 6, sizeAt: 8, alignment: 8 };
const ENTRY = { bytes: 48, headerSizeAt: 4, sizeAt: 8, numberAt: 28, flagsAt: 40 };
const FORMS: Readonly<Record<number, DeviceCode['form']>> = { 1: 'ptx', 2: 'machine', 8: 'lto' };
const FOR_ONE_MODEL = 0x100000;
const FOR_ONE_FAMILY = 0x200000;
const PTX_HEAD_BYTES = 4096;

/** The code in an object or a linked file of the host's. */
export function readEmbeddedCode({ sections }: ElfSections): DeviceCode[] {
  return FAT_BINARY_SECTIONS.flatMap((name) => sections.get(name) ?? []).flatMap(readFatBinaries);
}

/** A linker puts the fat binaries of all objects one after another, perhaps with padding between them. */
export function readFatBinaries(range: FileRange): DeviceCode[] {
  const code: DeviceCode[] = [];
  let offset = 0;
  while (offset + CONTAINER.bytes <= range.size) {
    const header = readHeader(range, offset, CONTAINER.bytes);
    if (header.readUInt32LE(0) === 0) {
      offset += CONTAINER.alignment;
      continue;
    }
    const headerSize = header.readUInt16LE(CONTAINER.headerSizeAt);
    if (!header.toString('latin1').startsWith(FAT_BINARY_MAGIC) || headerSize < CONTAINER.bytes) break;
    const size = Number(header.readBigUInt64LE(CONTAINER.sizeAt));
    code.push(...readEntries(subrange(range, offset + headerSize, size)));
    offset += headerSize + Math.ceil(size / CONTAINER.alignment) * CONTAINER.alignment;
  }
  return code;
}

function* readEntries(range: FileRange): Generator<DeviceCode> {
  let offset = 0;
  while (offset + ENTRY.bytes <= range.size) {
    const header = readHeader(range, offset, ENTRY.bytes);
    const headerSize = header.readUInt32LE(ENTRY.headerSizeAt);
    if (headerSize < ENTRY.bytes) return;
    const form = FORMS[header.readUInt16LE(0)];
    const suffix = decodeSuffix(header.readUInt32LE(ENTRY.flagsAt));
    if (form) yield { form, number: header.readUInt32LE(ENTRY.numberAt), suffix };
    offset += headerSize + Number(header.readBigUInt64LE(ENTRY.sizeAt));
  }
}

function decodeSuffix(flags: number): string {
  if (flags & FOR_ONE_MODEL) return 'a';
  return flags & FOR_ONE_FAMILY ? 'f' : '';
}

/** The output of `nvcc -cubin`. */
export function readCubin({ flags, sections }: ElfSections): DeviceCode {
  // Newer toolkits note the assembler's options, and no longer keep the capability in the flags' lowest byte.
  const noted = searchRange(sections.get('.note.nv.tkinfo'), /-arch sm_(\d+)([af]?)/);
  if (noted) return { form: 'machine', number: Number(noted[1]), suffix: noted[2] ?? '' };
  return { form: 'machine', number: flags & 0xff, suffix: flags & 0x800 ? 'a' : '' };
}

/** The output of `nvcc -ptx`. */
export function readPtx(range: FileRange): DeviceCode[] {
  const target = searchRange(subrange(range, 0, PTX_HEAD_BYTES), /^\.target\s+sm_(\d+)([af]?)/m);
  return target ? [{ form: 'ptx', number: Number(target[1]), suffix: target[2] ?? '' }] : [];
}
