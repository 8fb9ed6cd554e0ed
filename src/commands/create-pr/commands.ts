import { type Command, defineCommand } from '../framework/command.js';
import { options } from './options.js';

export const pullRequestCommands: readonly Command[] = [
  defineCommand({
    name: 'create-pr',
    summary: 'Open or update a pull request for workspace changes, Python locks, cherry-picks or a revert.',
    action: { name: 'create-pr', icon: 'git-pull-request' },
    options,
    argument: 'path',
    outputs: {
      'pull-request-number': "The open pull request's number. Unset when there is none.",
      'pull-request-url': "The open pull request's address. Unset when there is none.",
      'pull-request-operation':
        '`created`, `updated` (the branch moved), `closed` (the branch was deleted) or `none`.',
      'pull-request-head-sha': "The commit at the branch's tip.",
      'pull-request-branch': "The branch's name, with its suffix.",
      'pull-request-commits-verified': '`true` when GitHub shows the commits as verified.',
      results:
        'A JSON array with one entry per target branch. With several targets, the other outputs are unset.',
    },
    run: async (values, context) => (await import('./run.js')).createPullRequests(values, context),
  }),
];
