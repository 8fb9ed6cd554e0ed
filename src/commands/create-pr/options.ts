import { UserError } from '../../errors/errors.js';
import { parseBranch } from '../../git/branch-name.js';
import { parseRepository } from '../../github/repository.js';
import { DEFAULT_PATTERN } from '../../locks/python.js';
import { parseReferences } from '../../publish/picks/references.js';
import { DEFAULT_POLICY } from '../../publish/proposal.js';
import { oneOf } from '../../text/choice.js';
import {
  choice,
  custom,
  flag,
  list,
  listOf,
  optionalText,
  type OptionValues,
  text,
  words,
} from '../framework/options.js';
import { parseLabel, parseToken, tokenOption } from '../shared/github-options.js';
import {
  optional,
  parseIdentity,
  parseLockPattern,
  parseLogin,
  parseTeam,
  parseUpgrade,
  parseVersions,
  wholeList,
} from './parsers.js';

/** These are create-pull-request's defaults, so that its branches and pull requests carry on as they are. */
export const DEFAULTS = {
  branch: DEFAULT_POLICY.reservedPrefix,
  'commit-message': DEFAULT_POLICY.commitMessage,
  title: 'Changes by create-pull-request action',
  body: 'Automated changes by [create-pull-request](https://github.com/peter-evans/create-pull-request) GitHub action',
} as const;

/** The runner passes an absent input as empty text. An empty body is valid, so an absent one needs a keyword. */
const AUTOMATIC = '{auto}';

const commitOptions = {
  path: text({ description: 'The checkout to work in.', default: '.' }),
  'add-paths': list({
    description: 'Git pathspecs. Only uncommitted changes that match one are proposed. Without it, all are.',
  }),
  'commit-message': optionalText({
    description: `The message of the commit that holds the uncommitted changes. Without it, \`${DEFAULTS['commit-message']}\`, or that of the locks or the revert.`,
  }),
  committer: custom(
    {
      description: 'The committer, as `Name <email>`.',
      default: `${DEFAULT_POLICY.committer.name} <${DEFAULT_POLICY.committer.email}>`,
    },
    parseIdentity,
  ),
  author: custom(
    {
      description: "The author, as `Name <email>`. In a terminal, the default is git's configured user.",
      actionDefault:
        '${{ github.actor }} <${{ github.actor_id }}+${{ github.actor }}@users.noreply.github.com>',
    },
    optional(parseIdentity),
  ),
  signoff: flag({ description: "Add the committer's `Signed-off-by` line." }),
  'sign-commits': flag({
    description: "Have GitHub sign the commits, as the token's bot. It signs nothing for a personal token.",
  }),
};

const branchOptions = {
  branch: custom(
    {
      description: `The pull request's branch. Without it, \`${DEFAULTS.branch}\`, or that of the locks, the pick or the revert.`,
    },
    optional(parseBranch),
  ),
  'branch-suffix': custom(
    { description: 'Make a new branch each time: `short-commit-hash`, `timestamp` or `random`.' },
    optional((value) => oneOf(value, ['short-commit-hash', 'timestamp', 'random'])),
  ),
  base: custom(
    { description: 'The branch to merge into. Without it, the one that is checked out.' },
    optional(parseBranch),
  ),
  'delete-branch': flag({ description: 'Delete the branch once it no longer differs from the base.' }),
  'push-to-fork': custom(
    { description: 'Push the branch to this fork, given as `owner/name`.' },
    optional(parseRepository),
  ),
  'foreign-commits': choice(['keep', 'fail', 'overwrite'], {
    description:
      "What to do with other people's commits on the branch: `keep` them on top of the new change, `fail` or `overwrite`.",
    default: 'keep',
  }),
  append: flag({
    description: "Add the change to the open pull request's commits, in place of replacing them.",
  }),
};

const pullRequestOptions = {
  title: optionalText({
    description: `The pull request's title. Without it, \`${DEFAULTS.title}\`, or that of the locks, the pick or the revert.`,
  }),
  body: custom(
    {
      description: `The pull request's body, which may be empty. \`${AUTOMATIC}\` is create-pull-request's sentence, or that of the locks, the pick or the revert.`,
      default: AUTOMATIC,
      keepEmpty: true,
    },
    (value) => (value === AUTOMATIC ? undefined : value),
  ),
  'body-path': optionalText({ description: 'A UTF-8 file that holds the body. It wins over `body`.' }),
  labels: listOf({ description: 'Labels to add.' }, parseLabel),
  assignees: listOf({ description: 'Logins to assign.' }, parseLogin),
  reviewers: listOf({ description: 'Logins to ask for a review.' }, parseLogin),
  'team-reviewers': listOf(
    { description: "Teams to ask for a review. This takes an App's or a personal token." },
    parseTeam,
  ),
  milestone: optionalText({ description: "A milestone's number." }),
  draft: {
    ...choice(['true', 'false', 'always-true'], {
      description: '`true` opens a draft. `always-true` also returns it to draft whenever the branch moves.',
      default: 'false',
    }),
    shape: 'switch' as const,
  },
  'maintainer-can-modify': flag({
    description: "Let the base's maintainers push to a fork's branch.",
    default: 'true',
  }),
};

const pickOptions = {
  'cherry-pick': wholeList(
    { description: 'Commits, or merged pull requests as `#123`, to pick in this order. Quote it in YAML.' },
    parseReferences,
  ),
  'target-branches': listOf(
    { description: 'The branches to pick onto. Each gets its own pull request.' },
    parseBranch,
  ),
  'backport-label': optionalText({
    description:
      'The word that starts a label such as `backport r2.20`. With it, the merged pull requests of the event are picked onto the branches that their labels name.',
  }),
  revert: wholeList(
    { description: 'Commits, or merged pull requests as `#123`, to revert on `base`. Quote it in YAML.' },
    parseReferences,
  ),
};

const requirementsOptions = {
  requirements: optionalText({
    description:
      'The file whose locks to refresh, such as `requirements.in` or `pyproject.toml`. A single lock, such as `uv.lock`, may be named itself.',
  }),
  'python-versions': wholeList(
    { description: 'Versions such as `3.12, 3.14-ft`. Without it, those that have a lock already.' },
    parseVersions,
  ),
  'lock-pattern': custom(
    {
      description: `The locks' name, if it is not \`${DEFAULT_PATTERN}\`. With a \`/\` in it, their path from \`path\`.`,
    },
    optional(parseLockPattern),
  ),
  upgrade: wholeList(
    { description: 'The pins that may move: `none`, `all` or a list of packages.', default: 'none' },
    parseUpgrade,
  ),
  'uv-args': words({
    description: 'More arguments for `uv pip compile` or `uv lock`, such as `--python-platform linux`.',
  }),
  'lock-command': optionalText({
    description:
      'A bash command that writes one lock, in place of uv. It runs once per lock, with `{version}`, `{major}` and `{minor}` filled in.',
  }),
  check: flag({ description: 'Open nothing, and fail if a lock is stale. It needs no token.' }),
  'in-place': flag({
    description: 'Open nothing, and write the locks into the checkout. It needs no token.',
  }),
  'save-locks': optionalText({
    description:
      'Open nothing, and write the new locks to this one file, for `use-locks`. It needs no token.',
  }),
  'use-locks': optionalText({
    description:
      'Resolve nothing, and take the locks from this file, which `save-locks` wrote in a job that cannot push.',
  }),
};

export const options = {
  token: tokenOption('Needs `pull-requests: write`, and `contents: write` unless `branch-token` is given.'),
  'branch-token': custom(
    { description: 'The token that fetches, pushes and signs. Without it, `token` does.', secret: true },
    parseToken,
  ),
  ...commitOptions,
  ...branchOptions,
  ...pullRequestOptions,
  ...pickOptions,
  ...requirementsOptions,
  'dry-run': flag({ description: 'Report what would be done, and write nothing to GitHub.' }),
};

export type PullRequestOptions = OptionValues<typeof options>;

type OptionName = keyof PullRequestOptions;

const FOR_REQUIREMENTS: readonly OptionName[] = [
  'python-versions',
  'lock-pattern',
  'upgrade',
  'uv-args',
  'lock-command',
  'check',
  'in-place',
  'save-locks',
  'use-locks',
];

const EXCLUSIVE: readonly (readonly [OptionName, readonly OptionName[]])[] = [
  ['cherry-pick', ['requirements', 'base', 'add-paths', 'branch-suffix', 'append']],
  ['revert', ['cherry-pick', 'requirements', 'add-paths', 'branch-suffix', 'append']],
  [
    'backport-label',
    ['cherry-pick', 'revert', 'requirements', 'base', 'branch', 'add-paths', 'branch-suffix', 'append'],
  ],
  ['check', ['in-place']],
  ['lock-command', ['uv-args']],
  ['save-locks', ['check', 'in-place', 'use-locks']],
  ['use-locks', ['upgrade', 'uv-args', 'lock-command']],
];

/** Refuses options that contradict each other or would be silently ignored. */
export function checkCombination(options: PullRequestOptions): void {
  const given = (name: OptionName): boolean => {
    const value = options[name];
    return Array.isArray(value) ? value.length > 0 : Boolean(value);
  };
  const targets = options['target-branches'];
  const mistakes = [
    ...EXCLUSIVE.filter(([name]) => given(name)).flatMap(([name, others]) =>
      others.filter(given).map((other) => `\`${name}\` cannot be combined with \`${other}\`. Leave one out.`),
    ),
    ...(given('requirements') ? [] : FOR_REQUIREMENTS.filter(given)).map(
      (name) => `\`${name}\` needs \`requirements\`, the file to lock.`,
    ),
    given('cherry-pick') &&
      targets.length === 0 &&
      '`cherry-pick` needs `target-branches`, the branches to pick onto.',
    !given('cherry-pick') &&
      targets.length > 0 &&
      '`target-branches` needs `cherry-pick`. YAML and shells read an unquoted #123 as a comment: write "#123".',
    targets.length > 1 &&
      given('branch') &&
      'Several `target-branches` cannot share one `branch`. Leave `branch` out.',
    options.branch !== undefined &&
      targets.includes(options.branch) &&
      !given('push-to-fork') &&
      `\`branch\` and the target are both ${options.branch}. Leave \`branch\` out.`,
  ].filter(Boolean);
  if (mistakes.length > 0) throw new UserError(mistakes.join('\n'));
}
