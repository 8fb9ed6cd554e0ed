// The readers of objects meet the files of the real compilers for Windows and WebAssembly.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { readBinaries } from '../../../src/leg/objects/binary.js';
import { identifyCompiler } from '../../../src/leg/objects/compilers.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const MINGW = 'x86_64-w64-mingw32-gcc-posix';
const SOURCE = 'a-name-that-fits-no-row-of-symbols.c';

describeWith([MINGW, 'clang'], 'an object for another system', () => {
  test.each([
    ['x86_64-w64-mingw32', [MINGW]],
    ['wasm32', ['clang', '--target=wasm32-wasi', '-g1']],
  ])('shows its compiler and its source: %s', async (arch, compiler) => {
    const cwd = scratch({ [SOURCE]: 'int main(void) { return 0; }' });
    const run = ([program, ...args]) => execFileSync(program, args, { cwd, encoding: 'utf8' });
    run([...compiler, '-c', SOURCE, '-o', 'main.o']);
    const identity = await identifyCompiler(compiler, 'c', async (words) => ({ stdout: run([...words]) }));
    const [object] = readBinaries(path.join(cwd, 'main.o'));
    expect(identity).toMatch(/^(GCC|clang) \d/);
    expect(object).toMatchObject({ kind: 'object', arch, compilers: [identity] });
    expect(object.readSources()).toEqual([{ name: SOURCE, language: 'c' }]);
  });
});
