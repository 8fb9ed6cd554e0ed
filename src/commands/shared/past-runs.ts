// Opens the history for a verdict, which compares each leg's tests with those of the base.
import { UserError } from '../../errors/errors.js';
import { Git } from '../../git/git.js';
import type { Remote } from '../../git/remote.js';
import { mergeBaseOf } from '../../matrix/verdict/changed-lines.js';
import type { Plan } from '../../matrix/plan-format.js';
import type { OpenHistory } from '../../matrix/verdict/verdict.js';
import type { History } from '../../result/roster.js';
import { seriesOf } from '../../result/series.js';
import { clip } from '../../text/clip.js';
import { NoOrigin, withHistoryStore } from '../../watch/history/open.js';
import { type JudgedCommit, MAX_ANCESTORS, RecordedPast } from '../../watch/history/past.js';
import { rostersFileOf } from '../../watch/history/rosters.js';
import type { Context } from '../framework/command.js';
import { readTrigger } from '../framework/event.js';

const READING_SECONDS = 300;

export interface HistoryAccess {
  readonly token: string | undefined;
  /** A terminal's `--base`. */
  readonly base?: string;
  /** Whether a terminal reads the history without that. It takes the network, so only what publishes does. */
  readonly mustRead: boolean;
}

export function historyOpener(plan: Plan, access: HistoryAccess, context: Context): OpenHistory {
  return async (work) => {
    const { watch, invocation } = plan;
    if (!watch || watch.off) return work({ absent: 'the project keeps no history' });
    if (invocation?.profiles.length) return work({ absent: 'the run adds profiles to its legs' });
    if (!access.base && !access.mustRead && !context.env.GITHUB_EVENT_NAME)
      return work({ absent: 'there is no --base' });

    const deadline = AbortSignal.timeout(READING_SECONDS * 1000);
    const io = { ...context, signal: AbortSignal.any([context.signal, deadline]) };
    try {
      return await withHistoryStore({ ref: watch.ref, token: access.token }, io, async (store, connect) => {
        const read = await store.openFiles(plan.legs.map((leg) => rostersFileOf(seriesOf(leg))));
        const history: History = read
          ? new RecordedPast(read, await locateCommit(plan, access.base, connect, io))
          : { absent: 'nothing is recorded yet' };
        return work(history);
      });
    } catch (error) {
      if (error instanceof NoOrigin) return work({ absent: 'no remote named origin holds a history' });
      if (context.signal.aborted || !(error instanceof UserError || deadline.aborted)) throw error;
      const cause =
        error instanceof UserError ? clip(error.message, 500) : 'The server did not answer in time.';
      context.log.warn(`No leg's tests are compared with those of the base. ${cause}`);
      return work({ absent: 'the history or the base cannot be read' });
    }
  };
}

/** A workflow's verdict has checked nothing out, while a terminal's commit may not have been pushed. */
async function locateCommit(
  { sha, merge }: Plan,
  givenBase: string | undefined,
  connect: () => Promise<Remote>,
  { cwd, env, signal }: Context,
): Promise<JudgedCommit> {
  const trigger = givenBase ? undefined : await readTrigger(env);
  if (!trigger) {
    const clone = new Git(cwd, env, signal);
    const base = givenBase && (await mergeBaseOf(clone, givenBase, sha));
    return { commit: sha, base, start: base ?? sha, openRepository: () => Promise.resolve(clone) };
  }
  return {
    commit: sha,
    base: merge?.base ?? trigger.base,
    start: merge?.base ?? sha,
    runId: env.GITHUB_RUN_ID,
    openRepository: async () => {
      const remote = await connect();
      const limits = ['--no-tags', `--depth=${MAX_ANCESTORS}`, '--filter=tree:0'];
      await remote.run(['fetch', '--quiet', ...limits, '--end-of-options', 'origin', sha]);
      return remote.git;
    },
  };
}
