// The search for a culprit. `nextStep` is a pure function of the observations, so saving those saves the search.
import { nextMove } from './bisection.js';
import { checkForMend, type LaterCommits } from './later-mend.js';
import {
  isTest,
  type Observation,
  type Probe,
  type RunLeg,
  scopeOf,
  type Symptom,
  symptomsOf,
} from './observation.js';
import { lastPassOf, type Sample, sampler } from './sample.js';

export const STATUSES = ['found', 'range', 'flaky', 'environment', 'unfinished'] as const;
export type SearchStatus = (typeof STATUSES)[number];

export interface Conclusion {
  readonly status: SearchStatus;
  /** Oldest first: the culprit alone, the commits that hide it, or those that an unfinished search has left. */
  readonly suspects: readonly string[];
  /** The commit before the suspects. */
  readonly cleared?: string;
  /** What the status is about. The first is the one that was followed. */
  readonly symptoms: readonly Symptom[];
  /** Those of `symptoms` that the commit before the suspects lacks. */
  readonly added: readonly Symptom[];
  /** What else fails at the bad end. */
  readonly unexplained: readonly Symptom[];
  /** Present if the culprit's revert was not seen to mend the bad end: how many later commits were never run. */
  readonly untried?: number;
}

export interface SearchStep {
  /** How the search stands if it stops here. */
  readonly conclusion: Conclusion;
  /** Absent once the search is over. */
  readonly probe?: Probe;
}

/** @limit Culprit: A search follows {count} tests, and names one culprit with the tests that it does not explain. */
export const MAX_TESTS: number = 20;
const BAD_END = { errors: 2, tries: 3 };
const NOTHING = { suspects: [], symptoms: [], added: [], unexplained: [] };

/** `line` runs from the good commit to the bad one, and each of its commits is a parent of the next. */
export function nextStep(line: readonly string[], all: readonly Observation[]): SearchStep {
  // The runs of commits with a suspect reverted say nothing of the line itself.
  const observations = all.filter(({ commit }) => line.includes(commit));
  const bad = line.at(-1) ?? '';
  const ofBad = observations.filter(({ commit, ending }) => commit === bad && ending !== 'error');
  // An outage may have stopped the first build, and hidden the tests that really fail.
  const first = ofBad.find(({ ending }) => ending !== 'unbuilt') ?? ofBad[0];
  if (first) return follow(line, observations.slice(observations.indexOf(first)), symptomsOf(first));
  const probe = { commit: bad, tests: [], scope: 'requested', tries: BAD_END.tries } as const;
  return {
    conclusion: { ...NOTHING, status: 'unfinished', suspects: line.slice(1), cleared: line[0] },
    probe: observations.length < BAD_END.errors ? probe : undefined,
  };
}

/** Each symptom is followed apart, or one test's flake just before another's break would take the blame. */
function follow(
  line: readonly string[],
  observations: readonly Observation[],
  all: readonly Symptom[],
): SearchStep {
  const followed = all.slice(0, MAX_TESTS);
  const samplesOf = sampler(line, observations, all);
  const last = line.length - 1;
  const about = (status: SearchStatus, symptoms: readonly Symptom[]): Conclusion => ({
    ...NOTHING,
    status,
    symptoms,
    unexplained: followed.filter((symptom) => !symptoms.includes(symptom)),
  });
  const between = (good: number, bad: number): Pick<Conclusion, 'suspects' | 'cleared'> => ({
    suspects: line.slice(good + 1, bad + 1),
    cleared: line[good],
  });

  const failingAtGoodEnd: Symptom[] = [];
  for (const symptom of followed) {
    const move = nextMove(samplesOf(symptom), last);
    switch (move.kind) {
      case 'flaky':
        continue;
      case 'environment':
        failingAtGoodEnd.push(symptom);
        continue;
      case 'unproven':
        return { conclusion: { ...about('range', [symptom]), ...between(0, move.bad) } };
      case 'boundary': {
        const { good, bad } = move;
        const others = followed.filter(
          (other) => other !== symptom && breaksBetween(samplesOf(other), good, bad),
        );
        const symptoms = [symptom, ...others];
        const added = symptoms.filter((each) => lastPassOf(samplesOf(each)) < good);
        return {
          conclusion: {
            ...about(bad - good === 1 ? 'found' : 'range', symptoms),
            ...between(good, bad),
            added,
          },
        };
      }
      case 'outage':
      case 'probe': {
        // Only a pass is proof, so a failure that is not confirmed rules nobody out.
        const left = between(Math.max(0, lastPassOf(samplesOf(symptom))), last);
        const symptoms = [symptom, ...followed.filter((other) => other !== symptom)];
        const conclusion = { ...about('unfinished', symptoms), ...left };
        if (move.kind === 'outage') return { conclusion };
        const run = isTest(symptom)
          ? { scope: move.isWhole ? 'whole' : scopeOf(symptom), tries: move.tries }
          : { scope: scopeOf(symptom), tries: 1 };
        return { conclusion, probe: { commit: line[move.at] ?? '', tests: followed.filter(isTest), ...run } };
      }
    }
  }
  return {
    conclusion:
      failingAtGoodEnd.length > 0 ? about('environment', failingAtGoodEnd) : about('flaky', followed),
  };
}

function breaksBetween(samples: readonly Sample[], good: number, bad: number): boolean {
  const isClear = ({ state, isWhole, isOtherwiseGreen }: Sample): boolean =>
    state === 'passed' || (state === 'absent' && isWhole && isOtherwiseGreen);
  return (
    samples.some((sample) => sample.at === good && isClear(sample)) &&
    samples.some(({ at, state }) => at === bad && state === 'failed') &&
    lastPassOf(samples) < bad
  );
}

/** Runs a search to its end, and adds to `observations` as it goes. */
export async function search(
  line: readonly string[],
  observations: Observation[],
  run: RunLeg,
  later: LaterCommits,
): Promise<Conclusion> {
  for (;;) {
    const step = nextStep(line, observations);
    const { status, suspects, symptoms, added } = step.conclusion;
    const [suspect] = suspects;
    const [symptom] = symptoms;
    const blame = suspect && symptom && { suspect, symptom, symptoms, isAdded: added.includes(symptom) };
    const check = status === 'found' && blame ? await checkForMend(line, blame, observations, later) : {};
    const probe = step.probe ?? check.probe;
    if (!probe) return { ...step.conclusion, untried: check.untried };
    observations.push(await run(probe));
  }
}
