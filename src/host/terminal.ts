import type { Command, Context } from '../commands/framework/command.js';
import { codeOf } from '../errors/errors.js';
import { execute, type ReadOption } from '../commands/framework/execute.js';
import { toPlainText } from '../document/plain-text.js';
import { foldNames } from '../os/environment.js';
import { cancellationSignal } from './cancellation.js';
import { restart } from './restart.js';
import { TerminalLog } from './terminal-log.js';

export interface TerminalOptions {
  readonly verbose: boolean;
  readonly json: boolean;
}

export async function runInTerminal(
  command: Command,
  read: ReadOption,
  options: TerminalOptions,
): Promise<void> {
  process.stdout.on('error', (error) => {
    // A reader such as `head` may leave early.
    if (codeOf(error) !== 'EPIPE') throw error;
  });
  const log = new TerminalLog({ verbose: options.verbose, onRunner: process.env.GITHUB_ACTIONS === 'true' });
  const signal = cancellationSignal();
  const context: Context = {
    host: 'terminal',
    env: foldNames(process.env),
    cwd: process.cwd(),
    log,
    signal,
    restart: (prefix, variables) => restart(prefix, variables, signal),
    // A terminal has no post step.
    saveState: () => undefined,
  };
  const { stdout, outputs = {}, report = [], failure, restartedWith } = await execute(command, read, context);
  if (restartedWith !== undefined) {
    process.exitCode = restartedWith;
    return;
  }

  const forPrograms = stdout ?? (options.json ? `${JSON.stringify(outputs, null, 2)}\n` : undefined);
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  process.stdout.write(log.harmless(forPrograms ?? toPlainText(report, { colour })));
  if (failure) log.info(`${report.length > 0 ? '\n' : ''}runtime-ci: ${failure.message}`);
  process.exitCode = failure?.exitCode ?? 0;
}
