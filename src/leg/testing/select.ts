import type { ListedTest } from '../contracts.js';
import { nameFilter, type Selection } from '../model/selection.js';

/** The tests that a selection matches and the fixtures that they need, in the suite's order. Shards come later. */
export function selectTests(listed: readonly ListedTest[], selection: Selection): ListedTest[] {
  const hasName = nameFilter(selection);
  const hasLabels = ({ labels }: ListedTest): boolean =>
    !labels ||
    ((selection.labels.length === 0 || labels.some((label) => selection.labels.includes(label))) &&
      !labels.some((label) => selection.excludedLabels.includes(label)));
  const matching = listed.filter((test) => hasName(test.name) && hasLabels(test));
  if (!selection.withPredecessors) return withFixtures(matching, listed);
  return testsForRetry(
    new Set(matching.map(({ id }) => id)),
    selectTests(listed, { ...selection, include: undefined, withPredecessors: false }),
  );
}

/** `tests` and all the fixtures that they need, in the order of `all`. */
export function withFixtures(tests: readonly ListedTest[], all: readonly ListedTest[]): ListedTest[] {
  const byId = new Map(all.map((test) => [test.id, test]));
  const ids = new Set(tests.map(({ id }) => id));
  // A Set's iterator also visits what is added meanwhile.
  for (const id of ids) for (const fixture of byId.get(id)?.fixtures ?? []) ids.add(fixture);
  return all.filter(({ id }) => ids.has(id));
}

/** The ids of the tests that others need. Tests that only need one another are all real. */
export function fixturesAmong(tests: readonly ListedTest[]): Set<string> {
  const fixtures = new Set(tests.flatMap((test) => test.fixtures ?? []));
  return tests.every(({ id }) => fixtures.has(id)) ? new Set() : fixtures;
}

/** What must run for the failed tests to get a fair second try: a test may check what the tests before it did. */
export function testsForRetry(failedIds: ReadonlySet<string>, all: readonly ListedTest[]): ListedTest[] {
  const byId = new Map(all.map((test) => [test.id, test]));
  const users = all.filter(({ fixtures = [] }) => fixtures.some((id) => failedIds.has(id)));
  const ids = new Set([...failedIds, ...users.map(({ id }) => id)]);
  const isFixture = fixturesAmong(all);
  for (const id of ids) {
    const { fixtures = [], runsAfter = [] } = byId.get(id) ?? {};
    for (const other of fixtures) ids.add(other);
    // A fixture that passed brings back none of its other users.
    if (failedIds.has(id) || !isFixture.has(id)) for (const other of runsAfter) ids.add(other);
  }
  return all.filter(({ id }) => ids.has(id));
}
