// The `watch` key: what is remembered of the default branch, and what follows from it.
import path from 'node:path';
import type * as z from 'zod';
import { UserError } from '../errors/errors.js';
import * as field from './fields.js';

export const HISTORY_REF: string = 'refs/runtime-ci/history';

/** The ref is replaced by force, so it must be one that nothing else uses. */
const OWN_REF = /^refs\/(heads\/)?runtime-ci\/history[\w-]*$/;

export const watchSection = field.section('What is remembered of the default branch, and what follows.', {
  record: field.yesOrNo('Store its results, and keep issues about red and flaky tests. Default: true.'),
  quarantine: field.yesOrNo(
    'A flaky test still runs, but blocks only if it fails too often for its flake rate. Default: false.',
  ),
  revert: field.yesOrNo('A confirmed culprit gets a pull request that reverts it. Default: false.'),
  'reverts-per-day': field.wholeNumber('The most such pull requests in 24 hours. Default: 3.', 1, 100),
  ref: field.scalar(
    `The git ref that holds the history. Default: \`${HISTORY_REF}\`, with a suffix for a project in a subfolder. If a server refuses that, write \`refs/heads/runtime-ci/history\`.`,
    parseHistoryRef,
  ),
});

export function isHistoryRef(text: string): boolean {
  return OWN_REF.test(text);
}

function parseHistoryRef(text: string): string {
  if (isHistoryRef(text)) return text;
  throw new UserError(
    'Write refs/runtime-ci/history or, for a branch, refs/heads/runtime-ci/history. Letters, digits, _ and - may follow.',
  );
}

/** `configPath` starts at the repository's root. Each project in a repository gets a history of its own. */
export function historyRefOf(
  { watch }: { watch?: z.output<typeof watchSection> },
  configPath: string,
): string {
  const place = path.normalize(configPath).replace(/(^|\/)runtime-ci\.ya?ml$/, '');
  const suffix = place
    .replaceAll('/', '-')
    .replace(/[^\w-]/gu, (mark) => `_${Buffer.from(mark).toString('hex')}`);
  return watch?.ref ?? (suffix ? `${HISTORY_REF}-${suffix}` : HISTORY_REF);
}
