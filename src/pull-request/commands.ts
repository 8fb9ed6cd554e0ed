import type { Command } from '../command/command.js';

export const pullRequestCommands: readonly Command[] = [];
