import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findRangeOption } from '../../../src/commands/presubmit/lines.js';
import { presubmitCheck } from '../../../src/config/presubmit.js';
import { DIFF_FLAGS, linesAddedBy, parseDiff } from '../../../src/git/diff.js';
import { SEEDED } from '../../support/property.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';

const argumentOf = (run: string, lines?: string) =>
  findRangeOption(presubmitCheck.parse({ name: 'check', run, lines }))?.argument({ first: 3, last: 5 });

test.each([
  ['clang-format --dry-run --Werror', undefined, '--lines=3:5'],
  ['/usr/bin/clang-format-19 -n', undefined, '--lines=3:5'],
  ['pipx run clang-format==19.1.7 -n', 'Changed', '--lines=3:5'],
  ['python3 -m black --check', undefined, '--line-ranges=3-5'],
  ['yapf --diff', undefined, '--lines=3-5'],
  ['uvx ruff@0.9 format --check', undefined, '--range=3-6'],
  ['ci/format.sh', '-l{first},{last}', '-l3,5'],
  ['clang-format -n', 'all', undefined],
  ['ruff check', undefined, undefined],
  ['blacken-docs', undefined, undefined],
  ['tools/clang-format.sh', undefined, undefined],
  ['clang-format-diff', undefined, undefined],
  ['pre-commit run clang-format --files', undefined, undefined],
])('%s, with lines: %s, gets %s', (run, lines, argument) => {
  expect(argumentOf(run, lines)).toBe(argument);
});

test('a `lines` that cannot work says what to write', () => {
  expect(() => argumentOf('pylint', 'changed')).toThrow('no known way to give pylint a range');
  expect(() => argumentOf('pylint', '--lines={from}')).toThrow('{first} and {last}');
});

test("the added lines of git's diff are those lines of the new file, with any context", () => {
  const cwd = scratch();
  const text = fc.array(
    fc.constantFrom('a', 'b', '', '+x', '-x', '\\', '@@ -1 +9 @@', 'diff --git a a', 'c\r'),
  );
  const property = fc.property(text, text, fc.nat(3), (before, after, context) => {
    writeFiles(cwd, { before: before.join('\n'), after: after.join('\n') });
    const git = (...args: string[]) =>
      spawnSync('git', ['diff', '--no-index', ...args, 'before', 'after'], {
        cwd,
        env: cleanEnvironment(),
        encoding: 'utf8',
      }).stdout;
    const added = [...linesAddedBy(parseDiff(git(...DIFF_FLAGS, `-U${context}`))[0]?.patch ?? '')];
    expect(added.map(([number]) => [number, after[number - 1]])).toEqual(added);
    expect(added).toHaveLength(parseInt(git('--numstat', `-U${context}`)) || 0);
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});
