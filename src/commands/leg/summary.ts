// A leg's report, made from its result.
import {
  type Block,
  bullets,
  code,
  folded,
  heading,
  paragraph,
  table,
  type Text,
} from '../../document/blocks.js';
import { describeCases, hasSeveralCases } from '../../result/cases.js';
import { type Cause, causesOf } from '../../result/causes.js';
import { describeShare } from '../../result/coverage.js';
import type { CacheUse, Hardware, Needs, Result, TestResult } from '../../result/result.js';
import { describeProcessors, distinctName, STATUS_MARKS, testLabel } from '../../result/wording.js';
import { clip, quoted } from '../../text/clip.js';
import { byteSize, count, duration } from '../../text/quantities.js';
import { benchmarkSections } from '../shared/benchmark-sections.js';
import {
  causeSections,
  causeSpans,
  MAX_NAME_LENGTH,
  describeCause,
  nameFailedTests,
} from '../shared/cause-sections.js';
import { describeLaunches, GPU_COLUMNS, gpuRow, testsOnGpus } from './gpu-sections.js';

/** Failures come first. The open-ended lists come last, so that only they are cut if the summary is too large. */
export function summarize(result: Result, outputDir: string): Block[] {
  const {
    status,
    leg,
    message,
    output,
    diagnostics,
    warnings,
    stages,
    artifacts,
    slowestActions = [],
  } = result;
  const [headline = '', ...details] = message.split('\n');
  const section = (title: string, shown: boolean, ...blocks: Block[]): Block[] =>
    shown ? [heading(title, 3), ...blocks] : [];
  const places = diagnostics.map(({ file, line, message: text }): Text =>
    file ? [{ code: `${file}:${line ?? 1}` }, ` ${text}`] : text,
  );
  const causes = causesOf(result);
  const times = stages.map(({ name, seconds }) => [name, duration(seconds)]);
  const packages = artifacts.map((file) => [
    { code: file.path },
    byteSize(file.bytes),
    describeNeeds(file.needs),
    file.url ? { code: file.url } : '',
  ]);

  return [
    heading(`${STATUS_MARKS[status]} ${leg}: ${status}`),
    paragraph(headline),
    ...(details.length > 0 ? [code(details.join('\n'))] : []),
    ...section('Errors', diagnostics.length > 0, bullets(places)),
    ...section('End of the output', Boolean(output), code(output ?? '')),
    ...leadingCauses(causes),
    ...failedCases(result.tests),
    ...benchmarkSections([result], { namesLegs: false }),
    ...section('Warnings', warnings.length > 0, bullets(warnings)),
    ...section('Reproduce', true, code(result.reproduce, 'sh')),
    ...section('Packages', artifacts.length > 0, table(['File', 'Size', 'Needs', 'Staged at'], packages)),
    ...memoryTable(result.memory),
    ...section('Run', true, bullets(listFacts(result, outputDir))),
    ...(stages.length > 0 ? [table(['Stage', 'Time'], [...times, ['Total', duration(result.seconds)]])] : []),
    ...section(
      'Slowest actions',
      slowestActions.length > 0,
      table(
        ['Action', 'Time'],
        slowestActions.map(({ name, seconds }) => [name, duration(seconds)]),
      ),
    ),
    ...flakyTests(result.tests),
    ...furtherCauses(causes),
    ...cpuGrid(result.tests, result.hardware?.emulatedCpus ?? []),
    ...gpuTable(result.tests),
  ];
}

function memoryTable(programs: Result['memory'] = []): Block[] {
  const toRow = ({ program, flash, ram }: (typeof programs)[number]): Text[] => [
    { code: clip(program, MAX_NAME_LENGTH) },
    count(flash, 'byte'),
    count(ram, 'byte'),
  ];
  return titled('Flash and RAM', listing(['Program', 'Flash', 'Static RAM'], programs, toRow));
}

function describeNeeds({ cpu, dispatchesUpTo, glibc }: Needs = {}): string {
  const parts = [
    cpu,
    glibc && `glibc ${glibc}`,
    dispatchesUpTo && `asks the CPU, and has code for ${dispatchesUpTo}`,
  ];
  return parts.filter(Boolean).join('; ');
}

function listFacts(result: Result, outputDir: string): Text[] {
  const { hardware, cache, profiles, tests, shard, kept, buildFolder } = result;
  const cachedTests = tests.filter(({ cached }) => cached).length;
  const onHost = tests.filter(({ ranOn, status }) => ranOn === 'host' && status === 'passed');
  const empty = tests.filter(({ end }) => end?.empty);
  const facts: (Text | false | undefined)[] = [
    hardware && describeHardware(hardware),
    result.cases && tests.some(hasSeveralCases) && `Cases inside the tests: ${describeCases(result.cases)}`,
    empty[0] &&
      `Tests that exited with 0 and ran no case, and count as skipped: ${empty.length}, such as ${quoted(empty[0].name)}. tests.ignore-cases accepts one`,
    onHost[0] &&
      `Tests that ran on the host alone, and say nothing of ${hardware?.board ? 'the board' : 'a CPU model'}: ${onHost.length}, such as ${quoted(onHost[0].name)}`,
    hardware?.board?.model && `Board: ${hardware.board.model}`,
    hardware?.board?.libraries?.length
      ? `Libraries that the board got from the runner: ${hardware.board.libraries.join(', ')}`
      : undefined,
    hardware?.launches && describeLaunches(hardware.launches, tests),
    hardware?.cudaCapabilities.length
      ? `CUDA capabilities: ${hardware.cudaCapabilities.join(', ')}`
      : undefined,
    hardware?.image && ['Container: ', { code: hardware.image }],
    profiles.length > 0 && `Profiles: ${profiles.join(', ')}`,
    shard &&
      `Shard: ${shard.index} of ${shard.total}${shard.whole ? `, with ${shard.part.count} of ${count(shard.whole.count, 'test')}` : ''}`,
    cache && describeHitRate(cache),
    cachedTests > 0 && `Test results taken from the cache: ${cachedTests}`,
    result.coverage && `Coverage: ${describeShare(result.coverage.run, result.coverage.compiled)}`,
    ['Result, JUnit and full log: ', { code: outputDir }],
    kept && `Kept there: ${clip(kept.join(', '), 500)}`,
    buildFolder && ['Build folder: ', { code: buildFolder }],
  ];
  return facts.filter((fact): fact is Text => Boolean(fact));
}

function describeHardware(hardware: Hardware): string {
  const { arch, execution, host, board } = hardware;
  if (execution === 'none') return `Target: ${arch}, from a host of ${host.arch}`;
  if (host.os) return `Tests: ${arch}, native on ${describeProcessors(hardware)}`;
  if (hardware.os) return `Tests: ${arch}, under ${describeProcessors(hardware)} on ${host.arch}`;
  if (execution === 'emulated')
    return `Tests: ${arch}, emulated by qemu on ${host.arch}, as ${describeProcessors(hardware)}`;
  const features = arch === 'aarch64' ? `, with ${(board ?? host).features.join(' ')}` : '';
  return `Tests: ${arch}, native on ${describeProcessors(hardware)}${features}`;
}

function describeHitRate({ hits, misses = 0 }: CacheUse): string | undefined {
  if (hits === undefined) return undefined;
  const total = hits + misses;
  return `Cache hit rate: ${total > 0 ? `${Math.floor((100 * hits) / total)}% (${hits} of ${total})` : 'nothing needed compiling'}`;
}

const MAX_CAUSES_IN_FULL = 20;
const MAX_ROWS = 500;
/** @limit Cases: The summary names {count} failed cases. */
const MAX_FAILED_CASES = 50;

type GridRow = [name: string, results: (TestResult | undefined)[]];

function leadingCauses(causes: readonly Cause[]): Block[] {
  return causeSections(causes.slice(0, MAX_CAUSES_IN_FULL), { namesLegs: false });
}

function furtherCauses(causes: readonly Cause[]): Block[] {
  const rest = causes.slice(MAX_CAUSES_IN_FULL);
  const toRow = (cause: Cause): Text[] => [nameFailedTests(cause), describeCause(cause)];
  return titled(count(rest.length, 'more failure'), listing(['Test', 'Cause'], rest, toRow));
}

/** The causes above have only a test's first few failures. */
function failedCases(tests: readonly TestResult[]): Block[] {
  const rows: Text[][] = [];
  let total = 0;
  for (const test of tests.filter(hasSeveralCases)) {
    total += test.cases?.failed ?? 0;
    for (const { name, status, message } of test.cases?.list ?? []) {
      if (status !== 'failed' || rows.length === MAX_FAILED_CASES) continue;
      const why = test.findings?.find((finding) => finding.case === name)?.message ?? message ?? '';
      const names = [name, testLabel(test)].map((each) => ({ code: clip(each, MAX_NAME_LENGTH) }));
      rows.push([...names, clip(why, MAX_NAME_LENGTH)]);
    }
  }
  if (rows.length === 0) return [];
  const rest =
    total > rows.length ? [paragraph(`Left out here: ${count(total - rows.length, 'more case')}.`)] : [];
  return titled(count(total, 'failed case'), [table(['Case', 'Test', 'Cause'], rows), ...rest]);
}

function flakyTests(tests: readonly TestResult[]): Block[] {
  const flaky = tests.filter((test) => test.flaky);
  const toRow = (test: TestResult): Text[] => [
    [
      { code: clip(distinctName(test), MAX_NAME_LENGTH) },
      test.cpu ? ` on ${test.cpu}` : '',
      test.muted ? ', muted by quarantine' : '',
    ],
    causeSpans(test.cause),
  ];
  return titled('Flaky tests', listing(['Test', 'First failure'], flaky, toRow));
}

/** Tests by CPU model, those that failed anywhere first. Those that simply passed everywhere are folded away. */
function cpuGrid(tests: readonly TestResult[], cpus: readonly string[]): Block[] {
  if (cpus.length < 2) return [];
  const rows = new Map<string, GridRow[1]>();
  for (const test of [...tests.filter(({ status }) => status === 'failed'), ...tests]) {
    const row = rows.get(distinctName(test)) ?? [];
    row[cpus.indexOf(test.cpu ?? '')] ??= test;
    rows.set(distinctName(test), row);
  }
  const mark = (test: TestResult | undefined): string =>
    test
      ? STATUS_MARKS[test.status] + (test.flaky ? ' flaky' : '') + (test.ranOn === 'host' ? ' host' : '')
      : '';
  const isPlain = ([, row]: GridRow): boolean =>
    cpus.every((_, index) => mark(row[index]) === STATUS_MARKS.passed);
  const grid = (some: readonly GridRow[]): Block[] =>
    listing(['Test', ...cpus], some, ([name, row]) => [
      { code: clip(name, MAX_NAME_LENGTH) },
      ...cpus.map((_, index) => mark(row[index])),
    ]);
  const plain = [...rows].filter(isPlain);
  return [
    ...titled('Tests by CPU', grid([...rows].filter((row) => !isPlain(row)))),
    ...(plain.length > 0
      ? [folded(`${count(plain.length, 'test')} passed on every model`, grid(plain))]
      : []),
  ];
}

function gpuTable(tests: readonly TestResult[]): Block[] {
  const rows = listing(GPU_COLUMNS, testsOnGpus(tests), gpuRow);
  return rows.length > 0 ? [folded("Each test's GPU and kernel launches", rows)] : [];
}

function titled(title: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [heading(title, 3), ...blocks] : [];
}

function listing<Item>(header: Text[], items: readonly Item[], toRow: (item: Item) => Text[]): Block[] {
  if (items.length === 0) return [];
  const omitted = items.length - MAX_ROWS;
  return [
    table(header, items.slice(0, MAX_ROWS).map(toRow)),
    ...(omitted > 0
      ? [paragraph(`Left out here: ${count(omitted, 'more row')}. All are in result.json.`)]
      : []),
  ];
}
