// The runner does not say which variables hold secrets, but the workflow's file does.
import path from 'node:path';
import { parse } from 'yaml';
import { Git } from '../../git/git.js';
import type { Io } from '../../io/io.js';
import { type Environment, withoutActionVariables } from '../../os/environment.js';
import { looksRandom, secretsInValue } from '../../os/secret-variables.js';
import { readText } from '../../text/read-text.js';
import { type VariableAssignment, assignmentsOf } from './assignments.js';
import { isLiteral, secretParts, usesSecret } from './template.js';

const MAX_FILE_BYTES = 2 ** 20;
const OF_THE_RUNNER = /^(GITHUB|RUNNER|ACTIONS|INPUT|STATE|RUNTIME_CI)_|PATH$|^(HOSTNAME|LS_COLORS)$/;
const COMMIT_ID = /^[\da-f]{40}$/;

/**
 * The values that the running workflow took from `secrets` or `github.token`. `checkout` is a folder that may hold the
 * workflow's repository, if the workspace's top does not.
 * @limit Reports: Secrets are followed through the repository's own workflows and composite actions, and through
 * what their `run` steps write to `GITHUB_ENV` and `GITHUB_OUTPUT`. They are not followed through a file, a script in a
 * file of its own, or another repository's action. If the job's own text is not in the checkout, every variable that
 * looks like a key is hidden.
 */
export async function workflowSecrets(io: Io, checkout: string, guesses: boolean): Promise<string[]> {
  const { env } = io;
  const workflow = /^[^/]+\/[^/]+\/(.+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];
  if (!workflow) return [];
  const folders = [...new Set([env.GITHUB_WORKSPACE || io.cwd, checkout])];
  const read = (file: string): Promise<unknown> => readYaml(file, folders, io);
  const { found, isComplete } = await assignmentsOf(workflow, env.GITHUB_JOB || undefined, read);
  const values = [...filledValues(found, env), ...(isComplete || !guesses ? [] : keyLikeValues(env))];
  return [...new Set(values.flatMap(secretsInValue))];
}

function filledValues(assignments: readonly VariableAssignment[], env: Environment): string[] {
  return assignments.flatMap(({ variable, template, names, isComputed }) => {
    const value = env[variable]?.trim();
    if (!value || !usesSecret(template, names)) return [];
    if (isComputed && !looksLikeKey(value)) return [];
    // Another step may give the same variable a value that anyone can read in the file.
    const isWrittenOut = assignments.some(
      (other) => other.variable === variable && isLiteral(other.template) && other.template.trim() === value,
    );
    return isWrittenOut ? [] : secretParts(template, value, names);
  });
}

function keyLikeValues(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = '']) =>
    !OF_THE_RUNNER.test(name) && looksLikeKey(value) ? value : [],
  );
}

function looksLikeKey(value: string): boolean {
  return !COMMIT_ID.test(value) && looksRandom(value);
}

async function readYaml(file: string, folders: readonly string[], io: Io): Promise<unknown> {
  try {
    const text = await textOf(file, folders, io);
    return text === undefined
      ? undefined
      : (parse(text, { schema: 'failsafe', logLevel: 'error' }) as unknown);
  } catch {
    // The caller treats a file that is not YAML as one that is missing.
    return undefined;
  }
}

/** The commit that runs comes first, since the checkout may be sparse, or of another commit. */
async function textOf(file: string, folders: readonly string[], io: Io): Promise<string | undefined> {
  const committed = async (folder: string, commit: string): Promise<string> => {
    const git = new Git(folder, { ...withoutActionVariables(io.env), GIT_NO_LAZY_FETCH: '1' }, io.signal);
    return git.run(['cat-file', 'blob', `${commit}:${file}`]);
  };
  const running = io.env.GITHUB_WORKFLOW_SHA ?? '';
  const sources = [
    ...(COMMIT_ID.test(running) ? folders.map((folder) => () => committed(folder, running)) : []),
    ...folders.map((folder) => () => readText(path.join(folder, file), MAX_FILE_BYTES)),
    ...folders.map((folder) => () => committed(folder, 'HEAD')),
  ];
  for (const source of sources) {
    const text = await source().catch(() => undefined);
    if (text !== undefined) return text;
  }
  return undefined;
}
