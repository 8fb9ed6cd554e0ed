import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { changeReport } from '../../../src/commands/verdict/coverage-report.js';
import { classifyLines } from '../../../src/matrix/coverage/classify.js';
import { toPlainText } from '../../../src/document/plain-text.js';
import { UserError } from '../../../src/errors/errors.js';
import { parseGccOutput, parseLlvmOutput } from '../../../src/leg/monitors/coverage/harvest.js';
import { uncountedLines } from '../../../src/leg/monitors/coverage/uncompiled.js';
import { LineCounts, linesInList, parseLcov, toLcov, toLineList } from '../../../src/result/coverage.js';
import { SEEDED } from '../../support/property.js';
import { result, verdict } from '../matrix/results.js';

const line = fc.integer({ min: 1, max: 60 });

test('a tracefile reads back as it was written, whatever its line ends', () => {
  const count = fc.tuple(fc.constantFrom('a.c', 'src/b c.cc', 'é.h'), line, fc.nat());
  fc.assert(
    fc.property(fc.array(count), fc.constantFrom('\n', '\r\n'), (all, ending) => {
      const counts = new LineCounts();
      for (const each of all) counts.add(...each);
      expect(parseLcov(toLcov(counts).replaceAll('\n', ending))).toEqual(counts);
    }),
    SEEDED,
  );
});

test.each([
  'SF:../a.c\nend_of_record',
  'SF:/a.c\nend_of_record',
  'SF:a.c\nDA:1,1',
  'DA:1,1',
  'SF:a\nDA:1,-1',
])('%j is refused', (text) => {
  expect(() => parseLcov(text)).toThrow(UserError);
});

test('a list holds exactly its lines', () => {
  const ascending = fc.uniqueArray(line, { maxLength: 40 }).map((lines) => lines.sort((a, b) => a - b));
  fc.assert(
    fc.property(ascending, ascending, (listed, asked) => {
      expect(linesInList(asked, toLineList(listed))).toEqual(asked.filter((each) => listed.includes(each)));
    }),
    SEEDED,
  );
});

test("both gcovs' output gives each file's lines", () => {
  const files = [{ name: 'a b.c', lines: [[3, 7]] }];
  const unit = { data_file: '0.gcno', files: [{ file: 'a b.c', lines: [{ line_number: 3, count: 7 }] }] };
  expect(parseGccOutput(`${JSON.stringify(unit)}\n`).get('0.gcno')).toEqual({ files });
  expect(parseLlvmOutput('file:a b.c\nfunction:2,7,f\nlcount:3,7\n')).toEqual({ files });
});

/** `+` starts a line that has a count, `-` one that is uncompiled, and `?` one that is folded. */
function expectUncompiled(marked: string) {
  const rows = marked.split('\n');
  const starting = (mark) => rows.flatMap((row, at) => (row.startsWith(mark) ? at + 1 : []));
  for (const ending of ['\n', '\r\n']) {
    const source = `\uFEFF${rows.map((row) => row.replace(/^[+?-]/, '')).join(ending)}`;
    expect(uncountedLines(source, new Set(starting('+')))).toEqual({
      uncompiled: starting('-'),
      folded: starting('?'),
    });
  }
}

test('a branch of an #if that has no count is uncompiled, and what holds no code is not', () => {
  expectUncompiled(`#include <arm_neon.h>
struct pair { int a, b; };
static const int table[] = { 1, 2 };
+int sum(int n) {
  int unset;
  /* call(); */
?  n += 0;
#if NEON
  // A comment.
-  n = vaddvq(n,
-             "}");
#else
+  n++;
#endif
+  return n;
}`);
});

test('so is a whole function, though not one that runs on a GPU or in the compiler', () => {
  expectUncompiled(`namespace simd {
template <class T> T twice(T n) {
-  if (n)
-    return n * 2;
}
__global__ void kernel(int *p) { *p = 1; }
constexpr int one() { return 1; }
#define CALL() \\
  call();
}`);
});

test('any text gives ascending lines of its own, and none that has a count', () => {
  const words = [
    '{',
    '}',
    '(',
    ')',
    ';',
    '\n',
    '\n#if A\n',
    '\n#else\n',
    '\n#endif\n',
    'f',
    '=',
    '"',
    '/*',
    '*/',
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...words), { size: 'medium' }),
      fc.array(line),
      (parts, compiled) => {
        const source = parts.join(' ');
        const lines = uncountedLines(source, new Set(compiled)).uncompiled;
        const own = source.split('\n').map((_, at) => at + 1);
        expect(lines).toEqual(own.filter((each) => lines.includes(each) && !compiled.includes(each)));
      },
    ),
    SEEDED,
  );
});

test('the verdict names each leg whose coverage is missing or damaged, and is not changed by it', async () => {
  const coverage = (lcov) => ({ coverage: { compiled: 2, run: 1, lcov } });
  const run = await verdict(
    { legs: ['whole', 'damaged', 'none'], coverage: ['whole', 'damaged', 'none'] },
    {
      a: result('whole', coverage('SF:a.c\nDA:1,1\nDA:2,0\nend_of_record\n')),
      b: result('damaged', coverage('SF:a.c\nDA:2,1\n')),
      c: result('none'),
    },
  );
  expect(run.exitCode).toBe(0);
  expect(run.text).toContain('1 of 2 compiled lines ran (50%)');
  expect(run.text).toMatch(
    /incomplete, because of 2 legs:\s+- damaged The counts end.*\s+- none It has no counts/,
  );
});

test('a changed statement that an optimiser left without a count is listed, and not passed over', () => {
  const counts = parseLcov('SF:a.c\nDA:1,1\nend_of_record');
  const lists = (...each) => each.map((list) => new Map([['a.c', list]]));
  const merged = { counts, uncompiled: lists('2-3', '3'), folded: lists('', '2') };
  const changed = new Map([['a.c', new Map([1, 2, 3, 4].map((each) => [each, 'f();']))]]);
  expect(toPlainText(changeReport(classifyLines(changed, merged), undefined), { colour: false })).toMatch(
    /^Of 3 changed lines.* no count for the other 1[^]*No count\s+a.c +3 +2/,
  );
});
