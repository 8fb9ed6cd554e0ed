import { UserError } from '../../errors/errors.js';
import type { CommitRange } from '../../rollbacks/history/ranges.js';
import { DEFAULT_TITLE, parseTemplate } from '../../rollbacks/issue/template.js';
import { parsePatterns } from '../../rollbacks/message/patterns.js';
import type { MessageRules } from '../../rollbacks/message/read.js';
import {
  custom,
  flag,
  listOf,
  listParsedBy,
  type Option,
  type OptionValues,
  text,
} from '../framework/options.js';
import { parseLabel, repositoryOption, tokenOption } from '../shared/github-options.js';

function patterns(description: string): Option<RegExp[]> {
  return listParsedBy({ description }, parsePatterns);
}

const patternOptions = {
  'rollback-patterns': patterns(
    'Your own wordings for a rollback: one regular expression a line, with a group named `pr` or `commit`.',
  ),
  'reland-patterns': patterns('The same, for a reland. The group captures the change that is back.'),
};

export const listOptions = {
  range: text({ description: 'The commits to read, such as `v1.0..main`.', default: 'HEAD' }),
  repo: repositoryOption,
  compare: custom(
    {
      description: 'How many of the newest rollbacks have their patches compared. 0 reads messages alone.',
      default: '100',
    },
    parseCount,
  ),
  json: flag({ description: 'Print JSON, not a table.' }),
  ...patternOptions,
};

export const issueOptions = {
  token: tokenOption('A token with `contents: read`, `issues: write` and `pull-requests: write`.'),
  repo: repositoryOption,
  commits: listOf(
    { description: 'A commit, or a range such as `v1.0..main`, to read in place of the push.' },
    parseRange,
  ),
  labels: listOf(
    { description: 'Labels for a new issue. Empty means none.', default: 'rollback', keepEmpty: true },
    parseLabel,
  ),
  title: custom({ description: "A template for the issue's title.", default: DEFAULT_TITLE }, parseTemplate),
  body: custom(
    { description: "A template for the issue's body, in place of the built-in text." },
    parseTemplate,
  ),
  ...patternOptions,
  'max-rollbacks': custom(
    {
      description: 'A run that finds more rollbacks than this stops before it writes anything.',
      default: '50',
    },
    parseLimit,
  ),
  'dry-run': flag({ description: 'Report what would be done, and write nothing.' }),
};

export type IssueOptions = OptionValues<typeof issueOptions>;

export function rulesFrom(
  options: OptionValues<typeof patternOptions>,
  repository: string | undefined,
): MessageRules {
  return {
    repository,
    rollbackPatterns: options['rollback-patterns'],
    relandPatterns: options['reland-patterns'],
  };
}

function parseRange(item: string): CommitRange {
  const ends = item.split(/\.{2,3}/).map((end) => end.trim());
  const [first = '', second] = ends;
  if (ends.length > 2 || ends.some((end) => !/^[^\s:?*[\\]+$/.test(end))) {
    throw new UserError('Give a commit, or a range with both its ends, such as v1.0..main.');
  }
  return second === undefined ? { head: first } : { base: first, head: second };
}

function parseCount(value: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw new UserError('Give a whole number.');
}

function parseLimit(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new UserError('Give a whole number above zero.');
}
