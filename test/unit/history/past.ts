import { recordRun } from '../../../src/watch/history/record.js';
import { EMPTY_STATE, openBreakages, parseState } from '../../../src/watch/history/state.js';
import { type Ending, resultOf } from '../../support/recorded-results.js';

/** The id of the branch's nth commit. */
export const sha = (number: number) => String(number).padStart(4, '0').padEnd(40, 'a');
const numberOf = (commit?: string) => (commit ? Number(commit.slice(0, 4)) : undefined);

/** A history in memory, of a branch whose commits are numbered. Everything passes through its stored form. */
export class Past {
  state = EMPTY_STATE;
  readonly files = new Map<string, string>();
  readonly warnings: string[] = [];
  readonly pushedAway = new Set<number>();
  private next = 1;

  async record(
    commit: number,
    legs: Record<string, Ending>,
    { id = String(commit), attempt = 1, mayFail = false, series = undefined, fields = {} } = {},
  ) {
    const { files, pushedAway } = this;
    const draft = {
      state: this.state,
      read: async (file) => files.get(file),
      write: async (file, text) => void files.set(file, text),
      keepOnly: (kept) => [...files.keys()].forEach((file) => kept.includes(file) || files.delete(file)),
    };
    const entries = Object.entries(legs).map(([leg, ending]) => ({
      leg,
      attempt,
      mayFail,
      load: ending === 'missing' ? undefined : async () => resultOf(leg, ending, fields),
    }));
    const line = {
      branch: 'main',
      position: (each) => (pushedAway.has(numberOf(each)) ? -1 : (numberOf(each) ?? -1)),
      between: async (good, bad) => ({ suspects: [], suspectCount: numberOf(bad) - numberOf(good) }),
    };
    const run = { commit: sha(commit), id, entries, series, quarantine: true };
    const state = await recordRun(
      draft,
      { ...run, ref: 'refs/runtime-ci/history', now: '2026-12-01T00:00:00.000Z' },
      line,
      { warn: (message) => this.warnings.push(message) },
    );
    this.state = parseState(JSON.stringify(state));
    this.next = Math.max(this.next, commit + 1);
    return this;
  }

  /** A commit for each word, which holds the tries of the test `t` in the leg `x`, or the leg's ending. `-` is no such test. */
  async play(script: string) {
    for (const word of script.split(' ')) {
      const tests = { steady: 'p', ...(word !== '-' && { t: word }) };
      await this.record(this.next, { x: ['broken', 'error', 'missing'].includes(word) ? word : tests });
    }
    return this;
  }

  /** For each open breakage, its parts as `leg what good..bad`. */
  get red() {
    return openBreakages(this.state).map(({ parts }) =>
      parts
        .map(({ series, kind, tests, good, bad }) => {
          const what = tests.map(({ id }) => id).join('+') || kind;
          return `${series} ${what} ${numberOf(good) ?? ''}..${numberOf(bad)}`;
        })
        .join(', '),
    );
  }

  get flaky() {
    return this.state.flaky.flatMap(({ places }) => places);
  }

  get bytes() {
    return [JSON.stringify(this.state), ...this.files.values()].join('').length;
  }
}
