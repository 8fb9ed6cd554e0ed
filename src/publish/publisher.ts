// The way into this engine. A `Publisher` is what each kind of proposal, in workspace/ and picks/, is made with.
import path from 'node:path';
import type { Checkout } from '../git/checkout.js';
import { formatIdentity, type Identity, withTrailer } from '../git/commits.js';
import { valueOf } from '../git/settings.js';
import type { Repository } from '../github/repository.js';
import type { Io } from '../io/io.js';
import { withScratchFolder } from '../os/scratch-folder.js';
import { CommitWriter } from './commit-writer.js';
import { connect, type GitHubConnection } from './connection.js';
import { findOrigin, forkUrl } from './origin.js';
import type { PublishPolicy } from './proposal.js';

export interface PublisherRequest {
  readonly checkout: Checkout;
  readonly policy: PublishPolicy;
  /** Writes pull requests. */
  readonly token: string | undefined;
  /** Fetches, pushes and signs. Without it, `token` does. */
  readonly branchToken?: string;
  /** The tokens were given to a workflow's step, and so are meant for whichever server the checkout is from. */
  readonly inWorkflow: boolean;
  /** The repository to push branches to, if that is not the origin. */
  readonly fork?: Repository;
  /** The author of new commits. Without one it is git's configured user, or else the committer. */
  readonly author?: Identity;
  /** Adds the committer's `Signed-off-by` line to new commits. */
  readonly signoff?: boolean;
}

export interface Publisher {
  readonly checkout: Checkout;
  readonly policy: PublishPolicy;
  readonly connection: GitHubConnection;
  readonly writer: CommitWriter;
  readonly author: Identity;
  readonly signoff: boolean;
  /** The address of the fork that branches are pushed to, if there is one. */
  readonly forkUrl: string | undefined;
  /** The tokens in use, which no proposal may hold. */
  readonly tokens: readonly string[];
  /** A private folder, which is removed when the work ends. */
  readonly scratch: string;
  readonly io: Io;
}

export function withPublisher<Value>(
  request: PublisherRequest,
  io: Io,
  work: (publisher: Publisher) => Promise<Value>,
): Promise<Value> {
  return withScratchFolder('runtime-ci-pr-', io.env, async (scratch) =>
    work(await openPublisher(request, scratch, io)),
  );
}

async function openPublisher(request: PublisherRequest, scratch: string, io: Io): Promise<Publisher> {
  const { checkout, policy, token, branchToken = token, signoff = false } = request;
  const origin = findOrigin(checkout, io.env, request);
  const fork = request.fork && { repository: request.fork, url: forkUrl(origin, request.fork) };
  const gitFolder = path.join(scratch, 'git');
  const connection = await connect(
    { checkout, gitFolder, origin, fork, token, branchToken },
    { ...io, env: origin.apiEnv },
  );
  return {
    checkout,
    policy,
    connection,
    writer: new CommitWriter(connection, policy.committer),
    author: request.author ?? findConfiguredUser(checkout) ?? policy.committer,
    signoff,
    forkUrl: fork?.url,
    tokens: [token, branchToken].filter((each) => each !== undefined),
    scratch,
    io,
  };
}

function findConfiguredUser({ settings }: Checkout): Identity | undefined {
  const name = valueOf(settings, 'user.name');
  const email = valueOf(settings, 'user.email');
  return name && email ? { name, email } : undefined;
}

export function withSignoff({ signoff, policy }: Publisher, message: string): string {
  return signoff ? withTrailer(message, `Signed-off-by: ${formatIdentity(policy.committer)}`) : message;
}
