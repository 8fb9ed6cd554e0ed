// One symptom, as each run showed it.
import {
  isTest,
  type Observation,
  type SymptomReading,
  readingOf,
  type Symptom,
  symptomsOf,
} from './observation.js';

export interface Sample extends SymptomReading {
  /** The commit's index in the line, whose first commit is the good end. */
  readonly at: number;
  readonly isError: boolean;
  readonly hasCompileError: boolean;
  /** The whole leg was run. */
  readonly isWhole: boolean;
  /** Whether the leg's tests ran, and nothing failed but what fails at the bad end too. */
  readonly isOtherwiseGreen: boolean;
}

/** A function that gives the samples of any one of `all`, the symptoms of the bad end. */
export function sampler(
  line: readonly string[],
  observations: readonly Observation[],
  all: readonly Symptom[],
): (symptom: Symptom) => Sample[] {
  const known = new Set(all.filter(isTest).map(({ id }) => id));
  const runs = observations.map((observation) => ({
    observation,
    at: line.indexOf(observation.commit),
    isError: observation.ending === 'error',
    hasCompileError: Boolean(observation.compileErrors?.length),
    isWhole: observation.scope === 'whole',
    isOtherwiseGreen:
      ['passed', 'tests-failed'].includes(observation.ending) &&
      symptomsOf(observation).every((symptom) => isTest(symptom) && known.has(symptom.id)),
  }));
  return (symptom) => runs.map(({ observation, ...run }) => ({ ...run, ...readingOf(observation, symptom) }));
}

function hasRun({ state }: SymptomReading): boolean {
  return state === 'passed' || state === 'failed';
}

function isUnseen({ state }: SymptomReading): boolean {
  return state === 'absent' || state === 'skipped';
}

/**
 * The last commit that the search need not look before, or -1. That is one that passed, or one from before the
 * test first ran. The second kind only steers the search, and clears nobody.
 */
export function floorOf(samples: readonly Sample[]): number {
  const ran = samples.filter(hasRun).map(({ at }) => at);
  const unseen = samples.filter(isUnseen).map(({ at }) => at);
  // A test that comes and goes on one commit is not missing for its age.
  const early = unseen.some((at) => ran.includes(at)) ? [] : unseen.filter((at) => at < Math.min(...ran));
  return Math.max(lastPassOf(samples), ...early);
}

export function lastPassOf(samples: readonly Sample[]): number {
  return Math.max(-1, ...samples.filter(({ state }) => state === 'passed').map(({ at }) => at));
}
