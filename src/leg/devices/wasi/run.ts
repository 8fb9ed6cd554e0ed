// The runner of WASI programs. The program runs in this process, and sees the host's files, streams and variables.
import { readFileSync } from 'node:fs';
import { WASI } from 'node:wasi';
import { type Ending, runProgram, type RunRequest } from '../runner/run-program.js';
import { describeTrap } from './traps.js';

/** TypeScript declares WebAssembly only along with the DOM. */
declare const WebAssembly: {
  instantiate(bytes: Buffer, imports: object): Promise<{ instance: { exports: Exports } }>;
};

interface Exports {
  readonly memory?: { readonly buffer: ArrayBuffer };
  readonly _start?: unknown;
}

/**
 * Only a stack that is all but full reaches this low, but WebAssembly lets a program write there.
 * @limit Platforms: On `wasm32_wasi`, a write through a null pointer is found only when the program ends, so it has no line. A read through one is not found.
 */
const NULL_BYTES = 256;

async function run({ program, args, note }: RunRequest): Promise<Ending> {
  const wasi = new WASI({
    version: 'preview1',
    args: [program, ...args],
    // native/wasi/working-folder.c reads PWD, which a harness does not set when it changes folders.
    env: { ...process.env, PWD: process.cwd() },
    preopens: { '/': '/' },
    returnOnExit: true,
  });
  const { instance } = await WebAssembly.instantiate(readFileSync(program), wasi.getImportObject());
  const { memory, _start: entry } = instance.exports;
  if (!memory || !entry) throw new Error('it does not export _start and memory, as a WASI command does');
  const readLowest = (): Buffer => Buffer.from(memory.buffer.slice(0, NULL_BYTES));
  const untouched = readLowest();

  note({ kind: 'started' });
  Error.stackTraceLimit = 64;
  try {
    const exitCode = wasi.start(instance);
    if (readLowest().equals(untouched)) return { exitCode };
    const cause = 'a write through a null pointer, or a stack overflow, which was found when it ended';
    return { crash: { kind: 'crash', cause, frames: [] } };
  } catch (error) {
    return { crash: describeTrap(program, error) };
  }
}

await runProgram(run);
