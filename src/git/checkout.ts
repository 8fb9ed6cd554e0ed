import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import { withoutActionVariables } from '../os/environment.js';
import { relativeName } from '../os/paths.js';
import type { Tip } from './commits.js';
import { Git, GitError } from './git.js';
import { readSettings, type ScopedSetting, type Setting, withSettings } from './settings.js';

/** The user's clone or linked worktree. It is only ever read. */
export interface Checkout {
  /** Runs in the folder that the user named, with no hooks. */
  readonly git: Git;
  readonly root: string;
  /** The git folder that all of the clone's worktrees share. */
  readonly commonFolder: string;
  readonly indexFile: string;
  readonly objectFormat: string;
  readonly head: Tip;
  /** The branch that is checked out, or undefined on a detached HEAD. */
  readonly branch: string | undefined;
  readonly settings: readonly ScopedSetting[];
}

const HANDS_OFF: readonly Setting[] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', ''],
  // A split index would write its shared half into the user's git folder.
  ['core.splitIndex', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
];

const QUESTIONS = [
  '--path-format=absolute',
  '--show-toplevel',
  '--git-common-dir',
  '--git-path',
  'index',
  '--show-object-format',
  'HEAD',
  'HEAD^{tree}',
  '--symbolic-full-name',
  'HEAD',
];

/** `anyOwner` has git trust the folder and `io.cwd`, even if they belong to another user. */
export async function openCheckout(
  given: string,
  { anyOwner }: { anyOwner: boolean },
  io: Io,
): Promise<Checkout> {
  const absolute = path.resolve(io.cwd, given);
  if (!existsSync(absolute)) throw new UserError(`There is no folder ${absolute}. Check \`path\`.`);
  const folder = realpathSync(absolute);
  const trusted = anyOwner ? [folder, io.cwd] : [];
  const env = withSettings({ ...withoutActionVariables(io.env), GIT_OPTIONAL_LOCKS: '0' }, [
    ...HANDS_OFF,
    ...trusted.map((place): Setting => ['safe.directory', place]),
  ]);
  const git = new Git(folder, env, io.signal);
  const answers = await ask(git);
  const next = (): string => answers.shift() ?? '';
  return {
    git,
    root: path.resolve(next()),
    commonFolder: next(),
    indexFile: next(),
    objectFormat: next(),
    head: { id: next(), tree: next() },
    branch: /^refs\/heads\/(.+)/.exec(next())?.[1],
    settings: await readSettings(git),
  };
}

/** The name that git has for the file at an absolute path. */
export function pathInRepository({ root }: Checkout, file: string): string {
  return relativeName(root, file);
}

async function ask(git: Git): Promise<string[]> {
  const result = await git.attempt(['rev-parse', ...QUESTIONS]);
  if (result.stderr.includes('not a git repository')) {
    throw new UserError(`${git.folder} is not in a git repository. Check one out first, or set \`path\`.`);
  }
  if (result.stderr.includes("ambiguous argument 'HEAD'")) {
    throw new UserError(`The repository in ${git.folder} has no commit for a pull request to start from.`);
  }
  if (result.exitCode !== 0) throw new GitError(['rev-parse'], result);
  if (result.stdout.startsWith('--')) throw new UserError('This git is too old. Install 2.38 or later.');
  return result.stdout.split('\n');
}
