// The instruction counts of one leg or of several, as a leg's summary and the verdict show them.
import { type Block, heading, paragraph, table, type Text } from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import {
  type BenchmarkResult,
  describeBenchmark,
  describePercent,
  describeSubject,
  type GrownFunction,
  growthOf,
  isRedBenchmark,
} from '../../result/benchmarks.js';
import type { Result } from '../../result/result.js';
import { STATUS_MARKS } from '../../result/wording.js';
import { clip } from '../../text/clip.js';
import { count, formatNumber } from '../../text/quantities.js';
import type { Annotation } from '../framework/command.js';
import { MAX_NAME_LENGTH } from './cause-sections.js';

/** @limit Benchmarks: A summary shows {count} counts, red ones first, and as many functions that grew. */
const MAX_ROWS = 200;

interface Row {
  readonly leg: string;
  readonly benchmark: BenchmarkResult;
}

/** Nothing if no result has a benchmark. */
export function benchmarkSections(
  results: readonly Pick<Result, 'leg' | 'benchmarks'>[],
  { namesLegs }: { namesLegs: boolean },
): Block[] {
  const rank = ({ benchmark }: Row): number =>
    isRedBenchmark(benchmark) ? 0 : benchmark.outcome === 'within' ? 2 : 1;
  const rows = results
    .flatMap(({ leg, benchmarks = [] }) => benchmarks.map((benchmark) => ({ leg, benchmark })))
    .sort((one, other) => rank(one) - rank(other));
  if (rows.length === 0) return [];

  const start = namesLegs ? ['Leg', 'Benchmark'] : ['Benchmark'];
  const label = ({ leg, benchmark }: Row): Text[] => [
    ...(namesLegs ? [leg] : []),
    clip(describeSubject(benchmark), MAX_NAME_LENGTH),
  ];
  const counts = rows.map((row) => [...label(row), ...countCells(row.benchmark)]);
  const functions = rows.flatMap((row) =>
    (row.benchmark.grown ?? []).map((grown) => [...label(row), ...functionCells(grown)]),
  );
  return [
    heading('Instructions', 3),
    ...describeBases(rows),
    ...listing([...start, 'Base', 'Now', 'Change', 'Outcome'], counts),
    ...(functions.length > 0
      ? [
          heading('Functions that grew', 3),
          ...listing([...start, 'Function', 'Base', 'Now', 'Where'], functions),
        ]
      : []),
  ];
}

function describeBases(rows: readonly Row[]): Block[] {
  const bases = rows.flatMap(({ benchmark }) => benchmark.base ?? []);
  if (bases.length === 0) return [];
  const commits = [...new Set(bases.map(({ commit }) => shortId(commit)))].join(', ');
  const recorded = bases.filter(({ from }) => from === 'history').length;
  const source =
    recorded > 0 ? ` The history gave ${formatNumber(recorded)} of its ${count(bases.length, 'count')}.` : '';
  return [paragraph(`The base is ${commits}.${source}`)];
}

function countCells(benchmark: BenchmarkResult): Text[] {
  const { base, instructions } = benchmark;
  const growth = growthOf(benchmark);
  const percent = growth === undefined ? '' : describePercent(Math.abs(growth));
  const sign = !growth || percent === '0%' ? '' : growth > 0 ? '+' : '-';
  return [
    base ? formatNumber(base.instructions) : '',
    instructions === undefined ? '' : formatNumber(instructions),
    sign + percent,
    describeOutcome(benchmark),
  ];
}

function describeOutcome({ outcome, maxGrowth, cause }: BenchmarkResult): string {
  const limit = describePercent(maxGrowth);
  const words = new Map([
    ['counted', 'not compared'],
    ['within', `${STATUS_MARKS.passed} within ${limit}`],
    ['accepted', `${STATUS_MARKS.passed} beyond ${limit}, and accepted`],
    ['grew', `${STATUS_MARKS.failed} beyond ${limit}`],
  ]);
  const said = words.get(outcome) ?? `${STATUS_MARKS.failed} ${outcome}`;
  return cause ? `${said}: ${clip(cause.split('. ')[0] ?? '', MAX_NAME_LENGTH)}` : said;
}

function functionCells({ name, before, after, file, line }: GrownFunction): Text[] {
  const place = file ? { code: `${file}:${line ?? 1}` } : '';
  return [{ code: clip(name, MAX_NAME_LENGTH) }, formatNumber(before), formatNumber(after), place];
}

function listing(header: readonly Text[], rows: readonly Text[][]): Block[] {
  const omitted = rows.length - MAX_ROWS;
  return [
    table(header, rows.slice(0, MAX_ROWS)),
    ...(omitted > 0
      ? [paragraph(`Left out here: ${count(omitted, 'more row')}. All are in result.json.`)]
      : []),
  ];
}

/** One error for each red benchmark, at the function that grew most of those that have a line. Models share one. */
export function benchmarkAnnotations({
  benchmarks = [],
}: Pick<Result, 'benchmarks'>): Omit<Annotation, 'level'>[] {
  const annotations = new Map<string, Omit<Annotation, 'level'>>();
  for (const benchmark of benchmarks.filter(isRedBenchmark)) {
    const { name, grown = [] } = benchmark;
    const { file, line } = grown.find((each) => each.file) ?? {};
    const functions = grown.map(
      (each) => `  ${each.name}: from ${formatNumber(each.before)} to ${formatNumber(each.after)}`,
    );
    const key = JSON.stringify([name, file, line]);
    const message = [annotations.get(key)?.message ?? [], describeBenchmark(benchmark), functions]
      .flat()
      .join('\n');
    annotations.set(key, { title: `Benchmark ${name}`, file, line, message });
  }
  return [...annotations.values()];
}
