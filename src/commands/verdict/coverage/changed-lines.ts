// The lines that a pull request adds or rewrites, numbered as in the commit that the legs built.
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { changedInWorkingTree } from '../../../git/changed-files.js';
import { DIFF, type FileDiff, linesAddedBy, parseDiff } from '../../../git/diff.js';
import { Git } from '../../../git/git.js';
import { changesOf } from '../../../github/changes.js';
import { triggerOf } from '../../../github/trigger.js';
import { statOf } from '../../../os/files.js';
import { C_FAMILY } from '../../../result/coverage.js';
import { quoted } from '../../../text/clip.js';
import type { Context } from '../../framework/command.js';
import { readEvent } from '../../framework/event.js';
import type { Plan } from '../../../matrix/plan-format.js';

/** Each changed line's text by its number, `new` for a file that is all new, or `unknown` if there is no patch. */
export type FileChange = ReadonlyMap<number, string> | 'new' | 'unknown';

export type ChangedLines = ReadonlyMap<string, FileChange>;

/** The client would wait out a rate limit, and the job's time with it. */
const MOST_SECONDS = 60;

/** Undefined if the run is for no pull request. Throws if the lines cannot be known. */
export async function changedLines(
  { sha, merge }: Plan,
  { base, token }: { readonly base?: string; readonly token?: string },
  context: Context,
  measuredMs: number,
): Promise<ChangedLines | undefined> {
  const signal = AbortSignal.any([context.signal, AbortSignal.timeout(MOST_SECONDS * 1000)]);
  const git = new Git(context.cwd, context.env, signal);
  if (base) return sinceBase(git, base, sha, measuredMs);
  const event = await readEvent(context.env);
  const trigger = event && triggerOf(event, context.env);
  if (!trigger?.pull) return undefined;

  const asked = { folder: context.cwd, token, mustAnswer: true };
  const changes = await changesOf({ ...trigger, sha, ...merge }, asked, { ...context, signal });
  if ('unknown' in changes) throw new UserError(`The cause is that ${changes.unknown}.`);
  const { source = [] } = changes;
  return linesOf(typeof source === 'string' ? await diff(git, `${source}...${sha}`) : source);
}

/** In a terminal, the legs of the commit that is checked out have built the working tree. */
async function sinceBase(inside: Git, base: string, sha: string, measuredMs: number): Promise<ChangedLines> {
  const git = new Git(await inside.run(['rev-parse', '--show-toplevel']), inside.env, inside.signal);
  const found = await git.attempt(['merge-base', '--end-of-options', base, sha]);
  if (found.exitCode !== 0)
    throw new UserError(`This clone has no merge base of the plan's commit and ${quoted(base)}.`);
  const start = found.stdout.trim();
  if ((await git.run(['rev-parse', 'HEAD'])) !== sha) return linesOf(await diff(git, `${start}..${sha}`));
  const changed = linesOf(await diff(git, start));
  for (const file of await changedInWorkingTree(git, base))
    if (!changed.has(file) && statOf(path.join(git.folder, file))) changed.set(file, 'new');
  const edited = [...changed.keys()].find(
    (file) => C_FAMILY.test(file) && (statOf(path.join(git.folder, file))?.mtimeMs ?? 0) > measuredMs,
  );
  if (edited) throw new UserError(`${quoted(edited)} was edited after a leg ran. Run the legs again.`);
  return changed;
}

async function diff(git: Git, range: string): Promise<FileDiff[]> {
  return parseDiff(await git.run([...DIFF, '--end-of-options', range, '--']));
}

function linesOf(diffs: readonly FileDiff[]): Map<string, FileChange> {
  return new Map(diffs.map((each) => [each.filename, changeOf(each)]));
}

function changeOf({ patch, status, changes }: FileDiff): FileChange {
  if (patch !== undefined) return linesAddedBy(patch);
  if (status === 'added') return 'new';
  return status === 'renamed' && changes === 0 ? new Map() : 'unknown';
}
