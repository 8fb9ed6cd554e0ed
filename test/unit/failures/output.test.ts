import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readFailures, unfinishedCase } from '../../../src/leg/output/frameworks.js';
import { TestOutput } from '../../../src/leg/output/test-output.js';
import { SEEDED } from '../../support/property.js';

const passing = (name) => `[ RUN      ] ${name}\n[       OK ] ${name} (0 ms)\n`;
const failing = (name, line, chatter = '') =>
  `[ RUN      ] ${name}\n${chatter}a.cc:${line}: Failure\nValue of: ok\n  Actual: false\nExpected: true\n[  FAILED  ] ${name} (0 ms)\n`;

function kept(text: string, size = Infinity) {
  const output = new TestOutput();
  for (let at = 0; at < text.length; at += size) output.add(text.slice(at, at + size));
  return output.text();
}

test.each([
  [
    "p: /s/a.c:3: main: Assertion `n == 7' failed.",
    { kind: 'abort', file: '/s/a.c', line: 3, message: 'assert(n == 7) failed' },
  ],
  [
    'Assertion failed: n (a.c: main: 3)',
    { kind: 'abort', file: 'a.c', line: 3, message: 'assert(n) failed' },
  ],
  [
    "terminate called after throwing an instance of 'E'\n  what():  no",
    { kind: 'exception', message: 'uncaught E: no' },
  ],
  ['libc++abi: terminating due to uncaught exception of type E: no', { message: 'uncaught E: no' }],
  [
    'a.cc:4: Failure\nFailed\nwhy\n[  FAILED  ] S.Brief (0 ms)',
    { line: 4, case: 'S.Brief', message: 'Failed why' },
  ],
  [
    'a.cc:4\nExpected: (a) < (b), actual: 2 vs 1',
    { line: 4, message: 'Expected: (a) < (b), actual: 2 vs 1' },
  ],
  [
    'FAILED:\n  CHECK( a )\nwith expansion:\n  0\nat a.cc:4',
    { line: 4, message: 'CHECK( a ) with expansion: 0' },
  ],
  ['a.cc:4:\nCHECK( a ) is NOT correct!\n  values: CHECK( 0 )', { file: 'a.cc', line: 4 }],
])('%j is read', (text, reading) => {
  expect(readFailures(text)).toMatchObject([reading]);
});

test('the case that a crash cut short is known', () => {
  expect(unfinishedCase(`${passing('A.b')}[ RUN      ] A.c\n`)).toBe('A.c');
  expect(unfinishedCase(passing('A.b'))).toBeUndefined();
});

test('each failure is kept with its case, however the output is coloured, ended and cut into chunks', () => {
  const cases = fc.array(fc.record({ before: fc.nat(200), chatter: fc.nat(100) }), {
    minLength: 1,
    maxLength: 4,
  });
  const chunk = fc.integer({ min: 7, max: 20_000 });
  fc.assert(
    fc.property(cases, chunk, fc.boolean(), fc.boolean(), (all, size, colour, crlf) => {
      let text = all
        .map(
          ({ before, chatter }, at) =>
            passing('S.ok').repeat(before) + failing(`S.c${at}`, at + 1, 'log\n'.repeat(chatter)),
        )
        .join('');
      text += `${passing('S.ok').repeat(300)}The end\n`;
      if (colour) text = text.replace(/^\[.{10}\] /gm, '\x1b[0;32m$&\x1b[m');
      if (crlf) text = text.replaceAll('\n', '\r\n');
      const output = kept(text, size);
      expect(readFailures(output).map((each) => [each.case, each.line])).toEqual(
        all.map((_, at) => [`S.c${at}`, at + 1]),
      );
      expect(output).toMatch(/The end$/);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('endless failures and endless lines take bounded room', () => {
  expect(kept(failing('S.c', 1).repeat(20_000), 65_536).length).toBeLessThan(30_000);
  expect(kept(failing('S.c', 1) + 'x'.repeat(5_000_000), 65_536).length).toBeLessThan(30_000);
});

test('any mixture of markers is read without an error, at lines that it names', () => {
  const lines = [
    'a.cc:4: Failure',
    'a.cc:4: FAILED:',
    'a.cc:4: ERROR: x',
    'FAILED:',
    'at a.cc:4',
    'a.cc:4',
    '-'.repeat(79),
  ];
  const line = fc.oneof(
    fc.constantFrom(...lines, 'TEST CASE:  t', 'Expected equality of these values:', '…'),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 40 }), (all) => {
      for (const { file, line } of readFailures(kept(all.join('\n'))))
        if (file === 'a.cc') expect(line).toBe(4);
    }),
    SEEDED,
  );
});
