// A leg that leaves runtime-ci.yml, or gets allow-failure, no longer counts. The commits that it was red on did not
// turn green by that, so the state remembers them.
import { isAllGreen, lastStandings } from './broken-legs.js';
import type { Position } from './commit-line.js';
import type { RecordedRun } from './series.js';

/** @limit History: The store remembers {count} commits on which a leg was red that has left, or may now fail. */
const MAX_COMMITS = 200;

export function redCommitsAmong(runs: readonly RecordedRun[]): string[] {
  return [...lastStandings(runs)].flatMap(([commit, standing]) => (isAllGreen(standing) ? [] : commit));
}

/** Those of `commits` that are worth storing, oldest first. Undefined if there is none. */
export function newestOf(commits: readonly string[], position: Position): string[] | undefined {
  const sorted = [...new Set(commits)].sort((left, right) => position(left) - position(right));
  return sorted.length > 0 ? sorted.slice(-MAX_COMMITS) : undefined;
}
