// Proposes a culprit's revert, unless something speaks against it.
import type { Project } from '../../config/project-file.js';
import { type Block, code, paragraph, type Span } from '../../document/blocks.js';
import { toMarkdown } from '../../document/markdown.js';
import { UserError } from '../../errors/errors.js';
import type { Checkout } from '../../git/checkout.js';
import { shortId } from '../../git/short-id.js';
import { LabelLock } from '../../github/label-lock.js';
import { proposeRevert } from '../../publish/picks/revert.js';
import { DEFAULT_POLICY, type TargetResult } from '../../publish/proposal.js';
import { withPublisher } from '../../publish/publisher.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import { REVERT_WORDS } from '../../watch/culprit/describe.js';
import type { CulpritFinding } from '../../watch/culprit/finding.js';
import { DEFAULT_REVERTS_PER_DAY, refusalOf } from '../../watch/culprit/refusals.js';
import type { Breakage } from '../../watch/history/state.js';
import { type Culprit, recentReverts, revertMarker } from '../../watch/issues/culprit.js';
import type { Tracker } from '../../watch/issues/sync.js';
import type { Context } from '../framework/command.js';
import type { ReportOptions } from './options.js';

export interface ReportJob {
  readonly options: ReportOptions;
  readonly context: Context;
  readonly checkout: Checkout;
  readonly project: Project;
  readonly tracker: Tracker;
  /** The default branch. */
  readonly branch: string;
  readonly breakage: Breakage;
}

export interface RevertOutcome {
  /** What the issue says of the revert. */
  readonly blocks: readonly Block[];
  readonly pull?: { readonly number: number; readonly url: string };
  /** A fault of the set-up that stopped the revert. */
  readonly error?: string;
}

/**
 * @limit Culprit: With the workflow's own token, a revert's checks wait for approval, and a change to a workflow
 * cannot be reverted. `revert-token` lifts both.
 */
export async function revertCulprit(
  job: ReportJob,
  finding: CulpritFinding,
  culprit: Culprit,
): Promise<RevertOutcome> {
  const { project, tracker, breakage, context } = job;
  let outcome: RevertOutcome = { blocks: [] };
  try {
    // Searches that end together wait for each other, so that each counts the others' reverts.
    await new LabelLock(tracker.github, tracker.repository, context.log).hold(async () => {
      const refusal = refusalOf({
        check: finding.revert,
        isFixed: breakage.mendedAt !== undefined,
        culprit,
        pull: culprit.pull,
        recent: await recentReverts(tracker),
        revertsPerDay: project.watch?.['reverts-per-day'] ?? DEFAULT_REVERTS_PER_DAY,
      });
      outcome = refusal ? notOpened(refusal) : describeResult(await propose(job, finding, culprit), finding);
    });
  } catch (error) {
    // The issue must still name the culprit.
    if (!(error instanceof UserError) || context.signal.aborted) throw error;
    return failed(error.message);
  }
  return outcome;
}

function propose(
  { options, context, checkout, branch, breakage }: ReportJob,
  finding: CulpritFinding,
  culprit: Culprit,
): Promise<TargetResult> {
  const [first = '', ...others] = finding.symptoms;
  const more = others.length > 0 ? ` and ${count(others.length, 'other test')}` : '';
  const reason = paragraph(
    'It breaks ',
    { code: clip(first, 200) },
    `${more} on `,
    { code: clip(finding.leg, 200) },
    '.',
    ` With this revert on ${shortId(finding.tip ?? '')}, that is mended.`,
    breakage.issue
      ? ` #${breakage.issue.number} has the evidence. If a later commit has closed that issue, close this too.`
      : '',
  );
  const reviewers = culprit.author ? [culprit.author] : [];
  const request = {
    checkout,
    policy: { ...DEFAULT_POLICY, triage: { ...DEFAULT_POLICY.triage, reviewers } },
    token: options['revert-token'] ?? options.token,
    inWorkflow: context.host === 'actions',
  };
  const revert = {
    base: branch,
    references: [{ commit: culprit.id }],
    body: `${toMarkdown([reason])}\n${revertMarker(culprit.id)}`,
    broughtBy: culprit.pull?.number,
  };
  return withPublisher(request, context, (publisher) => proposeRevert(publisher, revert));
}

function describeResult(
  { status, number, url, message = '' }: TargetResult,
  { tip = '' }: CulpritFinding,
): RevertOutcome {
  if (url && number !== undefined) {
    const link: Span = { link: url, text: `#${number}` };
    const seen = ` reverts it, which was seen to mend ${shortId(tip)}. Only a person merges it. `;
    return { pull: { number, url }, blocks: [paragraph(link, seen, message)] };
  }
  if (status === 'conflict') return notOpened(REVERT_WORDS.conflict);
  if (status === 'already-applied') return notOpened('It has been reverted already.');
  return status === 'error' ? failed(message) : notOpened(message);
}

function notOpened(reason: string): RevertOutcome {
  return { blocks: [paragraph(`No revert was opened. ${reason}`)] };
}

function failed(error: string): RevertOutcome {
  return { error, blocks: [paragraph('Its revert could not be opened:'), code(clip(error, 2000))] };
}
