import { SKIPPED_ON_REQUEST, type TestEnd } from '../../../result/test-end.js';
import { detached } from '../../../text/output-tail.js';
import type { Attempt, OutputScanner } from '../../contracts.js';
import { crashStatusOf } from '../../model/windows-status.js';
import { TestOutput } from '../../output/test-output.js';
import { readXml } from '../../output/xml.js';

/** An attempt, under the name that CTest knows its test by. */
export interface CtestResult extends Omit<Attempt, 'id'> {
  /** Set for a pass whose program exited with another code than 0. */
  readonly failure?: { readonly exitCode: number; readonly output: string };
}

type Measurements = Record<string, string | undefined>;

/** CTest's words for the signals that it does not call by name. */
const SIGNALS: Readonly<Record<string, string>> = {
  SEGFAULT: 'SIGSEGV',
  ILLEGAL: 'SIGILL',
  NUMERICAL: 'SIGFPE',
  INTERRUPT: 'SIGINT',
  'Subprocess aborted': 'SIGABRT',
  'Subprocess killed': 'SIGKILL',
  'Subprocess terminated': 'SIGTERM',
  'Bus error': 'SIGBUS',
};
/** CTest spells out the escape character of a colour code, which XML cannot hold. */
const SPELLED_COLOUR = /\[NON-XML-CHAR-0x1B\]\[[\d;]*[mK]/g;
const MEASURED = new Set(['Exit Code', 'Exit Value', 'Execution Time', 'Completion Status', 'Fail Reason']);

/** Reads CTest's Test.xml. */
export async function readDashboard(
  file: string,
  newScanner: () => OutputScanner,
  onTest: (test: CtestResult) => void,
): Promise<void> {
  let test: { status: string; values: Measurements; output: TestOutput; scanner: OutputScanner } | undefined;
  let reading: string | undefined;
  await readXml(file, {
    open(tag, attributes) {
      if (tag === 'Test' && attributes.Status)
        test = {
          status: attributes.Status,
          values: {},
          output: new TestOutput(),
          scanner: newScanner(),
        };
      if (tag === 'Name' || tag === 'Measurement') reading = tag;
      if (tag === 'NamedMeasurement' && MEASURED.has(attributes.name ?? '')) reading = attributes.name;
    },
    text(text, tag) {
      if (!test || !reading || (tag !== 'Value' && tag !== reading) || tag === 'Measurement') return;
      if (reading === 'Measurement')
        for (const reader of [test.output, test.scanner]) reader.add(text.replace(SPELLED_COLOUR, ''));
      else test.values[reading] = (test.values[reading] ?? '') + text;
    },
    close(tag) {
      reading = undefined;
      if (tag !== 'Test' || !test) return;
      onTest({ ...toResult(test.status, test.values, test.output), passages: test.scanner.passages() });
      test = undefined;
    },
  });
}

function toResult(status: string, values: Measurements, printed: TestOutput): CtestResult {
  const name = detached(values.Name ?? '');
  const seconds = Number(Number(values['Execution Time'] ?? 0).toFixed(3));
  if (status === 'passed') {
    const exitCode = Number(values['Exit Value'] ?? 0);
    return {
      name,
      seconds,
      end: { kind: 'passed' },
      ...(exitCode !== 0 && { failure: { exitCode, output: printed.text() } }),
    };
  }
  const completion = values['Completion Status'] ?? '';
  if (status === 'notrun' && completion === 'Disabled') return { name, seconds, end: { kind: 'disabled' } };
  if (status === 'notrun' && completion.startsWith('SKIP_'))
    return { name, seconds, end: SKIPPED_ON_REQUEST };
  const output = printed.text();
  const end: TestEnd =
    status === 'notrun'
      ? { kind: 'not-started', reason: detached(whyNotRun(completion, output)) }
      : endOfFailure(values, seconds);
  return { name, seconds, end, output };
}

function whyNotRun(completion: string, output: string): string {
  const missing = completion === 'Unable to find executable' || /no such file/i.test(output);
  if (missing) return 'its program is missing';
  return `not run: ${completion === 'Fixture dependency failed' ? 'its fixture failed' : completion.toLowerCase() || 'it could not start'}`;
}

function endOfFailure(values: Measurements, seconds: number): TestEnd {
  const { 'Exit Code': kind = '', 'Exit Value': exitCode = '0', 'Fail Reason': reason } = values;
  if (kind === 'Timeout') return { kind: 'timed-out', seconds };
  const status = crashStatusOf(Number(exitCode));
  if (status) return { kind: 'killed', signal: status };
  if (kind !== 'Failed') return { kind: 'killed', signal: SIGNALS[kind] ?? detached(kind) };
  if (reason)
    return { kind: 'failed', reason: detached(reason.replace(/\n\]$/, ']').replaceAll('\n', ', ')) };
  return exitCode === '0' ? { kind: 'unexpected-pass' } : { kind: 'exited', exitCode: Number(exitCode) };
}

/** The tests that CTest's progress lines show as over. */
export function finishedTestsIn(output: string): CtestResult[] {
  const lines = output.matchAll(
    /^ *\d+\/\d+ +Test +#\d+: (.{1,1000}?) \.{3,1000}([^.].{0,200}?) +([\d.]+) sec$/gm,
  );
  return [...lines].map(([, name = '', verdict = '', seconds]) => {
    const test = { name: detached(name), seconds: Number(seconds) };
    const reason = detached(verdict.replaceAll('***', ' ').trim().toLowerCase());
    if (reason === 'passed') return { ...test, end: { kind: 'passed' } };
    if (reason.includes('disabled')) return { ...test, end: { kind: 'disabled' } };
    return { ...test, end: { kind: reason.includes('skipped') ? 'skipped' : 'failed', reason } };
  });
}
