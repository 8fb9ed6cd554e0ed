// One view of every kind of compiled file, whatever its format.
import path from 'node:path';
import { statOf } from '../../os/files.js';
import { describeElf } from '../model/architectures.js';
import { ELF_MAGIC } from '../model/elf.js';
import { WASI, WINDOWS } from '../model/systems.js';
import { ARCHIVE_MAGIC, listMembers } from './formats/archive.js';
import { BITCODE_MAGIC, readBitcode } from './formats/bitcode.js';
import { COFF_MAGIC, PE_MAGIC, readCoff } from './formats/coff.js';
import {
  CUDA_ELF_MACHINE,
  type DeviceCode,
  FAT_BINARY_MAGIC,
  readCubin,
  readEmbeddedCode,
  readFatBinaries,
  readPtx,
} from './formats/device-code.js';
import { readElfSections } from './formats/elf-sections.js';
import { type FileRange, readHeader, readRange, searchRange } from './formats/file-range.js';
import { listWasmSections, WASM_MAGIC } from './formats/wasm.js';

export type Language = 'c' | 'c++' | 'cuda';

export interface Source {
  /** The file's name, without its folder. */
  readonly name: string;
  readonly language: Language;
}

export interface Binary {
  readonly range: FileRange;
  /** Its name in the archive, if it is a member of one. */
  readonly member?: string;
  /** `device` is a file with nothing but code for a GPU. */
  readonly kind: 'object' | 'program' | 'library' | 'device';
  /** The architecture of its host code. */
  readonly arch?: string;
  /** An object from `-flto` that holds no machine code. GCC adds a sanitizer's checks to one only when it links. */
  readonly lto?: 'gcc' | 'llvm';
  /** Such as `GCC 12.2.0`. A linked file also names the compilers of its start files and static libraries. */
  readonly compilers: readonly string[];
  /** The names of its symbols, with those that it imports first. */
  readonly symbolNames: readonly FileRange[];
  /** The strings of its debug information. */
  readonly debugStrings?: FileRange;
  /** Its sources in C, C++ and CUDA. Assembly and other languages are left out. */
  readSources(): Source[];
  readDeviceCode(): DeviceCode[];
}

/** Debian's MinGW gives only its major version. */
const GCC_IDENT = /GCC: \(.*?\) (\d+(?:\.\d+)*)/g;
const CLANG_IDENT = /clang version (\d+(?:\.\d+)+)/g;
/** nvcc hands the host's compiler a file such as `tmpxft_00003379_00000000-6_kernel.compute_75.cudafe1.cpp`. */
const FROM_NVCC = /^(?:tmpxft_\w+-\d+_)?(.+?)(?:\.compute_\w+)?\.cudafe1\.cpp$/;
/** These come with the toolchain, and are linked into every program. */
const START_FILE = /^(crtstuff\.c|abi-note\.c|elf-init\.c|static-reloc\.c|[at]san_preinit\.(cc|cpp))$/;
/** LLVM's names for the architectures that we call otherwise. */
const LLVM_ARCHITECTURES: readonly (readonly [RegExp, string])[] = [
  [/^i\d86$/, 'i686'],
  [/^(arm|thumb)(v|$)/, 'armhf'],
  [/^powerpc64le$/, 'ppc64le'],
];

/** What is compiled in `file`: the file itself, the members of an archive, or nothing. */
export function readBinaries(file: string): Binary[] {
  const stats = statOf(file);
  if (!stats?.isFile()) return [];
  const range = { file, offset: 0, size: stats.size };
  const magic = readMagic(range);
  if (magic !== ARCHIVE_MAGIC) return readBinary(range, magic);
  return listMembers(range).flatMap((member) =>
    readBinary(member.range, readMagic(member.range)).map((binary) => ({ ...binary, member: member.name })),
  );
}

/** The compilers that `text` names, in the words that they write into their output. */
export function parseCompilers(text: string): string[] {
  const gcc = Array.from(text.matchAll(GCC_IDENT), ([, version = '']) => `GCC ${version}`);
  const clang = Array.from(text.matchAll(CLANG_IDENT), ([, version = '']) => `clang ${version}`);
  return [...new Set([...clang, ...gcc])];
}

function readMagic(range: FileRange): string {
  try {
    return readHeader(range, 0, ARCHIVE_MAGIC.length).toString('latin1');
  } catch {
    // A project may test how it copes with a file that it cannot read.
    return '';
  }
}

function readBinary(range: FileRange, magic: string): Binary[] {
  if (magic.startsWith(ELF_MAGIC)) return [fromElf(range)];
  if (magic.startsWith(BITCODE_MAGIC)) return fromBitcode(range);
  if (magic.startsWith(PE_MAGIC) || magic.startsWith(COFF_MAGIC)) return fromCoff(range);
  if (magic.startsWith(WASM_MAGIC)) return [fromWasm(range)];
  if (magic.startsWith(FAT_BINARY_MAGIC)) return [fromDeviceCode(range, readFatBinaries(range))];
  if (magic && range.file.endsWith('.ptx')) return [fromDeviceCode(range, readPtx(range))];
  return [];
}

function fromElf(range: FileRange): Binary {
  const elf = readElfSections(range);
  if (elf.kind.machine === CUDA_ELF_MACHINE) return fromDeviceCode(range, [readCubin(elf)]);

  const { sections } = elf;
  const comment = sections.get('.comment');
  const isLibrary = !sections.has('.interp') && /\.so(\.|$)/.test(path.basename(range.file));
  const linkedKind = isLibrary ? 'library' : 'program';
  const binary: Omit<Binary, 'readSources' | 'readDeviceCode'> = {
    range,
    kind: elf.isLinked ? linkedKind : 'object',
    arch: describeElf(elf.kind),
    lto: sections.has('.gnu.lto_.opts') && !sections.get('.text')?.size ? 'gcc' : undefined,
    compilers: comment ? parseCompilers(readRange(comment).toString('latin1')) : [],
    symbolNames: ['.dynstr', '.strtab'].flatMap((name) => sections.get(name) ?? []),
    debugStrings: sections.get('.debug_str'),
  };
  return withLazyParts(binary);
}

/** Few files are ever asked for these parts, and a large build has too many sections to keep them all in memory. */
function withLazyParts(binary: Omit<Binary, 'readSources' | 'readDeviceCode'>): Binary {
  return {
    ...binary,
    readSources: () => classifySources(readElfSections(binary.range).readSources()),
    readDeviceCode: () => readEmbeddedCode(readElfSections(binary.range)),
  };
}

function fromCoff(range: FileRange): Binary[] {
  const coff = readCoff(range);
  if (!coff) return [];
  // GCC writes its name into this section, which the linker merges with all other constants.
  const ident = coff.sections.get('.rdata$zzz');
  return [
    {
      range,
      kind: coff.kind,
      arch: WINDOWS.objectArch,
      compilers: ident ? parseCompilers(readRange(ident).toString('latin1')) : [],
      symbolNames: [],
      readSources: () => classifySources(coff.readSources()),
      readDeviceCode: () => [],
    },
  ];
}

/** A linked module names one compiler, which may be the C library's. An object names its source only in its line tables. */
function fromWasm(range: FileRange): Binary {
  const sections = new Map(listWasmSections(range).map(({ name, range: bytes }) => [name, bytes]));
  const isObject = sections.has('linking');
  const version = isObject
    ? searchRange(sections.get('producers'), /clang.(\d+(?:\.\d+)+)/s)?.[1]
    : undefined;
  const strings = isObject ? sections.get('.debug_str') : undefined;
  return {
    range,
    kind: isObject ? 'object' : 'program',
    arch: WASI.objectArch,
    compilers: version ? [`clang ${version}`] : [],
    symbolNames: [],
    readSources: () => classifySources(strings ? readRange(strings).toString().split('\0') : []),
    readDeviceCode: () => [],
  };
}

function fromBitcode(range: FileRange): Binary[] {
  const bitcode = readBitcode(range);
  if (!bitcode) return [];
  const [processor = ''] = bitcode.triple.split('-');
  return [
    {
      range,
      kind: 'object',
      arch: LLVM_ARCHITECTURES.find(([pattern]) => pattern.test(processor))?.[1] ?? processor,
      lto: 'llvm',
      compilers: parseCompilers(`clang version ${bitcode.producer}`),
      symbolNames: [bitcode.strings],
      readSources: () => classifySources([bitcode.source]),
      readDeviceCode: () => [],
    },
  ];
}

function fromDeviceCode(range: FileRange, code: DeviceCode[]): Binary {
  return {
    range,
    kind: 'device',
    compilers: [],
    symbolNames: [],
    readSources: () => [],
    readDeviceCode: () => code,
  };
}

function classifySources(files: readonly string[]): Source[] {
  const names = new Set(files.map((file) => path.basename(file)));
  return [...names].flatMap((name) => classifySource(name) ?? []);
}

function classifySource(name: string): Source | undefined {
  const kernel = FROM_NVCC.exec(name)?.[1];
  if (kernel) return { name: `${kernel}.cu`, language: 'cuda' };
  if (START_FILE.test(name)) return undefined;
  if (name.endsWith('.cu')) return { name, language: 'cuda' };
  if (name.endsWith('.c')) return { name, language: 'c' };
  return /\.(cc|cpp|cxx|c\+\+|cppm|C)$/.test(name) ? { name, language: 'c++' } : undefined;
}
