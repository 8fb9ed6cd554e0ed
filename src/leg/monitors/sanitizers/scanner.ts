// Cuts the sanitizers' reports out of a text of any size.
import { clip } from '../../../text/clip.js';
import { detached } from '../../../text/output-tail.js';
import { printable } from '../../../text/printable.js';
import type { OutputScanner } from '../../contracts.js';
import {
  SANITIZER_END,
  SANITIZER_HINT,
  SANITIZER_REPORT,
  SHADOW_BYTES,
  UBSAN_REPORT,
} from '../../output/markers.js';

/** All that reaches the log of UBSan's report, when GCC links it beside another sanitizer. */
export const BARE_SUMMARY: RegExp =
  /^SUMMARY: (?<tool>UndefinedBehaviorSanitizer): (?<text>\S+)(?: (?<file>[^:]+):(?<line>\d+))?/;
/** A sanitizer that gives up has checked nothing, and says so only in its log. */
export const GAVE_UP: RegExp =
  /^(?:==\d+==)?(?:ERROR: )?(?<tool>\w{1,30}Sanitizer|ASan):? (?<text>(?:runtime does not come first|has encountered a fatal error|CHECK failed|failed to (?:de)?allocate).*)/;

/** As UBSan writes it. The line may begin with the test's own words, or name a file of any kind. */
const UBSAN_PLACE = /(?<file>[^\s:]{1,500}):(?<line>\d+):\d+: runtime error: (?<text>.*)/;
const IN_UBSAN_REPORT = /^( |$|SUMMARY: )|: note: /;
const MAX_REPORTS = 50;
const MAX_LINES = 300;
const LONGEST_LINE = 2000;

/** The parts of a line that starts a report of UBSan's. */
export function ubsanHeading(line: string): Record<string, string | undefined> | undefined {
  if (!line.includes(': runtime error: ')) return undefined;
  const loose = UBSAN_PLACE.exec(line)?.groups;
  const isCompiled = /\.([ch](c|h|pp|xx|\+\+)?|y|yy|l|ll|rl|re|def|in|txx|tpp|cppm)$/.test(loose?.file ?? '');
  return UBSAN_REPORT.exec(line)?.groups ?? (isCompiled ? loose : undefined);
}

export class ReportScanner implements OutputScanner {
  private readonly found: string[] = [];
  private lines: string[] = [];
  private isUbsan: boolean = false;
  private unfinished: string = '';

  add(text: string): void {
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) this.readLines(this.unfinished + text.slice(0, end - 1));
    // A report may follow a long line that has no end, such as a row of dots.
    this.unfinished = ((end > 0 ? '' : this.unfinished) + text.slice(end)).slice(-LONGEST_LINE * 4);
  }

  /** Call once the text has ended. Each report is without its shadow bytes. */
  passages(): string[] {
    this.add('\n');
    this.endReport();
    return this.found;
  }

  private readLines(text: string): void {
    if (this.found.length >= MAX_REPORTS || (this.lines.length === 0 && !SANITIZER_HINT.test(text))) return;
    for (const line of text.split('\n'))
      if (this.lines.length > 0 || SANITIZER_HINT.test(line)) this.read(line);
  }

  private read(whole: string): void {
    const from = Math.max(0, whole.search(SANITIZER_HINT) - LONGEST_LINE / 2);
    const line = printable(clip(whole.slice(from), LONGEST_LINE).trimEnd()).trimEnd();
    const isUbsan = ubsanHeading(line) !== undefined;
    const starts = isUbsan || SANITIZER_REPORT.test(line) || GAVE_UP.test(line);
    // UBSan's report has no last line unless it is asked for one.
    if (starts || (this.isUbsan && !IN_UBSAN_REPORT.test(line))) this.endReport();
    if (this.lines.length === 0) {
      if (!starts && !BARE_SUMMARY.test(line)) return;
      this.isUbsan = isUbsan;
    }
    if (!SHADOW_BYTES.test(line)) this.lines.push(line);
    if (SANITIZER_END.test(line) || this.lines.length >= MAX_LINES) this.endReport();
  }

  private endReport(): void {
    if (this.lines.length > 0 && this.found.length < MAX_REPORTS)
      this.found.push(detached(this.lines.join('\n').trimEnd()));
    this.lines = [];
  }
}
