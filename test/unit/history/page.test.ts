import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fileOf, parseHeader } from '../../../src/watch/history/series.js';
import { answerOf } from '../../../src/watch/page/answer-section.js';
import { link, markup } from '../../../src/watch/page/markup.js';
import { overviewOf } from '../../../src/watch/page/overview.js';
import { instructionTrends } from '../../../src/watch/page/trends.js';
import { SEEDED } from '../../support/property.js';
import { Past, sha } from './past.js';

const PASS = { t: 'p' };
const FAIL = { t: 'f' };

function overview(past: Past, tip: number, legsLeftOut = 0) {
  const { state, files, pushedAway } = past;
  const numberOf = (commit = '') => Number(commit.slice(0, 4));
  const branch = {
    position: (commit) => (pushedAway.has(numberOf(commit)) ? -1 : numberOf(commit)),
    mainLine: Array.from({ length: tip }, (_, at) => sha(tip - at)),
    describe: (commit) => ({ commit }),
  };
  const runs = new Map(state.legs.map(({ name }) => [name, parseHeader(name, files.get(fileOf(name))).runs]));
  return overviewOf({ state, runs, branch, legsLeftOut, madeAt: '', instructions: [], packages: [] });
}

async function after(...commits: object[]) {
  const past = new Past();
  for (const [at, legs] of commits.entries()) await past.record(at + 1, legs);
  return past;
}

test.each([
  ['passes', { a: PASS, b: PASS }, 2, 'main is green'],
  ['fails', { a: PASS, b: FAIL }, 1, 'main is red'],
  ['does not build', { a: PASS, b: 'broken' }, 1, 'main is red'],
  ['ends in an error', { a: PASS, b: 'error' }, 1, 'main is red'],
  ['leaves no result', { a: PASS, b: 'missing' }, 1, 'main is red'],
  ['does not run', { a: PASS }, 1, 'Nothing is red so far'],
])('when a leg %s on the tip', async (_, legs, green, title) => {
  const seen = overview(await after({ a: PASS, b: PASS }, legs), 2);
  expect([seen.lastGreen.commit, answerOf(seen).title]).toEqual([sha(green), title]);
  expect(seen.lastPartlyGreen).toEqual('b' in legs ? undefined : { commit: sha(2), legs: 1, behind: 0 });
});

test('a branch is not called green for an older commit, or for some of its legs', async () => {
  const past = await after({ a: PASS });
  expect(overview(past, 3)).toMatchObject({ untested: 2, lastGreen: { behind: 2 } });
  expect(answerOf(overview(past, 3)).tone).toBe('unknown');
  expect(answerOf(overview(past, 1, 4)).title).toBe('main is green on the chosen legs');
});

test('a commit is not all green with a shard absent, a broken test skipped, or once it is pushed away', async () => {
  const shards = await after({ 'a-1of2': PASS, 'a-2of2': PASS }, { 'a-1of2': PASS });
  const skipped = await after({ a: PASS }, { a: FAIL }, { a: { t: 's', other: 'p' } });
  const pushed = await after({ a: PASS }, { a: PASS });
  pushed.pushedAway.add(2);
  for (const past of [shards, skipped, pushed]) expect(overview(past, 3).lastGreen.commit).toBe(sha(1));
  expect(answerOf(overview(skipped, 3)).tone).toBe('red');
});

test('a shard that lost its tests makes its leg red beside one that passed', async () => {
  const past = await after({ 'a-1of2': PASS, 'a-2of2': 'broken' });
  const file = fileOf('a-*');
  past.files.set(file, past.files.get(file).replace('"status":"broken"', '"status":"broken","lost":true'));
  expect(overview(past, 1).legs[0].cells).toMatchObject([{ state: 'failed' }]);
});

test('the last run on a commit stands, and a leg that may fail holds nothing back', async () => {
  const past = await after({ a: FAIL, b: PASS });
  await past.record(1, { a: PASS }, { attempt: 2 });
  await past.record(1, { canary: FAIL }, { mayFail: true });
  const states = () => overview(past, 1).legs.map(({ cells }) => cells[0].state);
  expect([states(), overview(past, 1).lastGreen.legs]).toEqual([['rerun', 'passed', 'failed'], 2]);
  await past.record(1, { b: 'broken' }, { id: 'nightly' });
  expect([states(), overview(past, 1).lastGreen]).toEqual([['rerun', 'failed', 'failed'], undefined]);
});

test('counts compare only under one key, and a run with no count is never an improvement', () => {
  const trendOf = (...counts: [number | undefined, string][]) =>
    instructionTrends({
      name: 'x',
      points: counts.map(([instructions, key], at) => ({
        commit: sha(at),
        sizes: [],
        counts: [{ id: 'matmul', outcome: instructions ? 'within' : 'failed', instructions, key }],
      })),
    })[0];
  expect(trendOf([100, 'a'], [200, 'b'], [300, 'b'])).toMatchObject({ growth: 0.5, since: sha(1) });
  expect(trendOf([100, 'a'], [undefined, 'a'], [150, 'a']).growth).toBe(0.5);
  expect(trendOf([100, 'a'], [50, 'b']).growth).toBeUndefined();
  const crashed = trendOf([100, 'a'], [100, 'a'], [undefined, 'a']);
  expect([crashed.red, crashed.growth]).toEqual(['failed', undefined]);
});

test('any value stays text, and only a web address makes a link', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'<>"\'&a/ \n\0\u202E') }), (text) => {
      expect(markup`${[text]}`.source).toMatch(/^(?:[a/ ]|&#\d\d;)*$/);
    }),
    SEEDED,
  );
  expect(link('javascript:void(0)', 'a').source).toBe('a');
});
