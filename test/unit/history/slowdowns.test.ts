import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SEEDED } from '../../support/property.js';
import { Past, sha } from './past.js';

/** A commit for each word, which is the seconds of a pass, other tries, or `-` for no such test. */
async function timed(script: string) {
  const past = new Past();
  for (const [at, word] of script.split(' ').entries())
    await past.record(at + 1, {
      x: { steady: 'p 0.1', ...(word !== '-' && { t: /^\d/.test(word) ? `p ${word}` : word }) },
    });
  return past.state.legs[0];
}

test.each([
  ['3 3 3 60 60 60', 3, 60, 4],
  ['3 3 3 3 60 61 59 60 60', 3, 60, 5],
  ['0.1 0.1 0.1 5 5 5', 0.1, 5, 4],
  ['3 3 60 3 3 9 9 9', 3, 9, 6],
  ['3 3 3 60 c f 60 s 60', 3, 60, 4],
])(
  'after %s, the test has gone from %d to %d seconds, since commit %d',
  async (script, before, seconds, since) => {
    const { slowed, slowest } = await timed(script);
    expect(slowed).toMatchObject([{ id: 't', before, seconds, since: sha(since) }]);
    expect(slowest[0]).toEqual({ id: 't', seconds });
  },
);

test.each([
  '3 3 3 60',
  '3 3 3 60 60',
  '3 3 3 60 3 60 60',
  '3 3 3 60 60 60 3',
  '3 3 3 5 5 5',
  '0.1 0.1 0.1 0.9 0.9 0.9',
  '0.1 3 3 3 3 3 3',
  '3 3 0.1 3 3 3',
  '3 8 3 8 3 3 8 8 8',
  '3 3 3 60 60 60 -',
])('after %s, nothing has slowed down', async (script) => {
  expect((await timed(script)).slowed).toBeUndefined();
});

test('a test that creeps up by a tenth in each run is found, and a new time becomes the usual one', async () => {
  const creep = Array.from({ length: 20 }, (_, at) => (3 * 1.1 ** at).toFixed(2));
  expect((await timed(creep.join(' '))).slowed).toMatchObject([{ id: 't' }]);
  expect((await timed(`3 3 3${' 60'.repeat(30)}`)).slowed).toBeUndefined();
});

test('no single run, however slow or fast, raises an alarm among noise of a quarter', async () => {
  const noisy = fc.array(fc.integer({ min: 75, max: 125 }), { minLength: 6, maxLength: 14 });
  const odd = fc.constantFrom(0.001, 0.5, 60, 5000);
  await fc.assert(
    fc.asyncProperty(noisy, fc.nat(), odd, async (percents, place, outlier) => {
      const times = percents.map((percent) => (4 * percent) / 100).with(place % percents.length, outlier);
      expect((await timed(times.join(' '))).slowed).toBeUndefined();
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('a late run takes its place among the others', async () => {
  const past = new Past();
  for (const commit of [1, 2, 3, 5, 6, 7, 4])
    await past.record(commit, { x: { t: commit < 5 ? 'p 3' : 'p 60' } });
  expect(past.state.legs[0].slowed).toMatchObject([{ since: sha(5), runs: 3 }]);
});
