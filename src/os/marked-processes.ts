// Each process of a job carries the job's mark, by which it is found and ended later.
import { randomInt } from 'node:crypto';
import { endMarkedInProc, markCommand } from './linux/marked-processes.js';
import { endMarkedInPs, MARK_VARIABLE } from './portable/process-table.js';
import { IS_LINUX, IS_WINDOWS } from './system.js';

export function newMark(): string {
  return String(randomInt(10 ** 13, 10 ** 14));
}

/** On Linux the command marks itself. Elsewhere only the variables of `markVariables` can. */
export function withMark(command: readonly string[], mark: string): string[] {
  return IS_LINUX ? markCommand(command, mark) : [...command];
}

export function markVariables(mark: string): Record<string, string> {
  return { [MARK_VARIABLE]: mark };
}

/**
 * Asks the marked processes to end, then kills those that have not.
 * @limit macOS and Windows: A cancel or a timeout ends the running step's tree of processes. A process whose parent
 * has ended is found on macOS unless it has cleared its variables, and on Windows is left to the runner.
 */
export async function endMarkedProcesses(mark: string): Promise<void> {
  if (IS_LINUX) await endMarkedInProc(mark);
  else if (!IS_WINDOWS) await endMarkedInPs(mark);
}
