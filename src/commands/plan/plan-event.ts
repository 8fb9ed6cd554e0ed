// What a plan is for: the workflow's event or, in a terminal, the one that the flags describe.
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { type LocatedProject, requireProject } from '../../config/locate.js';
import { type EventName, EVENTS } from '../../config/matrix.js';
import { messageOf, UserError } from '../../errors/errors.js';
import { changedInWorkingTree } from '../../git/changed-files.js';
import { Git } from '../../git/git.js';
import { type Changes, changesOf } from '../../github/changes.js';
import { CommitReader, type TrackedFile } from '../../github/commit-reader.js';
import { asMerged } from '../../github/merge.js';
import { type Trigger, triggerOf } from '../../github/trigger.js';
import { oneOf } from '../../text/choice.js';
import { quoted } from '../../text/clip.js';
import type { Context } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import type { PlanOptions } from './options.js';
import { type LabelRun, labelRunOf } from './other-label.js';
import { projectAtCommit } from './project-at-commit.js';
import { foldersAmong } from './submodules.js';

/** Changes, with the `folders` among them that count as a change to every path inside. */
export type ChangedPaths =
  { readonly files: readonly string[]; readonly folders: readonly string[] } | { readonly unknown: string };

export interface PlanEvent {
  readonly trigger: Trigger;
  /** The runtime-ci.yml of the commit that is built. */
  readonly located: LocatedProject;
  readonly labelRun: LabelRun;
  /** Lists the changed files. It asks git or GitHub at most once. */
  readonly changes: () => Promise<ChangedPaths>;
  /** The files of the commit that is built, if they can be known. */
  readonly trackedFiles: () => Promise<readonly TrackedFile[] | undefined>;
  /** Undefined outside a repository. */
  readonly hasBranch: (name: string) => Promise<boolean | undefined>;
  readonly configPath: string;
  /** The repository's root. */
  readonly root: string;
  /** No workflow started the plan. */
  readonly isDescribed: boolean;
  /** Not every event names it. */
  readonly defaultBranch?: string;
}

export async function planEventOf(options: PlanOptions, context: Context): Promise<PlanEvent> {
  const described = options.fork || (options.event ?? options.base ?? options.branch) !== undefined;
  const event = described ? undefined : await readEvent(context.env);
  if (!event) return eventFromFlags(options, await requireProject(options, context.cwd), context);

  const announced = triggerOf(event, context.env);
  if (!announced) {
    throw new UserError(
      `There is no plan for the event ${quoted(event.name)}. Use one of: ${EVENTS.join(', ')}.`,
    );
  }
  const root = checkoutAround(path.resolve(context.cwd, options.path), context.cwd);
  const commits = new CommitReader(root, options.token, context);
  const labelRun = await labelRunOf(announced, options, context);
  // A run that builds nothing must not lose the commit's verdict over a merge that it does not need.
  const trigger = labelRun.unrelatedLabel ? announced : await asMerged(announced, commits);
  const wanted = { sha: announced.pull?.merge ?? announced.sha, head: announced.sha, root };
  const located = announced.pull
    ? await projectAtCommit(wanted, options, commits, context.cwd)
    : await requireProject(options, context.cwd);

  const list = async (): Promise<ChangedPaths> =>
    withFolders(await changesOf(trigger, { folder: root, token: options.token }, context), root);
  let changes: Promise<ChangedPaths> | undefined;
  return {
    trigger,
    located,
    labelRun,
    changes: () => (changes ??= list()),
    trackedFiles: () => commits.filesOf(trigger.sha),
    hasBranch: (name) => commits.isBranchOnGitHub(name),
    configPath: path.relative(root, located.file),
    root,
    isDescribed: false,
    defaultBranch: (event.payload as { repository?: { default_branch?: string } } | null)?.repository
      ?.default_branch,
  };
}

function withFolders(changes: Changes, root: string): ChangedPaths {
  return 'unknown' in changes
    ? changes
    : { files: changes.files, folders: foldersAmong(changes.files, root) };
}

/** The repository's root, which a workflow may have checked out into a folder of its workspace. */
function checkoutAround(folder: string, workspace: string): string {
  if (folder === workspace || existsSync(path.join(folder, '.git'))) return folder;
  return folder === path.dirname(folder) ? workspace : checkoutAround(path.dirname(folder), workspace);
}

async function eventFromFlags(
  options: PlanOptions,
  located: LocatedProject,
  context: Context,
): Promise<PlanEvent> {
  const { folder, file } = located;
  const { env, signal } = context;
  const { base, fork } = options;
  const event = eventOf(options);
  const git = new Git(folder, env, signal);
  // Outside a repository, or before its first commit, there are still legs to show.
  const ask = async (...args: string[]): Promise<string | undefined> => {
    const { exitCode, stdout } = await git.attempt(args);
    return exitCode === 0 ? stdout.trim() : undefined;
  };
  const root = (await ask('rev-parse', '--show-toplevel')) ?? folder;
  const target = event === 'push' ? undefined : base?.replace(/^(origin|upstream)\//, '');
  const changes: Changes = base
    ? { files: await changedInWorkingTree(new Git(root, env, signal), base) }
    : { unknown: 'no --base was given' };
  const commits = new CommitReader(root, undefined, context);
  return {
    trigger: {
      event,
      sha: (await ask('rev-parse', '--verify', 'HEAD')) ?? '',
      branch: options.branch ?? target ?? (await ask('symbolic-ref', '--short', 'HEAD')),
      pull: event === 'pull_request' ? { number: 0, fromFork: fork, labels: [] } : undefined,
    },
    located,
    labelRun: {},
    changes: () => Promise.resolve(withFolders(changes, root)),
    trackedFiles: () => commits.filesInIndex(),
    hasBranch: (name) => commits.isBranchInClone(name),
    configPath: path.relative(root, realpathSync(file)),
    root,
    isDescribed: true,
  };
}

function eventOf({ event, base, fork }: PlanOptions): EventName {
  if (event === undefined) return base || fork ? 'pull_request' : 'workflow_dispatch';
  try {
    return oneOf(event.replaceAll('-', '_'), fork ? ['pull_request'] : EVENTS);
  } catch (error) {
    throw new UserError(
      `--event cannot be ${quoted(event)}${fork ? ' with --fork' : ''}. ${messageOf(error)}`,
    );
  }
}
