import type { TestEnd } from '../../result/test-end.js';
import { clip } from '../../text/clip.js';
import { detached, OutputTail } from '../../text/output-tail.js';
import { printable } from '../../text/printable.js';
import type { OutputScanner } from '../contracts.js';
import * as marker from './markers.js';
import { Suspects } from './suspects.js';

const LONGEST_LINE = 600;
const KEPT_LENGTH = 12_000;
/** Enough for the heading that Catch2 and doctest print over a case's first failure. */
const LINES_BEFORE = 12;
const LINES_AFTER = 25;
const LINES_OF_A_REPORT = 150;

const FAILURES = [
  marker.GTEST_FAILURE,
  marker.GTEST_MSVC_FAILURE,
  marker.CATCH_FAILURE,
  marker.DOCTEST_FAILURE,
  marker.BOOST_FAILURE,
  marker.UNITY_FAILURE,
  marker.TAP_FAILURE,
  marker.GLIBC_ASSERT,
  marker.MUSL_ASSERT,
  marker.APPLE_ASSERT,
  marker.MICROSOFT_ASSERT,
  marker.NEWLIB_ASSERT,
  marker.DEVICE_ASSERT,
  marker.UNCAUGHT,
  marker.UBSAN_REPORT,
];
const ENDS = [marker.GTEST_END, marker.TAP_PASS, marker.RULE, marker.SANITIZER_END];

/** The part that matters of a test's output of any size: the lines around its first failures, and its end. */
export class TestOutput {
  private readonly tail: OutputTail = new OutputTail();
  private readonly suspects: Suspects = new Suspects();
  private readonly kept: string[] = [];
  private room: number = KEPT_LENGTH;
  private toFollow: number = 0;
  private unfinished: string = '';
  /** The last lines, which are kept if a failure or the end comes next. */
  private recent: string[] = [];
  /** What stands for the lines between `kept` and `recent`. */
  private bridge: string[] = [];

  add(text: string): void {
    this.tail.add(text);
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) this.readLines(this.unfinished + text.slice(0, end - 1));
    // Twice the length leaves room for colour codes.
    this.unfinished = ((end > 0 ? '' : this.unfinished) + text.slice(end)).slice(0, LONGEST_LINE * 2);
  }

  text(): string {
    if (this.unfinished) this.add('\n');
    if (this.kept.length === 0) return this.suspects.before(this.tail.text());
    return detached([...this.kept, ...this.bridge, ...this.recent].join('\n').trimEnd());
  }

  private readLines(text: string): void {
    if (this.kept.length === 0) this.suspects.read(text);
    const mayFail = marker.ANY_HINT.test(text);
    const from = mayFail || this.toFollow > 0 ? 0 : this.skipToEnd(text);
    for (const whole of printable(text.slice(from).replace(/\r$/, '')).split('\n')) {
      const line = clip(whole, LONGEST_LINE);
      if (marker.SHADOW_BYTES.test(line)) continue;
      const length = mayFail && this.room > 0 ? passageLength(line) : 0;
      if (length > 0) this.startPassage(length);
      if (this.toFollow > 0) this.keep(line);
      else this.pass(line);
    }
  }

  /** Passes over all of `text` but its last lines, and returns where they start. */
  private skipToEnd(text: string): number {
    let from = text.length;
    for (let lines = 0; lines <= LINES_BEFORE && from > 0; lines++) from = text.lastIndexOf('\n', from - 1);
    if (from <= 0) return 0;
    const start = text.lastIndexOf('[ RUN      ] ', from);
    if (start >= 0) this.pass(clip(printable(text.slice(start, text.indexOf('\n', start))), LONGEST_LINE));
    return from + 1;
  }

  private startPassage(length: number): void {
    for (const line of [...this.bridge, ...this.recent]) this.keep(line);
    this.bridge = [];
    this.recent = [];
    this.toFollow = length;
  }

  private keep(line: string): void {
    this.kept.push(detached(line));
    this.room -= line.length + 1;
    this.toFollow = this.room <= 0 || ENDS.some((end) => end.test(line)) ? 0 : this.toFollow - 1;
  }

  private pass(line: string): void {
    if (marker.GTEST_START.test(line) && this.recent.length > 0) {
      this.bridge = [marker.GAP];
      this.recent = [];
    }
    if (this.recent.push(line) <= LINES_BEFORE) return;
    const dropped = this.recent.shift() ?? '';
    // The line that names GoogleTest's case stays, however much the case prints.
    if (marker.GTEST_START.test(dropped)) this.bridge = [...this.bridge.slice(0, 1), dropped];
    else if (this.bridge.at(-1) !== marker.GAP) this.bridge.push(marker.GAP);
  }
}

/** How many lines to keep from this one on. */
function passageLength(line: string): number {
  if (!marker.ANY_HINT.test(line)) return 0;
  if (marker.SANITIZER_REPORT.test(line)) return LINES_OF_A_REPORT;
  return FAILURES.some((failure) => failure.test(line)) ? LINES_AFTER : 0;
}

/** The passages that `scanner` finds in a whole text. */
export async function scanAll(
  scanner: OutputScanner,
  chunks: AsyncIterable<string> | Iterable<string>,
): Promise<string[]> {
  for await (const chunk of chunks) scanner.add(chunk);
  return scanner.passages();
}

/** Whether a test that ended like this may be shown as failed. A device can reject a signal that the test expected. */
export function needsOutput(end: TestEnd): boolean {
  if (end.kind === 'failed-as-expected') return end.signal !== undefined;
  return end.kind !== 'passed' && end.kind !== 'skipped' && end.kind !== 'disabled';
}
