import { UserError } from '../../../errors/errors.js';
import type { Options } from './options.js';

type Name = keyof Options;

const FOR_REQUIREMENTS: readonly Name[] = [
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

const EXCLUSIVE: readonly (readonly [Name, readonly Name[]])[] = [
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
export function checkCombination(options: Options): void {
  const given = (name: Name): boolean => {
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
