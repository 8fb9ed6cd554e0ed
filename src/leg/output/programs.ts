// What the file of a test's program says about how to read its output.
import { closeSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { isInside, statOf } from '../../os/files.js';
import type { ListedTest } from '../contracts.js';

/** How a program starts on Linux, on Windows, and on macOS for one CPU or for several. */
const MAGICS = ['\x7fELF', 'MZ', '\xcf\xfa\xed\xfe', '\xca\xfe\xba\xbe'];
const CHUNK_BYTES = 2 ** 20;
/** A program's libraries and strings come before its debug information, which is most of a large file. */
const SEARCHED_BYTES = 32 * 2 ** 20;

/** Whether the test is one compiled program of the project's, and no script or tool that may start several. */
export function isBuiltProgram(
  { command: [program] = [] }: Pick<ListedTest, 'command'>,
  buildFolder: string | undefined,
): boolean {
  if (program === undefined || buildFolder === undefined) return false;
  if (!path.isAbsolute(program) || !isInside(program, buildFolder) || !statOf(program)?.isFile())
    return false;
  const [start] = chunksOf(program, 4, 0);
  return MAGICS.some((magic) => start?.toString('latin1').startsWith(magic));
}

/** Whether a program's file holds one of these texts. */
export function mentions(program: string, texts: readonly string[]): boolean {
  const overlap = Math.max(...texts.map(({ length }) => length));
  for (const chunk of chunksOf(program, CHUNK_BYTES, overlap))
    if (texts.some((text) => chunk.includes(text))) return true;
  return false;
}

/** A file that cannot be read has none. Each chunk is overwritten by the next. */
function* chunksOf(file: string, size: number, overlap: number): Generator<Buffer> {
  let descriptor: number;
  try {
    descriptor = openSync(file, 'r');
  } catch {
    return;
  }
  try {
    const buffer = Buffer.allocUnsafe(size + overlap);
    for (let at = 0; at < SEARCHED_BYTES; at += size) {
      const length = readSync(descriptor, buffer, 0, buffer.length, at);
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}
