import type { Command } from '../command/command.js';

export const buildCommands: readonly Command[] = [];
