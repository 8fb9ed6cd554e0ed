// How a breakage is handed to the search for its culprit: by a `workflow_dispatch` on the default branch, which a
// workflow's own token may start and `admit` accepts. Workflows in users' repositories declare these inputs, and
// GitHub refuses any other, so none may be added.
import type { Breakage } from '../history/state.js';

export interface SearchInputs {
  /** The leg that showed the breakage. It may be a shard. */
  readonly leg: string;
  readonly good: string;
  readonly bad: string;
  /** A regular expression for the names of the failing tests. Empty when no test is to blame. */
  readonly tests: string;
  /** The breakage's id in the history, which holds its CPU models, its flake rates and its issue. */
  readonly breakage: string;
}

/** The inputs of the search for a breakage's culprit, or undefined if no commit can be to blame. */
export function searchInputsOf({ id, parts, suspectCount }: Breakage): SearchInputs | undefined {
  const [{ kind, leg, good, bad, tests, lostTests }] = parts;
  if (kind === 'error' || lostTests || !good || suspectCount === 0) return undefined;
  const names = new Set(tests.map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')));
  return { leg, good, bad, tests: names.size > 0 ? `^(${[...names].join('|')})$` : '', breakage: id };
}
