// Writes a snapshot as the ELF core file that gdb can read.
import { type ElfKind, identifyingBytes } from '../../model/elf.js';
import type { Snapshot, Thread } from './snapshot.js';

const CORE = 4;
const LOAD = 1;
const NOTES = 4;
const THREAD_NOTE = 1;
const AUXV_NOTE = 6;
const MASKS_NOTE = 0x406;
const READ_WRITE = 6;

type Field = [bytes: number, value: number | bigint];

export function makeCoreFile({ threads, auxv, memory }: Snapshot, kind: ElfKind): Buffer {
  const word = kind.bits / 8;
  const note = (owner: string, type: number, body: Buffer): Buffer[] => [
    packed(kind, [4, owner.length + 1], [4, body.length], [4, type]),
    padded(Buffer.from(`${owner}\0`), 4),
    padded(body, 4),
  ];
  const notes = Buffer.concat([
    ...threads.flatMap((thread) => [
      ...note('CORE', THREAD_NOTE, statusOf(thread, kind)),
      ...(thread.masks ? note('LINUX', MASKS_NOTE, thread.masks) : []),
    ]),
    ...note('CORE', AUXV_NOTE, auxv),
  ]);
  const segments = [{ address: 0n, bytes: notes }, ...memory];
  const [headerSize, entrySize] = kind.bits === 64 ? [64, 56] : [52, 32];
  let offset = headerSize + entrySize * segments.length;
  const entries = segments.map(({ address, bytes }, at) => {
    const words = [offset, address, 0, bytes.length, at === 0 ? 0 : bytes.length];
    const place = words.map((value): Field => [word, value]);
    const rights: Field = [4, READ_WRITE];
    offset += bytes.length;
    const rest = kind.bits === 64 ? [rights, ...place] : [...place, rights];
    return packed(kind, [4, at === 0 ? NOTES : LOAD], ...rest, [word, 4]);
  });
  return Buffer.concat([
    padded(Buffer.concat([identifyingBytes(kind)[0], Buffer.of(1)]), 16),
    packed(kind, [2, CORE], [2, kind.machine], [4, 1], [word, 0], [word, headerSize], [word, 0], [4, 0]),
    packed(kind, [2, headerSize], [2, entrySize], [2, segments.length], [2, 0], [2, 0], [2, 0]),
    ...entries,
    ...segments.map(({ bytes }) => bytes),
  ]);
}

/** The kernel's `elf_prstatus`, whose layout depends only on the size of a word. */
function statusOf({ id, registers }: Thread, kind: ElfKind): Buffer {
  const [idAt, registersAt] = kind.bits === 64 ? [32, 112] : [24, 72];
  const start = padded(Buffer.concat([Buffer.alloc(idAt), packed(kind, [4, id])]), registersAt);
  return Buffer.concat([start, registers, Buffer.alloc(kind.bits / 8)]);
}

function packed({ order }: ElfKind, ...fields: readonly Field[]): Buffer {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return order === 'big' ? bytes.subarray(0, size).reverse() : bytes.subarray(0, size);
    }),
  );
}

function padded(bytes: Buffer, unit: number): Buffer {
  return Buffer.concat([bytes], Math.ceil(bytes.length / unit) * unit);
}
