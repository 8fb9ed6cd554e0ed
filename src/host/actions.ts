import { appendFile } from 'node:fs/promises';
import * as core from '@actions/core';
import type { Annotation, Command, Context, Outcome } from '../commands/framework/command.js';
import { explain } from '../errors/errors.js';
import { execute } from '../commands/framework/execute.js';
import { commands } from '../commands/index.js';
import { toMarkdown } from '../document/markdown.js';
import { toPlainText } from '../document/plain-text.js';
import { foldNames } from '../os/environment.js';
import { clip } from '../text/clip.js';
import { cancellationSignal } from './cancellation.js';
import { restart } from './restart.js';
import { RunnerLog } from './runner-log.js';

/** GitHub drops a step summary over 1 MiB whole. The margin is for secrets shorter than their mask. */
const SUMMARY_BYTES = 1_000_000;
const ANNOTATION_LENGTH = 4096;

export async function runAction(name: string): Promise<void> {
  const log = new RunnerLog();
  const read = (input: string): string | undefined => process.env[`INPUT_${input.toUpperCase()}`];
  await publish(await execute(commandOf(name), read, contextWith(log)), log);
}

/** Clean-up never fails the job. */
export async function runPostStep(name: string): Promise<void> {
  const log = new RunnerLog();
  try {
    await commandOf(name).action?.post?.(contextWith(log));
  } catch (error) {
    log.warn(`Clean-up did not finish. ${explain(error)}`);
  }
  log.allowCommands();
}

function commandOf(name: string): Command {
  const command = commands.find((candidate) => candidate.action?.name === name);
  if (!command) throw new Error(`No action is named ${name}.`);
  return command;
}

function contextWith(log: RunnerLog): Context {
  const signal = cancellationSignal();
  return {
    host: 'actions',
    env: foldNames(process.env),
    cwd: process.env.GITHUB_WORKSPACE || process.cwd(),
    log,
    signal,
    restart: (prefix, variables) => {
      log.allowCommands();
      return restart(prefix, variables, signal);
    },
    saveState(name: string, value: string): void {
      log.allowCommands();
      core.saveState(name, value);
    },
  };
}

async function publish(outcome: Outcome, log: RunnerLog): Promise<void> {
  const { report = [], annotations = [], outputs = {}, failure } = outcome;
  if (report.length > 0) log.info(toPlainText(report, { colour: false }));
  log.allowCommands();
  for (const [name, value] of Object.entries(outputs)) {
    if (value !== undefined) core.setOutput(name, value);
  }
  if (failure) annotate({ level: 'error', message: failure.message }, log);
  for (const annotation of annotations) annotate(annotation, log);
  process.exitCode = failure?.exitCode ?? outcome.restartedWith ?? 0;

  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (summaryFile && report.length > 0) {
    await appendFile(summaryFile, log.secrets.hide(toMarkdown(report, SUMMARY_BYTES)));
  }
}

function annotate({ level, message, title, file, line, column }: Annotation, log: RunnerLog): void {
  const place = { title, file, startLine: line, startColumn: column };
  core[level](clip(log.secrets.hide(message), ANNOTATION_LENGTH), place);
}
