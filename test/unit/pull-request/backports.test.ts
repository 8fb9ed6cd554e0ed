import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseBackportLabel } from '../../../src/publish/picks/backport-labels.js';
import { compareWording, undoes } from '../../../src/publish/picks/likeness.js';
import { SEEDED } from '../../support/property.js';

test.each([
  ['backport r2.20', 'backport', { target: 'r2.20', isAmbiguous: false }],
  ['Backport: Release/2 ', 'backport', { target: 'Release/2', isAmbiguous: false }],
  ['backport to tools', 'backport', { target: 'tools', isAmbiguous: false }],
  ['backport-needed', 'backport', { target: 'needed', isAmbiguous: true }],
  ['pick/r2.20', 'pick/', { target: 'r2.20', isAmbiguous: false }],
  ['backport', 'backport', undefined],
  ['backported r2.20', 'backport', undefined],
  ['no backport r2.20', 'backport', undefined],
])('the label %j, with the word %j', (label, word, parsed) => {
  expect(parseBackportLabel(label, word)).toEqual(parsed);
});

const change = { ids: [`abc1234${'0'.repeat(33)}`], subject: 'Fix the kernel (#12)' };
const likeness = (message: string) => compareWording(change, 'r2.9', message.split('\n')[0], message);

test.each([
  ['Backport PR #12 on branch r2.9: Fix the kernel', 'same'],
  ['r2.9 cherry-pick: abc1234 "Fix the kernel"', 'same'],
  ['fix the kernel.\n\nFrom https://example.com/acme/runtime/pull/12', 'same'],
  ['Fix the kernel (#120)', 'similar'],
  ['Fix the kernel\n\nAs in other/project#12', 'similar'],
  ['Backport of #12', 'similar'],
  ['Follow up on Fix the kernel (#12)', undefined],
  ['Revert "Fix the kernel (#12)"', undefined],
  ['[Revert] Fix the kernel (#12)', undefined],
  ['Fix the kernel (#12) [rollback]', undefined],
  ['Prepare for #12', undefined],
])('%j is %s', (message, expected) => {
  expect(likeness(message)).toBe(expected);
});

test.each([
  [`Breaks ARM\n\nReverts ${change.ids[0]}`, true],
  ['Take the fix away (#19)\n\nReverts acme/runtime#12', true],
  ['Rolling back abc1234 for now', true],
  ['[Revert] Fix the kernel', true],
  ['Follow up on #12\n\nReverts #13', false],
])('whether %j takes the change back is %s', (message, expected) => {
  expect(undoes(message, change, 'r2.9')).toBe(expected);
});

test('no dressing of a subject hides a backport, or its revert', () => {
  const some = (...parts: string[]) =>
    fc.array(fc.constantFrom(...parts), { maxLength: 3 }).map((all) => all.join(''));
  const before = some('[r2.9] ', 'r2.9: ', 'Backport: ', '[cherry-pick] ', 'release/2.9.x: ');
  fc.assert(
    fc.property(before, some(' (#15)', ' (backport #12)', ' [2.9]'), (prefix, suffix) => {
      const subject = `${prefix}${change.subject}${suffix}`;
      const backport = { ids: ['f'.repeat(40)], subject };
      expect(likeness(subject)).toBe('same');
      expect(undoes(`${prefix}Revert "${subject}"`, backport, 'r2.9')).toBe(true);
      expect(undoes(`${prefix}Revert "Tune the kernel"`, backport, 'r2.9')).toBe(false);
    }),
    SEEDED,
  );
});
