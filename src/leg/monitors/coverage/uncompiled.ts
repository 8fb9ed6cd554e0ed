// gcov has no count for a comment, and none for a statement that was not compiled. This tells the two apart.
import { lstatSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { C_FAMILY, type LineCounts, toLineList } from '../../../result/coverage.js';
import { readOutline, type Statement } from './statements.js';

/**
 * A larger file is generated, or a table.
 * @limit Coverage: Statements that were not compiled are found by reading the source. That expands no macros, leaves
 * out what it is not sure of, and skips files over {bytes}.
 */
const SOURCE_BYTES = 2 * 2 ** 20;

/** The statements that have no count. */
export interface Uncounted<Lines> {
  /** Those whose block, or whose branch of an #if, has no compiled line at all. */
  readonly uncompiled: Lines;
  /** The others, which the compiler may have folded into their neighbours. */
  readonly folded: Lines;
}

/** The lists of lines, for each of `files` that has some. */
export function uncountedIn(
  repository: string,
  files: readonly string[],
  counts: LineCounts,
): Uncounted<Record<string, string>> {
  const lists: Uncounted<Record<string, string>> = { uncompiled: {}, folded: {} };
  for (const file of files.filter((name) => C_FAMILY.test(name))) {
    const place = path.join(repository, file);
    const facts = lstatSync(place, { throwIfNoEntry: false });
    if (!facts?.isFile() || facts.size > SOURCE_BYTES) continue;
    const lines = uncountedLines(readFileSync(place, 'utf8'), counts.files.get(file) ?? new Set());
    for (const kind of ['uncompiled', 'folded'] as const)
      if (lines[kind].length > 0) lists[kind][file] = toLineList(lines[kind]);
  }
  return lists;
}

export function uncountedLines(
  source: string,
  compiled: { has(line: number): boolean },
): Uncounted<number[]> {
  const { statements, wordy } = readOutline(source);
  const end = source.split('\n').length;
  const compiledUpTo = [0];
  for (let line = 1; line <= end; line++)
    compiledUpTo.push((compiledUpTo[line - 1] ?? 0) + Number(compiled.has(line)));
  const isBare = (first: number, last: number): boolean =>
    compiledUpTo[first - 1] === compiledUpTo[Math.min(last, end)];

  const linesOf = (some: readonly Statement[]): number[] => {
    const lastFrom = new Map<number, number>();
    for (const { first, last } of some) lastFrom.set(first, Math.max(last, lastFrom.get(first) ?? 0));
    const lines: number[] = [];
    for (let line = 1, until = 0; line <= end; line++) {
      until = Math.max(until, lastFrom.get(line) ?? 0);
      if (line <= until && wordy.has(line)) lines.push(line);
    }
    return lines;
  };
  const isUncompiled = ({ first, last, within }: Statement): boolean =>
    within.some((span) => isBare(Math.min(first, span.first), Math.max(last, span.last)));
  return {
    uncompiled: linesOf(statements.filter(isUncompiled)),
    folded: linesOf(statements.filter((each) => isBare(each.first, each.last) && !isUncompiled(each))),
  };
}
