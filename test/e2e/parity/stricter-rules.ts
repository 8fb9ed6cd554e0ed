// Where a leg is red though the plain tools are green. docs/building.md lists the same rules, by the same names.
import type { Result } from '../../../src/result/result.js';

const hasCause = ({ tests }: Result, pattern: RegExp) => tests.some(({ cause }) => pattern.test(cause ?? ''));

const hasFinding = ({ tests, findings = [] }: Result, wanted: string) =>
  [...findings, ...tests.flatMap((test) => test.findings ?? [])].some(({ kind }) => kind === wanted);

/** Each says whether a red leg names the rule. */
export const STRICTER_RULES = {
  'No test ran': ({ message }: Result) => /^No (test ran|tests were found)/.test(message),
  'No test ran on the target': ({ message }: Result) => /none of them ran an? \w+ program/.test(message),
  'An option is unknown': ({ status, message }: Result) => status === 'error' && /WITH_SMID/.test(message),
  'A label is unknown': ({ status, message }: Result) => status === 'error' && /nihgtly/.test(message),
  'Assertions are on': (result: Result) => /NDEBUG.*build-type/.test(result.message),
  'A sanitizer reported': (result: Result) => hasFinding(result, 'sanitizer'),
  'An expected failure did not start': (result: Result) => hasCause(result, /its program did not start/),
  'A TAP test broke off': (result: Result) => hasCause(result, /^Bail out!|TAP plan/),
};

export type RuleName = keyof typeof STRICTER_RULES;

/** The rules that need a second toolchain, CUDA or a test that asks its CPU, each with the test that provokes it. */
export const RULES_OF_OTHER_SUITES = {
  'No test ran on a CPU model': ['hardware/fresh-start', 'Every test was skipped on Nehalem'],
  'A test was built for the host': ['objects/legs', 'an ExternalProject built for the host is no pass'],
  'Another compiler was used': ['objects/legs', 'CC = gcc in a Makefile is an error'],
  'A file lacks the sanitizer': ['objects/legs', "whose rule ignores the leg's flags is an error"],
  'A capability is missing': ['objects/legs', 'a project that sets its own is an error'],
  'No code for the target': ['objects/legs', 'is an error if all its code is for the host'],
};
