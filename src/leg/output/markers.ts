// The lines by which test frameworks, C libraries and sanitizers announce a failure.

export const GTEST_START: RegExp = /\[ RUN {6}\] (.+)/;
export const GTEST_END: RegExp = /\[ +(OK|FAILED|SKIPPED) +\] (\S+?),?(?: |$)/;
export const GTEST_FAILURE: RegExp = /^(?:unknown file|(?<file>(?:[A-Za-z]:)?[^:]+):(?<line>\d+)): Failure$/;
/** With MSVC, the message starts on the line of the place, which only its first words tell from a compiler's error. */
export const GTEST_MSVC_FAILURE: RegExp =
  /^(?:unknown file|(?<file>(?:[A-Za-z]:)?[^:]+)\((?<line>\d+)\)): error: (?<text>(?:Expected|Value of:|Failed$|The difference between|Death test:|Actual function call|(?:Unknown )?C\+\+ exception|SEH exception).*)/;
/** Here and below, a file may start with a drive, and with MSVC its line stands in brackets. */
export const CATCH_FAILURE: RegExp = /^(?<file>(?:[A-Za-z]:)?[^:]+)[:(](?<line>\d+)\)?: FAILED:$/;
export const DOCTEST_FAILURE: RegExp =
  /^(?<file>(?:[A-Za-z]:)?[^:]+)[:(](?<line>\d+)\)?: (?:FATAL )?ERROR: (?<text>.+)$/;
export const BOOST_FAILURE: RegExp =
  /^(?<file>(?:[A-Za-z]:)?[^:]+?)(?:\(|:)(?<line>\d+)\)?: (?:fatal )?error: in "(?<case>.*?)": (?<text>.*)/;
/** How Boost.Test's words start for a signal that it caught. */
export const BOOST_CRASH: RegExp = /^(?:memory access violation|signal: )/;
export const UNITY_RESULT: RegExp =
  /^(?<file>(?:[A-Za-z]:)?[^:]+):(?<line>\d+):(?<case>\w+(?:\(.*?\))?):(?<word>PASS|FAIL|IGNORE)(?::\s*(?<text>.*)| \(.*\))?$/;
export const UNITY_FAILURE: RegExp = /^(?:[A-Za-z]:)?[^:]+:\d+:\w+(?:\(.*?\))?:FAIL(?::|$)/;
export const TAP_FAILURE: RegExp =
  /^not ok(?!.*#\s*(?:[Tt][Oo][Dd][Oo]\b|[Ss][Kk][Ii][Pp]))(?: \d+)?(?:$| (?:- )?(?<text>.*))/;
export const TAP_PASS: RegExp = /^ok(?: |$)/;
export const GLIBC_ASSERT: RegExp =
  /^(?:[^:]+: )?(?<file>[^:]+):(?<line>\d+): .*Assertion [`'](?<text>.*)' failed\.$/;
export const MUSL_ASSERT: RegExp = /^Assertion failed: (?<text>.*) \((?<file>[^:]+): [^:]+: (?<line>\d+)\)$/;
export const APPLE_ASSERT: RegExp =
  /^Assertion failed: \((?<text>.*)\), function [^,]+, file (?<file>[^,]+), line (?<line>\d+)\.$/;
export const MICROSOFT_ASSERT: RegExp =
  /^Assertion failed: (?<text>.*), file (?<file>.+), line (?<line>\d+)$/;
export const NEWLIB_ASSERT: RegExp =
  /^assertion "(?<text>.*)" failed: file "(?<file>[^"]+)", line (?<line>\d+)/;
export const UNCAUGHT: RegExp =
  /terminate called (?:after throwing an instance of '(?<type>.*)'|without an active exception)|terminating (?:with|due to) uncaught exception of type (?<text>.*)/;

export const SANITIZER_REPORT: RegExp = /(?:ERROR|WARNING|FATAL): (?<tool>\w{1,30}Sanitizer): (?<text>.*)/;
/** Only in a C-like source file, since interpreters report their scripts' errors in the same words. */
export const UBSAN_REPORT: RegExp =
  /^(?:(?<file>[^:]+(?:\.(?:[ch](?:c|h|pp|xx|\+\+|u|uh)?|C|inc|inl|ipp|tcc)|\/c\+\+\/[^:.]+)):(?<line>\d+)(?::\d+)?|<unknown>): runtime error: (?<text>.*)/;
/** A text without these holds no report. */
export const SANITIZER_HINT: RegExp = /Sanitizer|runtime error: |ASan runtime /;
export const SANITIZER_END: RegExp = /^SUMMARY: \w+Sanitizer/;
/** AddressSanitizer's map of its shadow memory, and the legend to it. */
export const SHADOW_BYTES: RegExp =
  /^(?:Shadow byte(?:s around| legend)|(?: {2}|=>)0x[\da-f]+:(?:[ [\]]+[\da-f]{2}){16}| {2}[A-Z][A-Za-z ]{5,24}: +(?:[\da-f]{2} ?){1,7}$)/;

/** The file, the line and the function come before this. */
export const DEVICE_ASSERT: RegExp =
  /block: \[(?<block>\d+,\d+,\d+)\], thread: \[(?<thread>\d+,\d+,\d+)\],? Assertion [`'](?<text>.*)[`'] failed/;
/** The test's own words may come first, if it had not ended its line. */
export const COMPUTE_SANITIZER_LINE: RegExp = /(?<!=)={9}(?<text>$| .*)/;
/** A text without these holds neither. */
export const KERNEL_HINT: RegExp = /={9}|, thread: \[/;

/** Catch2 and doctest draw these between cases. */
export const RULE: RegExp = /^(?:-{70,}|={70,})$/;
/** Stands for lines that were left out. */
export const GAP: string = '…';

/** A text without any of these has no failure's marker, and testing for them is quick. */
export const ANY_HINT: RegExp =
  /Failure|FAILED:|:FAIL|ERROR: |error: in |(?:\)|file): error: |not ok|Assertion|assertion "|terminat|Sanitizer|runtime error|Shadow byte/;
