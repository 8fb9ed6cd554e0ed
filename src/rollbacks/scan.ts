// Finds the rollbacks and relands of a clone's history, with no network unless it is asked to.
import { UserError } from '../errors/errors.js';
import { Git } from '../git/git.js';
import { type LoggedCommit, walkHistory } from '../git/history.js';
import type { Io } from '../io/io.js';
import { quoted } from '../text/clip.js';
import { type Absence, compareAbsences, type Compared } from './absences.js';
import { ChainResolver, type Effect, type Resolution } from './history/chain.js';
import { keyOf, type Part } from './history/history.js';
import { LocalHistory } from './history/local.js';
import { type MessageRules, type ParsedMessage, readMessage } from './message/read.js';

export interface ScannedCommit extends Resolution {
  readonly commit: LoggedCommit;
  /** What the commit's message says. It is undefined for a reland that only its patch shows. */
  readonly reading?: ParsedMessage;
  readonly effects: readonly (Effect & { readonly part?: Part })[];
}

export interface ScanRequest {
  readonly revisions: string[];
  readonly rules: MessageRules;
  /** How many of the newest rollbacks have their patches compared. */
  readonly compared: number;
  /** A partial clone may download the files of those patches. */
  readonly mayFetch?: boolean;
}

export interface Scan {
  /** The rollbacks and relands, newest first. */
  readonly found: readonly ScannedCommit[];
  /** The keys of the changes whose last transition was a rollback. */
  readonly stillOut: ReadonlySet<string>;
  /** How many commits were read. */
  readonly scanned: number;
  /** How many rollbacks were too old to have their patches compared. */
  readonly uncompared: number;
}

/** The ids that a range stands for, each excluded one with a leading `^`. */
export async function revisionsOf(range: string, { cwd, env, signal, log }: Io): Promise<string[]> {
  const git = new Git(cwd, env, signal);
  const shallow = await git.attempt(['rev-parse', '--is-shallow-repository']);
  if (shallow.exitCode !== 0)
    throw new UserError(`Run this inside a git repository. ${shallow.stderr.trim()}`);
  if (shallow.stdout.startsWith('true')) {
    log.warn('This clone is shallow, so older rollbacks are missing. Run git fetch --unshallow first.');
  }
  const parsed = range.startsWith('-') ? undefined : await git.attempt(['rev-parse', range, '--']);
  if (parsed?.exitCode === 0) return parsed.stdout.split('\n').filter((line) => /^\^?[0-9a-f]+$/.test(line));
  throw new UserError(
    `This clone has no commits for ${quoted(range)}. Give a branch, or a range such as v1.0..main.`,
  );
}

export async function scanClone(
  { revisions, rules, compared, mayFetch }: ScanRequest,
  io: Io,
): Promise<Scan> {
  const git = new Git(io.cwd, io.env, io.signal);
  const { history, candidates, order } = await readHistory(git, revisions, rules);
  const tips = revisions.filter((revision) => !revision.startsWith('^'));
  // What a rollback undoes may be older than the range.
  const needsOlder = candidates.length > 0 && tips.length < revisions.length;
  const chains = new ChainResolver(
    needsOlder ? (await readHistory(git, tips, rules)).history : history,
    rules,
  );
  const found: ScannedCommit[] = [];
  // Oldest first, so that each link of a chain finds the one before it resolved.
  for (const [commit, reading] of candidates.reverse()) {
    const resolution = await chains.resolve(commit);
    if (resolution) found.push({ ...resolution, commit, reading });
  }
  const absences = absencesIn(found);
  const older = absences.splice(0, Math.max(absences.length - compared, 0));
  const newer =
    absences.length > 0 ? await compareAbsences(absences, tips[0] ?? '', git, io.log, mayFetch) : [];
  const out = [
    ...older.filter(({ relands }) => relands.length === 0),
    ...newer.filter(({ relanded, returnedIn }) => !relanded && !returnedIn),
  ];
  return {
    found: inOrder(withPatches(found, newer), order),
    stillOut: new Set(out.map(({ change }) => keyOf(change))),
    scanned: history.size,
    uncompared: older.length,
  };
}

/** The periods for which a change was out of the branch, oldest first. One may hold several rollbacks. */
function absencesIn(found: readonly ScannedCommit[]): Absence[] {
  const absences: Absence[] = [];
  const latest = new Map<string, Absence>();
  for (const { commit, effects } of found) {
    for (const { kind, change } of effects) {
      const absence = latest.get(keyOf(change));
      if (kind === 'reland') {
        absence?.relands.push(commit);
      } else if (absence?.relands.length === 0) {
        absence.rollbacks.push(commit);
      } else {
        const fresh = { change, rollbacks: [commit], relands: [] };
        latest.set(keyOf(change), fresh);
        absences.push(fresh);
      }
    }
  }
  return absences;
}

/** Git's order decides, since many commits may have the same time. */
function inOrder(found: readonly ScannedCommit[], order: readonly string[]): ScannedCommit[] {
  const bySha = new Map(found.map((entry) => [entry.commit.sha, entry]));
  return order.flatMap((sha) => bySha.get(sha) ?? []);
}

/** `found`, with its partial rollbacks marked and its unannounced relands added. */
function withPatches(found: readonly ScannedCommit[], compared: readonly Compared[]): ScannedCommit[] {
  const all = [...found];
  const indexOf = ({ sha }: LoggedCommit): number => all.findIndex(({ commit }) => commit.sha === sha);
  for (const { change, rollbacks, part, returnedIn } of compared) {
    for (const index of part ? rollbacks.map(indexOf) : []) {
      const entry = all[index] as ScannedCommit;
      const effects = entry.effects.map((each) =>
        keyOf(each.change) === keyOf(change) ? { ...each, part } : each,
      );
      all[index] = { ...entry, effects };
    }
    if (!returnedIn) continue;
    const reland = { kind: 'reland' as const, change };
    const entry = all[indexOf(returnedIn)];
    if (entry?.effects.some((each) => each.kind === 'reland' && keyOf(each.change) === keyOf(change)))
      continue;
    if (entry) {
      const kind = entry.effects.length > 0 ? entry.kind : reland.kind;
      all[indexOf(returnedIn)] = { ...entry, kind, effects: [...entry.effects, reland] };
    } else {
      all.push({ commit: returnedIn, kind: 'reland', effects: [reland] });
    }
  }
  return all;
}

async function readHistory(
  git: Git,
  revisions: string[],
  rules: MessageRules,
): Promise<{ history: LocalHistory; candidates: [LoggedCommit, ParsedMessage][]; order: string[] }> {
  const order: string[] = [];
  const history = new LocalHistory(rules.repository);
  const candidates: [LoggedCommit, ParsedMessage][] = [];
  await walkHistory(git, revisions, (commit) => {
    const reading = readMessage(commit.message, rules);
    order.push(commit.sha);
    history.add(commit, reading);
    if (reading) candidates.push([commit, reading]);
  });
  return { history, candidates, order };
}
