import { randomInt } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { UserError } from '../../../errors/errors.js';
import type { Checkout } from '../../../git/checkout.js';
import { type Commit, listCommits, readCommit, type Tip } from '../../../git/commits.js';
import { GitError } from '../../../git/git.js';
import { isShallow, shallowFile } from '../../../git/private-repository.js';
import { ConflictError, explainConflict, replay } from '../../../git/replay.js';
import { fetchBase, inspect, type Route } from '../../../publish/remote-branch.js';
import type { Proposal, PullText } from '../../../publish/proposal.js';
import { publish } from '../../../publish/publish.js';
import { Secrets } from '../../../text/secrets.js';
import type { TargetResult } from '../publishing/result.js';
import { authorOf, type Invocation, type Publisher, signedOff } from '../publishing/publisher.js';
import { CredentialFiles } from './credentials.js';
import { knownSecrets, refuseSecrets } from './secret-check.js';
import { type Overrides, snapshot } from './snapshot.js';

export interface WorkspaceChange extends PullText {
  /** Limits the uncommitted changes that are proposed. Empty means all. */
  readonly pathspecs: readonly string[];
  readonly overrides?: Overrides;
  readonly message: string;
}

export function baseOf({ options, checkout }: Invocation): string {
  const base = options.base ?? checkout.branch;
  if (base) return base;
  throw new UserError('A commit is checked out, not a branch. Set `base` to the branch to merge into.');
}

export async function chooseRoute(invocation: Invocation, branch: string): Promise<Route> {
  const { options, checkout } = invocation;
  const base = baseOf(invocation);
  if (base === branch && !options['push-to-fork']) {
    throw new UserError(
      `\`branch\` and the base are both ${base}. Give the pull request a branch of its own.`,
    );
  }
  switch (options['branch-suffix']) {
    case 'short-commit-hash':
      return { base, branch: `${branch}-${await checkout.git.run(['rev-parse', '--short', 'HEAD'])}` };
    case 'timestamp':
      return { base, branch: `${branch}-${Math.round(Date.now() / 1000)}` };
    case 'random':
      return { base, branch: `${branch}-${randomInt(36 ** 6, 36 ** 7).toString(36)}` };
    case undefined:
      return { base, branch };
  }
}

/** Publishes the job's own commits, and one more for its uncommitted changes. */
export async function proposeWorkspace(
  publisher: Publisher,
  route: Route,
  change: WorkspaceChange,
): Promise<TargetResult> {
  const { checkout, connection, writer, policy, context } = publisher;
  const { base, branch } = route;
  const known = await knownSecrets(publisher);
  const credentialFiles = new CredentialFiles(checkout, context);
  const secrets = new Secrets();
  for (const secret of known) secrets.add(secret);
  // These often quote a log, and unlike a file they are of use with a mask in them.
  const title = secrets.hideInName(change.title);
  const body = secrets.hideInName(change.body);
  // Committing waits on the disk and inspecting on the network. Both must end before the private folder is removed.
  const committing = commitWorkspace(publisher, branch, change, credentialFiles);
  const inspecting = inspect(connection, route);
  await Promise.allSettled([committing, inspecting]);
  let { start, commits } = await committing;
  const remote = await inspecting;
  await refuseSecrets(publisher, { start, commits }, known, credentialFiles);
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
    return await publish(remote, { start, commits, title, body }, policy, context);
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
  const { checkout, connection, writer, options, context } = publisher;
  const tree = await snapshot(connection, pathspecs, overrides, credentialFiles, context.log);
  const commits = await unpublishedCommits(checkout);
  const start = await startOf(checkout, commits);
  if (tree === checkout.head.tree) return { start, commits };
  const lines = message.split('\n').map((line) => line.trimEnd());
  const draft = { tree, author: authorOf(publisher), message: signedOff(options, lines.join('\n')) };
  return { start, commits: [...commits, await writer.stamped(checkout.head, draft, branch)] };
}

/** The commits made since the checkout, parents first. */
async function unpublishedCommits(checkout: Checkout): Promise<Commit[]> {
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

/** The published commit that HEAD's first parents lead back to. */
async function startOf({ git, head }: Checkout, commits: readonly Commit[]): Promise<Tip> {
  let { id } = head;
  for (const commit of commits.toReversed()) if (commit.id === id) id = commit.parents[0] ?? id;
  return id === head.id ? head : readCommit(git, id);
}
