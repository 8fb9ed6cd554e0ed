// Turns what Node throws for a trap into its cause and its stack.
import { statSync } from 'node:fs';
import { messageOf } from '../../../errors/errors.js';
import type { SeenCrash } from '../../contracts.js';
import { CODE_SECTION, listWasmSections } from '../../objects/formats/wasm.js';
import { findSourceLines, type Frame } from '../runner/source-lines.js';

const WASM_FRAME = /^ +at (?:(.*) \()?wasm:.*:wasm-function\[\d+\]:(0x[\da-f]+)\)?$/gm;

export function describeTrap(program: string, error: unknown): SeenCrash {
  const calls = [...((error instanceof Error && error.stack) || '').matchAll(WASM_FRAME)];
  const sections = listWasmSections({ file: program, offset: 0, size: statSync(program).size });
  // Node counts from the start of the file, and the line tables from that of the code.
  const codeStart = sections.find(({ id }) => id === CODE_SECTION)?.range.offset ?? 0;
  const lines = findSourceLines(
    'llvm-addr2line',
    program,
    calls.map(([, , offset]) => Number(offset) - codeStart),
  );
  const frames = calls.flatMap(([, name], at) =>
    // Line tables alone name only the functions that were inlined, and the C library renames main.
    (lines[at] ?? [{}]).map((frame): Frame => ({
      ...frame,
      function: (frame.function ?? name)?.replace(/^__(original_main|main_argc_argv)$/, 'main'),
    })),
  );
  // The C library's abort is a trap too.
  if (/(^|\.)abort$/.test(calls[0]?.[1] ?? '')) return { kind: 'abort', cause: 'abort', frames };
  return { kind: 'crash', cause: `a trap (${messageOf(error)})`, frames };
}
