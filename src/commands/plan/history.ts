// What a plan takes from the history: the legs that are red, and what the legs and the verdict should know.
import type { Project } from '../../config/project-file.js';
import { historyRefOf } from '../../config/watch.js';
import { UserError } from '../../errors/errors.js';
import type { Trigger } from '../../github/trigger.js';
import { keyFor, seriesOf, unsharded } from '../../result/series.js';
import { snapshotText } from '../../watch/history/snapshot.js';
import { EMPTY_STATE, openBreakages, type State } from '../../watch/history/state.js';
import type { Context } from '../framework/command.js';
import { NoOrigin, withHistoryStore } from '../framework/history-store.js';
import type { Candidate } from '../../matrix/plan/jobs.js';
import type { PlanOptions } from './options.js';
import type { PlanEvent } from './plan-event.js';
import type { Known, Plan } from '../../matrix/plan-format.js';

const READING_SECONDS = 60;
/** Every leg's log shows its inputs. */
const SNAPSHOT_BYTES = 40_000;
/** How many tests the plan names for the verdict's notes. */
const MOST_KNOWN = 1500;

export interface PlanHistory {
  readonly state: State;
  /** Whether the run is on the branch that the history tells of, or merges into it. */
  readonly applies: boolean;
  /** Why a leg must run whatever has changed, if it must. */
  readonly mustRun: (leg: string) => string | undefined;
}

export const NO_HISTORY: PlanHistory = { state: EMPTY_STATE, applies: false, mustRun: () => undefined };

/** No fault of the history stops a plan. */
export async function readHistory(
  project: Project,
  { trigger, configPath, root, isDescribed }: PlanEvent,
  options: PlanOptions,
  context: Context,
): Promise<PlanHistory> {
  // Added profiles make other legs of the same names.
  if (project.watch?.record === false || options.profiles.length > 0) return NO_HISTORY;
  if (isDescribed && !options.history) return NO_HISTORY;
  const place = { ref: historyRefOf(project, configPath), token: options.token, folder: root };
  const deadline = AbortSignal.timeout(READING_SECONDS * 1000);
  const limited = { ...context, signal: AbortSignal.any([context.signal, deadline]) };
  try {
    const state = await withHistoryStore(place, limited, (store) => store.readState());
    return state ? historyFor(trigger, state) : NO_HISTORY;
  } catch (error) {
    if (error instanceof NoOrigin && !isDescribed) return NO_HISTORY;
    if (!(error instanceof UserError || deadline.aborted)) throw error;
    const cause = error instanceof UserError ? error.message : 'The server did not answer in time.';
    context.log.warn(
      `The plan does without the history, so no leg is skipped for its paths and nothing is muted. ${cause}`,
    );
    return { ...NO_HISTORY, mustRun: () => 'It may be red, and the history cannot be read.' };
  }
}

function historyFor({ branch }: Trigger, state: State): PlanHistory {
  const applies = branch !== undefined && branch === state.branch;
  // Shards trade tests, so each may have been green last while a failing test has not run again.
  const red = new Set([
    ...state.legs.filter((series) => series.red.length > 0).map(({ name }) => name),
    ...openBreakages(state).flatMap(({ parts }) => parts.map(({ series }) => series)),
  ]);
  return {
    state,
    applies,
    mustRun: (leg) => (applies && red.has(seriesOf(leg)) ? `It is red on ${branch}.` : undefined),
  };
}

interface Watched {
  readonly project: Project;
  readonly event: PlanEvent;
  readonly candidates: readonly Candidate[];
  /** The legs that run. */
  readonly legs: readonly string[];
  readonly addsProfiles: boolean;
}

export function watchOf(
  { project, event, candidates, legs, addsProfiles }: Watched,
  history: PlanHistory,
): Plan['watch'] {
  const { trigger, configPath, defaultBranch = trigger.branch } = event;
  const isChange = trigger.event === 'pull_request' || trigger.event === 'merge_group';
  const unrecorded = [
    project.watch?.record === false && 'watch.record is off.',
    (isChange || !trigger.branch || trigger.branch !== defaultBranch) &&
      'The run is not on the default branch.',
    addsProfiles && 'The run adds profiles to its legs.',
    legs.length === 0 && 'No leg ran.',
  ].find((reason) => typeof reason === 'string');
  const known = history.applies ? knownOf(history.state, legs, isChange) : [];
  return {
    ref: historyRefOf(project, configPath),
    unrecorded,
    quarantine: project.watch?.quarantine || undefined,
    series: unrecorded ? undefined : [...new Set(candidates.map(({ job }) => keyFor(seriesOf(job.name))))],
    known: known.length > 0 ? { branch: trigger.branch ?? '', legs: known } : undefined,
  };
}

/** The `history` output, in at most `room` bytes. */
export function snapshotFor(
  { project, candidates, legs }: Watched,
  { state, applies }: PlanHistory,
  room: number,
): string {
  const names = new Set(candidates.map(({ job }) => job.name.toLowerCase()));
  // A balanced shard is reproduced by the name of its whole leg, so no other leg may have that.
  const shards = candidates.filter(
    ({ entry, job }) => (entry.shards ?? 1) > 1 && !names.has(unsharded(job.name).toLowerCase()),
  );
  return snapshotText(state, {
    legs,
    balanced: new Set(shards.map(({ job }) => seriesOf(job.name))),
    quarantine: applies && project.watch?.quarantine === true,
    mostBytes: Math.min(room, SNAPSHOT_BYTES),
  });
}

/** Only a change can fail on the default branch "too". */
function knownOf(state: State, legs: readonly string[], isChange: boolean): Known['legs'] {
  const running = new Set(legs.map(seriesOf));
  let room = MOST_KNOWN;
  const some = (keys: readonly string[]): string[] => {
    const kept = keys.slice(0, room);
    room -= kept.length;
    return kept;
  };
  const places = state.flaky.flatMap((test) => test.places);
  return state.legs.flatMap(({ name, failing }) => {
    if (!running.has(name)) return [];
    const breakages = openBreakages(state).filter(
      ({ parts }) => isChange && parts.some(({ series }) => series === name),
    );
    const known = {
      name,
      failing: some(isChange ? failing : []),
      flaky: some(places.flatMap(({ series, id }) => (series === name ? keyFor(id) : []))),
      broken: breakages.some(({ parts }) =>
        parts.some((part) => part.series === name && part.kind !== 'test'),
      ),
      issues: breakages.flatMap(({ issue }) => issue?.number ?? []).slice(0, 3),
    };
    return known.broken || known.failing.length + known.flaky.length > 0 ? known : [];
  });
}
