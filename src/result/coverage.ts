// Line coverage as a leg writes it and the verdict reads it: lcov's tracefile, and lists of lines.
import { UserError } from '../errors/errors.js';
import { quoted } from '../text/clip.js';
import { formatNumber } from '../text/quantities.js';

export const COVERAGE_FILE: string = 'coverage.lcov';
/** The verdict's file has another name than a leg's, as `results` may be the `output-dir` of one. */
export const MERGED_COVERAGE_FILE: string = 'merged-coverage.lcov';
/** lcov's name for a test, which also tells our file from a user's. */
export const LCOV_START: string = 'TN:runtime_ci\n';
export const C_FAMILY: RegExp = /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp)$/i;
/**
 * The most that a result carries of coverage, which is about three million lines.
 * @limit Coverage: The verdict takes {bytes} of coverage from a leg.
 */
export const COVERAGE_BYTES: number = 32 * 2 ** 20;

/** How often each compiled line ran, by its file's path from the repository's root. */
export class LineCounts {
  readonly files: Map<string, Map<number, number>> = new Map();

  add(file: string, line: number, runs: number): void {
    let lines = this.files.get(file);
    if (!lines) this.files.set(file, (lines = new Map<number, number>()));
    lines.set(line, Math.min((lines.get(line) ?? 0) + runs, Number.MAX_SAFE_INTEGER));
  }

  addAll(other: LineCounts): void {
    for (const [file, lines] of other.files) for (const [line, runs] of lines) this.add(file, line, runs);
  }

  totals(): { compiled: number; run: number } {
    const totals = { compiled: 0, run: 0 };
    for (const lines of this.files.values()) {
      totals.compiled += lines.size;
      for (const runs of lines.values()) if (runs > 0) totals.run++;
    }
    return totals;
  }
}

/** Other services open the files that a tracefile names, so a path may not lead out of the repository. */
export function isRepositoryPath(file: string): boolean {
  return !/\p{Cc}|(^|\/)\.{0,2}(\/|$)/u.test(file);
}

export function toLcov({ files }: LineCounts): string {
  const records = [...files.keys()].sort().map((file) => {
    const lines = [...(files.get(file) ?? [])].sort(([left], [right]) => left - right);
    const counts = lines.map(([line, runs]) => `DA:${line},${runs}\n`).join('');
    const run = lines.filter(([, runs]) => runs > 0).length;
    return `SF:${file}\n${counts}LF:${lines.length}\nLH:${run}\nend_of_record\n`;
  });
  return LCOV_START + records.join('');
}

/** Reads the counts of lines, and passes over the other kinds of record. */
export function parseLcov(text: string): LineCounts {
  const counts = new LineCounts();
  let file: string | undefined;
  for (const [row] of text.matchAll(/[^\r\n]+/g)) {
    if (row.startsWith('SF:')) {
      file = row.slice('SF:'.length);
      if (!isRepositoryPath(file)) throw new UserError(`${quoted(file)} is not a path in the repository.`);
    } else if (row.startsWith('DA:')) {
      const [, line, runs] = /^DA:([1-9]\d{0,8}),(\d{1,20})(?:,|$)/.exec(row) ?? [];
      if (!file || !line) throw new UserError(`${quoted(row)} is not the count of a file's line.`);
      counts.add(file, Number(line), Number(runs));
    } else if (row === 'end_of_record') {
      file = undefined;
    }
  }
  if (file) throw new UserError(`The counts end in the middle of ${quoted(file)}.`);
  return counts;
}

/** Ascending lines as `3-5,9`. */
export function toLineList(lines: readonly number[]): string {
  return lines
    .map((line, at) => {
      if (lines[at - 1] !== line - 1) return `,${line}`;
      return lines[at + 1] === line + 1 ? '' : `-${line}`;
    })
    .join('')
    .slice(1);
}

/** Those of the ascending `lines` that a list holds. Its ranges are never expanded, as they may be of any size. */
export function linesInList(lines: readonly number[], list: string): number[] {
  const held: number[] = [];
  let at = 0;
  for (const [, first, last = first] of list.matchAll(/(\d+)(?:-(\d+))?/g))
    for (let line = lines[at]; line !== undefined && line <= Number(last); line = lines[++at])
      if (line >= Number(first)) held.push(line);
  return held;
}

/** Rounded down, so that 100% means all. */
export function describeShare(run: number, compiled: number): string {
  const share = compiled > 0 ? ` (${Math.floor((run * 1000) / compiled) / 10}%)` : '';
  return `${formatNumber(run)} of ${formatNumber(compiled)} compiled lines ran${share}`;
}
