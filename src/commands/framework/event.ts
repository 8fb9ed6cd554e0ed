import { readFile } from 'node:fs/promises';
import { messageOf, UserError } from '../../errors/errors.js';
import type { WorkflowEvent } from '../../github/event.js';
import { type Trigger, triggerOf } from '../../github/trigger.js';
import type { Environment } from '../../os/environment.js';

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

/** What that event asks to be checked. */
export async function readTrigger(env: Environment): Promise<Trigger | undefined> {
  const event = await readEvent(env);
  return event && triggerOf(event, env);
}
