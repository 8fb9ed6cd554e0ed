import { readFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { parse } from 'yaml';
import { cleanEnvironment, ROOT, scratch } from './scratch.js';
import { recordSkipped } from './skipped.js';
import { commandsIn, valuesIn } from './workflow-commands.js';

export interface Job {
  /** The workspace. */
  cwd?: string;
  env?: Record<string, string | undefined>;
  event?: { name: string; payload: object };
  /** Values for the `${{ github.* }}` expressions in action.yml's defaults. */
  github?: Record<string, string>;
  /** A program and its arguments to start Node under. */
  wrapper?: string[];
}

/** Starts the committed bundle as the runner does: Node 24, action.yml's entry and defaults, and command files. */
export function startAction(name: string, inputs: Record<string, string> = {}, job: Job = {}) {
  const { RUNTIME_CI_TEST_NODE: standIn } = process.env;
  if (standIn) recordSkipped(`The actions on Node 24. They ran on Node ${standIn}.`);
  const folder = path.join(ROOT, 'actions', name);
  const metadata = parse(readFileSync(path.join(folder, 'action.yml'), 'utf8'));
  const temp = scratch({
    output: '',
    state: '',
    summary: '',
    event: JSON.stringify(job.event?.payload ?? {}),
  });
  const cwd = job.cwd ?? scratch();
  const env = cleanEnvironment({
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: cwd,
    GITHUB_EVENT_NAME: job.event?.name ?? 'push',
    GITHUB_EVENT_PATH: path.join(temp, 'event'),
    GITHUB_OUTPUT: path.join(temp, 'output'),
    GITHUB_STATE: path.join(temp, 'state'),
    GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
    RUNNER_TEMP: scratch(),
    ...inputVariables(metadata.inputs, inputs, { actor: 'maintainer', actor_id: '1', ...job.github }),
    ...job.env,
  });
  const start = (entry: string, extra = {}) => {
    const [program, ...args] = [...(job.wrapper ?? []), 'node24', path.join(folder, entry)];
    return execa(program, args, {
      cwd,
      env: { ...env, ...extra },
      extendEnv: false,
      reject: false,
      all: true,
    });
  };
  const read = (file: string) => readFileSync(path.join(temp, file), 'utf8');

  const child = start(metadata.runs.main);
  const finished = child.then(({ exitCode, all }) => {
    const commands = commandsIn(all);
    const messages = (level: string) => commands.filter((c) => c.name === level).map((c) => c.message);
    return {
      exitCode,
      log: all,
      commands,
      errors: messages('error'),
      warnings: messages('warning'),
      outputs: valuesIn(read('output')),
      summary: read('summary'),
    };
  });
  const post = () => {
    const state = Object.entries(valuesIn(read('state'))).map(([key, value]) => [`STATE_${key}`, value]);
    return start(metadata.runs.post, Object.fromEntries(state));
  };
  return { child, finished, post };
}

export function runAction(name: string, inputs: Record<string, string> = {}, job: Job = {}) {
  return startAction(name, inputs, job).finished;
}

function inputVariables(declared, given: Record<string, string>, github: Record<string, string>) {
  const unknown = Object.keys(given).filter((name) => !(name in declared));
  if (unknown.length > 0) throw new Error(`action.yml does not declare ${unknown.join(', ')}`);
  return Object.fromEntries(
    Object.keys(declared).map((name) => {
      const fallback = String(declared[name].default ?? '');
      const value =
        given[name] ?? fallback.replace(/\$\{\{ github\.(\w+) \}\}/g, (_, key) => github[key] ?? '');
      return [`INPUT_${name.toUpperCase()}`, value];
    }),
  );
}
