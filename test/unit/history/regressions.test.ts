import { expect, test } from '@jest/globals';
import { MAX_POINTS, measuresFileOf, parseMeasures } from '../../../src/watch/history/measures.js';
import { Past, sha } from './past.js';

/** Records a commit whose leg `x` has these benchmarks, each as its outcome, its count and its base's commit. */
function count(past: Past, commit: number, given: Record<string, [string, number?, number?]>, options = {}) {
  const benchmarks = Object.entries(given).map(([id, [outcome, instructions, base]]) => ({
    name: id.split('@')[0],
    cpu: id.split('@')[1],
    outcome,
    instructions,
    maxGrowth: 0.03,
    key: 'k',
    base: base && { commit: sha(base), instructions: 1000, from: 'build' },
    grown:
      outcome === 'grew' ? [{ name: 'dot', before: 900, after: 1900, file: 'dot.c', line: 7 }] : undefined,
  }));
  const isRed = benchmarks.some(({ outcome }) => /grew|failed|unsteady/.test(outcome));
  const fields = { benchmarks, status: isRed ? 'failed' : 'passed' };
  return past.record(commit, { x: { t: 'p' } }, { fields, ...options });
}

const baselineOf = (past: Past) => past.state.legs[0].baseline;
const pointsOf = (past: Past) => parseMeasures('x', past.files.get(measuresFileOf('x'))).points;

async function regressed() {
  const past = await count(new Past(), 1, { 'mul@a53': ['counted', 1000], add: ['counted', 1000] });
  return count(past, 3, { 'mul@a53': ['grew', 2000, 1], add: ['within', 1000, 1] });
}

test('a regression is a breakage that names its functions, and holds the baseline', async () => {
  const past = await regressed();
  expect(past.red).toEqual(['x benchmark:mul@a53 1..3']);
  expect(past.state.breakages[0].parts[0].cause).toContain('grew by 100%, from 1,000 to 2,000');
  expect(past.state.breakages[0].parts[0].details).toBe('dot (dot.c:7): 900 to 1,900 instructions');
  expect(baselineOf(past)).toEqual({
    commit: sha(1),
    list: [
      { id: 'mul@a53', key: 'k', instructions: 1000 },
      { id: 'add', key: 'k', instructions: 1000 },
    ],
  });
});

test.each(['within', 'accepted'])('it ends when the benchmark is %s', async (outcome) => {
  const past = await count(await regressed(), 4, { 'mul@a53': [outcome, 1010, 1] });
  expect(past.red).toEqual([]);
  expect(baselineOf(past).commit).toBe(sha(4));
});

test('it does not end by matching a commit that had grown, unless the count is back within the limit', async () => {
  const past = await count(await regressed(), 4, { 'mul@a53': ['within', 2000, 3] });
  expect(past.red).toEqual(['x benchmark:mul@a53 1..3']);
  expect(baselineOf(past).commit).toBe(sha(1));
  expect((await count(past, 5, { 'mul@a53': ['within', 1030, 4] })).red).toEqual([]);
});

test('a leg that ended in an error before it compared neither ends it nor moves the baseline', async () => {
  const benchmarks = [{ name: 'mul', cpu: 'a53', outcome: 'counted', instructions: 2000, maxGrowth: 0.03 }];
  const past = await (
    await regressed()
  ).record(4, { x: { t: 'p' } }, { fields: { benchmarks, status: 'error' } });
  expect(past.red).toContain('x benchmark:mul@a53 1..3');
  expect(baselineOf(past).commit).toBe(sha(1));
});

test('a second regression and a broken build each get a breakage of their own', async () => {
  const past = await count(await regressed(), 4, {
    'mul@a53': ['grew', 2000, 1],
    add: ['failed', undefined, 1],
  });
  await past.record(5, { x: 'broken' });
  expect(past.red).toEqual(['x benchmark:mul@a53 1..3', 'x benchmark:add 1..4', 'x build 4..5']);
});

test('removing the benchmarks ends it, and leaves no baseline for when they return', async () => {
  const past = await (await regressed()).record(4, { x: { t: 'p' } });
  expect(past.red).toEqual([]);
  expect(baselineOf(past)).toBeUndefined();
});

test('a late run of an older commit neither ends it nor is missed as the baseline', async () => {
  const past = await count(await regressed(), 2, { 'mul@a53': ['within', 1001, 1] });
  expect(past.red).toEqual(['x benchmark:mul@a53 1..3']);
  expect(baselineOf(past).commit).toBe(sha(2));
});

test("a history that begins with a regression keeps that run's base", async () => {
  const past = await count(new Past(), 3, { mul: ['grew', 2000, 2] });
  expect(baselineOf(past)).toEqual({ commit: sha(2), list: [] });
});

test('a baseline that was pushed away is dropped', async () => {
  const past = await regressed();
  past.pushedAway.add(1);
  expect(baselineOf(await past.record(4, { x: 'error' }))).toBeUndefined();
});

test('a regression outlasts the points that are kept', async () => {
  const past = await regressed();
  for (let commit = 4; commit < MAX_POINTS + 10; commit++)
    await count(past, commit, { 'mul@a53': ['grew', 2000, 1] });
  expect(pointsOf(past)).toHaveLength(MAX_POINTS + 2);
  expect(past.red).toEqual(['x benchmark:mul@a53 1..3']);
  expect(baselineOf(past).commit).toBe(sha(1));
});

test("a package's size is followed across its versions", async () => {
  const names = [
    'fast_ops-1.2.0rc1-cp311-cp311-linux_x86_64.whl',
    'fast_ops-1.2.0.tar.gz',
    'libz-cpu-linux-arm64.tar.gz',
  ];
  const artifacts = names
    .flatMap((path) => [path, `${path}.sha256`])
    .map((path) => ({ path, bytes: 9, sha256: '' }));
  const past = await new Past().record(1, { x: { t: 'p' } }, { fields: { artifacts } });
  expect(pointsOf(past)[0].sizes.map(({ name }) => name)).toEqual([
    'fast_ops-*-cp311-cp311-linux_x86_64.whl',
    'fast_ops-*.tar.gz',
    'libz-cpu-linux-arm64.tar.gz',
  ]);
});

test('damaged measures start anew, with a warning', async () => {
  const past = await regressed();
  past.files.set(measuresFileOf('x'), '{"name":"x"');
  await count(past, 4, { mul: ['counted', 5] });
  expect(past.warnings).toEqual([expect.stringMatching(/damaged.* starts anew/)]);
  expect(pointsOf(past)).toHaveLength(1);
});
