// Lays out a program's arguments and variables as C expects them. Semihosting has only one line for all the
// arguments, which cannot hold an empty one or one with a space, and it has no variables.

export interface ArgumentBlock {
  /** The block starts with the list of the arguments. */
  readonly address: number;
  readonly variablesAddress: number;
  readonly bytes: Buffer;
}

const POINTER_BYTES = 4;
const STACK_ALIGNMENT = 8;

/** The block ends at or just below `top`. */
export function layOutArguments(
  top: number,
  args: readonly string[],
  variables: readonly string[],
): ArgumentBlock {
  const entries = [...args, undefined, ...variables, undefined];
  const texts = entries.map((entry) => Buffer.from(entry === undefined ? '' : `${entry}\0`));
  const pointers = Buffer.alloc(entries.length * POINTER_BYTES);
  const size = texts.reduce((total, { length }) => total + length, pointers.length);
  const address = Math.floor((top - size) / STACK_ALIGNMENT) * STACK_ALIGNMENT;
  let next = address + pointers.length;
  for (const [at, { length }] of texts.entries()) {
    pointers.writeUInt32LE(length > 0 ? next : 0, at * POINTER_BYTES);
    next += length;
  }
  return {
    address,
    variablesAddress: address + (args.length + 1) * POINTER_BYTES,
    bytes: Buffer.concat([pointers, ...texts]),
  };
}
