// Reads the failures of the test frameworks and of `assert`, as they print them and as their JUnit holds them.
import type { Finding } from '../../result/result.js';
import * as marker from './markers.js';
import { looksLikeFailure, placeIn, startsWithPlace } from './suspects.js';

/** A finding whose file is still spelled as the compiler saw it. */
export type Reading = Finding;

type MatchGroups = Readonly<Record<string, string | undefined>>;
type FailureReader = (line: string, after: readonly string[]) => Reading | undefined;

const MAX_BODY_LINES = 25;
const PLACE = /^(?<file>(?:[A-Za-z]:)?[^:]+)(?::|\((?=\d+\)))(?<line>\d+)\)?:?$/;
const STARTS = [
  marker.GTEST_FAILURE,
  marker.GTEST_MSVC_FAILURE,
  marker.CATCH_FAILURE,
  marker.DOCTEST_FAILURE,
  marker.GLIBC_ASSERT,
];
const ASSERTS = [
  marker.GLIBC_ASSERT,
  marker.MUSL_ASSERT,
  marker.APPLE_ASSERT,
  marker.MICROSOFT_ASSERT,
  marker.NEWLIB_ASSERT,
];
const ENDS = [...STARTS, marker.GTEST_START, marker.GTEST_END, marker.RULE, marker.UNCAUGHT, /^(…|)$/];
/** How GoogleTest's messages start, which in its JUnit follow a bare place. */
const GTEST_WORDS = /^(Expected|Value of:|Failed$|The difference between|Death test:|Actual function call)/;

export function readFailures(output: string): Reading[] {
  const lines = output.split('\n');
  const readings: Reading[] = [];
  const cases = new CaseTracker(lines);
  for (const [at, line] of lines.entries()) {
    cases.read(at);
    const after = lines.slice(at + 1, at + 1 + MAX_BODY_LINES);
    const reading = READERS.reduce<Reading | undefined>(
      (found, read) => found ?? read(line, after),
      undefined,
    );
    if (reading)
      readings.push({ ...reading, case: reading.case ?? cases.current ?? gtestCaseEndingIn(after) });
  }
  return readings;
}

/**
 * For output in no known form: the lines that look like a failure and name a place, and then those that only start
 * with one. The reports of sanitizers and the like have readers of their own.
 */
export function guessFailures(output: string): Record<'likely' | 'possible', Reading[]> {
  const hasReport = marker.SANITIZER_HINT.test(output) || /^==\d+== |^={9} |, thread: \[/m.test(output);
  const lines = hasReport ? [] : output.split('\n').filter((line) => !/^g?make(\[\d+\])?: /.test(line));
  const read = (line: string): Reading[] => {
    const place = placeIn(line);
    const message = line.replace(/^\s*(?:[A-Za-z]:)?[^\s:]+:\d+:(?:\d+:)?\s*(?=\S)/, '').trim();
    return place ? [{ kind: 'assertion', message, ...place }] : [];
  };
  return {
    likely: lines.filter(looksLikeFailure).flatMap(read),
    possible: lines.filter(startsWithPlace).flatMap(read),
  };
}

/** The case that had started, and not ended, when the output stopped. */
export function unfinishedCase(output: string): string | undefined {
  const lines = output.split('\n');
  const last = lines.findLast((line) => marker.GTEST_START.test(line) || marker.GTEST_END.test(line));
  return marker.GTEST_START.exec(last ?? '')?.[1];
}

class CaseTracker {
  current: string | undefined;
  /** Only GoogleTest's heading is sure to be kept when the lines around it are left out. */
  private survivesGap: boolean = false;

  constructor(private readonly lines: readonly string[]) {}

  read(at: number): void {
    const line = this.lines[at] ?? '';
    const started = marker.GTEST_START.exec(line)?.[1];
    const heading = started ?? this.headingAt(at);
    if (heading) {
      this.current = heading;
      this.survivesGap = started !== undefined;
    } else if (marker.GTEST_END.test(line) || (line === marker.GAP && !this.survivesGap))
      this.current = undefined;
  }

  /** Catch2's heading lies between two rules, and doctest's ends at an empty line. Sections are indented. */
  private headingAt(at: number): string | undefined {
    const [line = '', ...next] = this.lines.slice(at, at + 12);
    const doctest = /^(?:TEST CASE: {2}| {2}Scenario: )(.+)/.exec(line)?.[1];
    const end = next.findIndex((each) => (doctest ? each === '' : /^-{70,}$/.test(each)));
    const isCatch = /^-{70,}$/.test(line) && end > 0 && PLACE.test(next[end + 1] ?? '');
    if (!doctest && !isCatch) return undefined;
    const names = [...(doctest ? [doctest] : []), ...next.slice(0, Math.max(end, 0))];
    return names.reduce((all, name) => all + (name.startsWith(' ') ? ' / ' : ' ') + name.trim());
  }
}

/** With `--gtest_brief`, a case is named only after its failures. */
function gtestCaseEndingIn(lines: readonly string[]): string | undefined {
  const [, status, name] = lines.map((line) => marker.GTEST_END.exec(line)).find(Boolean) ?? [];
  return status === 'FAILED' && name?.includes('.') ? name : undefined;
}

function bodyOf(after: readonly string[]): string[] {
  const end = after.findIndex((line) => ENDS.some((pattern) => pattern.test(line)) || PLACE.test(line));
  return after.slice(0, end < 0 ? undefined : end);
}

function reading(
  kind: string,
  { file, line }: MatchGroups,
  message: string,
  body: readonly string[],
): Reading {
  return { kind, message, file, line: Number(line) || undefined, details: body.join('\n') || undefined };
}

function inOneLine(lines: readonly string[]): string {
  return lines.map((line) => line.trim()).join(' ');
}

const googleTest: FailureReader = (line, after) => {
  const parts = (
    marker.GTEST_FAILURE.exec(line) ??
    marker.GTEST_MSVC_FAILURE.exec(line) ??
    (GTEST_WORDS.test(after[0] ?? '') ? PLACE.exec(line) : null)
  )?.groups;
  const isBareException = line === 'unknown file' && /exception/.test(after[0] ?? '');
  if (!parts && !isBareException) return undefined;
  const body = [...(parts?.text ? [parts.text] : []), ...bodyOf(after)];
  const [first = 'Failed'] = body;
  if (/^(Unknown )?C\+\+ exception .*thrown in/.test(first)) return reading('exception', {}, first, []);
  const values = body.filter((each, at) => at === 0 || /^( |Expected:)/.test(each) || first === 'Failed');
  return reading('assertion', parts ?? {}, unequalOperands(body) ?? inOneLine(values.slice(0, 4)), body);
};

/** Such as `add(1, 2) (4) is not equal to 3`. */
function unequalOperands([first, ...rest]: readonly string[]): string | undefined {
  if (first !== 'Expected equality of these values:') return undefined;
  const operands = [...rest.join('\n').matchAll(/^ {2}(\S.*)(?:\n {4}Which is: (.*))?/gm)];
  const [left, right] = operands.map(([, text = '', value]) => (value ? `${text} (${value})` : text));
  return left && right && `${left} is not equal to ${right}`;
}

const catch2: FailureReader = (line, after) => {
  // Its JUnit gives the place last.
  const end = line === 'FAILED:' ? after.findIndex((each) => /^at [^:]+:\d+$/.test(each)) : -1;
  const parts = (end >= 0 ? PLACE.exec(after[end]?.slice(3) ?? '') : marker.CATCH_FAILURE.exec(line))?.groups;
  if (!parts) return undefined;
  const body = end >= 0 ? after.slice(0, end) : bodyOf(after);
  const message = inOneLine(body.filter((each) => !each.includes('{Unknown expression after')));
  return reading(kindOf(message, /fatal error condition/, /unexpected exception/), parts, message, body);
};

const doctest: FailureReader = (line, after) => {
  const isJunit = line.endsWith(':') && (after[0]?.endsWith('is NOT correct!') ?? false);
  const parts = (isJunit ? PLACE : marker.DOCTEST_FAILURE).exec(line)?.groups;
  if (!parts) return undefined;
  const body = [...(parts.text ? [parts.text] : []), ...bodyOf(after)];
  const message = inOneLine(body.filter((each, at) => at === 0 || /^ {2}(values|logged):/.test(each)));
  return reading(kindOf(message, /^test case CRASHED/, /THREW exception/), parts, message, body);
};

function kindOf(message: string, crash: RegExp, exception: RegExp): string {
  if (crash.test(message)) return 'crash';
  return exception.test(message) ? 'exception' : 'assertion';
}

const boost: FailureReader = (line, [next = '']) => {
  const parts = marker.BOOST_FAILURE.exec(line)?.groups;
  if (!parts) return undefined;
  const { text = '', case: name } = parts;
  if (parts.file !== 'unknown location') return { ...reading('assertion', parts, text, []), case: name };
  // For a signal or an exception, Boost knows only the last check before it.
  const checkpoint = /^(?<file>[^:]+?)(?:\(|:)(?<line>\d+)\)?: last checkpoint/.exec(next)?.groups ?? {};
  return {
    ...reading(marker.BOOST_CRASH.test(text) ? 'crash' : 'exception', checkpoint, text, []),
    case: name,
  };
};

const unity: FailureReader = (line) => {
  const parts = marker.UNITY_RESULT.exec(line)?.groups;
  if (parts?.word !== 'FAIL') return undefined;
  // Unity's fixtures print a dot for each case, or its name, before the place.
  const file = parts.file?.replace(/^TEST\(.*?\)|^[.!]+(?![./])/, '');
  return { ...reading('assertion', { ...parts, file }, parts.text || 'Failed', []), case: parts.case };
};

/** The comments or the indented block after a result say why it failed. */
const tap: FailureReader = (line, after) => {
  const parts = marker.TAP_FAILURE.exec(line)?.groups;
  if (!parts) return undefined;
  const end = after.findIndex((each) => !/^[#\s]/.test(each));
  const body = after.slice(0, end < 0 ? undefined : end).map((each) => each.replace(/^# ?/, ''));
  const placed = body.filter(placeIn);
  const why = placed.find(looksLikeFailure) ?? placed[0];
  return {
    kind: 'assertion',
    message: why ? `${line}: ${why.trim()}` : line,
    case: parts.text?.replace(/\s#\s.*/, '').trim() || undefined,
    ...placeIn(why ?? ''),
    details: body.join('\n') || undefined,
  };
};

const assertion: FailureReader = (line) => {
  // A kernel's assertion aborts nothing, and a GPU leg has a reader of its own for it.
  if (marker.DEVICE_ASSERT.test(line)) return undefined;
  const parts = ASSERTS.map((pattern) => pattern.exec(line)).find(Boolean)?.groups;
  return parts && reading('abort', parts, `assert(${parts.text ?? ''}) failed`, []);
};

const uncaught: FailureReader = (line, [next = '']) => {
  const parts = marker.UNCAUGHT.exec(line)?.groups;
  if (!parts) return undefined;
  const thrown = [parts.type ?? parts.text, /^ {2}what\(\): +(.*)/.exec(next)?.[1]]
    .filter(Boolean)
    .join(': ');
  return reading('exception', {}, thrown ? `uncaught ${thrown}` : 'std::terminate was called', []);
};

const READERS: readonly FailureReader[] = [
  googleTest,
  catch2,
  doctest,
  boost,
  unity,
  tap,
  assertion,
  uncaught,
];
