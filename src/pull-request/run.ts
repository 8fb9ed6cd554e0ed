import type { Context, Outcome } from '../command/command.js';
import { UserError } from '../command/errors.js';
import type { Options } from './options.js';

export function createPullRequests(options: Options, context: Context): Promise<Outcome> {
  throw new UserError(`create-pr is only declared, and cannot publish ${options.path} in ${context.cwd}.`);
}
