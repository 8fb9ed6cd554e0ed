import path from 'node:path';
import { execa } from 'execa';
import { cleanEnvironment, ROOT, scratch } from './scratch.js';

export const CLI = path.join(ROOT, 'bin/runtime-ci.js');

/** Runs the committed CLI on the Node that runs the tests. The promise is also the child process. */
export function runCli(
  args: string[],
  options: { cwd?: string; env?: Record<string, string | undefined> } = {},
) {
  return execa(process.execPath, [CLI, ...args], {
    cwd: options.cwd ?? scratch(),
    env: cleanEnvironment(options.env),
    extendEnv: false,
    reject: false,
    all: true,
  });
}
