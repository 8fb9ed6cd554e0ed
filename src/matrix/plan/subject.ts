// What a plan is made for: a workflow's event, or one that a user describes in a clone.
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { type LocatedProject, requireProject } from '../../config/locate.js';
import type { EventName } from '../../config/matrix.js';
import { changedInWorkingTree } from '../../git/changed-files.js';
import { Git } from '../../git/git.js';
import { repositoryAround } from '../../git/root.js';
import { type Changes, changesOf } from '../../github/changes.js';
import { CommitReader, type TrackedFile } from '../../github/commit-reader.js';
import { asMerged } from '../../github/merge.js';
import type { Trigger } from '../../github/trigger.js';
import type { Io } from '../../io/io.js';
import { resolveLinks } from '../../os/paths.js';
import { classifyLabelRun, type LabelRequest, type LabelRun } from './labels.js';
import { type ProjectPlace, readProjectAtCommit } from './project-at-commit.js';

/** Changes, with the `folders` among them that count as a change to every path inside. */
export type ChangedPaths =
  { readonly files: readonly string[]; readonly folders: readonly string[] } | { readonly unknown: string };

export interface PlanSubject {
  readonly trigger: Trigger;
  /** The runtime-ci.yml of the commit that is built. */
  readonly located: LocatedProject;
  /** The path of that file, from the repository's root. */
  readonly configPath: string;
  /** The repository's root. */
  readonly root: string;
  /** Not every event names the default branch. */
  readonly defaultBranch?: string;
  readonly labelRun: LabelRun;
  /** Lists the changed files. It asks git or GitHub at most once. */
  readonly changes: () => Promise<ChangedPaths>;
  /** Lists the files of the commit that is built, if they can be known. */
  readonly trackedFiles: () => Promise<readonly TrackedFile[] | undefined>;
  /** Outside a repository the answer is undefined. */
  readonly hasBranch: (name: string) => Promise<boolean | undefined>;
}

export interface WorkflowSubjectRequest extends ProjectPlace, LabelRequest {
  /** The trigger as the event gives it. A pull request's names its head, and not yet its merge. */
  readonly announced: Trigger;
  readonly defaultBranch: string | undefined;
  readonly repeatsVerdict: boolean;
}

export interface LocalSubjectRequest extends ProjectPlace {
  readonly event: EventName;
  /** The branch from whose merge base the changes are measured. */
  readonly base: string | undefined;
  /** The branch that is pushed, or merged into. */
  readonly branch: string | undefined;
  readonly fromFork: boolean;
}

export async function inspectWorkflowRun(request: WorkflowSubjectRequest, io: Io): Promise<PlanSubject> {
  const { announced, token } = request;
  // A workflow may have checked the repository out into a folder of its workspace.
  const root = repositoryAround(path.resolve(io.cwd, request.path), io.cwd);
  const commits = new CommitReader(root, token, io);
  const labelRun = await classifyLabelRun(announced, request, io);
  // A run that builds nothing must not lose the commit's verdict over a merge that it does not need.
  const trigger = labelRun.unrelatedLabel ? announced : await asMerged(announced, commits);
  const wanted = { sha: announced.pull?.merge ?? announced.sha, head: announced.sha, root };
  const located = announced.pull
    ? await readProjectAtCommit(wanted, request, commits, io.cwd)
    : await requireProject(request, io.cwd);

  const listChanges = async (): Promise<ChangedPaths> =>
    withFolders(await changesOf(trigger, { folder: root, token }, io), root);
  let changes: Promise<ChangedPaths> | undefined;
  return {
    trigger,
    located,
    configPath: path.relative(root, located.file),
    root,
    defaultBranch: request.defaultBranch,
    labelRun,
    changes: () => (changes ??= listChanges()),
    trackedFiles: () => commits.filesOf(trigger.sha),
    hasBranch: (name) => commits.isBranchOnGitHub(name),
  };
}

export async function inspectClone(request: LocalSubjectRequest, io: Io): Promise<PlanSubject> {
  const { event, base, fromFork } = request;
  const located = await requireProject(request, io.cwd);
  const root = repositoryAround(resolveLinks(located.folder));
  const git = new Git(root, io.env, io.signal);
  // Outside a repository, or before its first commit, there are still legs to show.
  const ask = async (...args: string[]): Promise<string | undefined> => {
    const { exitCode, stdout } = await git.attempt(args);
    return exitCode === 0 ? stdout.trim() : undefined;
  };
  const target = event === 'push' ? undefined : base?.replace(/^(origin|upstream)\//, '');
  const changes: Changes = base
    ? { files: await changedInWorkingTree(git, base) }
    : { unknown: 'no --base was given' };
  const commits = new CommitReader(root, undefined, io);
  return {
    trigger: {
      event,
      sha: (await ask('rev-parse', '--verify', 'HEAD')) ?? '',
      branch: request.branch ?? target ?? (await ask('symbolic-ref', '--short', 'HEAD')),
      pull: event === 'pull_request' ? { number: 0, fromFork, labels: [] } : undefined,
    },
    located,
    configPath: path.relative(root, realpathSync(located.file)),
    root,
    labelRun: {},
    changes: () => Promise.resolve(withFolders(changes, root)),
    trackedFiles: () => commits.filesInIndex(),
    hasBranch: (name) => commits.isBranchInClone(name),
  };
}

/** Says why the run has nothing to build, whatever the legs' filters are, if that is so. */
export function whyNothingToBuild({ trigger, labelRun }: PlanSubject): string | undefined {
  if (labelRun.unrelatedLabel)
    return trigger.pull?.reworded ? 'Only the title or body was edited.' : 'Another label was added.';
  return trigger.deleted ? 'The branch was deleted.' : undefined;
}

function withFolders(changes: Changes, root: string): ChangedPaths {
  return 'unknown' in changes ? changes : { files: changes.files, folders: findFolders(changes.files, root) };
}

/**
 * Finds the changed paths that stand for a whole folder. A list of changes names only files, so a path that is a
 * folder in the checkout is a submodule, or a link to a folder. One that left with an edit of .gitmodules may have
 * been one.
 */
function findFolders(changed: readonly string[], checkout: string): string[] {
  const mayBeRemoved = changed.includes('.gitmodules');
  return changed.filter((name) => {
    const place = path.join(checkout, name);
    return existsSync(place + path.sep) || (mayBeRemoved && !existsSync(place));
  });
}
