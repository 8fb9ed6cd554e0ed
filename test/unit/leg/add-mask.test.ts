import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { obeyingAddMask } from '../../../src/leg/steps/add-mask.js';
import { SEEDED } from '../../support/property.js';

test('a declared secret is never passed on, wherever the output is cut', () => {
  const text =
    'one\n::add-mask::first%0A100%25\r\n::add\nsay ::add-mask::this\n\n  kept\n \t::ADD-mask::second';
  fc.assert(
    fc.property(fc.array(fc.nat(text.length)), (places) => {
      let passed = '';
      const declared = [];
      const output = { write: (chunk) => (passed += chunk), end: () => (passed += 'END') };
      const stream = obeyingAddMask(output, (secret) => declared.push(secret));
      const cuts = [0, ...places.toSorted((left, right) => left - right)];
      for (const [at, cut] of cuts.entries()) stream.write(text.slice(cut, cuts[at + 1]));
      stream.end();
      expect(passed).toBe(
        'one\n::add-mask::***\n::add\nsay ::add-mask::this\n\n  kept\n \t::add-mask::***\nEND',
      );
      expect(declared).toEqual(['first\n100%', 'second']);
    }),
    SEEDED,
  );
});
