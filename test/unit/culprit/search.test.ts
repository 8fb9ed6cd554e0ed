import { describe, expect, test } from '@jest/globals';
import {
  type History,
  INDEPENDENT_COMMITS,
  historyOf,
  isFindable,
  legOf,
  randomHistory,
  seededRandom,
  TEST,
} from '../../../scripts/bench/culprit-histories.js';
import type { Observation, Probe, Reading } from '../../../src/watch/culprit/observation.js';
import { nextStep, search } from '../../../src/watch/culprit/search.js';

async function searchWith(
  line: readonly string[],
  leg: (probe: Probe, run: number) => Observation,
  later = INDEPENDENT_COMMITS,
) {
  const observations: Observation[] = [];
  const conclusion = await search(
    line,
    observations,
    async (probe) => leg(probe, observations.length),
    later,
  );
  return { ...conclusion, observations, builds: observations.length };
}

const searchIn = (history: History, random = seededRandom(1)) =>
  searchWith(history.line, legOf(history, random));
const indexOf = ({ commit }: Probe) => Number(commit.slice(1));

/** A leg whose tests are in these states on the commit at each index. It runs only those that it is asked for. */
const legWith =
  (statesAt: (at: number, probe: Probe) => Record<string, Reading['state']>) =>
  (probe: Probe): Observation => {
    const tests = Object.entries(statesAt(indexOf(probe), probe))
      .filter(([id]) => probe.scope !== 'tests' || probe.tests.some((wanted) => wanted.id === id))
      .map(([id, state]) => ({ id, name: id, state, failures: state === 'failed' ? probe.tries : 0 }));
    const has = (wanted: string) => tests.some(({ state }) => state === wanted);
    return {
      ...probe,
      tests,
      ending: has('failed') ? 'tests-failed' : has('passed') ? 'passed' : 'no-tests',
    };
  };
const brokenFrom = (culprit: number, at: number) => (at < culprit ? 'passed' : 'failed');
const commits = (first: number, last: number) => historyOf(last).line.slice(first);

test('on 1,000 histories it finds 95% of the culprits that can be found, and wrongs at most 0.5%', async () => {
  const tally = { findable: 0, found: 0, wrong: 0 };
  for (let seed = 1; seed <= 1000; seed++) {
    const random = seededRandom(seed);
    const history = randomHistory(random);
    const { status, suspects } = await searchIn(history, random);
    const isRight = suspects.includes(`c${history.culprit}`);
    if (isFindable(history)) tally.findable++;
    if (isFindable(history) && status === 'found' && isRight) tally.found++;
    if (['found', 'range'].includes(status) && !isRight) tally.wrong++;
  }
  expect(tally.findable).toBeGreaterThan(700);
  expect(tally.found / tally.findable).toBeGreaterThanOrEqual(0.95);
  expect(tally.wrong).toBeLessThanOrEqual(5);
});

describe.each([
  ['a test', (culprit: number) => legOf(historyOf(64, { culprit }), seededRandom(1))],
  [
    'the build',
    (culprit: number) =>
      (probe: Probe): Observation =>
        indexOf(probe) < culprit
          ? { ...probe, ending: 'passed', tests: [] }
          : { ...probe, ending: 'unbuilt', compileErrors: ['expected ;'], tests: [] },
  ],
])('a plain break of %s among 64 commits', (_, leg) => {
  test('takes at most 11 builds, with the culprit and its parent run twice', async () => {
    for (let culprit = 1; culprit <= 64; culprit++) {
      const { status, suspects, builds, observations } = await searchWith(historyOf(64).line, leg(culprit));
      expect({ status, suspects }).toEqual({ status: 'found', suspects: [`c${culprit}`] });
      expect(builds).toBeLessThanOrEqual(11);
      for (const at of [culprit - 1, culprit])
        expect(observations.filter(({ commit }) => commit === `c${at}`)).toHaveLength(2);
    }
  });
});

test.each<[string, Partial<History>, string, string[]]>([
  ['the bad end passes', {}, 'flaky', []],
  ['the good end fails too', { culprit: 0 }, 'environment', []],
  ['the good end does not build', { culprit: 9, unbuilt: new Set([0]) }, 'environment', []],
  ['the culprit does not build', { culprit: 9, unbuilt: new Set([8, 9]) }, 'range', ['c8', 'c9', 'c10']],
  ['other commits do not build', { culprit: 12, unbuilt: new Set([7, 8, 9, 10]) }, 'found', ['c12']],
  ['a new test fails from its birth', { culprit: 5, born: 5 }, 'found', ['c5']],
  ['a new test is broken later', { culprit: 11, born: 5 }, 'found', ['c11']],
])('when %s', async (_, traits, status, suspects) => {
  expect(await searchIn(historyOf(16, traits))).toMatchObject({ status, suspects });
});

test.each(['tests-failed', 'unbuilt', 'error'] as const)(
  'no single outage (%s), wherever it starts and however long it lasts, blames the innocent',
  async (outage) => {
    const down = legOf(historyOf(16, { outageRate: 1, outage }), seededRandom(1));
    for (const culprit of [1, 6, 16, undefined]) {
      const { line, ...traits } = historyOf(16, { culprit });
      const up = legOf({ line, ...traits }, seededRandom(1));
      for (let start = 0; start < 10; start++) {
        for (const length of [1, 2, 3, 5, 8, Infinity]) {
          const isDown = (run: number) => run >= start && run < start + length;
          const { status, suspects } = await searchWith(line, (probe, run) =>
            (isDown(run) ? down : up)(probe),
          );
          if (status === 'found' || status === 'range') expect(suspects).toContain(`c${culprit}`);
          if (length === 1 && culprit) expect(status).toBe('found');
        }
      }
    }
  },
);

test('a test that only came to fail four tries in five has a later commit blamed in at most 2% of searches', async () => {
  let wrong = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const random = seededRandom(seed);
    const [steady, flaky] = [0, 0.8].map((flakeRate) => legOf(historyOf(32, { flakeRate }), random));
    const { status, suspects } = await searchWith(historyOf(32).line, (probe) =>
      (indexOf(probe) < 10 ? steady : flaky)(probe),
    );
    if (status === 'found' && suspects[0] !== 'c10') wrong++;
  }
  expect(wrong).toBeLessThanOrEqual(6);
});

test('a race that a sanitizer sees in four runs of five, and that gets no retry, has a later commit blamed in at most 1%', async () => {
  let wrong = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const random = seededRandom(seed);
    const leg = legWith((at) => ({ race: at >= 10 && random() < 0.8 ? 'failed' : 'passed' }));
    const { status, suspects } = await searchWith(historyOf(32).line, (probe) => leg({ ...probe, tries: 1 }));
    if (status === 'found' && suspects[0] !== 'c10') wrong++;
  }
  expect(wrong).toBeLessThanOrEqual(3);
});

test('tests are followed apart, and only those that break at the culprit are laid at its door', async () => {
  const breaks = { always: 0, first: 7, twin: 7, later: 12 };
  const { observations, ...conclusion } = await searchWith(
    historyOf(16).line,
    legWith((at) =>
      Object.fromEntries(Object.entries(breaks).map(([id, culprit]) => [id, brokenFrom(culprit, at)])),
    ),
  );
  expect(conclusion).toMatchObject({
    status: 'found',
    suspects: ['c7'],
    symptoms: [{ id: 'first' }, { id: 'twin' }],
    unexplained: [{ id: 'always' }, { id: 'later' }],
  });
  expect(nextStep(historyOf(16).line, observations.slice(0, 1)).probe).toMatchObject({ scope: 'tests' });
});

test.each<[string, Parameters<typeof legWith>[0], string, string[]]>([
  [
    'is broken, and later renamed',
    (at) => ({ [at < 10 ? 'old' : 'new']: brokenFrom(4, at) }),
    'range',
    commits(1, 10),
  ],
  [
    'is skipped until it fails',
    (at) => ({ a: at < 10 ? 'skipped' : 'failed', b: 'passed' }),
    'range',
    commits(1, 10),
  ],
  [
    'is skipped for a while',
    (at) => ({ a: at > 4 && at < 8 ? 'skipped' : brokenFrom(8, at) }),
    'range',
    commits(5, 8),
  ],
  [
    'is dropped for a while',
    (at) => ({ ...((at < 5 || at > 7) && { a: brokenFrom(8, at) }), b: 'passed' }),
    'range',
    commits(5, 8),
  ],
  [
    'has no result for a while',
    (at) => ({ a: at === 7 ? 'unknown' : brokenFrom(8, at) }),
    'range',
    commits(7, 8),
  ],
  [
    'is skipped at first, and broken later',
    (at) => ({ a: at < 3 ? 'skipped' : brokenFrom(9, at) }),
    'found',
    ['c9'],
  ],
  [
    'passes only among the others',
    (at, { scope }) => ({ a: scope === 'whole' ? brokenFrom(6, at) : 'failed' }),
    'found',
    ['c6'],
  ],
  [
    'fails only when it is alone',
    (_, { scope }) => ({ a: scope === 'whole' ? 'passed' : 'failed' }),
    'flaky',
    [],
  ],
])('when a test %s', async (_, statesAt, status, suspects) => {
  expect(await searchWith(historyOf(16).line, legWith(statesAt))).toMatchObject({ status, suspects });
});

test('a build that broke in another way, and was mended, is not the culprit', async () => {
  const errorAt = (at: number) => (at >= 13 ? 'the present error' : at >= 3 && at <= 9 && 'an old error');
  const { status, suspects, observations } = await searchWith(historyOf(16).line, (probe) => {
    const error = errorAt(indexOf(probe));
    return { ...probe, tests: [], ending: error ? 'unbuilt' : 'passed', compileErrors: error ? [error] : [] };
  });
  expect({ status, suspects }).toEqual({ status: 'found', suspects: ['c13'] });
  expect(observations.slice(1).map(({ scope }) => scope)).toEqual(
    Array(observations.length - 1).fill('build'),
  );
});

test('a long stretch that does not build is not tried commit by commit', async () => {
  const unbuilt = new Set(Array.from({ length: 200 }, (_, offset) => 20 + offset));
  const hidden = await searchIn(historyOf(256, { culprit: 100, unbuilt }));
  expect(hidden).toMatchObject({ status: 'range', suspects: commits(20, 220) });
  expect(hidden.builds).toBeLessThan(35);
  for (const culprit of [19, 221])
    expect(await searchIn(historyOf(256, { culprit, unbuilt }))).toMatchObject({
      status: 'found',
      suspects: [`c${culprit}`],
    });
});

test('commits that cannot run are told from a machine that is down', async () => {
  const history = historyOf(32, { culprit: 28 });
  const leg = legOf(history, seededRandom(1));
  const error = (probe: Probe): Observation => ({ ...probe, ending: 'error', tests: [] });
  const broken = (probe: Probe) => indexOf(probe) > 4 && indexOf(probe) < 26;
  expect(await searchWith(history.line, (probe) => (broken(probe) ? error : leg)(probe))).toMatchObject({
    status: 'found',
    suspects: ['c28'],
  });
  const stopped = await searchWith(history.line, (probe, run) => (run < 3 ? leg : error)(probe));
  expect(stopped).toMatchObject({ status: 'unfinished', cleared: 'c16', symptoms: [TEST], builds: 8 });
});

test('a search that is cut short goes on from its observations, and repeats no run', async () => {
  const history = historyOf(64, { culprit: 41 });
  const whole = await searchIn(history);
  const saved = JSON.parse(JSON.stringify(whole.observations.slice(0, 5)));
  expect(nextStep(history.line, saved).conclusion.status).toBe('unfinished');
  const leg = legOf(history, seededRandom(1));
  await search(history.line, saved, async (probe) => leg(probe), INDEPENDENT_COMMITS);
  expect(saved).toEqual(whole.observations);
});

describe('a break, a mend in other lines and a second break', () => {
  /** `c20-10` is commit 20 with commit 10 reverted. */
  const reverting = {
    ...INDEPENDENT_COMMITS,
    without: async (suspect, commit) => `${commit}-${suspect.slice(1)}`,
  };
  const conflicting = { ...INDEPENDENT_COMMITS, without: async () => undefined };
  const legWhere = (fails: (has: (change: number) => boolean) => boolean) => (probe: Probe) => {
    const [at, reverted] = probe.commit.slice(1).split('-').map(Number);
    const state = fails((change) => change <= at && change !== reverted) ? 'failed' : 'passed';
    return legWith(() => ({ [TEST.id]: state }))(probe);
  };

  test.each([
    ['works around it', (first: boolean, mend: boolean) => first && !mend],
    ['makes up for it', (first: boolean, mend: boolean) => first !== mend],
  ])('end at the second break, wherever they are, if the mend %s', async (_, isBroken) => {
    for (let first = 1; first <= 30; first += 3)
      for (let mend = first + 1; mend <= 31; mend += 2)
        for (const second of new Set([mend + 1, Math.min(mend + 3, 32), 32])) {
          const leg = legWhere((has) => has(second) || isBroken(has(first), has(mend)));
          const { status, suspects, untried } = await searchWith(historyOf(32).line, leg, reverting);
          expect([status, suspects, untried]).toEqual(['found', [`c${second}`], undefined]);
        }
  });

  test('end at the second break if no revert applies', async () => {
    const leg = legWhere((has) => has(29) || (has(10) && !has(26)));
    expect((await searchWith(historyOf(32).line, leg, conflicting)).suspects).toEqual(['c29']);
  });

  test('with no mend end at the first, which is said not to explain the bad end', async () => {
    const leg = legWhere((has) => has(10) || has(29));
    expect(await searchWith(historyOf(32).line, leg, reverting)).toMatchObject({
      suspects: ['c10'],
      untried: 0,
    });
    const long = await searchWith(historyOf(200).line, leg, conflicting);
    expect(long.suspects).toEqual(['c10']);
    expect(long.untried).toBeGreaterThan(150);
  });
});
