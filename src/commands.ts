import { buildCommands } from './build/commands.js';
import type { Command } from './command/command.js';
import { matrixCommands } from './matrix/commands.js';
import { pullRequestCommands } from './pull-request/commands.js';
import { rollbackCommands } from './rollback/commands.js';

export const commands: readonly Command[] = [
  ...buildCommands,
  ...matrixCommands,
  ...rollbackCommands,
  ...pullRequestCommands,
];
