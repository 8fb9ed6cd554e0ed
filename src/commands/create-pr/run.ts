import path from 'node:path';
import { type Checkout, openCheckout } from '../../git/checkout.js';
import { proposeBackports } from '../../publish/picks/backport.js';
import { proposeCherryPicks } from '../../publish/picks/cherry-pick.js';
import { resolvePicks } from '../../publish/picks/resolve.js';
import { proposeRevert } from '../../publish/picks/revert.js';
import type { TargetResult } from '../../publish/proposal.js';
import { withPublisher } from '../../publish/publisher.js';
import { chooseBase } from '../../publish/route.js';
import { proposeWorkspace } from '../../publish/workspace/propose.js';
import { readText } from '../../text/read-text.js';
import type { Context, Outcome } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import { checkCombination, DEFAULTS, type PullRequestOptions } from './options.js';
import { toPublisherRequest, toRoute } from './publishing.js';
import { toOutcome } from './report.js';
import { refreshRequirements } from './requirements.js';

const MAX_BODY_BYTES = 16 * 1024 * 1024;

export async function createPullRequests(given: PullRequestOptions, context: Context): Promise<Outcome> {
  checkCombination(given);
  const bodyPath = given['body-path'];
  const body = bodyPath ? await readText(path.resolve(context.cwd, bodyPath), MAX_BODY_BYTES) : given.body;
  const options = { ...given, body };
  // In a container job, the workspace belongs to another user.
  const checkout = await openCheckout(options.path, { anyOwner: context.host === 'actions' }, context);
  if (options.requirements) return refreshRequirements(options.requirements, options, checkout, context);
  return toOutcome(options, await propose(options, checkout, context));
}

/** Whatever can be refused without GitHub is checked before the publisher connects. */
async function propose(
  options: PullRequestOptions,
  checkout: Checkout,
  context: Context,
): Promise<TargetResult[]> {
  const request = toPublisherRequest(options, checkout, context);
  const wording = { branch: options.branch, title: options.title, body: options.body };

  const word = options['backport-label'];
  if (word) {
    const event = await readEvent(context.env);
    return withPublisher(request, context, (publisher) =>
      proposeBackports(publisher, { event, word, wording }),
    );
  }

  if (options.revert.length > 0) {
    const base = chooseBase(checkout, options.base);
    const revert = { ...wording, base, references: options.revert, message: options['commit-message'] };
    return [await withPublisher(request, context, (publisher) => proposeRevert(publisher, revert))];
  }

  if (options['cherry-pick'].length > 0) {
    return withPublisher(request, context, async (publisher) => {
      const picks = await resolvePicks(publisher.connection, options['cherry-pick']);
      return proposeCherryPicks(publisher, picks, options['target-branches'], wording);
    });
  }

  const route = await toRoute(options, checkout, DEFAULTS.branch);
  const change = {
    pathspecs: options['add-paths'],
    mayAddKeys: options['add-paths'].length > 0,
    message: options['commit-message'] ?? DEFAULTS['commit-message'],
    title: options.title ?? DEFAULTS.title,
    body: options.body ?? DEFAULTS.body,
  };
  return [await withPublisher(request, context, (publisher) => proposeWorkspace(publisher, route, change))];
}
