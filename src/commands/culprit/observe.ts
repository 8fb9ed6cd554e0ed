// Reads a leg's result as evidence. Whatever is uncertain counts as no evidence, and never as a pass.
import { COMMAND_AS_TEST } from '../../leg/index.js';
import { isBenchmarkSymptom } from '../../result/benchmark-symptoms.js';
import { isRedBenchmark } from '../../result/benchmarks.js';
import type { Diagnostic, Result, TestResult } from '../../result/result.js';
import { clip } from '../../text/clip.js';
import type {
  Observation,
  Probe,
  ProbeEnding,
  SymptomReading,
  TestName,
} from '../../watch/culprit/observation.js';
import { readBenchmark } from './benchmarks.js';

/** Observations are stored, and a commit may fail every test. */
const MAX_UNWANTED = 50;
const MAX_COMPILE_ERRORS = 20;
const MESSAGE_LENGTH = 500;

/** `isAsked` is there if the user named some tests. Only those, and the build, are then of interest. */
export function toObservation(
  result: Result,
  probe: Probe,
  isAsked?: (name: string) => boolean,
): Observation {
  const { commit, scope, tests: wanted } = probe;
  const ending = classifyEnding(result);
  const seen = {
    commit,
    scope,
    ending,
    message: ending === 'passed' ? undefined : clip(result.message, MESSAGE_LENGTH),
  };
  if (ending === 'error') return { ...seen, tests: [] };
  if (ending === 'unbuilt') return { ...seen, tests: [], compileErrors: compileErrorsIn(result.diagnostics) };

  const filter = scope === 'whole' ? undefined : isAsked;
  const ids = new Set(wanted.map(({ id }) => id));
  const all = [
    ...result.tests.map((test) => ({ id: test.id ?? test.name, name: test.name, ...readTest(test) })),
    ...(result.benchmarks ?? []).map(readBenchmark),
  ];
  const asked = all.filter(({ name }) => name === COMMAND_AS_TEST || (filter?.(name) ?? true));
  const others = asked.filter(({ id, state }) => !ids.has(id) && (state === 'failed' || state === 'unknown'));
  const tests = [
    ...wanted.map(
      (test) => all.find(({ id }) => id === test.id) ?? { ...test, ...readUnreportedTest(test, result) },
    ),
    ...others.filter(({ state }) => state === 'failed').slice(0, MAX_UNWANTED),
  ];
  // A run that broke off has shown neither what fails nor that all is well.
  if (others.length > 0 && others.every(({ state }) => state === 'unknown') && scope !== 'tests')
    return { ...seen, ending: 'error', tests: [] };
  // A script need not apply the filter.
  if (filter && asked.length === 0 && ending !== 'no-tests')
    return { commit, scope, ending: 'no-tests', tests };
  return { ...seen, ending: filter && ending === 'late-failure' ? 'passed' : ending, tests };
}

function classifyEnding({ status, noTestRan, tests, benchmarks = [] }: Result): ProbeEnding {
  if (status !== 'failed') return status === 'error' ? 'error' : 'passed';
  // Bazel compiles a test when it is about to run it.
  if (tests.some(({ end }) => end?.kind === 'not-built')) return 'unbuilt';
  if (tests.some((test) => test.status === 'failed') || benchmarks.some(isRedBenchmark))
    return 'tests-failed';
  if (noTestRan) return 'no-tests';
  return tests.length > 0 ? 'late-failure' : 'unbuilt';
}

function readTest({ status, cached, end, attempts = [], findings = [] }: TestResult): SymptomReading {
  if (cached === true || end?.kind === 'no-result') return { state: 'unknown', failures: 0 };
  const failures = attempts.filter((attempt) => attempt.status === 'failed').length;
  const hasReport = findings.some(({ kind }) => kind === 'sanitizer');
  // A script runs whole for each retry, so a case that passed may fail later.
  if (failures > 0 && !hasReport && attempts.some((attempt) => attempt.status === 'passed'))
    return { state: 'passed', failures };
  return { state: status, failures: Math.max(failures, Number(status === 'failed')) };
}

/** A script with JUnit files counts as a test only when it crashes, and then the cases that it lacks may exist. */
function readUnreportedTest(
  { name }: TestName,
  { status, tests, counts, benchmarks }: Result,
): SymptomReading {
  // A leg whose tests fail counts nothing.
  if (isBenchmarkSymptom(name))
    return { state: status === 'failed' && !benchmarks ? 'unknown' : 'absent', failures: 0 };
  if (name === COMMAND_AS_TEST)
    return { state: counts.passed > 0 && counts.failed === 0 ? 'passed' : 'unknown', failures: 0 };
  const crashed = tests.some((test) => test.name === COMMAND_AS_TEST);
  return { state: crashed ? 'unknown' : 'absent', failures: 0 };
}

/** CMake's own errors do not count, as a download that fails is one. */
function compileErrorsIn(diagnostics: readonly Diagnostic[]): string[] {
  const messages = diagnostics
    .filter(({ file, message }) =>
      file ? !/(CMakeLists\.txt|\.cmake)$/.test(file) : /^(undefined|multiple definition)/.test(message),
    )
    .map(({ message }) => clip(message, MESSAGE_LENGTH));
  return [...new Set(messages)].slice(0, MAX_COMPILE_ERRORS);
}
