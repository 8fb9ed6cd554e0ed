// `npm run bench -- culprit [histories]`: the search against the real `git bisect`, on the same made-up histories.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { search } from '../../src/watch/culprit/search.js';
import {
  INDEPENDENT_COMMITS,
  type History,
  isFindable,
  legOf,
  randomHistory,
  seededRandom,
} from './culprit-histories.js';

type Leg = ReturnType<typeof legOf>;
/** Returns the index of the commit that it blames, if any. */
type Finder = (history: History, leg: Leg) => Promise<number | undefined> | number | undefined;
/** The commit that git would try next, counted from the good one. Undefined if only skipped commits are left. */
type Chooser = (suspects: number, skipped: readonly number[]) => number | undefined;

const COMMITS = 257;

export async function run([histories = '1000']: readonly string[]): Promise<void> {
  const cwd = mkdtempSync(path.join(tmpdir(), 'culprit-bench-'));
  try {
    const choose = gitChooser(cwd);
    await score('runtime-ci culprit', Number(histories), ours);
    for (const tries of [1, 3, 8])
      await score(`git bisect, tries: ${tries}`, Number(histories), (history, leg) =>
        bisect(choose, tries, history, leg),
      );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

async function ours({ line }: History, leg: Leg): Promise<number | undefined> {
  const { status, suspects } = await search(
    line,
    [],
    (probe) => Promise.resolve(leg(probe)),
    INDEPENDENT_COMMITS,
  );
  return status === 'found' ? line.indexOf(suspects[0] ?? '') : undefined;
}

/** It skips a commit that does not build or whose machine fails, and counts one without the test as good. */
function bisect(choose: Chooser, tries: number, { line }: History, leg: Leg): number | undefined {
  let good = 0;
  let bad = line.length - 1;
  const skipped: number[] = [];
  while (bad - good > 1) {
    const inside = skipped.filter((at) => at > good && at < bad).map((at) => at - good);
    const offset = choose(
      bad - good,
      inside.sort((left, right) => left - right),
    );
    if (offset === undefined) return undefined;
    const at = good + offset;
    const { ending } = leg({ commit: line[at] ?? '', scope: 'tests', tries });
    if (ending === 'tests-failed') bad = at;
    else if (ending === 'passed' || ending === 'no-tests') good = at;
    else skipped.push(at);
  }
  return bad;
}

/** Starting git is most of the cost, and its choice depends only on the shape of what is left, so it is asked once for each. */
function gitChooser(cwd: string): Chooser {
  const ids = makeLine(cwd);
  const git = (...args: string[]): string =>
    spawnSync('git', ['bisect', ...args], { cwd, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } })
      .stdout;
  const choices = new Map<string, number | undefined>();
  return (suspects, skipped) => {
    const shape = [suspects, ...skipped].join();
    if (!choices.has(shape)) {
      const started = git('start', '--no-checkout', ids[suspects] ?? '', ids[0] ?? '');
      const said = skipped.length > 0 ? git('skip', ...skipped.map((at) => ids[at] ?? '')) : started;
      const [, next] = /^\[(\w+)\]/m.exec(said) ?? [];
      if (!next && !said.includes('commits left to test')) throw new Error(`git bisect said: ${said}`);
      choices.set(shape, next ? ids.indexOf(next) : undefined);
    }
    return choices.get(shape);
  };
}

function makeLine(cwd: string): string[] {
  const input = Array.from(
    { length: COMMITS },
    (_, at) =>
      `commit refs/heads/main\ncommitter author <author@example.com> ${1_600_000_000 + at} +0000\ndata 1\nc\n`,
  ).join('');
  execFileSync('git', ['init', '--quiet', '--initial-branch=main'], { cwd });
  execFileSync('git', ['fast-import', '--quiet'], { cwd, input });
  return execFileSync('git', ['rev-list', '--reverse', 'main'], { cwd, encoding: 'utf8' }).trim().split('\n');
}

async function score(name: string, histories: number, find: Finder): Promise<void> {
  const tally = { findable: 0, found: 0, innocent: 0, innocentWithCulprit: 0, builds: 0, tries: 0 };
  for (let seed = 1; seed <= histories; seed++) {
    const random = seededRandom(seed);
    const history = randomHistory(random);
    const leg = legOf(history, random);
    const blamed = await find(history, (probe) => {
      const observation = leg(probe);
      tally.builds++;
      for (const { failures, state } of observation.tests)
        tally.tries += failures + Number(state === 'passed');
      return observation;
    });
    if (isFindable(history)) tally.findable++;
    if (blamed === undefined) continue;
    if (blamed === history.culprit) tally.found += Number(isFindable(history));
    else {
      tally.innocent++;
      if (history.culprit !== undefined) tally.innocentWithCulprit++;
    }
  }
  const mean = (total: number): string => (total / histories).toFixed(1);
  console.log(
    `${name}: found ${tally.found} of ${tally.findable}; blamed the innocent in ${tally.innocent} of ${histories}, ` +
      `${tally.innocentWithCulprit} of which had a culprit; ${mean(tally.builds)} builds and ${mean(tally.tries)} tries on average`,
  );
}
