import path from 'node:path';
import { execute } from '../../src/commands/framework/execute.js';
import { commands } from '../../src/commands/index.js';
import { toMarkdown } from '../../src/document/markdown.js';
import { toPlainText } from '../../src/document/plain-text.js';
import type { Event } from './events.js';
import { cleanEnvironment, scratch } from './scratch.js';

/** The variables with which a runner describes an event. */
export function eventVariables({ name, payload, sha, ref }: Event) {
  const file = path.join(scratch({ 'event.json': JSON.stringify(payload) }), 'event.json');
  return { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: file, GITHUB_SHA: sha, GITHUB_REF: ref };
}

/** Runs a command from its source, with no process to start, for suites that try many cases. */
export async function runCommand(
  name: string,
  inputs: Record<string, string | undefined> = {},
  {
    cwd = scratch(),
    env = {},
    host = 'actions',
  }: { cwd?: string; env?: object; host?: 'actions' | 'terminal' } = {},
) {
  const warnings: string[] = [];
  const ignore = () => {};
  const log = {
    info: ignore,
    output: ignore,
    mask: ignore,
    warn: (message: string) => void warnings.push(message),
    group: (_title, work) => work(),
  };
  const signal = new AbortController().signal;
  const context = { host, cwd, env: cleanEnvironment({ ...env }), log, signal, saveState: ignore };
  const command = commands.find((candidate) => candidate.name === name);
  const {
    failure,
    outputs = {},
    report = [],
    annotations,
    stdout,
  } = await execute(command, (key) => inputs[key], context);
  return {
    exitCode: failure?.exitCode ?? 0,
    error: failure?.message,
    outputs,
    annotations,
    stdout,
    warnings,
    summary: toMarkdown(report),
    text: toPlainText(report, { colour: false }),
  };
}
