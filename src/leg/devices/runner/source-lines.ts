import { spawnSync } from 'node:child_process';
import type { SeenCrash } from '../../contracts.js';

export type Frame = SeenCrash['frames'][number];

/** For each address, its frame and those that it was inlined into. `tool` is GNU's addr2line, or LLVM's. */
export function findSourceLines(tool: string, program: string, addresses: readonly number[]): Frame[][] {
  if (addresses.length === 0) return [];
  const words = addresses.map((address) => `0x${address.toString(16)}`);
  const { stdout, error } = spawnSync(tool, ['-a', '-f', '-i', '-C', '-e', program, ...words], {
    encoding: 'utf8',
  });
  return error ? [] : parseSourceLines(stdout);
}

/** Each address is followed by pairs of lines: a function, and its file and line. */
export function parseSourceLines(output: string): Frame[][] {
  return output
    .split(/^0x[\da-f]+\n/m)
    .slice(1)
    .map((pairs) =>
      Array.from(pairs.matchAll(/^(.*)\n(.*):(\d+|\?).*$/gm), ([, name, file, line]) => ({
        function: name === '??' ? undefined : name,
        ...(Number(line) > 0 && file !== '??' && { file, line: Number(line) }),
      })),
    );
}
