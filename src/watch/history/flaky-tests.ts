// Gathers the places where a test is flaky under its name, which has one issue.
import { digest } from '../../text/digest.js';
import type { Flakiness } from './flakiness.js';
import { type Series, withoutCpu } from './series.js';
import type { FlakyPlace, FlakyTest } from './state.js';

const MAX_IN_A_SERIES = 100;
const MAX_RECOVERED = 50;

export interface NamedPlace extends FlakyPlace {
  readonly name: string;
}

/** Where there are too many, those that are `known` keep their places. */
export function placesOf(
  series: Series,
  flaky: ReadonlyMap<string, Flakiness>,
  known: readonly FlakyTest[],
): NamedPlace[] {
  const names = new Set(known.map(({ name }) => name));
  const places = Array.from(flaky, ([id, flakiness]): NamedPlace => {
    const { cpu, cause = 'failed' } = series.rows.get(id)?.trouble ?? {};
    return { name: withoutCpu(id, cpu), series: series.name, id, cause, ...flakiness };
  });
  places.sort((left, right) => Number(names.has(right.name)) - Number(names.has(left.name)));
  return places.slice(0, MAX_IN_A_SERIES);
}

/** `changed` has all the places of each series that has changed. */
export function updateFlakyTests(
  known: readonly FlakyTest[],
  changed: ReadonlyMap<string, { readonly flaky: readonly NamedPlace[] }>,
  { ref, now }: { ref: string; now: string },
): FlakyTest[] {
  const tests = new Map(
    known.map((test) => [
      test.name,
      { ...test, places: test.places.filter(({ series }) => !changed.has(series)) },
    ]),
  );
  for (const { name, ...place } of [...changed.values()].flatMap(({ flaky }) => flaky)) {
    const test = tests.get(name) ?? { id: `flaky-${digest([ref, name])}`, name, openedAt: now, places: [] };
    tests.set(name, { ...test, places: [...test.places, place].sort(byPlace) });
  }
  const all = [...tests.values()];
  const recovered = all.filter(({ places }) => places.length === 0);
  const forgotten = new Set(
    recovered.filter(({ issue }) => issue?.closed ?? !issue).slice(0, -MAX_RECOVERED),
  );
  return [
    ...recovered.filter((test) => !forgotten.has(test)),
    ...all.filter(({ places }) => places.length > 0),
  ];
}

function byPlace(left: FlakyPlace, right: FlakyPlace): number {
  return `${left.series} ${left.id}` < `${right.series} ${right.id}` ? -1 : 1;
}
