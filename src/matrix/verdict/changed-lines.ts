// The lines that a change adds or rewrites, numbered as in the commit that the legs built.
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { changedInWorkingTree } from '../../git/changed-files.js';
import { DIFF, type FileDiff, linesAddedBy, parseDiff } from '../../git/diff.js';
import { Git } from '../../git/git.js';
import { gitAtRoot } from '../../git/root.js';
import { changesOf } from '../../github/changes.js';
import { isForTag, type Trigger } from '../../github/trigger.js';
import type { Io } from '../../io/io.js';
import { statOf } from '../../os/files.js';
import { C_FAMILY } from '../../result/coverage.js';
import { quoted } from '../../text/clip.js';
import type { Plan } from '../plan-format.js';

/** Each changed line's text by its number, `new` for a file that is all new, or `unknown` if there is no patch. */
export type ChangedFile = ReadonlyMap<number, string> | 'new' | 'unknown';

export type ChangedLines = ReadonlyMap<string, ChangedFile>;

/** Where the change comes from: a terminal's `base`, or else the event that started the run. */
export interface ChangeSource {
  readonly base: string | undefined;
  readonly readTrigger: () => Promise<Trigger | undefined>;
  readonly token: string | undefined;
}

/** The client would wait out a rate limit, and the job's time with it. */
const MAX_SECONDS = 60;

/**
 * Returns undefined if the run is for no change, and throws if the lines cannot be known. `measuredMs` is the time of
 * the oldest result.
 */
export async function listChangedLines(
  { sha, merge }: Pick<Plan, 'sha' | 'merge'>,
  { base, readTrigger, token }: ChangeSource,
  measuredMs: number,
  io: Io,
): Promise<ChangedLines | undefined> {
  const signal = AbortSignal.any([io.signal, AbortSignal.timeout(MAX_SECONDS * 1000)]);
  const git = new Git(io.cwd, io.env, signal);
  if (base) return listSinceBase(git, base, sha, measuredMs);
  const trigger = await readTrigger();
  if (!trigger || !isForChange(trigger)) return undefined;

  const asked = { folder: io.cwd, token, mustAnswer: true };
  const changes = await changesOf({ ...trigger, sha, ...merge }, asked, { ...io, signal });
  if ('unknown' in changes) throw new UserError(`The cause is that ${changes.unknown}.`);
  const { source = [] } = changes;
  return toChangedLines(typeof source === 'string' ? await diff(git, `${source}...${sha}`) : source);
}

function isForChange(trigger: Trigger): boolean {
  return trigger.event !== 'schedule' && trigger.event !== 'workflow_dispatch' && !isForTag(trigger);
}

/** In a terminal, the legs of the commit that is checked out have built the working tree. */
async function listSinceBase(
  inside: Git,
  base: string,
  sha: string,
  measuredMs: number,
): Promise<ChangedLines> {
  const git = await gitAtRoot(inside);
  const start = await mergeBaseOf(git, base, sha);
  if ((await git.run(['rev-parse', 'HEAD'])) !== sha)
    return toChangedLines(await diff(git, `${start}..${sha}`));
  const changed = toChangedLines(await diff(git, start));
  for (const file of await changedInWorkingTree(git, base))
    if (!changed.has(file) && statOf(path.join(git.folder, file))) changed.set(file, 'new');
  const edited = [...changed.keys()].find(
    (file) => C_FAMILY.test(file) && (statOf(path.join(git.folder, file))?.mtimeMs ?? 0) > measuredMs,
  );
  if (edited) throw new UserError(`${quoted(edited)} was edited after a leg ran. Run the legs again.`);
  return changed;
}

export async function mergeBaseOf(git: Git, base: string, sha: string): Promise<string> {
  const found = await git.attempt(['merge-base', '--end-of-options', base, sha]);
  if (found.exitCode === 0) return found.stdout.trim();
  throw new UserError(`This clone has no merge base of the commit that was built and ${quoted(base)}.`);
}

async function diff(git: Git, range: string): Promise<FileDiff[]> {
  return parseDiff(await git.run([...DIFF, '--end-of-options', range, '--']));
}

function toChangedLines(diffs: readonly FileDiff[]): Map<string, ChangedFile> {
  return new Map(diffs.map((each) => [each.filename, toChangedFile(each)]));
}

function toChangedFile({ patch, status, changes }: FileDiff): ChangedFile {
  if (patch !== undefined) return linesAddedBy(patch);
  if (status === 'added') return 'new';
  return status === 'renamed' && changes === 0 ? new Map() : 'unknown';
}
