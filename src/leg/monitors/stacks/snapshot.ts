// Reads what native/trace/snapshot.c copied out of processes that crashed or hung.
import { constants } from 'node:os';

export interface Mapping {
  readonly start: bigint;
  readonly end: bigint;
  readonly offset: bigint;
  readonly file: string;
}

export interface Thread {
  readonly id: number;
  readonly registers: Buffer;
  /** Which bits of an ARM64 address are its signature. */
  masks?: Buffer;
}

export interface Snapshot {
  readonly program: string;
  /** Absent for a process that hung. */
  readonly signal?: string;
  /** Its parent runs the same program, as a death test's does. */
  readonly isForked: boolean;
  auxv: Buffer;
  /** The mappings of files that hold code. */
  code: Mapping[];
  readonly threads: Thread[];
  readonly memory: { readonly address: bigint; readonly bytes: Buffer }[];
  /** The system's libraries by path, if they are not the runner's. */
  readonly libraries: ReadonlyMap<string, Buffer>;
}

const LONGEST_HEADER = 80;

/** In the order in which they were taken. Bytes that were cut short give what came before the cut. */
export function readSnapshots(bytes: Buffer): Snapshot[] {
  const snapshots: Snapshot[] = [];
  const libraries = new Map<string, Buffer>();
  let library = '';
  for (const { kind, number, body } of recordsIn(bytes)) {
    if (kind === 'process' || kind === 'fork') {
      const signal = Object.entries(constants.signals).find(([, each]) => each === Number(number))?.[0];
      const parts = { auxv: Buffer.alloc(0), code: [], threads: [], memory: [], libraries };
      snapshots.push({ program: String(body), signal, isForked: kind === 'fork', ...parts });
    }
    const snapshot = snapshots.at(-1);
    const thread = snapshot?.threads.at(-1);
    if (!snapshot) continue;
    if (kind === 'auxv') snapshot.auxv = body;
    if (kind === 'maps') snapshot.code = codeIn(String(body));
    if (kind === 'thread') snapshot.threads.push({ id: Number(number), registers: body });
    if (kind === 'masks' && thread) thread.masks = body;
    if (kind === 'memory') snapshot.memory.push({ address: number, bytes: body });
    if (kind === 'library') library = String(body);
    if (kind === 'content') libraries.set(library, body);
  }
  return snapshots.filter(({ threads }) => threads.length > 0);
}

function* recordsIn(bytes: Buffer): Generator<{ kind: string; number: bigint; body: Buffer }> {
  for (let at = 0; ;) {
    const [header, kind = '', number = '', size] =
      /^([a-z]+) (\d{1,19}) (\d+)\n/.exec(bytes.toString('latin1', at, at + LONGEST_HEADER)) ?? [];
    if (!header) return;
    const start = at + header.length;
    at = start + Number(size);
    if (at > bytes.length) return;
    yield { kind, number: BigInt(number), body: bytes.subarray(start, at) };
  }
}

function codeIn(maps: string): Mapping[] {
  const lines = maps.matchAll(/^([\da-f]+)-([\da-f]+) ..x. ([\da-f]+) \S+ \d+ +(\/.*)$/gm);
  return Array.from(lines, ([, start = '', end = '', offset = '', file = '']) => ({
    start: BigInt(`0x${start}`),
    end: BigInt(`0x${end}`),
    offset: BigInt(`0x${offset}`),
    file,
  }));
}
