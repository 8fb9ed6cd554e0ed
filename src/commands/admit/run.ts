import { paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { triggerOf } from '../../github/trigger.js';
import { decideAccess, hasTriageRights, type MayApprove } from '../../matrix/access.js';
import { quoted } from '../../text/clip.js';
import type { Context, Outcome } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import type { AdmitOptions } from './options.js';

/**
 * Admits or refuses a job. It reads only the event, which GitHub wrote, and nothing in the workspace, which a fork
 * did.
 */
export async function admit(options: AdmitOptions, context: Context): Promise<Outcome> {
  if (options['also-events'].includes('pull_request')) {
    throw new UserError('--also-events cannot hold pull_request: that would admit every fork.');
  }
  const event = await readEvent(context.env);
  if (!event) {
    throw new UserError(
      'There is no event. Run this from the script that ACTIONS_RUNNER_HOOK_JOB_STARTED names.',
    );
  }
  const trigger = triggerOf(event, context.env);
  if (!trigger) {
    return options['also-events'].includes(event.name)
      ? admitted(`--also-events lists ${event.name}`)
      : refused(
          `the event ${quoted(event.name)} is not known to be free of a fork's code. See --also-events`,
        );
  }

  const access = await decideAccess(trigger, options.label, approvalCheck(options, context));
  const label = quoted(options.label);
  switch (access.kind) {
    case 'trusted':
      return admitted(`this ${event.name} event is for the repository's own code`);
    case 'forced':
      return admitted(`${access.by} added ${label} to commit ${trigger.sha}`);
    case 'fork':
      return refused(
        access.refusedLabeller
          ? `${access.refusedLabeller} added ${label}, and may not approve a fork's code for this runner`
          : `this is a fork's pull request. A maintainer starts it by adding the label ${label}, anew after each push`,
      );
  }
}

function approvalCheck({ approvers, token }: AdmitOptions, context: Context): MayApprove {
  if (approvers.length > 0) return (login) => Promise.resolve(approvers.includes(login.toLowerCase()));
  if (token) return hasTriageRights(token, context);
  return (login) => {
    throw new UserError(
      `Cannot tell whether ${login} may approve a fork's code. A hook gets no token from the job: ` +
        'set GITHUB_TOKEN in its script, or list logins in --approvers.',
    );
  };
}

function admitted(reason: string): Outcome {
  return { report: [paragraph(`Admitted: ${reason}.`)] };
}

function refused(reason: string): Outcome {
  return { failure: { exitCode: 1, message: `Refused: ${reason}.` } };
}
