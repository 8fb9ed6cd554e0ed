// The search for a leg with `build-on` runs in turns on two machines. Both follow the same observations: one builds the
// commits that the search may try next, and the other tests them until it needs one that is not there.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { readResult, type Result } from '../../result/result.js';
import type { Observation } from '../../watch/culprit/observation.js';
import { commitId } from '../../watch/history/state.js';

/** Thrown when the search can only go on at the other machine. */
export class TurnIsOver extends Error {
  override readonly name: string = 'TurnIsOver';
}

/**
 * @limit Culprit: For a leg with `build-on`, each run of the workflow builds a range of up to {count} commits whole, and
 * seven of a longer one. It then starts the next run.
 */
const MAX_WHOLE_RANGE = 12;
const TIP_FILE = 'tip';

/** The folder that goes from the machine that builds to the one that tests. */
export class Relay {
  /** How many builds of each commit have been made, or taken. */
  private readonly turns: Map<string, number> = new Map();
  /** The commits that the search will ask for after the one that it is at. */
  readonly expected: string[] = [];

  constructor(
    readonly folder: string,
    readonly half: 'build' | 'test',
  ) {}

  fileOf(commit: string): string {
    return path.join(this.folder, `${commit}.tar.gz`);
  }

  /**
   * The result of a build of `commit`, which `build` makes if this machine does that. A saved build serves every
   * probe. A failure serves one only, since it takes a second failure to tell a broken commit from an outage.
   */
  async resultFor(commit: string, build: () => Promise<Result>): Promise<Result> {
    const turn = this.turns.get(commit) ?? 0;
    const file = path.join(this.folder, `${commit}-${turn}.json`);
    if (!existsSync(file)) {
      if (this.half === 'test') throw new TurnIsOver();
      await writeFile(file, JSON.stringify(await build()));
    }
    const result = await readResult(file);
    if (result.status !== 'built') this.turns.set(commit, turn + 1);
    return result;
  }

  /** The branch may move between the two machines' turns, so the one that tests takes the builder's tip. */
  async agreeOnTip(tip: string): Promise<string> {
    const file = path.join(this.folder, TIP_FILE);
    if (this.half === 'build') await writeFile(file, tip);
    return existsSync(file) ? commitId.parse(await readFile(file, 'utf8')) : tip;
  }
}

/** The commits that a search is likeliest to try next, given that `cleared` is the last one seen to pass. */
export function listLikelyCommits(
  line: readonly string[],
  observations: readonly Observation[],
  cleared: string | undefined,
): string[] {
  const failing = new Set(
    observations.flatMap(({ commit, ending }) => (['passed', 'error'].includes(ending) ? [] : commit)),
  );
  const good = Math.max(line.indexOf(cleared ?? ''), 0);
  const firstBad = line.findIndex((commit, at) => at > good && failing.has(commit));
  const bad = firstBad < 0 ? line.length - 1 : firstBad;
  const middles = (low: number, high: number, depth: number): number[] => {
    const middle = Math.ceil((low + high) / 2);
    if (depth === 0 || middle === high) return [];
    return [middle, ...middles(low, middle, depth - 1), ...middles(middle, high, depth - 1)];
  };
  const places = [good, bad, ...middles(good, bad, bad - good <= MAX_WHOLE_RANGE ? Infinity : 3)];
  return places.flatMap((at) => line[at] ?? []);
}
