// The lines of a lock that tell pip where its packages are.
import type { Inputs } from './inputs.js';
import { isSetting, logicalLine, type LockPart, type LockSetting } from './lock-file.js';
import type { Recipe } from './recipe.js';

const INDEXES = ['--index-url', '--extra-index-url'];
const SOURCES = [...INDEXES, '--find-links', '--no-index', '--no-binary', '--only-binary'];

function plain({ option, value }: Pick<LockSetting, 'option' | 'value'>): string {
  return `${option} ${value.replace(/\/$/, '')}`;
}

/** PyPI goes without saying, and naming it would override a mirror in the environment. */
export function isDefaultIndex(option: string, value: string): boolean {
  return /^--(index-url|default-index) https:\/\/pypi\.org\/simple$/.test(plain({ option, value }));
}

/**
 * The inputs' lines, to be copied as written. uv's own `--emit-index-url` would also write the environment's
 * indexes, with their passwords.
 */
export function indexLinesOf(inputs: Inputs): LockSetting[] {
  const lines = [...inputs.values()]
    .flatMap((parts) => parts.filter(isSetting))
    .filter(({ option }) => [...SOURCES, '--trusted-host'].includes(option));
  return [...new Map(lines.map((line) => [plain(line), { ...line, text: logicalLine(line.text) }])).values()];
}

/** The lock's lines stay, except that the inputs have the last word on each kind that they name. */
export function settingsFor(old: readonly LockPart[], inputs: Inputs, recipe: Recipe): LockSetting[] {
  const own = old.filter(isSetting);
  // uv and pip-compile respell the other kinds, which could then not be compared.
  const wanted = (recipe.copiesIndexes ? indexLinesOf(inputs) : []).filter(
    ({ option, value }) => !isDefaultIndex(option, value) && (!recipe.tool || INDEXES.includes(option)),
  );
  const lacked = indexLinesOf(inputs).filter(
    ({ option }) => recipe.emits?.includes(option) && !own.some((line) => line.option === option),
  );
  const confirmed = new Set([
    ...wanted.map(plain),
    ...recipe.options.map(([option, value = '']) => plain({ option, value })),
  ]);
  const kept = own.filter(
    (line) => confirmed.has(plain(line)) || !wanted.some(({ option }) => option === line.option),
  );
  return [...kept, ...wanted.filter((line) => !own.map(plain).includes(plain(line))), ...lacked];
}

/** The lock's settings that no input file has, and that must therefore be passed to uv. */
export function onlyInLock(settings: readonly LockSetting[], inputs: Inputs): LockSetting[] {
  const given = indexLinesOf(inputs);
  return settings.filter(
    (line) =>
      SOURCES.includes(line.option) &&
      !isDefaultIndex(line.option, line.value) &&
      !given.some(
        (other) =>
          plain(other) === plain(line) || [other, line].every(({ option }) => option === '--index-url'),
      ),
  );
}

/** The options of those lines that the recorded command does not account for either. */
export function unaccountedFor(sources: readonly LockSetting[], inputs: Inputs, recipe: Recipe): string[] {
  const given = [
    ...indexLinesOf(inputs),
    ...recipe.options.map(([option, value = '']) => ({ option, value })),
  ];
  const isGiven = (line: LockSetting): boolean =>
    given.some((other) =>
      INDEXES.includes(line.option)
        ? plain({ ...other, option: line.option }) === plain(line)
        : other.option === line.option,
    );
  return recipe.recorded
    ? [...new Set(sources.filter((line) => !isGiven(line)).map(({ option }) => option))]
    : [];
}
