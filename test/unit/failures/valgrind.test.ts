import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readValgrindLog } from '../../../src/leg/monitors/wrapper/valgrind.js';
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
        expect(await readValgrindLog(lines.map((text) => mark + text))).toEqual({
          command: './test --fast',
          errorCount: 1234,
          errors: all,
        });
      },
    ),
    SEEDED,
  );
});
