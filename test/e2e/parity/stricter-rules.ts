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
