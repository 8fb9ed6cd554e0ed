import { isRefusal } from '../../github/errors.js';
import { openBreakages, type State, withBreakage } from '../history/state.js';
import type { HistoryStore } from '../history/store.js';
import { searchInputsOf } from './search-request.js';
import type { Tracker } from './sync.js';

/**
 * The others wait for the next run.
 * @limit Culprit: A run starts {count} searches. A breakage is searched once, on one of its legs, and the revert is
 * tried on that leg alone.
 */
const MAX_SEARCHES = 3;

/** Starts `workflow` once for each open breakage that has an issue and suspects. Returns how many it started. */
export async function startSearches(
  store: HistoryStore,
  { github, repository }: Tracker,
  { workflow, branch }: { workflow: string; branch: string },
  state: State,
): Promise<number> {
  const wanted = openBreakages(state).filter((each) => each.issue && !each.searched && searchInputsOf(each));
  let started = 0;
  for (const { id } of wanted.slice(0, MAX_SEARCHES)) {
    const note = (now: State, searched: true | undefined): State =>
      withBreakage(now, id, (breakage) => ({ ...breakage, searched }));
    // Of racing runs, the one that notes the search first is the one that starts it.
    const inputs = await store.claim((now) => {
      const breakage = openBreakages(now).find((each) => each.id === id && !each.searched);
      const value = breakage && searchInputsOf(breakage);
      return value && { state: note(now, true), value };
    });
    if (!inputs) continue;
    try {
      const request = { ...repository, workflow_id: workflow, ref: branch, inputs: { ...inputs } };
      await github.rest.actions.createWorkflowDispatch(request);
      started++;
    } catch (error) {
      await store.changeState((now) => note(now, undefined));
      if (isRefusal(error, 404)) break;
      throw error;
    }
  }
  return started;
}
