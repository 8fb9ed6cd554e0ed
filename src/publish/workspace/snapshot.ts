import { existsSync } from 'node:fs';
import { copyFile, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { type Checkout, pathInRepository } from '../../git/checkout.js';
import { type FileChange, readChanges } from '../../git/commits.js';
import { Git, GitError } from '../../git/git.js';
import type { Log } from '../../io/io.js';
import { quoted } from '../../text/clip.js';
import type { GitHubConnection } from '../connection.js';
import type { CredentialFiles } from './credential-files.js';

/** Text to commit in place of whatever the workspace has, by absolute path. */
export type FileOverrides = ReadonlyMap<string, string>;

/**
 * Writes the tree that HEAD would have with the uncommitted changes that match `pathspecs`, or with all of them.
 * Git works on a copy of the index, and writes its objects into the private repository.
 */
export async function snapshotWorkspace(
  connection: GitHubConnection,
  pathspecs: readonly string[],
  overrides: FileOverrides,
  credentialFiles: CredentialFiles,
  log: Log,
): Promise<string> {
  const { checkout } = connection;
  const git = await withIndexCopy(connection);
  if (pathspecs.length === 0) {
    await add(checkout, git, [':/'], log);
  } else {
    const entries = await listMatchingChanges(checkout, git, pathspecs, log);
    for (const [file, text] of overrides) {
      const id = await git.run(['hash-object', '-w', '--stdin', `--path=${file}`], { input: text });
      entries.push(`100644 ${id}\t${pathInRepository(checkout, file)}\0`);
    }
    if (entries.length === 0) return checkout.head.tree;
    // Starting again from HEAD leaves out whatever else was staged.
    await git.run(['read-tree', checkout.head.id]);
    await git.run(['update-index', '-z', '--index-info'], { input: entries.join('') });
  }
  if (await credentialFiles.mayBeIn(indexCopyPath(connection)))
    await leaveOut(checkout, git, credentialFiles, log);
  return git.run(['write-tree', '--missing-ok']);
}

/** Gives each changed credential file the entry that it has in HEAD, or none. */
async function leaveOut(
  { head }: Checkout,
  git: Git,
  credentialFiles: CredentialFiles,
  log: Log,
): Promise<void> {
  const undoings = await readChanges(git, ['diff-index', '--cached', '-R', '--diff-filter=a'], [head.id]);
  const credentials = undoings.filter(({ path: name }) => credentialFiles.has(name));
  if (credentials.length === 0) return;
  for (const { path: name } of credentials)
    log.info(`${quoted(name)} holds credentials, so it was left out.`);
  await git.run(['update-index', '-z', '--index-info'], { input: credentials.map(indexEntry).join('') });
}

function indexEntry({ mode, id, path: file }: FileChange): string {
  return `${mode} ${id}\t${file}\0`;
}

function indexCopyPath({ gitFolder }: GitHubConnection): string {
  return path.join(gitFolder, 'workspace-index');
}

async function withIndexCopy(connection: GitHubConnection): Promise<Git> {
  const { checkout, gitFolder } = connection;
  const index = indexCopyPath(connection);
  if (existsSync(checkout.indexFile)) {
    await copyFile(checkout.indexFile, index);
    // Git rereads a file that is as new as the index. A newer copy would hide an edit made in the same second.
    const seconds = Math.floor((await stat(checkout.indexFile)).mtimeMs / 1000);
    await utimes(index, seconds, seconds);
  }
  const { folder, env, signal } = checkout.git;
  const places = { GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: path.join(gitFolder, 'objects') };
  return new Git(folder, { ...env, ...places }, signal);
}

/** Lists the matching changes, as lines for `git update-index --index-info`. */
async function listMatchingChanges(
  checkout: Checkout,
  git: Git,
  pathspecs: readonly string[],
  log: Log,
): Promise<string[]> {
  const diff = (specs: readonly string[]): ReturnType<typeof readChanges> =>
    readChanges(git, ['diff-index', '--cached'], [checkout.head.id, '--', ...specs]);
  for (const unmatched of await add(checkout, git, pathspecs, log)) {
    // A file removed with `git rm` is in neither the index nor the folder.
    if ((await diff([unmatched])).length > 0) continue;
    log.warn(`The add-paths entry ${quoted(unmatched)} matches no file.`);
  }
  return (await diff(pathspecs)).map(indexEntry);
}

/**
 * Stages what matches, and returns the pathspecs that match nothing. Git stops at the first, so it is dropped for
 * another try.
 */
async function add(
  checkout: Checkout,
  git: Git,
  pathspecs: readonly string[],
  log: Log,
  leftOut: readonly string[] = [],
): Promise<string[]> {
  if (pathspecs.length === 0) return [];
  const args = [
    'add',
    '--all',
    '--',
    ...pathspecs,
    ...leftOut.map((name) => `:(top,literal,exclude)${name}`),
  ];
  const result = await git.attempt(args);
  const nested = (await findNestedCheckouts(checkout, result.stderr)).filter(
    (name) => !leftOut.includes(name),
  );
  if (nested.length > 0) {
    for (const name of nested) {
      log.warn(
        `${quoted(name)} is another repository's checkout, so it was left out. To propose it, use git submodule add.`,
      );
    }
    await git.run([
      'update-index',
      '--force-remove',
      '--',
      ...nested.map((name) => path.join(checkout.root, name)),
    ]);
    return add(checkout, git, pathspecs, log, [...leftOut, ...nested]);
  }
  if (result.exitCode === 0) return [];
  const unmatched = pathspecs.find((spec) => result.stderr.includes(`pathspec '${spec}' did not match`));
  if (unmatched !== undefined) {
    const others = pathspecs.filter((spec) => spec !== unmatched);
    return [unmatched, ...(await add(checkout, git, others, log, leftOut))];
  }
  const ignored = /ignored by one of your \.gitignore files:\n((?:(?!hint:).+\n)+)/.exec(result.stderr)?.[1];
  if (!ignored || result.exitCode !== 1) throw new GitError(args, result);
  log.warn(
    `Git ignores ${ignored.trim().split('\n').join(', ')}. To propose new files there, stage them with git add --force.`,
  );
  return [];
}

const NESTED =
  /^(?:warning: adding embedded git repository: (.+)|error: '(.+)\/' does not have a commit checked out)$/gm;

/**
 * Finds the repositories that `git add` came upon and that .gitmodules does not name. No clone could fill their
 * gitlinks.
 */
async function findNestedCheckouts({ git, root }: Checkout, stderr: string): Promise<string[]> {
  const found = Array.from(stderr.matchAll(NESTED), ([, added, empty]) => added ?? empty ?? '');
  if (found.length === 0) return [];
  const file = path.join(root, '.gitmodules');
  const { stdout } = await git.attempt([
    'config',
    '--file',
    file,
    '-z',
    '--get-regexp',
    '^submodule\\..*\\.path$',
  ]);
  return found.filter((name) => !stdout.includes(`\n${name}\0`));
}
