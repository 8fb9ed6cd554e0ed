import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readLastStop, readThreads } from '../../../src/leg/monitors/stacks/backtrace.js';
import { readSnapshots } from '../../../src/leg/monitors/stacks/snapshot.js';
import { SourceFiles } from '../../../src/leg/monitors/source/source-files.js';
import { crashFinding } from '../../../src/leg/monitors/stacks/findings.js';
import { readReport } from '../../../src/leg/monitors/sanitizers/report.js';
import { ReportScanner } from '../../../src/leg/monitors/sanitizers/scanner.js';
import { scanAll } from '../../../src/leg/output/test-output.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';

const repository = scratch({
  'src/a.c': 'one\ntwo\n',
  'third_party/z/z.c': 'z\n',
  'x/same.c': '',
  'y/same.c': '',
});
const sources = new SourceFiles({ repository, source: repository });

test("gdb's frames are read whatever the functions and files are called", () => {
  const name = fc.constantFrom('f', 'operator()', 'S<int (*)(int)>::g', '(anonymous namespace)::h');
  const file = fc.constantFrom('/a.c', '/a b/c:d.cc', '/x (1)/a.c');
  const frame = fc.record({ function: name, file, line: fc.integer({ min: 1 }) }, { noNullPrototype: true });
  fc.assert(
    fc.property(fc.array(frame, { minLength: 1 }), (frames) => {
      const rows = frames.map(
        (each, at) => `#${at}  0x1f in ${each.function} (a=...) at ${each.file}:${each.line}`,
      );
      expect(readThreads(`Thread 2 (LWP 7):\n${rows.join('\n')}`).get('2')).toMatchObject(frames);
    }),
    SEEDED,
  );
});

test("the last stop counts, below a framework's handler", () => {
  const stop = (signal, ...names) =>
    `Program received signal ${signal}, x.\nThread 1 (1):\n${names.map((name, at) => `#${at}  ${name}`).join('\n')}\n`;
  const text =
    stop('SIGILL', 'probe ()') + stop('SIGSEGV', 'raise ()', '<signal handler called>', 'faulty ()');
  expect(readLastStop(text)).toEqual({ signal: 'SIGSEGV', threads: [[{ function: 'faulty' }]] });
});

test('a snapshot that is cut anywhere gives whole records only', () => {
  const record = (kind, number, body) =>
    Buffer.concat([Buffer.from(`${kind} ${number} ${body.length}\n`), Buffer.from(body)]);
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 80 }), fc.nat(200), (registers, cut) => {
      const whole = Buffer.concat([record('process', 11, '/p'), record('thread', 7, registers)]);
      const expected = {
        program: '/p',
        signal: 'SIGSEGV',
        threads: [{ id: 7, registers: Buffer.from(registers) }],
      };
      expect(readSnapshots(whole.subarray(0, cut))).toMatchObject(cut < whole.length ? [] : [expected]);
    }),
    SEEDED,
  );
});

test.each([
  [`${repository}/build/../src/a.c`, 'src/a.c'],
  ['../../src/a.c', 'src/a.c'],
  ['/proc/self/cwd/src/a.c', 'src/a.c'],
  ['a.c', 'src/a.c'],
  ['same.c', undefined],
  ['/usr/include/stdio.h', undefined],
  ['../../../../../etc/passwd', undefined],
])("%s is the repository's %s", (named, file) => {
  expect(sources.find(named)).toBe(file);
});

test("a crash is placed in the project's own code, past libraries and vendored files", () => {
  const frames = [
    { function: 'memcpy', library: '/lib/libc.so.6' },
    { function: 'inflate', file: 'third_party/z/z.c', line: 1 },
    { function: 'load', file: 'src/a.c', line: 2 },
    { function: '_start' },
  ];
  expect(crashFinding({ signal: 'SIGSEGV', threads: [frames] }, sources)).toEqual({
    kind: 'crash',
    message: 'segmentation fault in load',
    file: 'src/a.c',
    line: 2,
    source: 'two',
    details: '  memcpy in libc.so.6\n  inflate at third_party/z/z.c:1\n  load at src/a.c:2',
  });
});

test('a stack overflow is placed at the recursion, and not where the stack ran out', () => {
  const turn = [
    { function: 'copy', file: 'src/a.c', line: 2 },
    { function: 'each', file: 'src/a.c', line: 3 },
  ];
  const frames = [{ function: 'init', file: 'src/a.c', line: 1 }, ...Array(50).fill(turn).flat()];
  expect(crashFinding({ signal: 'SIGSEGV', threads: [frames] }, sources)).toMatchObject({
    line: 2,
    message: expect.stringContaining('stack overflow'),
    details: '  init at src/a.c:1\nOver and over:\n  copy at src/a.c:2\n  each at src/a.c:3',
  });
});

const REPORTS = [
  `==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602 at pc 0x55
READ of size 4 at 0x602 thread T0
    #0 0x55 in load src/a.c:2

SUMMARY: AddressSanitizer: heap-buffer-overflow src/a.c:2 in load`,
  'src/a.c:1:5: runtime error: shift exponent 40 is too large',
];

test("a sanitizer's reports are found among any other text, in chunks of any size", async () => {
  const noise = fc.constantFrom(
    'ok',
    'test.py:3: runtime error: not ours',
    'Sanitizers: on',
    'x'.repeat(9000),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(noise, fc.constantFrom(...REPORTS))),
      fc.integer({ min: 20, max: 5000 }),
      async (parts, size) => {
        const chunks = parts.join('\n').match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
        expect(await scanAll(new ReportScanner(), chunks)).toEqual(
          parts.filter((part) => REPORTS.includes(part)),
        );
      },
    ),
    SEEDED,
  );
});

test('each report gives its kind, its access and its line', () => {
  expect(REPORTS.map((report) => readReport(report, sources))).toMatchObject([
    {
      message: 'AddressSanitizer: heap-buffer-overflow, read of size 4',
      file: 'src/a.c',
      line: 2,
      source: 'two',
    },
    {
      message: 'UndefinedBehaviorSanitizer: shift exponent 40 is too large',
      file: 'src/a.c',
      line: 1,
      source: 'one',
    },
  ]);
});
