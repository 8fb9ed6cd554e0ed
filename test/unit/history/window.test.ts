import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fileOf, parseSeries } from '../../../src/watch/history/series.js';
import { MAX_RUNS } from '../../../src/watch/history/window.js';
import { SEEDED } from '../../support/property.js';
import { Past } from './past.js';

const tries = fc.constantFrom('p', 'p', 'f', 'fp', 'c');
const ending = fc.oneof(
  { arbitrary: fc.record({ a: tries, b: tries }), weight: 5 },
  { arbitrary: fc.constantFrom('broken', 'error', 'missing'), weight: 1 },
);
/** For each commit, the attempts of its run. */
const runs = fc
  .array(fc.array(ending, { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: 7 })
  .map((commits) =>
    commits.flatMap((attempts, at) => attempts.map((x, index) => [at + 1, { x }, { attempt: index + 1 }])),
  );

async function recorded(all) {
  const past = new Past();
  for (const run of all) await past.record(...run);
  return past;
}

const seriesIn = ({ files }: Past) => parseSeries('x', files.get(fileOf('x')));

function facts(past: Past) {
  const series = seriesIn(past);
  return {
    runs: series.runs,
    cells: Object.fromEntries(Array.from(series.rows, ([id, { cells }]) => [id, cells])),
    legs: past.state.legs.map(({ commit, red }) => ({ commit, red })),
    flaky: past.flaky.map(({ id, rate, tolerance }) => [id, rate, tolerance]).sort(),
    broken: past.state.breakages
      .flatMap(({ mendedAt, parts }) => (mendedAt ? [] : parts))
      .flatMap(({ kind, tests, good, bad }) =>
        [kind, ...tests.map(({ id }) => id)].map((what) => `${what} ${good} ${bad}`),
      )
      .sort(),
  };
}

test('the order in which runs are recorded changes no fact', async () => {
  // That an attempt left no result is not noted once a later one is known.
  const orders = runs
    .map((all) => all.filter(([commit, { x }], at) => x !== 'missing' || all[at + 1]?.[0] !== commit))
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  await fc.assert(
    fc.asyncProperty(orders, async ([all, shuffled]) => {
      expect(facts(await recorded(shuffled))).toEqual(facts(await recorded(all)));
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

test('a run that is recorded again changes nothing', async () => {
  await fc.assert(
    fc.asyncProperty(runs, fc.nat(), async (all, pick) => {
      const once = await recorded(all);
      const twice = await recorded([...all, all[pick % all.length]]);
      expect([twice.state, seriesIn(twice)]).toEqual([once.state, seriesIn(once)]);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('an expired artifact takes nothing back, and a late one fills its gap', async () => {
  const past = await new Past().record(1, { x: 'missing' });
  await past.record(1, { x: { t: 'p' } });
  await past.record(1, { x: 'missing' });
  expect(past.state.legs).toMatchObject([{ runs: 1, red: [] }]);
});

test('the store stops growing, even if every run has new tests, new failures and new flakes', async () => {
  const past = new Past();
  const sizes = [];
  for (let commit = 100; commit < 400; commit++) {
    await past.record(commit, { x: { [`new${commit}`]: 'fp', steady: commit % 2 ? 'f' : 'p' } });
    if (commit % 100 === 99) sizes.push(past.bytes);
  }
  expect(past.state.legs[0].runs).toBe(MAX_RUNS);
  expect(sizes[2]).toBe(sizes[1]);
});

test.each([
  ['is cut short', (text) => text.slice(0, -9)],
  ['has a cell too many', (text) => text.replace('"pA"', '"pAA"')],
  ['has an unknown cell', (text) => text.replace('"pA"', '"p?"')],
  ["is another leg's", (text) => text.replace('"name":"x"', '"name":"y"')],
  ['is empty', () => ''],
])('a file that %s starts anew, with nothing muted and the other legs kept', async (_, damage) => {
  const past = await new Past().play('p fp');
  await past.record(2, { other: { t: 'p' } });
  past.files.set(fileOf('x'), damage(past.files.get(fileOf('x'))));
  await past.play('f');
  expect(past.warnings).toEqual([expect.stringMatching(/damaged.*It starts anew/)]);
  expect([past.red, past.flaky, past.state.legs.length]).toEqual([['x t ..3'], [], 2]);
});

test('any name comes back as it was', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'a"\\\n\r\0\u2028é😀 ]'), minLength: 1 });
  await fc.assert(
    fc.asyncProperty(name, async (id) => {
      const past = await new Past().record(1, { x: { [id]: 'p' } });
      expect((await past.record(2, { x: { [id]: 'f' } })).red).toEqual([`x ${id} 1..2`]);
    }),
    { ...SEEDED, numRuns: 50 },
  );
});
