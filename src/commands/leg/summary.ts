import { type Block, bullets, code, heading, paragraph, table, type Text } from '../../document/blocks.js';
import { causesOf } from '../../result/causes.js';
import { describeShare } from '../../result/coverage.js';
import type { CacheUse, Hardware, Needs, Result } from '../../result/result.js';
import { describeProcessors, STATUS_MARKS } from '../../result/wording.js';
import { clip, quoted } from '../../text/clip.js';
import { byteSize, count, duration } from '../../text/quantities.js';
import { cpuGrid, flakyTests, furtherCauses, leadingCauses } from './test-sections.js';

/** Failures come first. The open-ended lists come last, so that only they are cut if the summary is too large. */
export function summaryOf(result: Result, outputDir: string): Block[] {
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
    ...section('Warnings', warnings.length > 0, bullets(warnings)),
    ...section('Reproduce', true, code(result.reproduce, 'sh')),
    ...section('Packages', artifacts.length > 0, table(['File', 'Size', 'Needs', 'Staged at'], packages)),
    ...section('Run', true, bullets(factsOf(result, outputDir))),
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
  ];
}

function describeNeeds({ cpu, dispatchesUpTo, glibc }: Needs = {}): string {
  const parts = [
    cpu,
    glibc && `glibc ${glibc}`,
    dispatchesUpTo && `asks the CPU, and has code for ${dispatchesUpTo}`,
  ];
  return parts.filter(Boolean).join('; ');
}

function factsOf(result: Result, outputDir: string): Text[] {
  const { hardware, cache, profiles, tests, shard, kept, buildFolder } = result;
  const cachedTests = tests.filter(({ cached }) => cached).length;
  const onHost = tests.filter(({ ranOn, status }) => ranOn === 'host' && status === 'passed');
  const onGpu = tests.filter(({ ranOn }) => ranOn === 'gpu').length;
  const facts: (Text | false | undefined)[] = [
    hardware && describeHardware(hardware),
    onHost[0] &&
      `Tests that ran on the host alone, and say nothing of ${hardware?.board ? 'the board' : 'a CPU model'}: ${onHost.length}, such as ${quoted(onHost[0].name)}`,
    hardware?.board?.model && `Board: ${hardware.board.model}`,
    hardware?.board?.libraries?.length
      ? `Libraries that the board got from the runner: ${hardware.board.libraries.join(', ')}`
      : undefined,
    onGpu > 0 && `Tests that loaded the CUDA driver: ${onGpu}`,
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
