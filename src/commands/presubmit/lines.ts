// Narrows a formatter to the lines that changed. A file whose changed lines are uncertain is checked whole.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Check } from '../../config/presubmit.js';
import { UserError } from '../../errors/errors.js';
import { type FileDiff, linesAddedBy } from '../../git/diff.js';
import { parseCommand } from './command-line.js';

export interface LineRange {
  readonly first: number;
  readonly last: number;
}

/** How a formatter is given a range of lines. */
export interface RangeOption {
  readonly argument: (range: LineRange) => string;
  /** How many ranges one command takes. */
  readonly maxRanges: number;
}

const MANY = 1000;
const FORMATTERS: readonly (readonly [RegExp, RangeOption])[] = [
  [/^clang-format\b/, { argument: ({ first, last }) => `--lines=${first}:${last}`, maxRanges: MANY }],
  [/^black(?![\w-])/, { argument: ({ first, last }) => `--line-ranges=${first}-${last}`, maxRanges: MANY }],
  [/^yapf3?(?![\w-])/, { argument: ({ first, last }) => `--lines=${first}-${last}`, maxRanges: MANY }],
  [/^ruff\S* format\b/, { argument: ({ first, last }) => `--range=${first}-${last + 1}`, maxRanges: 1 }],
];
const LAUNCHER = /^(?:pipx run|uvx|uv run|uv tool run|python[\d.]* -m) /;
/** A script such as `clang-format-diff.py` or `clang-format.sh` has arguments of its own. */
const SCRIPT = /^\S*(?:-[a-z]\S*|\.(?:sh|py))(?: |$)/;

/**
 * Returns undefined for a check that judges whole files.
 * @limit Presubmit: Changed lines need black 23.11 or Ruff 0.2.1. A formatter may widen a range to its statement, and
 * `pre-commit` decides for itself.
 */
export function findRangeOption(check: Check): RangeOption | undefined {
  const { lines } = check;
  const [program = '', ...args] = parseCommand(check);
  if (lines === 'all') return undefined;
  if (lines && lines !== 'changed') {
    const argument = ({ first, last }: LineRange): string =>
      lines.replaceAll('{first}', String(first)).replaceAll('{last}', String(last));
    return { argument, maxRanges: 1 };
  }
  const command = [path.basename(program), ...args].join(' ').replace(LAUNCHER, '');
  const isScript = SCRIPT.test(command.replace(/^clang-format/, ''));
  const option = isScript ? undefined : FORMATTERS.find(([name]) => name.test(command))?.[1];
  if (option || !lines) return option;
  throw new UserError(
    `There is no known way to give ${program} a range of lines. ` +
      'Set `lines` to its option, such as "--lines={first}:{last}", or to "all".',
  );
}

/**
 * Finds the lines of a file that changed. The answer is undefined where the patch is missing, or is not of the file as it is now.
 * @limit Presubmit: A file is checked whole when GitHub shows no patch for it, or the workspace is not the patch's
 * commit.
 */
export function findChangedRanges(root: string, diff: FileDiff | undefined): LineRange[] | undefined {
  const isOnlyMoved = diff?.previous_filename !== undefined && diff.changes === 0;
  if (diff?.patch === undefined) return isOnlyMoved ? [] : undefined;
  const text = readFileSync(path.join(root, diff.filename), 'utf8').split('\n');
  const ranges: { first: number; last: number }[] = [];
  for (const [number, added] of linesAddedBy(diff.patch)) {
    // The workspace may hold a pull request's test merge, in which lines have moved.
    if (text[number - 1]?.trimEnd() !== added.trimEnd()) return undefined;
    const previous = ranges.at(-1);
    if (previous?.last === number - 1) previous.last = number;
    else ranges.push({ first: number, last: number });
  }
  return ranges;
}
