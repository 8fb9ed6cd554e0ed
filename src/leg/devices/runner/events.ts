// What a runner saw of each program that it was given. It appends that to a file named by the test's tag.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { SeenCrash } from '../../contracts.js';

export type RunEvent =
  /** The program was loaded, and its code began to run. */
  | { readonly kind: 'started' }
  | { readonly kind: 'unloadable'; readonly message: string }
  | { readonly kind: 'crashed'; readonly crash: SeenCrash }
  | { readonly kind: 'warning'; readonly message: string };

/** It exists only while tests run, since what the build starts is no evidence about them. */
export function eventFolder(runnerFolder: string): string {
  return path.join(runnerFolder, 'events');
}

export function eventFile(runnerFolder: string, tag: string): string {
  return path.join(eventFolder(runnerFolder), tag);
}

export function writeEvent(runnerFolder: string, tag: string, event: RunEvent): void {
  if (existsSync(eventFolder(runnerFolder)))
    appendFileSync(eventFile(runnerFolder, tag), `${JSON.stringify(event)}\n`);
}

export function readEvents(runnerFolder: string, tag: string): RunEvent[] {
  const file = eventFile(runnerFolder, tag);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  // What follows the last line break is empty, or was cut short by a timeout.
  return lines.slice(0, -1).map((line) => JSON.parse(line) as RunEvent);
}
