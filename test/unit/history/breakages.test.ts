import { describe, expect, test } from '@jest/globals';
import { keyFor } from '../../../src/result/series.js';
import { Past, sha } from './past.js';

const times = (count: number, word: string) => Array(count).fill(word).join(' ');

test.each([
  ['p p', []],
  ['p f f', ['x t 1..2']],
  ['c f', ['x t 1..2']],
  ['f', ['x t ..1']],
  ['p f p', []],
  ['p f p f', ['x t 3..4']],
  ['- - f', ['x t 2..3']],
  ['p f -', []],
  ['p f s', ['x t 1..2']],
  ['p s f', ['x t 1..3']],
  ['p f s p', []],
  ['p missing error f', ['x t 1..4']],
  ['p f missing', ['x t 1..2']],
  ['p f error', ['x t 1..2']],
  ['p broken broken', ['x build 1..2']],
  ['p broken f', ['x t 1..3']],
  ['p f broken', ['x t 1..2', 'x build 2..3']],
  ['p error', []],
  ['p error missing error', ['x error 1..2']],
  ['p error error p', []],
])('after "%s", what is broken is %j', async (script, red) => {
  expect((await new Past().play(script)).red).toEqual(red);
});

test.each([
  ['f', ['x t 1..2']],
  ['broken', ['x build 1..2']],
])('the range and the id outlast the window, through 60 runs of "%s"', async (word, red) => {
  const past = await new Past().play(`p ${word}`);
  const [{ id }] = past.state.breakages;
  await past.play(times(60, word));
  expect([past.red, past.state.breakages.map((each) => each.id)]).toEqual([red, [id]]);
});

test('a test that a run of the same commit lacks is still broken', async () => {
  const past = await new Past().play('p f');
  await past.record(2, { x: { steady: 'p' } }, { id: 'nightly' });
  expect(past.red).toEqual(['x t 1..2']);
});

test('a long outage does not push out the last pass', async () => {
  expect((await new Past().play(`p ${times(60, 'error')} f`)).red).toEqual(['x t 1..62']);
});

test('legs that one commit broke share a breakage, which ends with the last of them', async () => {
  const past = await new Past().record(1, { x: { t: 'p' }, arm: { 't@a53': 'p' }, gpu: { t: 'p' } });
  await past.record(2, { x: { t: 'p' } });
  await past.record(3, { x: { t: 'f' }, arm: 'broken' });
  await past.record(5, { gpu: { t: 'f' } });
  expect(past.red).toEqual(['x t 2..3, arm build 1..3, gpu t 1..5']);
  await past.record(6, { x: { t: 'p' }, arm: { 't@a53': 'p' } });
  expect(past.red).toEqual(['gpu t 1..5']);
  await past.record(7, { gpu: { t: 'p' } });
  expect(past.state.breakages).toMatchObject([{ mendedAt: sha(7) }]);
});

test('a test that breaks on a red leg has its own breakage and suspects', async () => {
  const past = await new Past().record(1, { x: { a: 'p', b: 'p' } });
  await past.record(2, { x: { a: 'f', b: 'p' } });
  await past.record(5, { x: { a: 'f', b: 'f' } });
  expect(past.red).toEqual(['x a 1..2', 'x b 2..5']);
});

test('a late run narrows the range, and parts two faults that it held', async () => {
  const past = await new Past().record(1, { x: { a: 'p', b: 'p' } });
  await past.record(9, { x: { a: 'f', b: 'f' } });
  const [{ id }] = past.state.breakages;
  await past.record(3, { x: { a: 'p', b: 'p' } });
  expect(past.red).toEqual(['x a+b 3..9']);
  await past.record(5, { x: { a: 'f', b: 'p' } });
  expect(past.red).toEqual(['x a 3..5', 'x b 5..9']);
  expect(past.state.breakages.map((each) => each.id === id)).toEqual([true, false]);
});

test('a late green run mends nothing, and a late red one breaks nothing', async () => {
  const red = new Past();
  const green = new Past();
  await (await red.record(2, { x: { t: 'f' } })).record(1, { x: { t: 'p' } });
  await (await green.record(2, { x: { t: 'p' } })).record(1, { x: { t: 'f' } });
  expect([red.red, red.state.legs[0].red.length]).toEqual([['x t 1..2'], 1]);
  expect([green.state.breakages, green.state.legs[0].red]).toEqual([[], []]);
});

test('a commit that was pushed away no longer speaks for the branch', async () => {
  const past = await new Past().play('p f');
  past.pushedAway.add(2);
  expect((await past.record(1, { x: { t: 'p' } }, { id: 'again' })).red).toEqual([]);
});

test('a test is followed from shard to shard, and is not mended while its shard is silent', async () => {
  const past = await new Past().record(1, { 'x-1of2': { a: 'p' }, 'x-2of2': { b: 'p' } });
  await past.record(2, { 'x-1of2': { b: 'f' }, 'x-2of2': { a: 'p' } });
  await past.record(3, { 'x-1of2': { a: 'p' }, 'x-2of2': 'missing' });
  await past.record(4, { 'x-1of2': { a: 'p' } });
  expect(past.red).toEqual(['x-* b 1..2']);
});

test.each([
  ['fp', 'f'],
  ['f', 'fp'],
  ['p', 'f'],
  ['f', 'p'],
])('of the reports "%s" and "%s" of one test in two shards, the failure stands', async (first, second) => {
  const past = await new Past().record(1, { 'x-1of2': { all: first }, 'x-2of2': { all: second } });
  expect(past.red).toEqual(['x-* all ..1']);
});

test('a leg that may fail is shown as red, but has no breakage', async () => {
  const past = await new Past().record(1, { x: { t: 'f', u: 'fp' } }, { mayFail: true });
  expect(past.state).toMatchObject({ legs: [{ red: [{ status: 'failed' }] }], breakages: [], flaky: [] });
});

test('a leg that leaves runtime-ci.yml is forgotten, but not by the run of an older commit', async () => {
  const past = await new Past().record(2, { x: { t: 'p' }, old: { t: 'f' } });
  const series = [keyFor('x')];
  expect((await past.record(1, { x: { t: 'p' } }, { series })).red).toEqual(['old t ..2']);
  await past.record(3, { x: { t: 'p' } }, { series });
  expect([past.red, past.state.legs.length, past.files.size]).toEqual([[], 1, 1]);
});

test("a breakage's command runs the shard that holds its test", async () => {
  const past = await new Past().record(1, { 'x-1of2': { a: 'f' }, 'x-2of2': { b: 'f' } });
  expect(past.state.breakages[0].parts[0]).toMatchObject({
    tests: [{ id: 'a' }, { id: 'b' }],
    reproduce: 'runtime-ci build --leg x-1of2',
  });
});

describe.each([
  ['a test', { t: 'f' }, 't'],
  ['the build', 'broken', 'build'],
])('a leg on which %s fails', (_, ending, what) => {
  async function blamed() {
    const past = await new Past().record(1, { old: { t: 'p' } });
    await past.record(3, { old: ending });
    past.state.breakages[0].finding = { culprit: sha(2), markdown: 'Found.' };
    return past;
  }

  test.each([
    ['is renamed', { new: ending }, 'new'],
    ['is split into shards', { 'old-1of2': ending, 'old-2of2': { other: 'p' } }, 'old-*'],
  ])('keeps its breakage when it %s, until it passes', async (_, legs, name) => {
    const past = await blamed();
    const [{ id }] = past.state.breakages;
    for (const commit of [4, 5]) {
      await past.record(commit, legs, { series: [keyFor(name)] });
      expect(past.red).toEqual([`${name} ${what} 1..3`]);
      expect(past.state.breakages).toMatchObject([{ id, finding: { culprit: sha(2) } }]);
    }
    await past.record(6, Object.fromEntries(Object.keys(legs).map((leg) => [leg, { t: 'p' }])));
    expect(past.state.breakages.map(({ mendedAt, isUnwatched }) => [mendedAt, isUnwatched])).toEqual([
      [sha(6), undefined],
    ]);
  });

  test('is not called mended when it leaves, and gets its breakage back under a name that runs later', async () => {
    const past = await blamed();
    await past.record(4, { x: { t: 'p' } }, { series: [keyFor('x'), keyFor('new')] });
    expect(past.state.breakages).toMatchObject([{ mendedAt: sha(4), isUnwatched: true }]);
    await past.record(9, { new: ending });
    expect(past.red).toEqual([`new ${what} 1..3`]);
    expect(past.state.breakages).toMatchObject([{ finding: { culprit: sha(2) } }]);
  });

  test('lends its culprit to no new leg that fails otherwise', async () => {
    const past = await blamed();
    await past.record(4, { new: { other: 'f' } }, { series: [keyFor('new')] });
    expect(past.red).toEqual(['new other ..4']);
    expect(past.state.breakages.at(-1).finding).toBeUndefined();
  });
});
