// Turns the command's options into the values that src/publish takes.
import type { Checkout } from '../../git/checkout.js';
import { DEFAULT_POLICY, type PublishPolicy } from '../../publish/proposal.js';
import type { PublisherRequest } from '../../publish/publisher.js';
import { chooseBase, chooseRoute, type Route } from '../../publish/route.js';
import type { Context } from '../framework/command.js';
import type { PullRequestOptions } from './options.js';

const DRAFT = { false: 'never', true: 'when-opened', 'always-true': 'when-moved' } as const;

export function toPublisherRequest(
  options: PullRequestOptions,
  checkout: Checkout,
  { host }: Context,
): PublisherRequest {
  return {
    checkout,
    policy: toPolicy(options),
    token: options.token,
    branchToken: options['branch-token'],
    inWorkflow: host === 'actions',
    fork: options['push-to-fork'],
    author: options.author,
    signoff: options.signoff,
  };
}

export function toRoute(
  options: PullRequestOptions,
  checkout: Checkout,
  defaultBranch: string,
): Promise<Route> {
  return chooseRoute(checkout, {
    base: chooseBase(checkout, options.base),
    branch: options.branch ?? defaultBranch,
    suffix: options['branch-suffix'],
    isInFork: options['push-to-fork'] !== undefined,
  });
}

function toPolicy(options: PullRequestOptions): PublishPolicy {
  const { labels, assignees, reviewers, 'team-reviewers': teamReviewers, milestone } = options;
  return {
    committer: options.committer,
    commitMessage: options['commit-message'] ?? DEFAULT_POLICY.commitMessage,
    reservedPrefix: DEFAULT_POLICY.reservedPrefix,
    foreignCommits: options['foreign-commits'],
    append: options.append,
    deleteBranch: options['delete-branch'],
    signCommits: options['sign-commits'],
    draft: DRAFT[options.draft],
    maintainerCanModify: options['maintainer-can-modify'],
    triage: { labels, assignees, reviewers, teamReviewers, milestone },
    dryRun: options['dry-run'],
  };
}
