// What the fixed seeds must cover between them, and how to find seeds that do.
import type { SystemName } from '../../../scripts/bench/parity/plain-tools.js';
import { type Draw, draw, faultsOf, isLone, SYSTEMS } from './draw.js';
import { FEATURES } from './features/index.js';
import { projectOf } from './generate.js';
import { type ModeName, MODES } from './modes.js';

/** How many seeds the search looks through. It runs none. */
const CANDIDATES = 20_000;

/** CMake runs in every mode. The other build systems cost twice as much, and run in one mode of each kind. */
const MAIN_MODES: ModeName[] = ['plain', 'warm', 'asan', 'qemu-arm'];

/** These tests show whether CTest still sees the project's own files, in the modes that add variables to each test. */
const WATCHED_PAIRS = [
  { test: 'relative-folder', mode: 'asan' },
  { test: 'last-backslash', mode: 'qemu-arm' },
];

function goals() {
  const systems = Object.keys(SYSTEMS) as SystemName[];
  const modes = Object.keys(MODES) as ModeName[];
  return [
    ...systems.flatMap((system) =>
      (system === 'cmake' ? modes : MAIN_MODES).map((mode) => `${system}, ${mode}`),
    ),
    ...[...systems, ...MAIN_MODES].flatMap((name) => [`${name}, healthy`, `${name}, split`]),
    ...[...systems, ...modes].map((name) => `${name}, with a fault`),
    ...Object.entries(FEATURES).flatMap(([feature, { systems: own = systems, groups, faults = {} }]) => [
      // Features that exclude each other would take a seed each in every build system.
      ...(groups ? [feature] : own.map((system) => `${feature}, with ${system}`)),
      ...Object.entries(faults).flatMap(([name, { aimsAt = [] }]) => faultGoals(feature, name, aimsAt)),
    ]),
    ...WATCHED_PAIRS.map(({ test, mode }) => `${test}, ${mode}`),
  ];
}

function faultGoals(feature: string, fault: string, places: string[]) {
  return [`${feature}: ${fault}`, ...places.map((place) => `${feature}: ${fault}, ${place}`)];
}

function goalsMetBy(drawn: Draw) {
  const { system, mode, features, faults } = drawn;
  const planted = Object.entries(faults).flatMap(([feature, name]) =>
    faultGoals(feature, name, [system, mode]),
  );
  // Such a seed shows nothing of its other features.
  if (faultsOf(drawn).some(isLone)) return planted;
  const state = planted.length > 0 ? 'with a fault' : 'healthy';
  const { tests } = projectOf(drawn);
  return [
    ...planted,
    `${system}, ${mode}`,
    `${system}, ${state}`,
    `${mode}, ${state}`,
    ...(drawn.isSplit ? [`${system}, split`, `${mode}, split`] : []),
    ...features.flatMap((feature) => [feature, `${feature}, with ${system}`]),
    ...tests.map(({ name }) => `${name}, ${mode}`).filter(() => system === 'cmake'),
  ];
}

export function goalsMissedBy(seeds: number[]) {
  const met = new Set(seeds.map(draw).flatMap(goalsMetBy));
  return goals().filter((goal) => !met.has(goal));
}

/** Few and cheap seeds that meet every goal that some seed can. */
export function coveringSeeds() {
  const candidates = Array.from({ length: CANDIDATES }, (_, at) => {
    const drawn = draw(at + 1);
    return { seed: drawn.seed, met: goalsMetBy(drawn), cost: costOf(drawn) };
  });
  const missed = new Set(goals());
  const chosen: number[] = [];
  for (;;) {
    const worths = candidates.map(({ met, cost }) => met.filter((goal) => missed.has(goal)).length / cost);
    const most = Math.max(...worths);
    if (most === 0) break;
    const { seed, met } = candidates[worths.indexOf(most)];
    chosen.push(seed);
    for (const goal of met) missed.delete(goal);
  }
  // Later choices may have done all the work of an earlier one.
  const needed = new Set(chosen);
  for (const seed of chosen) {
    needed.delete(seed);
    if (goalsMissedBy([...needed]).length > missed.size) needed.add(seed);
  }
  return [...needed].sort((left, right) => left - right);
}

/** Roughly, in seconds of CPU time. */
function costOf({ system, mode, features }: Draw) {
  return (system === 'cmake' ? 1 : 2.2) * (mode === 'warm' ? 1.6 : 1) * (1 + features.length / 80);
}
