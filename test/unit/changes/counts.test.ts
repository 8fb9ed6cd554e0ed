import { expect, test } from '@jest/globals';
import { result, SHA, verdict } from '../matrix/results.js';

const counted = (instructions: number, outcome = 'within') => ({
  benchmarks: [
    {
      name: 'dot',
      outcome,
      instructions,
      maxGrowth: 0.03,
      base: { commit: SHA, instructions: 100, from: 'build' },
    },
  ],
});

test("the verdict has one table of all legs' counts, with red rows first", async () => {
  const legs = ['x86', 'plain', 'split-1of2', 'split-2of2', 'red-1of2', 'red-2of2', 'stale'];
  const { text } = await verdict(
    { legs },
    {
      x86: result('x86', { ...counted(101), attempt: 2 }),
      earlier: result('x86', counted(555)),
      plain: result('plain'),
      build: result('split', { ...counted(102), status: 'built', half: 'build' }),
      first: result('split-1of2', { half: 'test' }),
      second: result('split-2of2', { half: 'test' }),
      red: result('red', { ...counted(200, 'grew'), status: 'failed', half: 'build' }),
      stale: result('stale', { ...counted(777), commit: 'b'.repeat(40) }),
    },
  );
  const rows = text.matchAll(/^ *(\S+) +dot +100 +(\d+)/gm);
  expect(Array.from(rows, ([, leg, now]) => `${leg} ${now}`)).toEqual(['red 200', 'split 102', 'x86 101']);
  expect(text.match(/Instructions/g)).toHaveLength(1);
});

test('without benchmarks there is no table', async () => {
  expect((await verdict({ legs: ['x86'] }, { x86: result('x86') })).text).not.toContain('Instructions');
});
