import { expect, test } from '@jest/globals';
import { BatchRunner } from '../../../src/leg/testing/batches.js';
import { Quarantine } from '../../../src/leg/testing/quarantine.js';
import { Rounds } from '../../../src/leg/testing/rounds.js';

const STATUSES = { p: 'passed', f: 'failed', s: 'skipped' };
const listed = (id, fixtures = []) => ({ id, name: id, fixtures });

/** Runs a suite in which each test goes through its script: a word a round, a letter a report, and `-` for none. */
async function run(
  scripts,
  {
    retries = 0,
    whole = Object.keys(scripts).map((id) => listed(id)),
    own = whole,
    variants = [undefined],
    tries = {},
    fields = {},
    watcher = {},
  } = {},
) {
  const batches = [];
  const rounds = Object.fromEntries(Object.entries(scripts).map(([id, script]) => [id, script.split(' ')]));
  const suite = {
    async run({ tests }, report) {
      batches.push(tests.map(({ id }) => id).join(''));
      for (const { id } of tests)
        for (const letter of rounds[id].shift().replace('-', ''))
          report({
            id,
            name: id,
            end: { kind: STATUSES[letter] },
            seconds: 1,
            output: `${letter}${batches.length}`,
            ...fields,
          });
      return {};
    },
  };
  const quarantine = new Quarantine((id) => tries[id] ?? 0);
  const plan = { assignment: { whole, own }, variants, retries, quarantine, reset: async () => {} };
  const all = new Rounds(new BatchRunner(suite, {}, [watcher]), plan);
  await all.run();
  return { batches, results: all.results() };
}

test.each([
  ['p', 'passed', undefined, 1],
  ['s', 'skipped', undefined, 1],
  ['f p', 'passed', true, 2],
  ['f f f', 'failed', undefined, 3],
  ['f s s', 'failed', undefined, 3],
  ['- - -', 'failed', undefined, 1],
  ['fp fp pf', 'failed', undefined, 3],
])('with two retries, "%s" is %s', async (script, status, flaky, attempts) => {
  const [result] = (await run({ a: script }, { retries: 2 })).results;
  expect([result.status, result.flaky, result.attempts.length]).toEqual([status, flaky, attempts]);
});

test('only failed tests and their fixtures run again, and a flaky test keeps its failure', async () => {
  const whole = [listed('u'), listed('a', ['u']), listed('b')];
  const { batches, results } = await run({ u: 'p p', a: 'f p', b: 'p' }, { retries: 3, whole });
  expect(batches).toEqual(['uab', 'ua']);
  expect(results[1]).toMatchObject({ output: 'f1', attempts: [{ status: 'failed' }, { status: 'passed' }] });
});

test("another shard's fixture is reported only if it fails", async () => {
  const whole = [listed('u'), listed('a', ['u'])];
  const idsWhen = async (u) =>
    (await run({ u, a: 'p' }, { whole, own: [whole[1]] })).results.map(({ id }) => id);
  expect([await idsWhen('p'), await idsWhen('f')]).toEqual([['a'], ['a', 'u']]);
});

test('a pass on one CPU model makes up for nothing on another', async () => {
  const { results } = await run({ a: 'f p' }, { variants: ['old', 'new'] });
  expect(results.map(({ id, status }) => `${id} ${status}`)).toEqual(['a@old failed', 'a@new passed']);
});

test('a failed check runs again with what it checks, and a passing fixture brings no other test back', async () => {
  const clean = { ...listed('c'), runsAfter: ['a', 'b'] };
  const whole = [
    listed('a', ['c']),
    listed('b', ['c']),
    clean,
    listed('d'),
    { ...listed('e'), runsAfter: ['d'] },
  ];
  const retried = async (failing) =>
    (await run({ a: 'p p', b: 'p p', c: 'p p', d: 'p p', e: 'p p', [failing]: 'f p' }, { retries: 1, whole }))
      .batches[1];
  expect([await retried('c'), await retried('e'), await retried('a')]).toEqual(['abc', 'de', 'ac']);
});

test.each([
  ['p', 0, 'passed', undefined, 1],
  ['f f p', 0, 'passed', true, 3],
  ['f f f p', 0, 'failed', undefined, 3],
  ['f p', 1, 'passed', undefined, 2],
  ['f f p', 1, 'passed', true, 3],
  ['- p', 0, 'failed', undefined, 1],
  ['f s - s - s - s -', 0, 'failed', undefined, 9],
])('in quarantine with three tries, "%s" after %i retries is %s', async (script, retries, ...expected) => {
  const { results, batches } = await run({ a: script }, { retries, tries: { a: 3 } });
  expect([results[0].status, results[0].muted, batches.length]).toEqual(expected);
});

test.each([
  ['what a monitor holds to be final', { watcher: { forbidsRetry: () => true } }],
  ['a failed build', { fields: { end: { kind: 'not-built' } } }],
])('quarantine gives no try after %s', async (_, options) => {
  expect((await run({ a: 'f p' }, { tries: { a: 9 }, ...options })).batches).toHaveLength(1);
});

test('a test that only comes along with one in quarantine can fail, but not be excused', async () => {
  const whole = [listed('u'), listed('a', ['u'])];
  const statuses = async (u) =>
    (await run({ u, a: 'f p' }, { whole, tries: { a: 2 } })).results.map(({ status }) => status);
  expect([await statuses('f p'), await statuses('p f')]).toEqual(Array(2).fill(['failed', 'passed']));
});
