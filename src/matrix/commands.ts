import type { Command } from '../command/command.js';

export const matrixCommands: readonly Command[] = [];
