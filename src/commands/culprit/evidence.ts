// Puts a search's conclusion together with what was seen, and with what git knows of the commits.
import { listCommits, readCommit, subjectOf } from '../../git/commits.js';
import type { Git } from '../../git/git.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import { culpritOf, type CulpritFinding, FINDING_VERSION } from '../../watch/culprit/finding.js';
import {
  type ProbeEnding,
  isTest,
  type Observation,
  readingOf,
  type Symptom,
} from '../../watch/culprit/observation.js';
import type { Conclusion } from '../../watch/culprit/search.js';

export interface FinishedSearch {
  readonly leg: string;
  readonly line: readonly string[];
  readonly offBranch: string | undefined;
  readonly observations: readonly Observation[];
  readonly conclusion: Conclusion;
}

const SUBJECT_LENGTH = 200;
const STEPS = {
  unbuilt: 'the build',
  'no-tests': 'the list of tests',
  'late-failure': 'a step after the tests',
};
const ENDINGS: Readonly<Record<ProbeEnding, string>> = {
  passed: 'passes',
  'tests-failed': 'fails other tests',
  'no-tests': 'runs no test',
  unbuilt: 'does not build',
  'late-failure': 'fails after its tests',
  error: 'could not be run',
};

/** Says how a commit did, for the log of a search that is under way. */
export function summarizeObservation({ ending, tests, message = '' }: Observation): string {
  const failed = tests.filter(({ state }) => state === 'failed').length;
  if (failed > 0) return `fails ${count(failed, 'test')}.`;
  return `${ENDINGS[ending]}.${ending === 'error' ? ` ${message}` : ''}`;
}

export async function makeFinding(git: Git, searched: FinishedSearch): Promise<CulpritFinding> {
  const { leg, line, offBranch, observations, conclusion } = searched;
  const { status, suspects, symptoms, unexplained, untried } = conclusion;
  const good = line[0] ?? '';
  const bad = line.at(-1) ?? '';
  return {
    version: FINDING_VERSION,
    leg,
    good,
    offBranch,
    bad,
    status,
    suspects: [...suspects],
    symptoms: symptoms.map(nameSymptom),
    unexplained: unexplained.map(nameSymptom),
    evidence: symptoms[0] ? await gatherEvidence(git, searched, symptoms[0]) : [],
    builds: observations.length,
    untried,
    detail: findDetail(searched),
    merged: await findMergedRange(git, conclusion),
  };
}

function nameSymptom(symptom: Symptom): string {
  return isTest(symptom) ? symptom.id : STEPS[symptom.ending];
}

function findDetail({ line, observations, conclusion }: FinishedSearch): string | undefined {
  const { status } = conclusion;
  const culprit = culpritOf(conclusion);
  // No test fails in such a leg, as when it has fewer than `tests.at-least`, so only its message says what is wrong.
  if (culprit)
    return observations.findLast(({ commit, ending }) => commit === culprit && ending === 'late-failure')
      ?.message;
  if (status === 'environment') return observations.findLast(({ commit }) => commit === line[0])?.message;
  const last = observations.at(-1);
  return status === 'unfinished' && last?.ending === 'error' ? last.message : undefined;
}

async function gatherEvidence(
  git: Git,
  { line, observations }: FinishedSearch,
  symptom: Symptom,
): Promise<CulpritFinding['evidence']> {
  const run = new Set(observations.map(({ commit }) => commit).filter((commit) => line.includes(commit)));
  const messages = new Map(
    (await listCommits(git, ['--no-walk', ...run])).map(({ id, message }) => [id, message]),
  );
  return line
    .filter((commit) => run.has(commit))
    .map((commit) => {
      const own = observations.filter((observation) => observation.commit === commit);
      const readings = own.map((observation) => readingOf(observation, symptom));
      const passes = readings.filter(({ state }) => state === 'passed').length;
      const failures = readings.reduce((sum, reading) => sum + reading.failures, 0);
      const subject = clip(subjectOf(messages.get(commit) ?? ''), SUBJECT_LENGTH);
      return {
        commit,
        subject,
        passes,
        failures,
        note: passes + failures === 0 ? whyUntested(own, symptom) : undefined,
      };
    });
}

function whyUntested(runs: readonly Observation[], symptom: Symptom): string {
  const states = runs.map((run) => readingOf(run, symptom).state);
  if (states.includes('skipped')) return 'It skips the test.';
  if (states.includes('absent')) {
    const passes = runs.some(({ scope, ending }) => scope === 'whole' && ending === 'passed');
    return passes ? 'It lacks the test, and passes the whole leg.' : 'It lacks the test.';
  }
  const { ending = 'error' } = runs.at(-1) ?? {};
  return ending === 'unbuilt' && !isTest(symptom)
    ? 'Its build fails in another way.'
    : `It ${ENDINGS[ending]}.`;
}

async function findMergedRange(git: Git, conclusion: Conclusion): Promise<CulpritFinding['merged']> {
  const { cleared = '' } = conclusion;
  const culprit = culpritOf(conclusion);
  const bad = culprit && (await readCommit(git, culprit)).parents.find((parent) => parent !== cleared);
  const good = bad && (await git.attempt(['merge-base', cleared, bad])).stdout.trim();
  return good && bad && good !== bad ? { good, bad } : undefined;
}
