// Proposes what a job has changed in its checkout.
import { readFile } from 'node:fs/promises';
import type { Checkout } from '../../git/checkout.js';
import { type Commit, listCommits, readCommit, type Tip } from '../../git/commits.js';
import { GitError } from '../../git/git.js';
import { isShallow, shallowFile } from '../../git/private-repository.js';
import { ConflictError, explainConflict, replay } from '../../git/replay.js';
import { Secrets } from '../../text/secrets.js';
import type { Proposal, PullText, TargetResult } from '../proposal.js';
import { publish } from '../publish.js';
import { type Publisher, withSignoff } from '../publisher.js';
import { fetchBase, inspect } from '../remote-branch.js';
import type { Route } from '../route.js';
import { CredentialFiles } from './credential-files.js';
import { listKnownSecrets, refuseSecrets } from './secret-check.js';
import { type FileOverrides, snapshotWorkspace } from './snapshot.js';

export interface WorkspaceChange extends PullText {
  /** Limits the uncommitted changes that are proposed. Empty means all. */
  readonly pathspecs: readonly string[];
  readonly overrides?: FileOverrides;
  readonly message: string;
  /** The user named the files to propose, so a new private key or login among them is meant to be there. */
  readonly mayAddKeys: boolean;
}

/** Publishes the job's own commits, and one more for its uncommitted changes. */
export async function proposeWorkspace(
  publisher: Publisher,
  route: Route,
  change: WorkspaceChange,
): Promise<TargetResult> {
  const { checkout, connection, writer, policy, io } = publisher;
  const { base, branch } = route;
  const known = await listKnownSecrets(publisher);
  const credentialFiles = new CredentialFiles(checkout, io);
  const secrets = new Secrets();
  for (const secret of known) secrets.add(secret);
  // The title and the body often quote a log. Unlike a file, they are still of use with a secret masked in them.
  const title = secrets.hideInName(change.title);
  const body = secrets.hideInName(change.body);
  // Committing waits on the disk and inspecting on the network. Both must end before the private folder is removed.
  const committing = commitWorkspace(publisher, branch, change, credentialFiles);
  const inspecting = inspect(connection, route);
  await Promise.allSettled([committing, inspecting]);
  let { start, commits } = await committing;
  const remote = await inspecting;
  await refuseSecrets(publisher, { start, commits, mayAddKeys: change.mayAddKeys }, known, credentialFiles);
  try {
    if (base !== checkout.branch && start.id !== remote.baseTip) {
      start = await fetchBase(remote);
      commits = await replay(connection.git, commits, start, writer.rewriteAsOurs(branch)).catch(
        explainConflict(
          (files) =>
            `The change conflicts with ${base} in ${files}. Nothing was pushed. Check out ${base} and make the change there.`,
        ),
      );
    }
    return await publish(remote, { start, commits, title, body }, policy, io);
  } catch (error) {
    if (!(error instanceof ConflictError)) throw error;
    return { target: base, branch, status: 'conflict', files: error.files, message: error.message };
  }
}

async function commitWorkspace(
  publisher: Publisher,
  branch: string,
  { pathspecs, overrides = new Map(), message }: WorkspaceChange,
  credentialFiles: CredentialFiles,
): Promise<Pick<Proposal, 'start' | 'commits'>> {
  const { checkout, connection, writer, io } = publisher;
  const tree = await snapshotWorkspace(connection, pathspecs, overrides, credentialFiles, io.log);
  const commits = await listUnpublishedCommits(checkout);
  const start = await findStart(checkout, commits);
  if (tree === checkout.head.tree) return { start, commits };
  const lines = message.split('\n').map((line) => line.trimEnd());
  const draft = { tree, author: publisher.author, message: withSignoff(publisher, lines.join('\n')) };
  return { start, commits: [...commits, await writer.stamped(checkout.head, draft, branch)] };
}

/** Lists the commits made since the checkout, parents first. */
async function listUnpublishedCommits(checkout: Checkout): Promise<Commit[]> {
  const { git, branch } = checkout;
  // A shallow edge was fetched, although a checkout by id leaves no ref that says so.
  const edge = new Set(
    isShallow(checkout) ? (await readFile(shallowFile(checkout), 'utf8')).split('\n') : [],
  );
  const since = async (published: readonly string[]): Promise<Commit[]> =>
    (await listCommits(git, ['HEAD', '--not', ...published])).filter(({ id }) => !edge.has(id));
  if (!branch) return since(['--remotes', '--tags']);
  try {
    return await since([`refs/remotes/origin/${branch}`]);
  } catch (error) {
    if (!(error instanceof GitError && error.result.stderr.includes('bad revision'))) throw error;
    return since(['--remotes']);
  }
}

/** Finds the published commit that HEAD's first parents lead back to. */
async function findStart({ git, head }: Checkout, commits: readonly Commit[]): Promise<Tip> {
  let { id } = head;
  for (const commit of commits.toReversed()) if (commit.id === id) id = commit.parents[0] ?? id;
  return id === head.id ? head : readCommit(git, id);
}
