// Reads the default branch's recent commits and rollbacks for the history's overview. It needs no checkout.
import { UserError } from '../../errors/errors.js';
import { subjectOf } from '../../git/commits.js';
import { type LoggedCommit, walkHistory } from '../../git/history.js';
import type { Remote } from '../../git/remote.js';
import type { Io } from '../../io/io.js';
import { isPull, keyOf, titleOf } from '../../rollbacks/history/history.js';
import { mainLine } from '../../rollbacks/history/main-line.js';
import { type Scan, scanClone } from '../../rollbacks/scan.js';
import { clip } from '../../text/clip.js';
import { Secrets } from '../../text/secrets.js';
import { defaultBranchOf, fetchLine } from '../../watch/history/commit-line.js';
import type { Branch, CommitInfo, Rollback } from '../../watch/page/branch.js';

const SUBJECT_LENGTH = 200;
/**
 * @limit History: The page looks for rollbacks among the branch's newest 2,000 commits, by the built-in wordings. The
 * newest {count} have their patches compared, which finds a reland that no message announces.
 */
const MAX_COMPARED = 20;

/** `connect` gives an empty repository with the project's origin. `repository` is its owner and name on GitHub. */
export async function readBranch(
  connect: () => Promise<Remote>,
  repository: string | undefined,
  io: Io,
): Promise<Branch> {
  const remote = await connect();
  const name = await defaultBranchOf(remote);
  const { position, tip } = await fetchLine(remote, name);
  const commits = new Map<string, LoggedCommit>();
  await walkHistory(remote.git, [tip], (commit) => commits.set(commit.sha, commit));
  const describe = (commit: string): CommitInfo => {
    const logged = commits.get(commit);
    if (!logged) return { commit };
    const date = new Date(logged.time).toJSON() as string | null;
    return { commit, subject: presentable(subjectOf(logged.message)), date: date ?? undefined };
  };
  const branch = {
    position,
    describe,
    mainLine: mainLine([...commits.values()], tip)
      .map(({ sha }) => sha)
      .reverse(),
  };

  const rules = { repository, rollbackPatterns: [], relandPatterns: [] };
  const scanIn = ({ git }: Remote, compared: number): Promise<Scan> =>
    scanClone(
      { revisions: [tip], rules, compared, mayFetch: true },
      { ...io, cwd: git.folder, env: git.env },
    );
  try {
    const byMessages = await scanIn(remote, 0);
    if (byMessages.found.length === 0) return { ...branch, rollbacks: [] };
    // Patches need the commits' trees, so those are downloaded only for a branch that has rollbacks.
    const withTrees = await connect();
    await fetchLine(withTrees, name, 'blob:none');
    return { ...branch, rollbacks: rollbacksIn(await scanIn(withTrees, MAX_COMPARED), describe) };
  } catch (error) {
    if (!(error instanceof UserError) || io.signal.aborted) throw error;
    io.log.warn(`The rollbacks of ${name} could not be read. ${error.message}`);
    return branch;
  }
}

function rollbacksIn({ found, stillOut }: Scan, describe: Branch['describe']): Rollback[] {
  const unlisted = new Set(stillOut);
  return found.flatMap(({ commit, reading, effects }) =>
    effects
      .filter(({ kind }) => kind === 'rollback')
      .map(({ change, part }) => {
        const landed = isPull(change) ? change.landedIn : change.sha;
        // A message that undoes one change may name the very commits of it.
        const named = effects.length === 1 ? (reading?.undoes.commits ?? []) : [];
        return {
          pr: isPull(change) ? change.number : undefined,
          commits: [...new Set([...(landed ? [landed] : []), ...named])],
          title: presentable(titleOf(change)),
          rolledBackIn: describe(commit.sha),
          isPartial: part !== undefined,
          isStillOut: unlisted.delete(keyOf(change)),
        };
      }),
  );
}

/** The page is a file, which no log's mask covers. */
function presentable(subject: string): string {
  return clip(new Secrets().hideInName(subject), SUBJECT_LENGTH);
}
