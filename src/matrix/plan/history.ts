// What a plan takes from the default branch's history, and what it says about its own place in that history.
import { historyRefOf } from '../../config/watch.js';
import type { Trigger } from '../../github/trigger.js';
import type { BranchHealth, KnownFailures } from '../../result/branch-health.js';
import { keyFor, seriesOf, unsharded } from '../../result/series.js';
import type { PlanWatch } from '../plan-format.js';
import type { Decision } from './decide.js';
import type { PlanSubject } from './subject.js';

/** The plan travels in one variable, so it names no more tests than this for the verdict's notes. */
const MAX_KNOWN_TESTS = 1500;
const MAX_KNOWN_ISSUES = 3;

/** Undefined stands for a history that does not exist or is not used. */
export type PlanHistory = BranchHealth | 'unreadable' | undefined;

/** The history counts only for a run on its branch, or for a change that merges into that. */
export function historyApplies(history: PlanHistory, { branch }: Trigger): history is BranchHealth {
  return typeof history === 'object' && branch !== undefined && branch === history.branch;
}

/** Says why a leg must run whatever has changed, if it must. */
export function whyLegMustRun(leg: string, history: PlanHistory, trigger: Trigger): string | undefined {
  if (history === 'unreadable') return 'It may be red, and the history cannot be read.';
  const isRed = historyApplies(history, trigger) && history.red.has(seriesOf(leg));
  return isRed ? `It is red on ${trigger.branch ?? ''}.` : undefined;
}

/** Makes the plan's part for `record` and for the verdict's notes. */
export function planWatch(
  subject: PlanSubject,
  decisions: readonly Decision[],
  { history, profiles }: { readonly history: PlanHistory; readonly profiles: readonly string[] },
): PlanWatch {
  const { trigger, configPath } = subject;
  const { project } = subject.located;
  const running = decisions.filter(({ state }) => state === 'runs').map(({ job }) => job.name);
  const unrecorded = whyUnrecorded(subject, profiles, running);
  const allSeries = new Set(decisions.map(({ job }) => keyFor(seriesOf(job.name))));
  const known = historyApplies(history, trigger) ? selectKnownFailures(history, running, trigger) : [];
  return {
    ref: historyRefOf(project, configPath),
    unrecorded,
    off: project.watch?.record === false || undefined,
    quarantine: project.watch?.quarantine || undefined,
    series: unrecorded ? undefined : [...allSeries],
    known: known.length > 0 ? { branch: trigger.branch ?? '', legs: known } : undefined,
  };
}

/** A balanced shard is reproduced by the name of its whole leg, so no other leg may have that name. */
export function listBalancedSeries(decisions: readonly Decision[]): Set<string> {
  const names = new Set(decisions.map(({ job }) => job.name.toLowerCase()));
  const shards = decisions.filter(
    ({ entry, job }) => (entry.shards ?? 1) > 1 && !names.has(unsharded(job.name).toLowerCase()),
  );
  return new Set(shards.map(({ job }) => seriesOf(job.name)));
}

/** Whether the run tests a change that has not landed yet. */
export function isForChange({ event }: Trigger): boolean {
  return event === 'pull_request' || event === 'merge_group';
}

function whyUnrecorded(
  { located: { project }, trigger, defaultBranch = trigger.branch }: PlanSubject,
  profiles: readonly string[],
  running: readonly string[],
): string | undefined {
  if (project.watch?.record === false) return 'watch.record is off.';
  if (isForChange(trigger) || !trigger.branch || trigger.branch !== defaultBranch)
    return 'The run is not on the default branch.';
  if (profiles.length > 0) return 'The run adds profiles to its legs.';
  return running.length === 0 ? 'No leg ran.' : undefined;
}

/** Only a change can fail on the default branch "too", so a run of the branch itself gets just the flaky tests. */
function selectKnownFailures(
  { failures }: BranchHealth,
  legs: readonly string[],
  trigger: Trigger,
): KnownFailures[] {
  const running = new Set(legs.map(seriesOf));
  const isChange = isForChange(trigger);
  let room = MAX_KNOWN_TESTS;
  const take = (keys: readonly string[]): string[] => {
    const taken = keys.slice(0, room);
    room -= taken.length;
    return taken;
  };
  return failures
    .filter(({ name }) => running.has(name))
    .map(({ name, failing, flaky, broken, issues }) => ({
      name,
      failing: isChange ? take(failing) : [],
      flaky: take(flaky),
      broken: isChange && broken,
      issues: isChange ? issues.slice(0, MAX_KNOWN_ISSUES) : [],
    }))
    .filter(({ broken, failing, flaky }) => broken || failing.length + flaky.length > 0);
}
