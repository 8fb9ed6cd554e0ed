import type { TestResult } from '../../result/result.js';
import type { TestEnd } from '../../result/test-end.js';
import { clip, quoted } from '../../text/clip.js';
import { detached, OutputTail } from '../../text/output-tail.js';
import { oneLine } from '../../text/printable.js';
import { count } from '../../text/quantities.js';
import { ProjectFailure } from '../model/failure.js';
import { TestOutput } from './test-output.js';
import { readXml, unreadable, type XmlReader } from './xml.js';

/** A well-formed XML file of another kind, such as a coverage report that a pattern matched. */
export class NotJunit extends ProjectFailure {
  override readonly name: string = 'NotJunit';
}

interface OpenCase {
  readonly tag: string;
  readonly test: TestResult;
  readonly printed: TestOutput;
  readonly details: OutputTail;
  /** Whether an element has said why it failed. */
  explained?: boolean;
  mayFail?: boolean;
}

const LONGEST_LABEL = 500;
const RAN = /^(|run|completed|pass(ed)?|ok|success(ful)?|succeeded)$/i;
const DID_NOT_RUN = /^(not[ _-]?run|disabled|skip(ped)?|suppressed|filtered|ignored|pending|xfail)$/i;
/** CTest writes a test that could not be started as a skipped one. */
const NEVER_STARTED =
  /^(Unable to find executable|Required Files Missing|Fixture dependency failed|Failed to start)/;
/** Catch2 writes this before the failures of a case that is allowed to fail. */
const MAY_FAIL = 'TEST_CASE tagged with !mayfail';

/**
 * Reads JUnit in the dialects of the usual C and C++ frameworks, Meson, CTest, Bazel, pytest and bats.
 * Cases are handed over as they come, so a file may still be refused after some of them.
 */
export async function readJunit(file: string, onTest: (test: TestResult) => void): Promise<void> {
  const reader = new JunitReader(file, onTest);
  await readXml(file, reader);
  if (reader.otherRoot !== undefined)
    throw new NotJunit(`${file} is not a JUnit file: its root element is <${label(reader.otherRoot)}>.`);
}

class JunitReader implements XmlReader {
  otherRoot: string | undefined;
  private started: boolean = false;
  private readonly suites: SuiteCounts[] = [];
  private readonly cases: OpenCase[] = [];

  constructor(
    private readonly file: string,
    private readonly onTest: (test: TestResult) => void,
  ) {}

  open(tag: string, attributes: Attributes): void {
    if (!this.started && !isSuite(tag)) this.otherRoot = tag;
    this.started = true;
    if (this.otherRoot !== undefined) return;
    const suite = this.suites.at(-1);
    if (isSuite(tag)) this.suites.push(new SuiteCounts(attributes, suite));
    // A suite that fails in its own set-up has the failure outside any case.
    if (tag === 'testcase' || (this.cases.length === 0 && isFailure(tag))) {
      const test = readCase(tag === 'testcase' ? attributes : { name: suite?.name || 'the suite' });
      this.cases.push({ tag, test, printed: new TestOutput(), details: new OutputTail() });
    }
    const current = this.cases.at(-1);
    // doctest writes and counts a failed WARN as a failure, though its case passes.
    if (current?.tag === 'testcase' && tag === 'failure' && suite?.isWarning(attributes)) suite.addWarning();
    else if (current && (isFailure(tag) || tag === 'skipped')) applyOutcome(current, tag, attributes);
  }

  text(text: string, tag: string): void {
    if (isFailure(tag)) this.cases.at(-1)?.details.add(text);
    if (tag === 'system-out' || tag === 'system-err') this.cases.at(-1)?.printed.add(text);
  }

  close(tag: string): void {
    if (isFailure(tag)) this.cases.at(-1)?.details.add('\n');
    const disagreement = isSuite(tag) ? this.suites.pop()?.close() : undefined;
    if (disagreement) throw unreadable(this.file, disagreement);
    const current = this.cases.at(-1);
    if (tag !== current?.tag) return;
    this.cases.pop();
    const { test, printed, details } = current;
    if (test.status === 'failed') test.output = [printed.text(), details.text()].filter(Boolean).join('\n');
    this.suites.at(-1)?.addCase(test.status === 'failed');
    this.onTest(test);
  }
}

function isSuite(tag: string): boolean {
  return tag === 'testsuite' || tag === 'testsuites';
}

function isFailure(tag: string): boolean {
  return tag === 'failure' || tag === 'error';
}

function applyOutcome(current: OpenCase, tag: string, { message, type }: Attributes): void {
  if (current.explained || current.mayFail) return;
  const cause = label(message ?? type ?? '');
  if (isFailure(tag) || NEVER_STARTED.test(cause)) {
    Object.assign(current.test, { status: 'failed', cause: cause || tag });
    current.explained = true;
  } else if (current.test.status !== 'failed') {
    Object.assign(current.test, { status: 'skipped', cause: cause || undefined });
    current.mayFail = cause === MAY_FAIL;
  }
}

function readCase(attributes: Attributes): TestResult {
  const { classname, name = '', time, status = '', result = '', failures, errors } = attributes;
  const seconds = Number(time);
  const test = {
    name: label(classname && !name.startsWith(classname) ? `${classname}.${name}` : name),
    seconds: Number.isFinite(seconds) ? seconds : 0,
  };
  // Boost.UT counts failed assertions on the case itself.
  if (Number(failures) > 0 || Number(errors) > 0) return { ...test, status: 'failed', cause: 'failure' };
  const words = [status.trim(), result.trim()];
  const other = words.find((word) => !RAN.test(word) && !DID_NOT_RUN.test(word));
  if (other !== undefined)
    return { ...test, status: 'failed', cause: label(`its status is ${quoted(other)}`) };
  return { ...test, status: words.some((word) => DID_NOT_RUN.test(word)) ? 'skipped' : 'passed' };
}

function label(text: string): string {
  return detached(oneLine(clip(text, LONGEST_LABEL)).trim());
}

/** How a case of a JUnit file ended. The file has only the framework's words for that. */
export function endOfCase({ status, cause }: TestResult): TestEnd {
  if (status === 'passed') return { kind: 'passed' };
  return status === 'skipped'
    ? { kind: 'skipped', reason: cause }
    : { kind: 'failed', reason: cause ?? 'failed' };
}

export type Attributes = Readonly<Record<string, string | undefined>>;

/** How pytest and doctest order a suite's attributes. Their other marks can be switched off or renamed. */
const PYTEST_OR_DOCTEST = /^name errors failures (skipped )?tests time timestamp/;

/** Holds what a JUnit suite, or the root, declares against the cases that are found under it. */
export class SuiteCounts {
  readonly name: string;
  private tests: number = 0;
  private failures: number = 0;
  private warnings: number = 0;

  constructor(
    private readonly declared: Attributes,
    private readonly parent: SuiteCounts | undefined,
  ) {
    this.name = declared.name ?? '';
  }

  addCase(failed: boolean): void {
    this.tests++;
    if (failed) this.failures++;
  }

  isWarning({ type = '' }: Attributes): boolean {
    return this.declared.doctest_version !== undefined && /^WARN(_[A-Z_]+)?$/.test(type);
  }

  addWarning(): void {
    this.warnings++;
  }

  /** Adds the suite to its parent. Returns how its counts disagree with its cases, if they do. */
  close(): string | undefined {
    const subject = `${this.name ? `the suite ${quoted(this.name)}` : 'it'} declares`;
    for (const key of ['tests', 'failures', 'errors']) {
      const value = this.declared[key] ?? '';
      if (!/^\d*$/.test(value.trim())) return `${subject} ${key}=${quoted(value)}, which is not a count`;
    }
    const amount = (key: string): number => Number(this.declared[key] ?? 0);
    const tests = amount('tests');
    const failures = amount('failures');
    const errors = amount('errors');
    if (this.failures === 0 && (failures > this.warnings || errors > 0))
      return `${subject} ${errors > 0 ? count(errors, 'error') : count(failures, 'failure')}, but has no failing case`;
    if (tests > this.tests && !this.countsAssertions())
      return `${subject} ${count(tests, 'test')}, but has ${count(this.tests, 'case')}`;

    if (this.parent) {
      this.parent.tests += Math.max(tests, this.tests);
      this.parent.failures += this.failures;
      this.parent.warnings += this.warnings;
    }
    return undefined;
  }

  /** Whether `tests` is the number of assertions or subtests, as some frameworks have it. */
  private countsAssertions(): boolean {
    const { hostname, doctest_version: doctest, classname, version } = this.declared;
    // Boost.UT also counts the assertions outside any case.
    if (classname !== undefined && version !== undefined) return true;
    const isCatch2 = hostname === 'tbd';
    const isMarked = isCatch2 || doctest !== undefined || this.name === 'pytest';
    return this.tests > 0 && (isMarked || PYTEST_OR_DOCTEST.test(Object.keys(this.declared).join(' ')));
  }
}
