// How a result is put into words, for a leg's own report and for the verdict's table.
import { count, formatNumber } from '../text/quantities.js';
import type { Hardware, Pass, Result, Status, TestResult } from './result.js';

export const STATUS_MARKS: Readonly<Record<Status | TestResult['status'], string>> = {
  passed: '✅',
  built: '🔨',
  failed: '❌',
  error: '🚧',
  skipped: '➖',
};

/** Such as `12 passed, 1 failed`. */
export function describeCounts({ passed, failed, skipped, flaky }: Result['counts']): string {
  const parts = [
    failed > 0 && `${formatNumber(failed)} failed`,
    `${formatNumber(passed)} passed${flaky > 0 ? ` (${formatNumber(flaky)} flaky)` : ''}`,
    skipped > 0 && `${formatNumber(skipped)} skipped`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** What the tests ran on: the emulated models, the board or the host's CPU, and the GPUs. */
export function describeProcessors(hardware: Hardware): string {
  const { os, emulator, execution, emulatedCpus, host, board, gpus } = hardware;
  if (host.os) return `${host.cpu} (${host.os})`;
  if (os) return emulator ? [emulator, ...emulatedCpus].join(' as ') : 'no emulator that was seen';
  const cpus =
    execution === 'emulated' ? emulatedCpus : [board ? `${board.cpu} (the board ${board.ssh})` : host.cpu];
  const cards = gpus.map((gpu) => `${gpu.model} (capability ${gpu.capability}, driver ${gpu.driver})`);
  // A model's properties have commas of their own.
  return [...cpus, ...cards].join(emulatedCpus.some((cpu) => cpu.includes(',')) ? '; ' : ', ');
}

/** A test's name, with its place if another test has the same name. That is its id, less the CPU model. */
export function distinctName({ id, name, cpu }: TestResult): string {
  return id === undefined ? name : cpu ? id.slice(0, -`@${cpu}`.length) : id;
}

export function testLabel(test: TestResult): string {
  return test.cpu ? `${distinctName(test)} on ${test.cpu}` : distinctName(test);
}

export function firstFailureOf({ status, message, tests, diagnostics }: Result): string {
  if (status === 'passed' || status === 'built') return '';
  if (status === 'error') return message;
  const test = tests.find((candidate) => candidate.status === 'failed');
  if (test) return [testLabel(test), test.findings?.[0]?.message ?? test.cause].filter(Boolean).join(': ');
  const [diagnostic] = diagnostics;
  if (!diagnostic) return message;
  const place = [diagnostic.file, diagnostic.line].filter(Boolean).join(':');
  return [place, diagnostic.message].filter(Boolean).join(': ');
}

/** Such as `the pass of 71 tests at 1a2b3c4`. */
export function describePass({ commit, tests }: Pass): string {
  return `the pass of ${count(tests, 'test')}${commit ? ` at ${commit.slice(0, 7)}` : ''}`;
}
