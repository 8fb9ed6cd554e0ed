import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseSnapshot, snapshotOfLeg, triesIn } from '../../../src/result/snapshot.js';
import { snapshotText } from '../../../src/watch/history/snapshot.js';
import { SEEDED } from '../../support/property.js';
import { Past } from './past.js';

const times = (count: number, word: string) => Array(count).fill(word).join(' ');

/** How many tries the next plan gives a test of the leg `x`. */
function triesOf({ state }: Past, id = 't', cpu = undefined, quarantine = true) {
  const text = snapshotText(state, { legs: ['x'], balanced: new Set(), quarantine, mostBytes: 40_000 });
  return triesIn(snapshotOfLeg(parseSnapshot(text), 'x'))(id, cpu);
}

test('a pass on a retry makes a test flaky, and only watch.quarantine gives it tries', async () => {
  const past = await new Past().play('p fp');
  expect(past.flaky).toMatchObject([{ id: 't', cause: 'exit code 1', rate: 0.25 }]);
  expect([triesOf(past), triesOf(past, 'steady'), triesOf(past, 't', undefined, false)]).toEqual([9, 0, 0]);
});

test('a test that fails every first try leaves quarantine', async () => {
  const past = await new Past().play('p fp fp fp');
  expect(triesOf(past)).toBeGreaterThan(1);
  expect(triesOf(await past.play('fp'))).toBe(0);
});

test.each([
  ['a rerun', { attempt: 2 }],
  ['another run', { id: 'nightly' }],
])('so does a pass in %s of the commit, which ends the breakage', async (_, run) => {
  const past = await new Past().play('p f');
  await past.record(2, { x: { t: 'p' } }, run);
  expect([past.red, past.flaky.length]).toEqual([[], 1]);
});

test('a cached pass is no evidence', async () => {
  const past = await new Past().play('c');
  await past.record(1, { x: { t: 'f' } }, { id: 'nightly' });
  expect([past.red, past.flaky]).toEqual([['x t 1..1'], []]);
});

test('a test that never passed and failed on one commit is never in quarantine', async () => {
  const words = fc.array(fc.constantFrom('p', 'c', 'f', 'fff', 's', '-', 'broken', 'error'), {
    minLength: 1,
  });
  await fc.assert(
    fc.asyncProperty(words, async (script) => {
      const past = await new Past().play(script.join(' '));
      expect([past.flaky, triesOf(past)]).toEqual([[], 0]);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('flakiness belongs to one leg and CPU model, and the test has one issue for all', async () => {
  const past = await new Past().record(1, { x: { 't@old': 'fp', 't@new': 'p' }, y: { t: 'fp' } });
  expect([triesOf(past, 't', 'old') > 1, triesOf(past, 't', 'new'), triesOf(past)]).toEqual([true, 0, 0]);
  expect(past.state.flaky).toMatchObject([{ name: 't', places: [{ id: 't@old' }, { series: 'y' }] }]);
});

test('the rarer its failures, the fewer tries a test gets', async () => {
  const often = `${times(10, 'p fp')}`;
  const seldom = `${times(40, 'p')} fp`;
  expect([triesOf(await new Past().play(often)), triesOf(await new Past().play(seldom))]).toEqual([7, 3]);
});

test('one failed run of a flaky test is no breakage, but uses up a try', async () => {
  const past = await new Past().play(`${times(10, 'p fp')} f`);
  expect([past.red, triesOf(past)]).toEqual([[], 6]);
});

test.each([
  ['every try of one run', 'p fp fffffffff'],
  ['three runs in a row', 'p fp f f f'],
])('a flaky test that fails %s is broken, and blocks until it passes', async (_, script) => {
  const past = await new Past().play(script);
  expect([past.red, triesOf(past)]).toEqual([['x t 2..3'], 0]);
  await past.play('p');
  expect([past.red, triesOf(past) > 1]).toEqual([[], true]);
});

test('a test that fails most of its tries is not quarantined', async () => {
  const past = await new Past().play(times(6, 'fffffp'));
  expect([past.flaky.length, triesOf(past)]).toEqual([1, 0]);
});

test('twenty passes in a row end it, and cached ones do not count', async () => {
  const past = await new Past().play(`fp ${times(19, 'p')} c c`);
  expect(triesOf(past)).toBeGreaterThan(1);
  await past.play('p');
  expect([past.flaky, triesOf(past)]).toEqual([[], 0]);
  expect((await past.play('f')).red).toEqual(['x t 23..24']);
});

test('tests that fail together and pass on a rerun met an outage, and are not flaky', async () => {
  const all = (tries) => Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`t${at}`, tries]));
  const past = await new Past().record(1, { x: all('f') });
  await past.record(1, { x: all('p') }, { attempt: 2 });
  expect([past.red, past.flaky]).toEqual([[], []]);
});

test('a test with a very long name gets its tries too', async () => {
  const [name, other] = ['a', 'b'].map((end) => 'n'.repeat(5000) + end);
  const past = await new Past().record(1, { x: { [name]: 'fp', [other]: 'p' } });
  expect([triesOf(past, name) > 1, triesOf(past, other), past.bytes < 4000 + 5000]).toEqual([true, 0, true]);
});
