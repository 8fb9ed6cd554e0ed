import {
  type Block,
  bullets,
  heading,
  paragraph,
  type Span,
  table,
  type Text,
} from '../../document/blocks.js';
import { isPull, type LandedChange, shortName, titleOf, urlOf } from '../../rollbacks/history/history.js';
import type { IssueAction } from '../../rollbacks/issue/writer.js';
import { extentOf } from '../../rollbacks/patch/compare.js';
import type { TrackedChange, Tracking } from '../../rollbacks/track.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import type { Outcome } from '../framework/command.js';

export interface ReportFacts {
  /** How many commits were read. */
  readonly read: number;
  readonly repositoryUrl: string;
  readonly dryRun: boolean;
}

const TITLE_SHOWN = 80;
const WOULD: Readonly<Record<IssueAction, string>> = {
  opened: 'would open',
  reopened: 'would reopen',
  closed: 'would close',
  updated: 'would update',
  unchanged: 'unchanged',
};

export function toOutcome(tracking: Tracking, facts: ReportFacts): Outcome<'issues'> {
  const errors = [
    ...tracking.tracked.flatMap(({ transition, error }) =>
      error ? [`${shortName(transition.change)}: ${error}`] : [],
    ),
    ...tracking.unresolved.flatMap(({ commit, error }) => (error ? [`${shortName(commit)}: ${error}`] : [])),
  ];
  const issues = tracking.tracked
    .filter(({ issue, action }) => issue ?? action === 'opened')
    .map(({ issue, action, transition: { change } }) => ({
      number: issue?.number ?? null,
      url: issue?.html_url ?? null,
      action,
      pr: isPull(change) ? change.number : null,
      commit: isPull(change) ? null : change.sha,
    }));
  const advice = 'The rest is done. A rerun finishes these, and repeats nothing.';
  const failures = errors.length > 0 ? [heading('Failed', 3), bullets(errors), paragraph(advice)] : [];
  return {
    outputs: { issues: JSON.stringify(issues) },
    report: [...trackingReport(tracking, facts), ...failures],
    failure: errors.length > 0 ? { exitCode: 2, message: errors.join('\n') } : undefined,
  };
}

function trackingReport(
  { tracked, unresolved }: Tracking,
  { read, repositoryUrl, dryRun }: ReportFacts,
): Block[] {
  if (tracked.length + unresolved.length === 0)
    return [paragraph(`No rollback or reland in ${count(read, 'commit')}.`)];
  const link = (change: LandedChange): Span => ({
    link: urlOf(change, repositoryUrl),
    text: shortName(change),
  });
  const named = (change: LandedChange): Span[] => [link(change), ` ${clip(titleOf(change), TITLE_SHOWN)}`];
  const rows = tracked.map((entry) => [
    named(entry.transition.change),
    [
      entry.transition.kind === 'rollback' ? `${extentOf(entry.transition.part)} in ` : 'relanded in ',
      link(entry.transition.commit),
    ],
    issueCell(entry, { dryRun }),
    entry.assigned.join(', '),
  ]);
  const untracked = unresolved
    .filter(({ error }) => !error)
    .map(({ commit, kind }) => [...named(commit), ` (${kind})`]);
  return [
    heading(dryRun ? 'Rollbacks (dry run: nothing was written)' : 'Rollbacks'),
    ...(rows.length > 0 ? [table(['Change', 'What happened', 'Issue', 'Assigned'], rows)] : []),
    ...(untracked.length > 0
      ? [
          heading('Not tracked', 3),
          paragraph('These name no pull request or commit that has landed in this repository:'),
          bullets(untracked),
        ]
      : []),
  ];
}

function issueCell({ issue, action, error }: TrackedChange, { dryRun }: { dryRun: boolean }): Text {
  if (!issue && action === 'unchanged') return error ? 'failed' : 'none needed';
  const number = issue ? [{ link: issue.html_url, text: `#${issue.number}` }, ' '] : [];
  return [...number, dryRun ? WOULD[action] : action, error ? ', with a failure' : ''];
}
