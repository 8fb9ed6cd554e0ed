// Reads how a Windows program ended, from its exit code and from what native/windows/witness.c wrote.
import path from 'node:path';
import { statOf } from '../../../os/files.js';
import { WINDOWS } from '../../model/systems.js';
import { readCoff } from '../../objects/formats/coff.js';
import type { Ending } from '../runner/run-program.js';
import { findSourceLines, type Frame } from '../runner/source-lines.js';

const EXIT_LINE = '\nexit';
const ABORT = 3;
const ACCESS_VIOLATION = 0xc000_0005;
const UNIMPLEMENTED_FUNCTION = 0x8000_0100;
const STATUSES: ReadonlyMap<number, string> = new Map([
  [0x8000_0003, 'a breakpoint'],
  [ACCESS_VIOLATION, 'an access violation'],
  [0xc000_001d, 'an illegal instruction'],
  [0xc000_0094, 'a division by zero'],
  [0xc000_0095, 'an integer overflow'],
  [0xc000_0096, 'a privileged instruction'],
  [0xc000_00fd, 'a stack overflow'],
  [0xc000_0142, 'a DLL that failed to initialise'],
  [0xc000_0374, 'a corrupted heap'],
  [0xc000_0409, 'a failed security check'],
]);
const ACCESSES: Readonly<Record<string, string>> = { 0: 'reading', 1: 'writing', 8: 'executing' };

/** Wine shows the host's files as the drive Z:. */
export function windowsPath(file: string): string {
  return `Z:${file.replaceAll('/', '\\')}`;
}

export function describeStatus(code: number): string {
  return STATUSES.get(code) ?? `the status 0x${code.toString(16)}`;
}

/**
 * Throws for a program that needs a function which no DLL has. Windows would not have loaded it.
 * @limit Platforms: On `windows_mingw`, a program that ends itself by `TerminateProcess` with 0 fails, as Wine shows the same for one that was killed.
 */
export function readEnding(exitCode: number, testimony: string): Ending {
  const hasExited = testimony.endsWith(EXIT_LINE);
  if (exitCode === 0 && !hasExited)
    return {
      crash: { kind: 'crash', cause: 'a signal, or a fault that Wine could not deliver', frames: [] },
    };
  const [exception = '', ...calls] = (hasExited ? testimony.slice(0, -EXIT_LINE.length) : testimony).split(
    '\n',
  );
  const [code = '', first = '', second = ''] = exception.split(' ');
  // The program may have handled its last exception, and ended for another reason.
  const isCause = parseInt(code, 16) === exitCode;
  // CTest on Windows takes every exit code of this form for a crash.
  const isStatus = exitCode >>> 28 === 0xc;
  if (!isCause)
    return isStatus
      ? { crash: { kind: 'crash', cause: describeStatus(exitCode), frames: [] } }
      : { exitCode };
  if (exitCode === UNIMPLEMENTED_FUNCTION)
    throw new Error(`it calls ${second}, which ${first} lacks under Wine`);

  const frames = resolveFrames(calls);
  // The innermost frame is the witness's own.
  if (exitCode === ABORT)
    return { exitCode, crash: { kind: 'abort', cause: 'abort', frames: frames.slice(1) } };
  const access = exitCode === ACCESS_VIOLATION ? ` (${ACCESSES[first] ?? 'using'} address 0x${second})` : '';
  return { crash: { kind: 'crash', cause: describeStatus(exitCode) + access, frames } };
}

function resolveFrames(calls: readonly string[]): Frame[] {
  const places = calls.map((call) => ({
    offset: parseInt(call, 16),
    module: call.slice(call.indexOf(' ') + 1),
  }));
  const byModule = new Map(
    [...new Set(places.map(({ module }) => module))].map((module) => {
      const offsets = places.filter((place) => place.module === module).map(({ offset }) => offset);
      return [module, findLinesIn(module, offsets)];
    }),
  );
  return places.flatMap(({ module }) => {
    const library = path.win32.basename(module);
    const frames = byModule.get(module)?.shift() ?? [{}];
    return frames.map((frame) => (frame.file ? frame : { ...frame, library }));
  });
}

/** Wine's own DLLs are on the drive C:, and have no lines to give. */
function findLinesIn(module: string, offsets: readonly number[]): Frame[][] {
  const file = /^Z:(.*)/i.exec(module)?.[1]?.replaceAll('\\', '/') ?? '';
  const size = statOf(file)?.size;
  const base = size && readCoff({ file, offset: 0, size })?.imageBase;
  if (!base) return [];
  return findSourceLines(
    `${WINDOWS.toolPrefix}addr2line`,
    file,
    offsets.map((offset) => base + offset),
  );
}
