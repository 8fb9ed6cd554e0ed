// What the relay, the broker and the agent say to each other. native/README.md describes the protocol, and a test keeps
// these letters equal to those of native/protocol/frame.h.
// A frame is its kind, the number of its program, its size and its body. Fields in a body end with a NUL.

export const KIND = {
  // Requests to the agent, as program 0. It answers each in turn with any DATA, then a REPLY.
  lease: 'L',
  /** The mirror's name. */
  open: 'M',
  /** One DATA for each entry that has changed: path, kind, stamp, mode, time, and a link's target. */
  changes: 'C',
  get: 'G',
  /** A path. DATA follows, then FINISH with the mode and the time, which alone is answered: with the stamp. */
  put: 'P',
  finish: 'F',
  folder: 'N',
  link: 'Y',
  remove: 'R',
  view: 'V',
  cover: 'O',
  ping: 'Q',
  /** Not answered. */
  heartbeat: 'H',
  data: 'D',
  reply: 'K',
  /** Why the agent gives up. */
  fatal: 'X',

  // Between a relay and the program's supervisor. An empty chunk is the end of its stream.
  /**
   * The umask, whether both outputs are one file, the folder, the program, the number of arguments, the arguments, and
   * the variables. The broker puts first what to watch for: 1 for illegal instructions, 2 for stacks too.
   */
  start: 'S',
  input: 'i',
  consumed: 'a',
  output: '1',
  errors: '2',
  written: 'k',
  unwanted: 'c',
  signal: 's',
  /** The exit code, the signal, and how much of the last input was read, between spaces. */
  exit: 'x',
  unstarted: 'f',
  /** A file, and the place in it as the launch log has it. */
  illegal: 'l',
  /** A piece of what native/trace/snapshot.c writes. */
  snapshot: 'n',
  /** The relay has ended in order, so what the program left in the background may live on. */
  done: 'd',
  hangUp: 'h',
  /** The supervisor has ended. */
  closed: 'z',
} as const;

export type Kind = (typeof KIND)[keyof typeof KIND];

export interface Frame {
  readonly kind: Kind;
  readonly id: number;
  readonly body: Buffer;
}

const HEADER_BYTES = 9;

export function encodeFrame(kind: Kind, id: number, body: Buffer = Buffer.alloc(0)): Buffer {
  const header = Buffer.alloc(HEADER_BYTES, kind);
  header.writeUInt32BE(id, 1);
  header.writeUInt32BE(body.length, 5);
  return Buffer.concat([header, body]);
}

/** Returns what to give each piece of a stream. */
export function frameReader(onFrame: (frame: Frame) => void): (piece: Buffer) => void {
  let held: Buffer = Buffer.alloc(0);
  return (piece) => {
    held = held.length > 0 ? Buffer.concat([held, piece]) : piece;
    while (held.length >= HEADER_BYTES && held.length >= HEADER_BYTES + held.readUInt32BE(5)) {
      const whole = held.subarray(0, HEADER_BYTES + held.readUInt32BE(5));
      held = held.subarray(whole.length);
      const kind = whole.toString('latin1', 0, 1) as Kind;
      onFrame({ kind, id: whole.readUInt32BE(1), body: whole.subarray(HEADER_BYTES) });
    }
  };
}

export function joinFields(fields: readonly (string | number | Buffer)[]): Buffer {
  const end = Buffer.alloc(1);
  return Buffer.concat(
    fields.flatMap((field) => [Buffer.isBuffer(field) ? field : Buffer.from(String(field)), end]),
  );
}

/** As bytes, since an argument need not be text. */
export function splitFields(body: Buffer): Buffer[] {
  const fields: Buffer[] = [];
  for (let start = 0, end; (end = body.indexOf(0, start)) >= 0; start = end + 1)
    fields.push(body.subarray(start, end));
  return fields;
}
