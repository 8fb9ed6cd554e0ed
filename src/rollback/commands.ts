import type { Command } from '../command/command.js';

export const rollbackCommands: readonly Command[] = [];
