// A break may be mended, and the test broken again by a later commit. Bisection can step over the commits that pass
// in between, and then ends at a suspect that is no longer the cause. So a suspect must explain the bad end too.
import { TRIES_OF_GOOD_CODE } from './chance.js';
import { isTest, type Observation, type Probe, readingOf, scopeOf, type Symptom } from './observation.js';

/** What git knows of the commits after a suspect. */
export interface LaterCommits {
  /** Those that changed the suspect's lines, oldest first. */
  rewritersOf(suspect: string): Promise<readonly string[]>;
  /** Makes `commit` with the suspect reverted, always with the same id. It is undefined if that conflicts. */
  without(suspect: string, commit: string): Promise<string | undefined>;
}

export interface Blame {
  readonly suspect: string;
  readonly symptom: Symptom;
  /** The suspect added the test, so its revert takes the test away. */
  readonly isAdded: boolean;
  /** All that the suspect broke. */
  readonly symptoms: readonly Symptom[];
}

export interface MendCheck {
  /** If this run passes on a commit of the line, the search goes on from there. */
  readonly probe?: Probe;
  /** Present if the revert was not seen to mend the bad end: how many commits that might pass were never run. */
  readonly untried?: number;
}

/** A mend most likely rewrites the lines of the break, and so does the reland of a change that was rolled back. */
const MAX_REWRITERS = 3;
/**
 * @limit Culprit: If reverting the culprit does not mend the bad end, up to {count} of the commits that it does not
 * explain are tried for a pass. The report says how many are left.
 */
const MAX_UNEXPLAINED_TRIED = 12;

/** Like `nextStep`, it draws all that it knows from the observations, so a search can stop anywhere within it. */
export async function checkForMend(
  line: readonly string[],
  { suspect, symptom, isAdded, symptoms }: Blame,
  observations: readonly Observation[],
  later: LaterCommits,
): Promise<MendCheck> {
  const runsOf = (commit: string | undefined): Observation[] =>
    observations.filter((observation) => observation.commit === commit);
  const passes = (run: Observation): boolean => readingOf(run, symptom).state === 'passed';
  const isGone = (run: Observation): boolean => isAdded && readingOf(run, symptom).state === 'absent';
  const start = line.indexOf(suspect);
  // Some tests pass only among the others.
  const scope = runsOf(line[start - 1]).findLast(passes)?.scope === 'whole' ? 'whole' : scopeOf(symptom);
  const run = (commit: string): MendCheck => ({
    probe: { commit, tests: symptoms.filter(isTest), scope, tries: isTest(symptom) ? TRIES_OF_GOOD_CODE : 1 },
  });
  const isUntried = (commit: string): boolean => runsOf(commit).length === 0;

  const rewriter = (await later.rewritersOf(suspect)).slice(0, MAX_REWRITERS).find(isUntried);
  if (rewriter) return run(rewriter);

  // The bad end comes first. If the revert does not mend it, bisection finds the last commit that it does mend.
  let explained = start;
  let unexplained = line.length;
  for (let at = line.length - 1; at > explained; at = Math.floor((explained + unexplained) / 2)) {
    const reverted = await later.without(suspect, line[at] ?? '');
    if (reverted && isUntried(reverted)) return run(reverted);
    if (runsOf(reverted).some((each) => passes(each) || isGone(each))) explained = at;
    else unexplained = at;
  }
  if (unexplained === line.length) return {};

  // The first commit that the revert does not mend is either the mend or the second break.
  const rest = line.slice(explained);
  const untried = rest.filter(isUntried).length;
  const hasTriesLeft = rest.length - untried < MAX_UNEXPLAINED_TRIED;
  const next =
    rest.slice(0, 2).find(isUntried) ?? (hasTriesLeft ? middleOfLongestGap(rest, isUntried) : undefined);
  return next ? run(next) : { untried };
}

function middleOfLongestGap(
  commits: readonly string[],
  isUntried: (commit: string) => boolean,
): string | undefined {
  let longest: string[] = [];
  let gap: string[] = [];
  for (const commit of commits) {
    if (!isUntried(commit)) gap = [];
    else if (gap.push(commit) > longest.length) longest = gap;
  }
  return longest[Math.floor(longest.length / 2)];
}
