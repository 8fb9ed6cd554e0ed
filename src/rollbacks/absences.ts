// Compares the patches of a clone's rollbacks: which are partial, and which changes came back unannounced.
import type { Git } from '../git/git.js';
import { type LoggedCommit, walkHistory } from '../git/history.js';
import type { Log } from '../io/io.js';
import { keyOf, type LandedChange, type Part } from './history/history.js';
import { mainLine, positionsOn } from './history/main-line.js';
import { likeliest, removalBy, returnAmong } from './patch/compare.js';
import { LocalPatches } from './patch/local.js';
import { outstandingAfter, type RollbackOrReland } from './patch/outstanding.js';
import type { Patch } from './patch/patch.js';

/** A time that a change was out. */
export interface Absence {
  readonly change: LandedChange;
  /** The commits that took it out, oldest first. */
  readonly rollbacks: LoggedCommit[];
  /** The later commits whose messages say that it is back. */
  readonly relands: LoggedCommit[];
}

/** An absence that goes on through partial relands. */
interface Joined {
  readonly change: LandedChange;
  readonly steps: readonly (RollbackOrReland & { readonly commit: LoggedCommit })[];
  readonly rollbacks: readonly LoggedCommit[];
  /** Whether relands have brought the whole change back. */
  readonly relanded: boolean;
  readonly back: Patch;
}

export interface Compared extends Joined {
  readonly part?: Part;
  /** The commit that brought it back, where no message says so. */
  readonly returnedIn?: LoggedCommit;
}

/** `absences` come oldest first. */
export async function compareAbsences(
  absences: readonly Absence[],
  tip: string,
  git: Git,
  log: Log,
  mayFetch?: boolean,
): Promise<Compared[]> {
  const patches = new LocalPatches(git, mayFetch);
  try {
    const joined = await joinAbsences(absences, patches);
    const oldest = joined.find(({ relanded }) => !relanded)?.rollbacks[0];
    const commits: LoggedCommit[] = [];
    const revisions = [tip, ...(oldest?.parents.map((parent) => `^${parent}`) ?? [])];
    if (oldest) await walkHistory(git, revisions, (commit) => commits.push(commit));
    const line = mainLine(commits, tip);
    const positions = positionsOn(line, commits);
    const positionOf = (sha: string = ''): number => positions.get(sha) ?? Infinity;

    const touching = await patches.byFile(line);
    const compared: Compared[] = [];
    for (const absence of joined) {
      const { change, relanded, back } = absence;
      const rollbacks = absence.rollbacks.map(({ sha }) => sha);
      const removal = await removalBy(rollbacks, change, patches);
      const after = relanded ? Infinity : positionOf(rollbacks.at(-1));
      const later = touching.get(removal.files[0] ?? '')?.filter(({ sha }) => positionOf(sha) > after) ?? [];
      const returnedIn = await returnAmong(likeliest(later, change), removal, patches, back);
      compared.push({ ...absence, part: removal.part, returnedIn });
    }
    if (patches.failed)
      log.warn(
        'Git could not show some commits, so not every patch was compared. That takes a full clone and git 2.31.',
      );
    return compared;
  } finally {
    patches.close();
  }
}

async function joinAbsences(absences: readonly Absence[], patches: LocalPatches): Promise<Joined[]> {
  const joined = new Set<Joined>();
  const open = new Map<string, Joined>();
  for (const { change, ...own } of absences) {
    const earlier = open.get(keyOf(change));
    if (earlier) joined.delete(earlier);
    const steps = [
      ...(earlier?.steps ?? []),
      ...own.rollbacks.map((commit) => ({ kind: 'rollback' as const, commit })),
      ...own.relands.map((commit) => ({ kind: 'reland' as const, commit })),
    ];
    const { rollbacks: left, back } = await outstandingAfter(steps, change, patches);
    const rollbacks = [...(earlier?.rollbacks ?? []), ...own.rollbacks];
    const absence = { change, steps, rollbacks, back, relanded: left.length === 0 };
    joined.add(absence);
    if (absence.relanded) open.delete(keyOf(change));
    else open.set(keyOf(change), absence);
  }
  return [...joined];
}
