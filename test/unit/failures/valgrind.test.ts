import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readValgrindLog } from '../../../src/leg/monitors/wrapper/valgrind-log.js';
import { SEEDED } from '../../support/property.js';

test("a log gives back each error's lines, the command and the count, whatever stands between them", async () => {
  const line = fc.stringMatching(/^[a-z][ -~]{0,30}[a-z]$/);
  const errors = fc.array(fc.array(line, { maxLength: 5 }), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(
      errors,
      fc.array(line),
      fc.constantFrom('==12== ', '==00:00:00:01.500 12== '),
      async (all, noise, mark) => {
        const lines = [
          'Command: ./test --fast',
          ...all.flatMap((error) => [...noise, 'ERROR-BEGIN', ...error, '', 'ERROR-END']),
          'ERROR SUMMARY: 1,234 errors from 2 contexts (suppressed: 0 from 0)',
        ];
        expect(await readValgrindLog(lines.map((text) => mark + text))).toEqual([
          {
            command: './test --fast',
            errorCount: 1234,
            errors: all,
          },
        ]);
      },
    ),
    SEEDED,
  );
});

test('the lines of several processes are told apart, and so are the programs that one process becomes', async () => {
  const log = `==1== Command: first
==1== ERROR-BEGIN
==2== Memcheck, a memory error detector
==2== Command: child
==1== Invalid read
==2== ERROR SUMMARY: 0 errors
==1== ERROR-END
==1== Command: second
==1== ERROR SUMMARY: 0 errors`;
  expect(await readValgrindLog(log.split('\n'))).toEqual([
    { command: 'first', errors: [['Invalid read']] },
    { command: 'child', errorCount: 0, errors: [] },
    { command: 'second', errorCount: 0, errors: [] },
  ]);
});
