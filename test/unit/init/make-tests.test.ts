import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { guessTestCommand } from '../../../src/scaffold/project/make.js';
import { SEEDED } from '../../support/property.js';

test.each([
  ['unittest: a\r\n\t@./a\r\n', 'make unittest'],
  ['run_tests:: ; $(PYTHON) t.py', 'make run_tests'],
  ['check: all \\\n  test-a\ntest-a:\n\t$(CC) -o a a.c && ./a', 'make check'],
  ['tests: t.c\n\t$(CC) t.c -o t\nrun-tests: tests\n\t./t', 'make run-tests'],
  ['unittest: t.o\n\t$(CC) -o $@ $^', 'make unittest\n./unittest'],
  ['test: $(PROGRAMS)\n\t@echo "Built; now run them"', undefined],
  ['test: all\nall:\n\t./generate', undefined],
  ['.PHONY: check\ntest := 1\ntests: CFLAGS += -g\n', undefined],
  ['clean-tests:\n\t./clean\nlatest:\n\t./fetch', undefined],
])('the tests of the Makefile %j run with %j', (makefile, command) => {
  expect(guessTestCommand(makefile)).toBe(command);
});

test('other rules, comments and line ends do not change the answer', () => {
  const other = fc.constantFrom(
    'all: a b',
    'a:\n\t./gen',
    '# test: x',
    'X := a:b',
    '',
    '%.o: %.c\n\tcc -c $<',
  );
  fc.assert(
    fc.property(fc.array(other), fc.array(other), fc.constantFrom('\n', '\r\n'), (before, after, end) => {
      const around = (rule: string) => [...before, rule, ...after].join('\n').replaceAll('\n', end);
      expect(guessTestCommand(around('unittest:\n\t./t'))).toBe('make unittest');
      expect(guessTestCommand(around('unittest: t'))).toBeUndefined();
    }),
    SEEDED,
  );
});
