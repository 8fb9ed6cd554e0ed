import { admitCommands } from './admit/commands.js';
import { pullRequestCommands } from './create-pr/commands.js';
import { culpritCommands } from './culprit/commands.js';
import { doctorCommands } from './doctor/commands.js';
import type { Command } from './framework/command.js';
import { historyCommands } from './history/commands.js';
import { initCommands } from './init/commands.js';
import { legCommands } from './leg/commands.js';
import { planTestsCommands } from './plan-tests/commands.js';
import { planCommands } from './plan/commands.js';
import { presubmitCommands } from './presubmit/commands.js';
import { recordCommands } from './record/commands.js';
import { releaseCommands } from './release/commands.js';
import { reportCulpritCommands } from './report-culprit/commands.js';
import { rollbackCommands } from './rollbacks/commands.js';
import { verdictCommands } from './verdict/commands.js';

export const commands: readonly Command[] = [
  ...initCommands,
  ...legCommands,
  ...doctorCommands,
  ...planCommands,
  ...planTestsCommands,
  ...verdictCommands,
  ...recordCommands,
  ...historyCommands,
  ...culpritCommands,
  ...reportCulpritCommands,
  ...releaseCommands,
  ...admitCommands,
  ...presubmitCommands,
  ...rollbackCommands,
  ...pullRequestCommands,
];
