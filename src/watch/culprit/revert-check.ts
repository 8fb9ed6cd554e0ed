// Whether reverting a culprit fixes the branch's tip.
import { TRIES_OF_GOOD_CODE } from './chance.js';
import {
  isTest,
  type Observation,
  type SymptomReading,
  readingOf,
  type RunLeg,
  type Symptom,
  symptomsOf,
} from './observation.js';
import { type Conclusion, MAX_TESTS } from './search.js';

export const REVERT_CHECKS = [
  'mends',
  'conflict',
  'recovered',
  'does-not-mend',
  'breaks-more',
  'unchecked',
] as const;
export type RevertCheck = (typeof REVERT_CHECKS)[number];

/** `reverted` is the tip with the revert on top, and undefined if the revert conflicts. */
export async function checkRevert(
  { tip, reverted }: { tip: string; reverted: string | undefined },
  { symptoms, added }: Pick<Conclusion, 'symptoms' | 'added'>,
  run: RunLeg,
): Promise<RevertCheck> {
  const tries = TRIES_OF_GOOD_CODE;
  const onTip = (some: readonly Symptom[]): Promise<Observation> =>
    run({ commit: tip, tests: some.filter(isTest), scope: some.every(isTest) ? 'tests' : 'whole', tries });

  const before = await onTip(symptoms);
  const left = symptoms.filter((symptom) => stateOf(before, symptom) === 'failed');
  if (left.length === 0) return whyNotFailing(before, symptoms);
  if (reverted === undefined) return 'conflict';

  // Later commits may rest on the culprit, so the revert faces the whole leg.
  const after = await run({ commit: reverted, tests: left.filter(isTest), scope: 'whole', tries });
  if (after.ending === 'error') return 'unchecked';
  const isFixed = (symptom: Symptom): boolean =>
    stateOf(after, symptom) === 'passed' || (stateOf(after, symptom) === 'absent' && added.includes(symptom));
  if (after.ending === 'no-tests' || !left.every(isFixed)) return 'does-not-mend';
  const others = symptomsOf(after);
  if (others.length > MAX_TESTS) return 'breaks-more';

  // The tip runs again, since an outage that ended between the two runs would look like a cure.
  const control = await onTip([...left, ...others]);
  if (!left.some((symptom) => stateOf(control, symptom) === 'failed')) return whyNotFailing(control, left);
  return others.every((symptom) => stateOf(control, symptom) === 'failed') ? 'mends' : 'breaks-more';
}

function stateOf(observation: Observation, symptom: Symptom): SymptomReading['state'] {
  return readingOf(observation, symptom).state;
}

function whyNotFailing(tip: Observation, symptoms: readonly Symptom[]): RevertCheck {
  return symptoms.every((symptom) => stateOf(tip, symptom) === 'passed') ? 'recovered' : 'unchecked';
}
