// Stand-ins for a toolchain like Ubuntu 26.04's, which is for x86-64-v3.
import path from 'node:path';
import { execa } from 'execa';
import { scratch } from './scratch.js';

/** The variables of a job whose compilers put `flags` before all others, as a built-in default does. */
export function compilersWithDefault(flags: string, programs = ['cc', 'c++', 'gcc', 'g++']) {
  const folder = scratch(
    Object.fromEntries(programs.map((name) => [name, `#!/bin/sh\nexec /usr/bin/${name} ${flags} "$@"\n`])),
  );
  return { PATH: `${folder}:${process.env.PATH}` };
}

/** A flag that gives GCC start files which are marked for x86-64-v3, and a libgcc.a that counts bits with POPCNT. */
export async function newerLibraries() {
  const cwd = scratch({
    'count.c': 'int __popcountdi2(long long bits) { return __builtin_popcountll(bits); }\n',
  });
  const script = `ld -r -z x86-64-v3 "$(gcc -print-file-name=Scrt1.o)" -o Scrt1.o
    gcc -O2 -fPIC -fvisibility=hidden -march=x86-64-v3 -c count.c -o _popcountsi2.o
    cp "$(gcc -print-file-name=libgcc.a)" .
    ar rs libgcc.a _popcountsi2.o`;
  await execa('sh', ['-ec', script], { cwd });
  return `-B${path.join(cwd, '/')}`;
}
