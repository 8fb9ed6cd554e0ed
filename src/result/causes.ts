// Groups failures that have one cause, across tests, CPU models and legs.
import type { Finding, Result, TestResult } from './result.js';
import { readEnd } from './test-end.js';
import { distinctName } from './wording.js';

export interface Cause {
  /** A failure that has any of these belongs here. */
  readonly keys: readonly string[];
  readonly finding?: Finding;
  /** The first test that failed this way. */
  readonly example?: Pick<TestResult, 'cause' | 'output'>;
  /** How many results of tests it accounts for. */
  failures: number;
  readonly tests: Set<string>;
  readonly cases: Set<string>;
  readonly cpus: Set<string>;
  readonly legs: Set<string>;
}

const NAMES = ['tests', 'cases', 'cpus', 'legs'] as const;
/** A cause keeps this many names of each sort. */
export const MOST_NAMES: number = 50;

/** One place is one cause, whatever the values were. Without a place, the words must agree but for addresses. */
export function keyOf({ kind, file, line, message, details = '' }: Finding): string {
  // Two sanitizers, or two checks of one, may object to the same line.
  const variety = kind === 'sanitizer' ? /^[^:]*:[^:,\d]*/.exec(message)?.[0] : '';
  const words = `${message}\n${details}`.replace(/0x[\da-f]+/g, '');
  return JSON.stringify(file ? [kind, file, line, variety] : [kind, words]);
}

/** The causes of a leg's failed tests and sanitizer reports, those with the most failures first. */
export function causesOf({ leg, tests, findings = [] }: Pick<Result, 'leg' | 'tests' | 'findings'>): Cause[] {
  function* each(): Generator<Cause> {
    for (const test of tests) {
      if (test.status !== 'failed') continue;
      for (const finding of test.findings ?? [undefined]) yield causeOf(leg, finding, test);
    }
    for (const finding of findings) yield causeOf(leg, finding, undefined);
  }
  return mergeCauses(each());
}

/** For a leg that broke off: its compile errors, or else its message. */
export function stoppingCauses({ leg, message, diagnostics }: Result): Cause[] {
  const findings: Finding[] = diagnostics.map(({ file, line, message: text }) => ({
    kind: 'build',
    message: text,
    file,
    line,
  }));
  const [headline = ''] = message.split('\n');
  if (findings.length === 0) findings.push({ kind: 'leg', message: headline });
  return mergeCauses(findings.map((finding) => causeOf(leg, finding, undefined)));
}

export function mergeCauses(causes: Iterable<Cause>): Cause[] {
  const byKey = new Map<string, Cause>();
  const merged: Cause[] = [];
  for (const cause of causes) {
    let group = cause.keys.map((key) => byKey.get(key)).find(Boolean);
    if (!group) {
      group = { ...cause, failures: 0, tests: new Set(), cases: new Set(), cpus: new Set(), legs: new Set() };
      merged.push(group);
    }
    group.failures += cause.failures;
    for (const sort of NAMES)
      for (const name of cause[sort]) if (group[sort].size < MOST_NAMES) group[sort].add(name);
    for (const key of cause.keys) if (!byKey.has(key)) byKey.set(key, group);
  }
  return merged.sort((left, right) => right.failures - left.failures);
}

function causeOf(leg: string, finding: Finding | undefined, test: TestResult | undefined): Cause {
  const only = (name: string | undefined): Set<string> => new Set(name ? [name] : []);
  return {
    keys: finding ? [keyOf(finding)] : test ? keysOfUnread(test) : [],
    finding,
    example: test && { cause: test.cause, output: test.output },
    failures: test ? 1 : 0,
    tests: only(test && distinctName(test)),
    cases: only(finding?.case),
    cpus: only(test?.cpu),
    legs: only(leg),
  };
}

/** An exit code is no cause that two tests share, unless they also printed the same. A signal or an instruction is one. */
function keysOfUnread(test: TestResult): string[] {
  const { output } = test;
  const { kind, instruction } = readEnd(test);
  // The times of two timeouts differ, though their cause is the same.
  const cause = kind === 'timed-out' ? kind : (test.cause ?? '');
  const isTelling = Boolean(output) || kind === 'killed';
  const shared = instruction ?? (isTelling && `${cause}\n${output ?? ''}`);
  return [`test ${distinctName(test)}\n${cause}`, ...(shared ? [`text ${shared}`] : [])];
}
