import { readFile } from 'node:fs/promises';
import { messageOf, UserError } from '../command/errors.js';
import type { Environment } from '../process/environment.js';

export interface WorkflowEvent {
  readonly name: string;
  /** Each reader checks the fields that it uses. */
  readonly payload: unknown;
}

/** The event that started this workflow run, or undefined outside one. */
export async function readEvent(env: Environment): Promise<WorkflowEvent | undefined> {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: file } = env;
  if (!name) return undefined;
  try {
    return { name, payload: file ? JSON.parse(await readFile(file, 'utf8')) : {} };
  } catch (error) {
    throw new UserError(`Cannot read the event in GITHUB_EVENT_PATH (${file ?? ''}): ${messageOf(error)}`);
  }
}
