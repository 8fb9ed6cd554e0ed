// Sorts the changed lines by what the legs did with them.
import { linesInList } from '../../result/coverage.js';
import type { ChangedFile, ChangedLines } from '../verdict/changed-lines.js';
import type { MergedCoverage } from './merge.js';

export type LineStatus = 'run' | 'not run' | 'not compiled' | 'no count';

/** Changed lines with one status, and those between them that hold no code. */
export interface LineSpan {
  readonly status: LineStatus;
  readonly first: number;
  last: number;
  /** How many of them hold code. */
  lines: number;
}

export interface ClassifiedChange {
  readonly files: ReadonlyMap<string, readonly LineSpan[]>;
  /** The files with code whose changed lines are not known. */
  readonly unknown: readonly string[];
}

/** In a new file with no patch, lines past this are not looked at. */
const MAX_FILE_LINES = 100_000;
/** GCC counts a function's closing brace, and clang does not. */
const ONLY_BRACKETS = /^[\s{}();]*(?:\/\/.*|\/\*[^*]*\*\/\s*)?$/s;

export function classifyLines(changed: ChangedLines, merged: MergedCoverage): ClassifiedChange {
  const files = new Map<string, LineSpan[]>();
  const unknown: string[] = [];
  for (const [file, change] of changed) {
    const hasCode = merged.counts.files.has(file) || merged.uncompiled.some((lists) => lists.get(file));
    if (!hasCode) continue;
    if (change === 'unknown') unknown.push(file);
    else files.set(file, findSpans(file, change, merged));
  }
  return { files, unknown };
}

function findSpans(
  file: string,
  change: Exclude<ChangedFile, 'unknown'>,
  merged: MergedCoverage,
): LineSpan[] {
  const numbers =
    change === 'new' ? Array.from({ length: MAX_FILE_LINES }, (_, at) => at + 1) : [...change.keys()];
  const counts = merged.counts.files.get(file);
  const uncompiled = new Set(
    merged.uncompiled.reduce((lines, lists) => linesInList(lines, lists.get(file) ?? ''), numbers),
  );
  const folded = new Set(merged.folded.flatMap((lists) => linesInList(numbers, lists.get(file) ?? '')));
  const classifyLine = (line: number): LineStatus | undefined => {
    if (change !== 'new' && ONLY_BRACKETS.test(change.get(line) ?? '')) return undefined;
    const runs = counts?.get(line);
    if (runs !== undefined) return runs > 0 ? 'run' : 'not run';
    if (uncompiled.has(line)) return 'not compiled';
    return folded.has(line) ? 'no count' : undefined;
  };
  const spans: LineSpan[] = [];
  let open: LineSpan | undefined;
  for (const [at, line] of numbers.entries()) {
    if (numbers[at - 1] !== line - 1) open = undefined;
    const status = classifyLine(line);
    if (!status) continue;
    if (open?.status !== status) {
      open = { status, first: line, last: line, lines: 0 };
      spans.push(open);
    }
    open.last = line;
    open.lines++;
  }
  return spans;
}
