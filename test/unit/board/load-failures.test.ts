import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { loaderErrorScanner } from '../../../src/leg/devices/board/libraries/load-failures.js';
import { SEEDED } from '../../support/property.js';

const ERRORS = [
  './tool: error while loading shared libraries: libz.so.1: cannot open shared object file',
  '/work/my build/tool: symbol lookup error: /work/libk.so: undefined symbol: k',
  "tool: /lib/libc.so.6: version `GLIBC_2.38' not found (required by tool)",
  './tool: CPU ISA level is lower than required',
  'Running... tool: symbol lookup error: tool: undefined symbol: k',
];
const isTool = (name: string) => name === 'tool';

test("the loader's error is found wherever the output is cut into chunks", () => {
  const finds = fc.property(fc.constantFrom(...ERRORS), fc.string(), fc.nat(), (error, before, cut) => {
    const output = Buffer.from(`${before}\n${error}\nafter`);
    const chunks = [output.subarray(0, cut % output.length), output.subarray(cut % output.length)];
    expect(chunks.map(loaderErrorScanner(isTool)).filter(Boolean)).toEqual([error]);
  });
  fc.assert(finds, SEEDED);
});

test.each([
  '/usr/bin/other: error while loading shared libraries: libz.so.1: cannot open shared object file',
  'tool: libplugin.so: cannot open shared object file: No such file or directory',
  "tool: /lib/libc.so.6: weak version `GLIBC_2.38' not found (required by tool)",
])('%s is no failure to load a program of the leg', (line) => {
  expect(loaderErrorScanner(isTool)(Buffer.from(`${line}\n`))).toBeUndefined();
});
