import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { join } from 'shlex';
import { parseCommand } from '../../../src/commands/presubmit/command-line.js';
import { presubmitCheck } from '../../../src/config/presubmit.js';
import { SEEDED } from '../../support/property.js';

const wordsOf = (run: string | string[]) => parseCommand(presubmitCheck.parse({ name: 'check', run }));

test.each([
  ['lint --version && lint -n', '&&'],
  ['lint --style=file&&lint -n', '&&'],
  ['lint --style=file; lint -n', ';'],
  ['lint -n || true', '||'],
  ['lint -n|tee log', '|'],
  ['lint -n 2>&1', '2>'],
  ['lint --jobs=$(nproc)', '$('],
  [['lint', '--version', '&&', 'lint'], '&&'],
  ['lint --version\nlint -n\n', 'a second command line'],
  ['lint --version\r\n\r\n  "lint" -n', 'a second command line'],
])('%j is refused for %s', (run, fault) => {
  expect(() => wordsOf(run)).toThrow(new RegExp(`has .?${fault.replace(/[|$(]/g, '\\$&')}.?, but`));
});

test.each([
  [`sh -c 'a && b\nc'`, ['sh', '-c', 'a && b\nc']],
  ['pipx run \\\r\n  lint\n', ['pipx', 'run', 'lint']],
  ['\nlint\n  --style file\n  "-n"\n', ['lint', '--style', 'file', '-n']],
  ['uvx black>=24 --exclude=a|b \\;', ['uvx', 'black>=24', '--exclude=a|b', ';']],
  [
    ['sh', '-c', 'a && b'],
    ['sh', '-c', 'a && b'],
  ],
])('%j is one command', (run, words) => {
  expect(wordsOf(run)).toEqual(words);
});

test('quoted words are never refused', () => {
  const word = fc.string({ unit: fc.constantFrom(...'a-=&|;<>`$("\' \n'), minLength: 1 });
  fc.assert(
    fc.property(fc.array(word), (args) => {
      expect(wordsOf(join(['lint', ...args]))).toHaveLength(args.length + 1);
    }),
    SEEDED,
  );
});
