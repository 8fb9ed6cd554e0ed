import { buildCommands } from './build/commands.js';
import type { Command } from './command/command.js';
import { initCommands } from './init/commands.js';
import { matrixCommands } from './matrix/commands.js';
import { presubmitCommands } from './presubmit/commands.js';
import { pullRequestCommands } from './pull-request/commands.js';
import { rollbackCommands } from './rollback/commands.js';

export const commands: readonly Command[] = [
  ...initCommands,
  ...buildCommands,
  ...matrixCommands,
  ...presubmitCommands,
  ...rollbackCommands,
  ...pullRequestCommands,
];
