import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { WarningFiles } from '../../../src/leg/steps/warning-files.js';
import { WarningLog } from '../../../src/leg/steps/warning-log.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';

const root = scratch({
  'src/a.c': 'int a;\nint b;\n',
  'src/k.cu': 'int k;\n',
  'src/my file.h': 'int h;\n',
  'one/util.c': 'int one;\n',
  'src/config.h.in': 'int configured;\n',
  'two/util.c': 'int two;\n',
  'job/build/made.c': 'int made;\n',
});

function scan(...chunks: string[]) {
  const log = new WarningLog(new WarningFiles(root, [`${root}/job`]));
  const scanner = log.newScanner([root, `${root}/job/build`]);
  for (const chunk of chunks) scanner.read(chunk);
  scanner.end();
  return log.summarize();
}

const found = (...chunks: string[]) =>
  scan(...chunks)?.list.map(({ message, places }) => `${places.join(' ')} ${message}`) ?? [];

const SAMPLES = [
  ['GCC', `${root}/src/a.c:2:5: warning: unused ‘b’ [-Wunused]\n`, "src/a.c:2:5 unused 'b' [-Wunused]"],
  ['colours', '\x1b[01m\x1b[Ksrc/a.c:1:1:\x1b[m\x1b[K \x1b[01;35mwarning: \x1b[mw\r\n', 'src/a.c:1:1 w'],
  ["pip's indentation", '  src/my file.h:1: warning: w\n', 'src/my file.h:1:0 w'],
  ['a path from the build folder', '../../src/a.c:1:1: warning: w\n', 'src/a.c:1:1 w'],
  [
    'nvcc',
    'src/k.cu(1): warning #177-D: never used\n  int k;\n      ^\n',
    'src/k.cu:1:0 never used [#177-D]',
  ],
  ['MSVC', '..\\..\\..\\src\\a.c(2,5): warning C4101: unused\n', 'src/a.c:2:5 unused [C4101]'],
  [
    'MSBuild',
    '  2>src\\a.c(2,5): warning C4101: unused [D:\\job-1\\a.vcxproj]\r\n',
    'src/a.c:2:5 unused [C4101]',
  ],
  [
    'clang-cl under MSBuild',
    'src\\a.c(2,5): warning : unused [-Wunused] [D:\\job-1\\a.vcxproj]\r\n',
    'src/a.c:2:5 unused [-Wunused]',
  ],
  [
    "make's folder",
    `make[1]: Entering directory '${root}/two'\nutil.c:1:1: warning: w\n`,
    'two/util.c:1:1 w',
  ],
  ['a folder that nothing names', 'util.c:1:5: warning: w\n    1 | int two;\n', 'two/util.c:1:5 w'],
  ['a copy in a sandbox', '/gone/execroot/_main/src/a.c:2:5: warning: w\n    2 | int\tb;\n', 'src/a.c:2:5 w'],
  ['a configured header', './config.h:1:5: warning: w\n    1 | int configured;\n', 'src/config.h.in:1:5 w'],
  [
    'a macro',
    'src/my file.h:1:1: warning: w\n    1 | int h;\n      | ^\nsrc/a.c:2:1: note: in expansion of macro ‘M’\n',
    'src/my file.h:1:1 src/a.c:2:1 w',
  ],
  [
    "a system header's template",
    'In file included from src/a.c:1:\n/usr/t.h: In instantiation of ‘f’:\nsrc/a.c:2:3:   required from here\n/usr/t.h:9:1: warning: w\n',
    'src/a.c:2:3 w',
  ],
  [
    'an inlined call',
    'In function ‘f’,\n    inlined from ‘main’ at src/a.c:2:3:\n/usr/t.h:9:1: warning: w\n',
    'src/a.c:2:3 w',
  ],
  [
    "nvcc's template",
    'src/my file.h(1): warning #186-D: w\n  int h;\n          detected during instantiation of "f" at line 1 of src/k.cu\n',
    'src/my file.h:1:0 src/k.cu:1:0 w [#186-D]',
  ],
];

test.each(SAMPLES)('%s', (_, output, expected) => {
  expect(found(output)).toEqual([expected]);
  expect(found(...output.split(/(?<=\n)/))).toEqual([expected]);
});

test.each([
  ["a file of the build's", 'made.c:1:1: warning: w\n    1 | int made;\n'],
  ["another project's namesake", '/usr/src/a.c:1:1: warning: w\n    1 | int other;\n'],
  ['a name that two files have', 'util.c(1): warning C4101: w\n'],
  ['quoted source', '    1 | src/a.c:1:1: warning: w\n'],
  ["a test's own warning", 'src/a.c(1): warning: in "sum": condition is not satisfied\n'],
  ['an error', 'src/a.c:1:1: error: w [-Werror=unused]\n'],
])("%s is no warning of the repository's", (_, output) => {
  expect(found(output)).toEqual([]);
});

test("a warning takes neither an error's notes nor another function's callers", () => {
  const output = [
    'src/my file.h: In instantiation of ‘f’:',
    'src/a.c:2:3:   required from here',
    'src/my file.h:1:1: warning: first',
    'src/my file.h:1:2: warning: second',
    'src/a.c: In function ‘g’:',
    'src/a.c:1:1: warning: third',
    'src/a.c:1:2: error: e',
    'src/k.cu:1:1: note: declared here',
  ];
  expect(found(output.join('\n'))).toEqual([
    'src/my file.h:1:1 src/a.c:2:3 first',
    'src/my file.h:1:2 src/a.c:2:3 second',
    'src/a.c:1:1 third',
  ]);
});

test.each([
  "src/k.cu:1:1: note: '#pragma message: hello'",
  '[2/9] Building k.o\nsrc/k.cu:1:1: note: parameter passing changed in GCC 7.1',
])('a note that stands alone belongs to no warning: %j', (note) => {
  expect(found(`src/a.c:1:1: warning: w\n${note}\n`)).toEqual(['src/a.c:1:1 w']);
});

test("a header's warning is kept once", () => {
  expect(found('src/my file.h:1:1: warning: w\n'.repeat(500))).toHaveLength(1);
});

test('a flood of old warnings does not push out one of another kind or file', () => {
  const flood = Array.from({ length: 120_000 }, (_, at) => `${root}/src/a.c:${at}:1: warning: old [-Wold]\n`);
  const { list, cutFiles } = scan(
    flood.join(''),
    'src/a.c:1:1: warning: new [-Wnew]\nsrc/k.cu:1:1: warning: old [-Wold]\n',
  );
  expect(list.length).toBeLessThanOrEqual(100_000);
  expect(list.slice(-2).map(({ places }) => places[0])).toEqual(['src/a.c:1:1', 'src/k.cu:1:1']);
  expect(cutFiles).toEqual(['src/a.c']);
});

test('any output gives only places in the repository, however it is cut into chunks', () => {
  const lines = SAMPLES.flatMap(([, output]) => output.split(/(?<=\n)/));
  const line = fc.oneof(
    fc.constantFrom(...lines),
    fc.string({ unit: 'binary' }).map((text) => `${text}:1: warning: w\n`),
  );
  const property = fc.property(fc.array(line), (output) => {
    const whole = found(output.join(''));
    expect(found(...output)).toEqual(whole);
    for (const warning of whole) expect(warning).toMatch(/^(src|one|two)\//);
  });
  fc.assert(property, SEEDED);
});
