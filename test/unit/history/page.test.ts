import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { historyReport } from '../../../src/commands/history/report.js';
import { smallGrid } from '../../../src/commands/shared/overview-sections.js';
import { toMarkdown } from '../../../src/document/markdown.js';
import { keyFor } from '../../../src/result/series.js';
import { fileOf, parseHeader } from '../../../src/watch/history/series.js';
import { answerOf } from '../../../src/watch/page/answer-section.js';
import { link, markup } from '../../../src/watch/page/markup.js';
import { overviewOf } from '../../../src/watch/page/overview.js';
import { instructionTrends } from '../../../src/watch/page/trends.js';
import { SEEDED } from '../../support/property.js';
import { Past, sha } from './past.js';

const PASS = { t: 'p' };
const FAIL = { t: 'f' };

function overview(past: Past, tip: number, legsLeftOut = 0, known = {}) {
  const { state, files, pushedAway } = past;
  const numberOf = (commit = '') => Number(commit.slice(0, 4));
  const branch = {
    position: (commit) => (pushedAway.has(numberOf(commit)) ? -1 : numberOf(commit)),
    mainLine: Array.from({ length: tip }, (_, at) => sha(tip - at)),
    describe: (commit) => ({ commit }),
    ...known,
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

const ONLY_A = { series: [keyFor('a')] };

test.each([
  ['fails', FAIL],
  ['ends in an error', 'error'],
  ['leaves no result', 'missing'],
])('a commit on which a leg %s stays red once that leg has left, or may fail', async (_, b) => {
  const left = await after({ a: PASS, b: PASS }, { a: PASS, b });
  await left.record(3, { a: FAIL }, ONLY_A);
  const excused = await after({ a: PASS, b: PASS }, { a: PASS, b });
  await excused.record(3, { b: FAIL }, { mayFail: true });
  for (const past of [left, excused]) {
    await past.record(4, { a: FAIL });
    expect(overview(past, 4)).toMatchObject({ lastGreen: { commit: sha(1) }, lastPartlyGreen: undefined });
    await past.record(5, { a: PASS });
    expect(overview(past, 5).lastGreen.commit).toBe(sha(5));
  }
});

test('a leg that has left holds back the whole of its breakage, in an older history too', async () => {
  const past = await after({ a: PASS, b: PASS }, { a: PASS, b: FAIL }, { a: PASS });
  await past.record(4, { a: FAIL }, ONLY_A);
  expect(overview(past, 4).lastGreen.commit).toBe(sha(1));
  delete past.state.unwatchedRed;
  for (const breakage of past.state.breakages) delete breakage.isUnwatched;
  expect(overview(past, 4).lastGreen.commit).toBe(sha(1));
});

test('a leg that was allowed to fail holds nothing back once it has left', async () => {
  const past = await after({ a: PASS });
  await past.record(1, { canary: FAIL }, { mayFail: true });
  await past.record(2, { a: FAIL }, ONLY_A);
  expect(overview(past, 2).lastGreen.commit).toBe(sha(1));
});

test('a late run of an older commit does not decide whether a leg may fail', async () => {
  const strict = await new Past().record(2, { a: PASS, b: FAIL });
  await strict.record(1, { b: PASS }, { mayFail: true });
  expect([answerOf(overview(strict, 2)).title, strict.red]).toEqual(['main is red', ['b t 1..2']]);

  const lenient = await new Past().record(2, { b: FAIL }, { mayFail: true });
  await lenient.record(1, { a: PASS, b: FAIL });
  expect([lenient.red, overview(lenient, 2).lastGreen]).toEqual([[], undefined]);
});

test('a late run of an older commit brings back no leg that has left', async () => {
  const past = await after({ a: PASS, b: PASS });
  await past.record(3, { a: PASS }, ONLY_A);
  await past.record(2, { a: PASS, b: FAIL }, { series: ['a', 'b'].map(keyFor) });
  expect([answerOf(overview(past, 3)).title, past.red, past.files.size]).toEqual(['main is green', [], 1]);
  await past.record(3, { a: 'broken' }, { id: 'nightly' });
  expect(overview(past, 3).lastGreen.commit).toBe(sha(1));
});

test('a leg that may fail is red with no result, as in the verdict', async () => {
  const past = await after({ a: PASS }, { a: PASS });
  await past.record(2, { canary: 'missing' }, { mayFail: true });
  const seen = overview(past, 2);
  expect([answerOf(seen).title, seen.lastGreen.commit]).toEqual(['main is red', sha(1)]);
});

test('a forced push that takes a breakage away leaves the green commit before it', async () => {
  const past = await after({ a: PASS }, { a: FAIL });
  past.pushedAway.add(2);
  const describe = (commit) => ({ commit, subject: commit === sha(2) ? undefined : 'Start' });
  const seen = overview(past, 1, 0, { describe });
  expect(seen.lastGreen.commit).toBe(sha(1));
  expect(toMarkdown(smallGrid(seen))).toMatch(/^\| Leg \| 0001aaa \|$/m);
});

test('the short form calls no leg green that skips its broken test, and names a partly green commit', async () => {
  const reportOf = (past: Past) => toMarkdown(historyReport(past.state, overview(past, 3)));
  const skipped = await after({ a: PASS }, { a: FAIL }, { a: { t: 's', other: 'p' } });
  expect(reportOf(skipped)).toMatch(/0 of 1 leg green[^]*not seen mended/);
  const added = await after({ a: PASS }, { a: PASS, b: FAIL });
  expect(reportOf(added)).toMatch(/No recorded commit.*0001aaa.*green where it ran: on 1 of 2 legs/);
});

test('no name turns a row of the short form around', async () => {
  const past = await after({ a: { 'one\u202Etwo\u2067three': 'f' } });
  const report = toMarkdown(historyReport(past.state, overview(past, 1)));
  expect(report).toContain('onetwothree fails');
  expect(report).not.toMatch(/[\u202E\u2067]/);
});

test('a rollback of a part of the culprit is not its revert', async () => {
  const past = await after({ a: PASS }, { a: FAIL });
  past.state.breakages[0].finding = { culprit: sha(2), markdown: '' };
  const revertOf = (isPartial: boolean) => {
    const rollbacks = [{ commits: [sha(2)], rolledBackIn: { commit: sha(3) }, isPartial }];
    return overview(past, 3, 0, { rollbacks }).breakages[0].revertedIn;
  };
  expect([revertOf(false), revertOf(true)]).toEqual([{ commit: sha(3) }, undefined]);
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
