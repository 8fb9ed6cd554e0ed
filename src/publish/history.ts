import type { Commit } from '../git/commits.js';

/** Parents come before their children. */
export type CommitsById = ReadonlyMap<string, Commit>;

export function byId(commits: readonly Commit[]): CommitsById {
  return new Map(commits.map((commit) => [commit.id, commit]));
}

/** Those of `ids` that are in `history`, with their ancestors in it. */
export function ancestry(history: CommitsById, ids: readonly string[]): Set<string> {
  const found = new Set(ids.filter((id) => history.has(id)));
  for (const id of found) {
    for (const parent of history.get(id)?.parents ?? []) if (history.has(parent)) found.add(parent);
  }
  return found;
}

/** Whether two commits hold the same files at every step back to the same start. Messages and dates may differ. */
export function sameChange(history: CommitsById, left: string, right: string): boolean {
  const pairs = new Map([[`${left} ${right}`, [left, right]]]);
  for (const [one = '', other = ''] of pairs.values()) {
    if (one === other) continue;
    const first = history.get(one);
    const second = history.get(other);
    if (!first || first.tree !== second?.tree || first.parents.length !== second.parents.length) return false;
    for (const [index, parent] of first.parents.entries()) {
      const pair = [parent, second.parents[index] ?? ''];
      pairs.set(pair.join(' '), pair);
    }
  }
  return true;
}
