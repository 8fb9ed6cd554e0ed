import { type Block, bullets, code, heading, paragraph, table, type Text } from '../../document/blocks.js';
import type { TargetResult, TargetStatus } from '../../publish/proposal.js';
import type { Outcome } from '../framework/command.js';
import type { PullRequestOptions } from './options.js';

/** What happened, and what a dry run says in its place. */
const PHRASES: Readonly<Record<TargetStatus, readonly [done: string, planned?: string]>> = {
  created: ['Opened', 'Would open'],
  updated: ['Updated', 'Would update'],
  unchanged: ['Up to date'],
  closed: ['Nothing left to propose: branch deleted', 'Nothing left to propose: would delete the branch'],
  'no-change': ['Nothing to propose'],
  'already-applied': ['Already applied'],
  'already-proposed': ['Proposed by hand'],
  refused: ['Not allowed'],
  declined: ['Closed earlier'],
  conflict: ['Conflict'],
  error: ['Error'],
};

export function toOutcome(
  options: PullRequestOptions,
  results: readonly TargetResult[],
  more: readonly Block[] = [],
): Outcome {
  const dryRun = options['dry-run'];
  const failed = results.filter(({ status }) => status === 'conflict' || status === 'error');
  const exitCode = failed.some(({ status }) => status === 'error') ? 2 : 1;
  const message = failed.map(({ target, message: reason = '' }) => `${target}: ${reason}`).join('\n');
  const rows = results.map(({ target, branch, status, number, url }): Text[] => {
    const [done, planned = done] = PHRASES[status];
    return [
      { code: target },
      dryRun ? planned : done,
      url ? { link: url, text: `#${number ?? ''}` } : '',
      { code: branch },
    ];
  });
  const [only] = results.length === 1 && failed.length === 0 ? results : [];
  return {
    failure: failed.length > 0 ? { exitCode, message } : undefined,
    outputs: { ...(only && toOutputs(options, only)), results: JSON.stringify(results) },
    report: [
      heading(`${failed.length > 0 ? '❌' : '✅'} create-pr${dryRun ? ': dry run' : ''}`),
      rows.length > 0
        ? table(['Target', 'Result', 'Pull request', 'Branch'], rows)
        : paragraph('No label asks for a backport.'),
      ...results.flatMap(detailsReport),
      ...more,
    ],
  };
}

function toOutputs(options: PullRequestOptions, result: TargetResult): Outcome['outputs'] {
  const acted = !options['dry-run'] && ['created', 'updated', 'closed'].includes(result.status);
  return {
    'pull-request-number': result.number?.toString(),
    'pull-request-url': result.url,
    'pull-request-operation': acted ? result.status : 'none',
    'pull-request-head-sha': result.sha,
    'pull-request-branch': result.branch,
    'pull-request-commits-verified': String(result.verified ?? false),
  };
}

function detailsReport({ target, message, files, commands }: TargetResult): Block[] {
  const blocks = [
    ...(message ? [message.includes('\n') ? code(message) : paragraph(message)] : []),
    ...(files ? [bullets(files.map((file) => ({ code: file })))] : []),
    ...(commands ? [paragraph('To finish by hand:'), code(commands.join('\n'), 'sh')] : []),
  ];
  return blocks.length > 0 ? [heading({ code: target }, 3), ...blocks] : [];
}
