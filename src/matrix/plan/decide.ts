// The rules that say whether a leg runs. They read nothing: all they need is handed in.
import type { MatrixEntry } from '../../config/matrix.js';
import { branchMatcher, foldersNamedBy, matchInside, pathMatcher } from '../../config/patterns.js';
import { UserError } from '../../errors/errors.js';
import { isForTag, type Trigger } from '../../github/trigger.js';
import { clip, quoted } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import { nearestOrAll } from '../../text/suggest.js';
import type { Access } from '../access.js';
import type { Candidate, MatrixJob } from './jobs.js';
import type { ChangedPaths } from './subject.js';

/** Gives the reason why an entry's path filters cannot be trusted to skip it, if there is one. */
export type PathCheck = (entry: MatrixEntry) => Promise<string | undefined>;

export interface DecisionInputs {
  readonly trigger: Trigger;
  readonly access: Access;
  /** Lists the changed files. Only a leg that has path filters calls it. */
  readonly changes: () => Promise<ChangedPaths>;
  readonly checkPaths: PathCheck;
  /** The path of runtime-ci.yml, from the repository's root. */
  readonly configPath: string;
  /** The legs that were asked for by name. With none, the filters decide. */
  readonly picked: readonly string[];
  readonly optedIn: readonly string[];
  /** Says why a leg must run whatever has changed, if it must. */
  readonly mustRun: (leg: string) => string | undefined;
}

interface Ruling {
  readonly state: 'runs' | 'withheld' | 'skipped';
  readonly reason: string;
  /** The first filter that the leg did not pass. They are tried in this order. */
  readonly skippedBy?: 'events' | 'branches' | 'paths';
}

export type Decision = Candidate & Ruling;

const runs = (reason: string): Ruling => ({ state: 'runs', reason });
const skipped = (reason: string, skippedBy?: Ruling['skippedBy']): Ruling => ({
  state: 'skipped',
  reason,
  skippedBy,
});

/** @limit Releases: A tag is a push with no branch. It runs a leg whatever its `branches` and `paths`. */
export async function decide(candidates: readonly Candidate[], inputs: DecisionInputs): Promise<Decision[]> {
  checkPicked(candidates, inputs);
  // An entry's legs share its filters, and a change may have thousands of files.
  const byEntry = new Map<MatrixEntry, Ruling>();
  const decisions: Decision[] = [];
  for (const candidate of candidates) {
    let ruling = decideByName(candidate, inputs) ?? byEntry.get(candidate.entry);
    if (!ruling) {
      ruling = await decideByFilters(candidate.entry, inputs);
      byEntry.set(candidate.entry, ruling);
    }
    const need = ruling.skippedBy === 'paths' && inputs.mustRun(candidate.job.name);
    if (need) ruling = runs(need);
    const isHosted = candidate.job.hosted && (candidate.buildJob?.hosted ?? true);
    if (ruling.state === 'runs' && inputs.access.kind === 'fork' && !isHosted) {
      ruling = { state: 'withheld', reason: 'A fork needs the label for a runner that is not hosted.' };
    }
    decisions.push({ ...candidate, ...ruling });
  }
  return decisions;
}

export function skipAll(candidates: readonly Candidate[], reason: string): Decision[] {
  return candidates.map((candidate) => ({ ...candidate, ...skipped(reason) }));
}

/** An entry's name stands for all the legs that it expands to. */
export function isAmong({ entry, job }: Candidate, names: readonly string[]): boolean {
  return names.some((name) => [entry.name, job.name].some((own) => own.toLowerCase() === name.toLowerCase()));
}

function isOff(candidate: Candidate, { optedIn }: DecisionInputs): boolean {
  const all = optedIn.some((name) => /^(all|true)$/i.test(name));
  return candidate.entry['opt-in'] === true && !all && !isAmong(candidate, optedIn);
}

function checkPicked(candidates: readonly Candidate[], inputs: DecisionInputs): void {
  for (const name of inputs.picked) {
    const matches = candidates.filter((candidate) => isAmong(candidate, [name]));
    if (matches.length === 0) {
      const known = candidates.flatMap(({ entry, job }) => [entry.name, job.name]);
      throw new UserError(`There is no leg ${quoted(name)}. ${nearestOrAll(name, known)}`);
    }
    if (matches.every((candidate) => isOff(candidate, inputs))) {
      throw new UserError(`The leg ${quoted(name)} is off. Add it to the variable RUNTIME_CI_OPT_IN.`);
    }
  }
}

function decideByName(candidate: Candidate, inputs: DecisionInputs): Ruling | undefined {
  if (isOff(candidate, inputs)) {
    return skipped(
      inputs.trigger.pull?.fromFork
        ? "It is opt-in, and GitHub gives a fork's run no variables."
        : 'It is off until the variable RUNTIME_CI_OPT_IN names it.',
    );
  }
  if (inputs.picked.length === 0) return undefined;
  return isAmong(candidate, inputs.picked) ? runs('It was picked.') : skipped('It was not picked.');
}

async function decideByFilters(entry: MatrixEntry, inputs: DecisionInputs): Promise<Ruling> {
  const { event, branch } = inputs.trigger;
  const { events, branches, paths, 'paths-ignore': ignored } = entry;
  if (events && !events.includes(event))
    return skipped(`It runs only for ${listed(events) || 'a run that picks it'}.`, 'events');
  if (branches && isForTag(inputs.trigger)) return runs('A tag runs the legs of every branch.');
  if (branches && (branch === undefined || !branchMatcher(branches)(branch))) {
    return skipped(`It runs only on ${listed(branches)}.`, 'branches');
  }
  if (!paths && !ignored) return runs(events || branches ? 'It applies to this run.' : 'It always runs.');
  if (inputs.access.kind === 'forced') return runs('The label forces it.');
  const ruling = decideByPaths(entry, await inputs.changes(), inputs.configPath);
  if (ruling.state === 'runs') return ruling;
  const fault = await inputs.checkPaths(entry);
  return fault ? runs(fault) : ruling;
}

function decideByPaths(
  { paths, 'paths-ignore': ignored }: MatrixEntry,
  changes: ChangedPaths,
  configPath: string,
): Ruling {
  if ('unknown' in changes) return runs(`Its paths are not checked: ${changes.unknown}.`);
  if (changes.files.includes(configPath)) return runs(`${configPath} changed.`);
  const isWatched = pathMatcher(paths ?? ['**']);
  const isIgnored = pathMatcher(ignored ?? []);
  // A changed path that a pattern reaches into is a submodule too, even if the checkout does not show it.
  const folders = new Set([...changes.folders, ...foldersNamedBy(paths ?? [])]);
  const [first, ...others] = changes.files.filter(
    (file) =>
      (isWatched(file) && !isIgnored(file)) ||
      (folders.has(file) &&
        matchInside(paths ?? ['**'], file) !== 'none' &&
        matchInside(ignored ?? [], file) !== 'all'),
  );
  if (first !== undefined) {
    return runs(`${first}${others.length > 0 ? ` and ${count(others.length, 'other file')}` : ''} changed.`);
  }
  return skipped(
    paths && !changes.files.some(isWatched)
      ? `Nothing changed in ${listed(paths)}.`
      : 'Nothing changed but what it ignores.',
    'paths',
  );
}

function listed(items: readonly string[]): string {
  return clip(items.join(', '), 200);
}

/** The jobs that save a build. A fork's may run on a hosted runner while its tests wait for the label. */
export function listBuildJobs(decisions: readonly Decision[]): MatrixJob[] {
  const jobs = decisions.flatMap(({ state, buildJob }) =>
    buildJob && (state === 'runs' || (state === 'withheld' && buildJob.hosted)) ? [buildJob] : [],
  );
  return [...new Map(jobs.map((job) => [job.name, job])).values()];
}
