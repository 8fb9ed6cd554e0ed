// What a search asks of a leg, and what it gets back.
// An observation is also stored and handed between jobs, so it is checked on reading.
import * as z from 'zod';
import { commitId } from '../history/state.js';

const testName = z.object({
  /** Unique in the leg. It holds the CPU model, so a test is followed on each model apart. */
  id: z.string(),
  name: z.string(),
});

const reading = z.object({
  /** `absent` is a test that the commit lacks, and `unknown` one that may be there but was not seen to run. */
  state: z.enum(['passed', 'failed', 'absent', 'skipped', 'unknown']),
  /** The tries that failed. */
  failures: z.number().int().nonnegative(),
});

export const observationFormat = z.object({
  commit: commitId,
  /** What was run: no test, only the wanted ones, those that the user named, or the whole leg. */
  scope: z.enum(['build', 'tests', 'requested', 'whole']),
  /** A `late-failure` is that of a step after tests that passed, and an `error` is the machine's fault. */
  ending: z.enum(['passed', 'tests-failed', 'no-tests', 'unbuilt', 'late-failure', 'error']),
  /** The wanted tests, and others that failed. */
  tests: z.array(testName.extend(reading.shape)),
  /** What a compiler or linker said. With any, neither an outage nor chance stopped the build. */
  compileErrors: z.array(z.string()).optional(),
  message: z.string().optional(),
});

export type TestName = z.output<typeof testName>;
export type SymptomReading = z.output<typeof reading>;
export type Observation = z.output<typeof observationFormat>;
export type ProbeScope = Observation['scope'];
export type ProbeEnding = Observation['ending'];

/** One run of the leg, on one commit. */
export interface Probe {
  readonly commit: string;
  /** The tests whose results are wanted. */
  readonly tests: readonly TestName[];
  readonly scope: ProbeScope;
  /** How often a test is tried, unless it passes sooner. */
  readonly tries: number;
}

export type RunLeg = (probe: Probe) => Promise<Observation>;

/** What is broken: a test, or a step of the leg. */
export type Symptom = TestName | BrokenStep;

interface BrokenStep extends Pick<Observation, 'compileErrors'> {
  readonly ending: 'unbuilt' | 'no-tests' | 'late-failure';
}

const PASSED: SymptomReading = { state: 'passed', failures: 0 };
const UNKNOWN: SymptomReading = { state: 'unknown', failures: 0 };

export function isTest(symptom: Symptom): symptom is TestName {
  return 'id' in symptom;
}

export function readingOf(observation: Observation, symptom: Symptom): SymptomReading {
  const { ending, tests, scope } = observation;
  if (ending === 'error') return UNKNOWN;
  if (!isTest(symptom)) return readingOfStep(observation, symptom);
  if (ending === 'unbuilt' || scope === 'build') return UNKNOWN;
  const { state = 'absent', failures = 0 } = tests.find(({ id }) => id === symptom.id) ?? {};
  return { state, failures };
}

function readingOfStep({ ending, compileErrors = [] }: Observation, step: BrokenStep): SymptomReading {
  if (ending !== step.ending) return step.ending === 'unbuilt' || ending === 'passed' ? PASSED : UNKNOWN;
  // A build that fails in another way may have been fixed since.
  const sought = step.compileErrors ?? [];
  const isSame =
    sought.length > 0 ? sought.some((error) => compileErrors.includes(error)) : compileErrors.length === 0;
  return isSame ? { state: 'failed', failures: 1 } : UNKNOWN;
}

/** All that failed on every try. */
export function symptomsOf({ ending, tests, compileErrors }: Observation): Symptom[] {
  if (ending === 'unbuilt' || ending === 'no-tests' || ending === 'late-failure')
    return [{ ending, compileErrors }];
  return tests.filter(({ state }) => state === 'failed').map(({ id, name }) => ({ id, name }));
}

/** The least of the leg that shows the symptom. */
export function scopeOf(symptom: Symptom): ProbeScope {
  if (isTest(symptom)) return 'tests';
  return symptom.compileErrors?.length ? 'build' : 'requested';
}
