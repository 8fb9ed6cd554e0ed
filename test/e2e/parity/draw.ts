// What a seed stands for. Each choice has a number of its own, so that a new feature leaves most other choices alone.
import type { SystemName } from '../../../scripts/bench/parity/plain-tools.js';
import { digest } from '../../../src/text/digest.js';
import type { Fault, Scope } from './feature.js';
import { FEATURES } from './features/index.js';
import { type ModeName, MODES } from './modes.js';

export interface Draw {
  seed: number;
  system: SystemName;
  mode: ModeName;
  /** Whether one run saves the build, and another tests it in a checkout of its own. */
  isSplit?: boolean;
  features: string[];
  /** The planted faults, by their features. */
  faults: Record<string, string>;
}

/** CMake has the most features, and is the cheapest to run. */
export const SYSTEMS = { cmake: { weight: 4 }, meson: { weight: 1 }, automake: { weight: 1 } };
/** How many faults a seed plants. Tests are compared one by one, so that one fault does not hide another. */
const FAULT_COUNTS = [0, 0, 0, 1, 1, 1, 2, 3, 5, 15];
/** How likely each feature is. Sparse projects take paths that a feature would close, and dense ones mix the most. */
const DENSITIES = [0.05, 0.1, 0.1, 0.15, 0.2, 0.3, 0.4, 0.8];

const SPLIT_SHARE = 0.25;

export function applies({ systems, modes }: Scope, { system, mode }: Pick<Draw, 'system' | 'mode'>) {
  return (systems?.includes(system) ?? true) && (modes?.includes(mode) ?? true);
}

export function draw(seed: number): Draw {
  const chance = (choice: string) => parseInt(digest([seed, choice]).slice(0, 8), 16) / 2 ** 32;
  const pick = <Item>(choice: string, items: Item[]) => items[Math.floor(chance(choice) * items.length)];
  const shuffled = <Item>(choice: string, items: Item[]) =>
    items
      .map((item) => ({ item, rank: chance(`${choice} ${item}`) }))
      .sort((left, right) => left.rank - right.rank)
      .map(({ item }) => item);

  const system = pick('system', weighted(SYSTEMS)) as SystemName;
  const mode = pick('mode', weighted(MODES)) as ModeName;
  const density = pick('density', DENSITIES);
  const offered = Object.keys(FEATURES).filter(
    (name) => applies(FEATURES[name], { system, mode }) && chance(`feature ${name}`) < density,
  );
  const chosen = oneOfEachGroup(shuffled('group', offered));
  const features = offered.filter((name) => chosen.includes(name));

  const possible = features.flatMap((feature) =>
    Object.entries(FEATURES[feature].faults ?? {})
      .filter(([, fault]) => applies(fault, { system, mode }))
      .map(([name]) => [feature, name]),
  );
  const faults = compatible(shuffled('fault', possible)).slice(0, pick('faults', FAULT_COUNTS));
  const isSplit = chance('split') < SPLIT_SHARE;
  const drawn = { seed, system, mode, isSplit, features, faults: Object.fromEntries(faults) };
  const isBare = faultsOf(drawn).some(({ needsBareProject }) => needsBareProject);
  return isBare ? { ...drawn, features: Object.keys(drawn.faults) } : drawn;
}

export function faultsOf({ faults }: Draw): Fault[] {
  return Object.entries(faults).map(([feature, name]) => FEATURES[feature].faults[name]);
}

export function isLone({ rule, hidesOthers = false }: Fault) {
  return rule !== undefined || hidesOthers;
}

export function describeDraw({ seed, system, mode, isSplit, features, faults }: Draw) {
  const planted = Object.entries(faults).map((pair) => pair.join(': '));
  return [
    `Seed ${seed} is ${system}, ${mode}${isSplit ? ', split' : ''}.`,
    `Features: ${features.join(', ') || 'none'}.`,
    `Faults: ${planted.join(', ') || 'none'}.`,
  ].join('\n');
}

function weighted(table: Record<string, { weight: number }>) {
  return Object.entries(table).flatMap(([name, { weight }]) => Array<string>(weight).fill(name));
}

function oneOfEachGroup(names: string[]) {
  const taken = new Set<string>();
  return names.filter((name) => {
    const { groups = [] } = FEATURES[name];
    if (groups.some((group) => taken.has(group))) return false;
    for (const group of groups) taken.add(group);
    return true;
  });
}

/** A feature has one fault at most, and a fault that hides others is the project's only one. */
function compatible(faults: string[][]) {
  const standsAlone = ([feature, name]: string[]) => isLone(FEATURES[feature].faults[name]);
  if (faults.length > 0 && standsAlone(faults[0])) return [faults[0]];
  const others = faults.filter((fault) => !standsAlone(fault));
  return others.filter(([feature], at) => others.findIndex(([first]) => first === feature) === at);
}
